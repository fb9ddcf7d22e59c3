def first_player_wins(logs: list[int]) -> bool:
    return sum(length - 1 for length in logs) % 2 == 1
