#include <cstddef>
#include <vector>

bool firstPlayerWins(const std::vector<int>& logs) {
    for (std::size_t log = 0; log < logs.size(); ++log) {
        for (int piece = 1; piece <= logs[log] / 2; ++piece) {
            std::vector<int> chopped = logs;
            chopped[log] -= piece;
            chopped.push_back(piece);
            if (!firstPlayerWins(chopped)) {
                return true;
            }
        }
    }
    return false;
}
