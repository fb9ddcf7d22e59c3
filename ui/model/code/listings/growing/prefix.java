class Solution {
    public boolean janeWins(int n) {
        boolean[] nextWin = new boolean[n + 1];
        int[] lossesBelow = new int[n + 1];
        for (int turn = n; turn >= 1; --turn) {
            boolean[] win = new boolean[n + 1];
            for (int chips = 1; chips <= n - turn + 1; ++chips) {
                lossesBelow[chips] = lossesBelow[chips - 1] + (nextWin[chips - 1] ? 0 : 1);
                win[chips] = lossesBelow[chips] > lossesBelow[chips - Math.min(chips, turn)];
            }
            nextWin = win;
        }
        return nextWin[n];
    }
}
