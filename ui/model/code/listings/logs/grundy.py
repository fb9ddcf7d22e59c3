def first_player_wins(logs: list[int]) -> bool:
    grundy = [0] * (max(logs) + 1)
    for length in range(2, len(grundy)):
        seen = {grundy[x] ^ grundy[length - x] for x in range(1, length // 2 + 1)}
        while grundy[length] in seen:
            grundy[length] += 1
    total = 0
    for length in logs:
        total ^= grundy[length]
    return total != 0
