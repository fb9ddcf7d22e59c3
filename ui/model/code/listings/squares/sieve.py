from math import isqrt


def winner_square_game(n: int) -> bool:
    win = [False] * (n + 1)
    for metres in range(n + 1):
        if not win[metres]:
            for k in range(1, isqrt(n - metres) + 1):
                win[metres + k * k] = True
    return win[n]
