#include <cmath>

bool janeWins(int n) {
    const int root = static_cast<int>(std::sqrt(n));
    return n - root * root < root;
}
