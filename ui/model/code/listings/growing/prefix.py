def jane_wins(n: int) -> bool:
    next_win = [False] * (n + 1)
    losses_below = [0] * (n + 1)
    for turn in range(n, 0, -1):
        win = [False] * (n + 1)
        for chips in range(1, n - turn + 2):
            losses_below[chips] = losses_below[chips - 1] + (not next_win[chips - 1])
            win[chips] = losses_below[chips] > losses_below[chips - min(chips, turn)]
        next_win = win
    return next_win[n]
