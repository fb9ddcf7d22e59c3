#include <algorithm>
#include <map>
#include <utility>

bool wins(int chips, int turn, std::map<std::pair<int, int>, bool>& memo) {
    const auto known = memo.find({chips, turn});
    if (known != memo.end()) {
        return known->second;
    }
    bool win = false;
    for (int take = std::min(chips, turn); take >= 1 && !win; --take) {
        win = !wins(chips - take, turn + 1, memo);
    }
    memo[{chips, turn}] = win;
    return win;
}

bool janeWins(int n) {
    std::map<std::pair<int, int>, bool> memo;
    return wins(n, 1, memo);
}
