import sys

# A game can last 2,450 moves, and Python stops at 1,000 calls.
sys.setrecursionlimit(10_000)


def wins(logs: list[int], memo: dict[tuple[int, ...], bool]) -> bool:
    key = tuple(sorted(length for length in logs if length > 1))
    if key in memo:
        return memo[key]
    for log, length in enumerate(key):
        for piece in range(1, length // 2 + 1):
            if not wins([*key[:log], piece, length - piece, *key[log + 1 :]], memo):
                memo[key] = True
                return True
    memo[key] = False
    return False


def first_player_wins(logs: list[int]) -> bool:
    return wins(logs, {})
