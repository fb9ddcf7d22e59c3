from math import isqrt


def winner_square_game(n: int) -> bool:
    win = [False] * (n + 1)
    for metres in range(1, n + 1):
        for k in range(1, isqrt(metres) + 1):
            if not win[metres - k * k]:
                win[metres] = True
                break
    return win[n]
