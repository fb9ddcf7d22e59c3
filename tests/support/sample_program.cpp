// sample_program GAME FAULT: a contest solution as a student might write it.

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QThread>

#include <iostream>
#include <string>
#include <vector>

namespace {

void solveLogs(const std::string& fault) {
    int cases = 0;
    std::cin >> cases;
    for (int chops = 0; cases-- > 0; chops = fault == "no-reset" ? chops : 0) {
        int count = 0;
        std::cin >> count;
        for (int length = 0; count-- > 0 && std::cin >> length;) {
            const int wrong = fault == "long-logs" ? std::min(length - 1, 1) : length - 1;
            chops += fault == "over-20" && length > 20 ? length : wrong;
        }
        std::cout << (chops % 2 == 1 ? "errorgorn" : "maomao90") << '\n';
    }
}

int solveSquares(const std::string& fault) {
    std::size_t n = 0;
    std::cin >> n;
    if (fault == "crash" && n >= 100) {
        std::cerr << "index out of range";
        return 3;
    }
    if (fault == "slow" && n > 50'000) {
        QThread::sleep(600);
    }
    std::vector<bool> win(n + 1);
    for (std::size_t from = 0; from <= n; ++from) {
        for (std::size_t k = 1; !win[from] && from + k * k <= n; ++k) {
            win[from + k * k] = true;
        }
    }
    std::cout << ((fault == "small-table" && n > 300) || !win[n] ? "  False \r\n\n" : "True");
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::string fault = arguments.value(2).toStdString();
    while (fault == "flood") {
        std::cout << "true true true true\n";
    }
    if (fault == "spawn") {
        QProcess child;
        child.start(arguments[0], {"squares", "hang"});
        child.waitForStarted();
        std::cout << child.processId() << std::flush;
        child.waitForFinished(-1);
    }
    if (fault == "hang") {
        QThread::sleep(600);
    }
    if (fault == "slow-start") {
        QThread::msleep(300);
    }
    if (arguments.value(1) == "logs") {
        solveLogs(fault);
        return 0;
    }
    return solveSquares(fault);
}
