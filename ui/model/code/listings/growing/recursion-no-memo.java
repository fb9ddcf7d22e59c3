class Solution {
    boolean wins(int chips, int turn) {
        for (int take = Math.min(chips, turn); take >= 1; --take) {
            if (!wins(chips - take, turn + 1)) {
                return true;
            }
        }
        return false;
    }

    public boolean janeWins(int n) { return wins(n, 1); }
}
