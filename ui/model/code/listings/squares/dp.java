class Solution {
    public boolean winnerSquareGame(int n) {
        boolean[] win = new boolean[n + 1];
        for (int metres = 1; metres <= n; ++metres) {
            for (int k = 1; k * k <= metres; ++k) {
                if (!win[metres - k * k]) {
                    win[metres] = true;
                    break;
                }
            }
        }
        return win[n];
    }
}
