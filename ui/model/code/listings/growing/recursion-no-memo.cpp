#include <algorithm>

bool wins(int chips, int turn) {
    for (int take = std::min(chips, turn); take >= 1; --take) {
        if (!wins(chips - take, turn + 1)) {
            return true;
        }
    }
    return false;
}

bool janeWins(int n) {
    return wins(n, 1);
}
