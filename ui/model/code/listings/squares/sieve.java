class Solution {
    public boolean winnerSquareGame(int n) {
        boolean[] win = new boolean[n + 1];
        for (int metres = 0; metres <= n; ++metres) {
            if (win[metres]) {
                continue;
            }
            for (int k = 1; metres + k * k <= n; ++k) {
                win[metres + k * k] = true;
            }
        }
        return win[n];
    }
}
