import sys

if __name__ == "__main__":
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        lengths = [next(numbers) for _ in range(next(numbers))]
        print("errorgorn" if first_player_wins(lengths) else "maomao90")
