#include <algorithm>
#include <vector>

bool janeWins(int n) {
    std::vector<bool> nextWin(n + 1, false);
    for (int turn = n; turn >= 1; --turn) {
        std::vector<bool> win(n + 1, false);
        for (int chips = 1; chips <= n - turn + 1; ++chips) {
            for (int take = 1; take <= std::min(chips, turn); ++take) {
                if (!nextWin[chips - take]) {
                    win[chips] = true;
                    break;
                }
            }
        }
        nextWin = win;
    }
    return nextWin[n];
}
