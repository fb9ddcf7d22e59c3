from math import isqrt


def winner_square_game(n: int) -> bool:
    for k in range(isqrt(n), 0, -1):
        if not winner_square_game(n - k * k):
            return True
    return False
