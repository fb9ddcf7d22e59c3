class Solution {
    public boolean winnerSquareGame(int n) {
        int[] grundy = new int[n + 1];
        int[] seenAt = new int[n + 1];
        for (int metres = 1; metres <= n; ++metres) {
            for (int k = 1; k * k <= metres; ++k) {
                seenAt[grundy[metres - k * k]] = metres;
            }
            while (seenAt[grundy[metres]] == metres) {
                ++grundy[metres];
            }
        }
        return grundy[n] != 0;
    }
}
