class Solution {
    public boolean janeWins(int n) {
        boolean[] nextWin = new boolean[n + 1];
        for (int turn = n; turn >= 1; --turn) {
            boolean[] win = new boolean[n + 1];
            for (int chips = 1; chips <= n - turn + 1; ++chips) {
                for (int take = 1; take <= Math.min(chips, turn); ++take) {
                    if (!nextWin[chips - take]) {
                        win[chips] = true;
                        break;
                    }
                }
            }
            nextWin = win;
        }
        return nextWin[n];
    }
}
