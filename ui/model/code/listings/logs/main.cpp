#include <iostream>
#include <vector>

int main() {
    int cases = 0;
    std::cin >> cases;
    while (cases-- > 0) {
        int count = 0;
        std::cin >> count;
        std::vector<int> logs(count);
        for (int& length : logs) {
            std::cin >> length;
        }
        std::cout << (firstPlayerWins(logs) ? "errorgorn" : "maomao90") << '\n';
    }
}
