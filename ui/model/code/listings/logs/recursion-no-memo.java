import java.util.ArrayList;
import java.util.List;

class Solution {
    public boolean firstPlayerWins(List<Integer> logs) {
        for (int log = 0; log < logs.size(); ++log) {
            for (int piece = 1; piece <= logs.get(log) / 2; ++piece) {
                List<Integer> chopped = new ArrayList<>(logs);
                chopped.set(log, logs.get(log) - piece);
                chopped.add(piece);
                if (!firstPlayerWins(chopped)) {
                    return true;
                }
            }
        }
        return false;
    }
}
