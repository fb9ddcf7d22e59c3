#include <iostream>

int main() {
    int n = 0;
    while (std::cin >> n) {
        std::cout << (janeWins(n) ? "Jane" : "John") << '\n';
    }
}
