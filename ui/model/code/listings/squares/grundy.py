from math import isqrt


def winner_square_game(n: int) -> bool:
    grundy = [0] * (n + 1)
    for metres in range(1, n + 1):
        seen = {grundy[metres - k * k] for k in range(1, isqrt(metres) + 1)}
        while grundy[metres] in seen:
            grundy[metres] += 1
    return grundy[n] != 0
