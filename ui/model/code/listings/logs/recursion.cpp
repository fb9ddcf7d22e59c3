#include <algorithm>
#include <cstddef>
#include <map>
#include <vector>

bool wins(std::vector<int> logs, std::map<std::vector<int>, bool>& memo) {
    logs.erase(std::remove(logs.begin(), logs.end(), 1), logs.end());
    std::sort(logs.begin(), logs.end());
    const auto known = memo.find(logs);
    if (known != memo.end()) {
        return known->second;
    }
    bool win = false;
    for (std::size_t log = 0; log < logs.size() && !win; ++log) {
        for (int piece = 1; piece <= logs[log] / 2 && !win; ++piece) {
            std::vector<int> chopped = logs;
            chopped[log] -= piece;
            chopped.push_back(piece);
            win = !wins(chopped, memo);
        }
    }
    memo[logs] = win;
    return win;
}

bool firstPlayerWins(const std::vector<int>& logs) {
    std::map<std::vector<int>, bool> memo;
    return wins(logs, memo);
}
