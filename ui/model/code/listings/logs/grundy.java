import java.util.List;

class Solution {
    public boolean firstPlayerWins(List<Integer> logs) {
        int longest = 1;
        for (int length : logs) {
            longest = Math.max(longest, length);
        }
        int[] grundy = new int[longest + 1];
        for (int length = 2; length <= longest; ++length) {
            boolean[] seen = new boolean[length + 1];
            for (int piece = 1; piece <= length / 2; ++piece) {
                seen[grundy[piece] ^ grundy[length - piece]] = true;
            }
            while (seen[grundy[length]]) {
                ++grundy[length];
            }
        }
        int total = 0;
        for (int length : logs) {
            total ^= grundy[length];
        }
        return total != 0;
    }
}
