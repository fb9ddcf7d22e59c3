import java.util.List;

class Solution {
    public boolean firstPlayerWins(List<Integer> logs) {
        int chops = 0;
        for (int length : logs) {
            chops += length - 1;
        }
        return chops % 2 == 1;
    }
}
