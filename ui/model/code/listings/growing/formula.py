from math import isqrt


def jane_wins(n: int) -> bool:
    root = isqrt(n)
    return n - root * root < root
