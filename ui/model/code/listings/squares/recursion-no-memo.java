class Solution {
    public boolean winnerSquareGame(int n) {
        for (int k = (int)Math.sqrt(n); k >= 1; --k) {
            if (!winnerSquareGame(n - k * k)) {
                return true;
            }
        }
        return false;
    }
}
