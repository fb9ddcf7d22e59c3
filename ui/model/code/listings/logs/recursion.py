def wins(logs: list[int], memo: dict[tuple[int, ...], bool]) -> bool:
    key = tuple(sorted(length for length in logs if length > 1))
    if key not in memo:
        memo[key] = any(
            not wins([*key[:log], piece, length - piece, *key[log + 1 :]], memo)
            for log, length in enumerate(key)
            for piece in range(1, length // 2 + 1)
        )
    return memo[key]


def first_player_wins(logs: list[int]) -> bool:
    return wins(logs, {})
