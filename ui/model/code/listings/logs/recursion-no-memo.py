import sys

# A game can last 2,450 moves, and Python stops at 1,000 calls.
sys.setrecursionlimit(10_000)


def first_player_wins(logs: list[int]) -> bool:
    for log, length in enumerate(logs):
        for piece in range(1, length // 2 + 1):
            chopped = [*logs[:log], piece, length - piece, *logs[log + 1 :]]
            if not first_player_wins(chopped):
                return True
    return False
