class Solution {
    boolean wins(int metres, Boolean[] memo) {
        if (memo[metres] == null) {
            boolean win = false;
            for (int k = (int)Math.sqrt(metres); k >= 1 && !win; --k) {
                win = !wins(metres - k * k, memo);
            }
            memo[metres] = win;
        }
        return memo[metres];
    }

    public boolean winnerSquareGame(int n) {
        Boolean[] memo = new Boolean[n + 1];
        return wins(n, memo);
    }
}
