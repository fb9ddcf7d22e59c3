#include <algorithm>
#include <vector>

bool firstPlayerWins(const std::vector<int>& logs) {
    int longest = 1;
    for (int length : logs) {
        longest = std::max(longest, length);
    }
    std::vector<int> grundy(longest + 1, 0);
    for (int length = 2; length <= longest; ++length) {
        std::vector<bool> seen(length + 1, false);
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
