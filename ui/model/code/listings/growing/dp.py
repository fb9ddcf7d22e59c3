def jane_wins(n: int) -> bool:
    next_win = [False] * (n + 1)
    for turn in range(n, 0, -1):
        win = [False] * (n + 1)
        for chips in range(1, n - turn + 2):
            for take in range(1, min(chips, turn) + 1):
                if not next_win[chips - take]:
                    win[chips] = True
                    break
        next_win = win
    return next_win[n]
