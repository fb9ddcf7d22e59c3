import java.util.HashMap;
import java.util.Map;

class Solution {
    boolean wins(int chips, int turn, Map<Long, Boolean> memo) {
        long key = (long)turn << 32 | chips;
        if (!memo.containsKey(key)) {
            boolean win = false;
            for (int take = Math.min(chips, turn); take >= 1 && !win; --take) {
                win = !wins(chips - take, turn + 1, memo);
            }
            memo.put(key, win);
        }
        return memo.get(key);
    }

    public boolean janeWins(int n) { return wins(n, 1, new HashMap<>()); }
}
