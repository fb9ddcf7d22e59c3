#include <vector>

bool firstPlayerWins(const std::vector<int>& logs) {
    int chops = 0;
    for (int length : logs) {
        chops += length - 1;
    }
    return chops % 2 == 1;
}
