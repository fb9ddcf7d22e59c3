import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Solution {
    boolean wins(List<Integer> logs, Map<List<Integer>, Boolean> memo) {
        logs.removeIf(length -> length == 1);
        Collections.sort(logs);
        if (!memo.containsKey(logs)) {
            boolean win = false;
            for (int log = 0; log < logs.size() && !win; ++log) {
                for (int piece = 1; piece <= logs.get(log) / 2 && !win; ++piece) {
                    List<Integer> chopped = new ArrayList<>(logs);
                    chopped.set(log, logs.get(log) - piece);
                    chopped.add(piece);
                    win = !wins(chopped, memo);
                }
            }
            memo.put(logs, win);
        }
        return memo.get(logs);
    }

    public boolean firstPlayerWins(List<Integer> logs) {
        return wins(new ArrayList<>(logs), new HashMap<>());
    }
}
