from math import isqrt


def winnerSquareGame(n):
    # Always cut the largest square, and count the cuts.
    cuts = 0
    while n > 0:
        n -= isqrt(n) ** 2
        cuts += 1
    return cuts % 2 == 1
