def wins(chips: int, turn: int) -> bool:
    for take in range(min(chips, turn), 0, -1):
        if not wins(chips - take, turn + 1):
            return True
    return False


def jane_wins(n: int) -> bool:
    return wins(n, 1)
