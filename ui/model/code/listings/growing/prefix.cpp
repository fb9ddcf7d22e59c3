#include <algorithm>
#include <vector>

bool janeWins(int n) {
    std::vector<bool> nextWin(n + 1, false);
    std::vector<int> lossesBelow(n + 1, 0);
    for (int turn = n; turn >= 1; --turn) {
        std::vector<bool> win(n + 1, false);
        for (int chips = 1; chips <= n - turn + 1; ++chips) {
            lossesBelow[chips] = lossesBelow[chips - 1] + (nextWin[chips - 1] ? 0 : 1);
            win[chips] = lossesBelow[chips] > lossesBelow[chips - std::min(chips, turn)];
        }
        nextWin = win;
    }
    return nextWin[n];
}
