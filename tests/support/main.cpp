// Runs one file's tests: `model_tests sheets_test`. Further arguments go to Qt Test.

#include "tests/support/suite.h"

#include <QTest>

#include <iostream>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = Application::arguments();
    const auto chosen = lastmove::suites().find(arguments.value(1).toStdString());
    if (chosen == lastmove::suites().end()) {
        std::cerr << "Name one of these:\n";
        for (const auto& [name, make] : lastmove::suites()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(chosen->second().get(), arguments);
}
