import sys

if __name__ == "__main__":
    for word in sys.stdin.read().split():
        print("true" if winner_square_game(int(word)) else "false")
