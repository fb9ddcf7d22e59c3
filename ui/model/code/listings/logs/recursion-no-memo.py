def first_player_wins(logs: list[int]) -> bool:
    for log, length in enumerate(logs):
        for piece in range(1, length // 2 + 1):
            chopped = [*logs[:log], piece, length - piece, *logs[log + 1 :]]
            if not first_player_wins(chopped):
                return True
    return False
