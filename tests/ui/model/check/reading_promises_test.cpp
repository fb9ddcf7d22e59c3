#include "tests/answers/written_sheets.h"
#include "ui/text/language.h"

#include <QTest>

#include <random>

using namespace lastmove;

class ReadingPromisesTest : public QObject {
    Q_OBJECT

private slots:
    void holdForRandomSheetsInEveryForm() {
        Language language;
        language.use("en");
        const Catalogue catalogue;
        const int sheets = 10'000 * std::max(1, qEnvironmentVariableIntValue("LASTMOVE_SEEDS"));
        int failures = 0;
        for (int seed = 0; seed < sheets && failures < 12; ++seed) {
            std::mt19937 random(static_cast<unsigned>(seed));
            const QString broken = brokenPromise(catalogue, [&](int below) {
                return static_cast<int>(random() % static_cast<unsigned>(below));
            });
            if (!broken.isEmpty()) {
                ++failures;
                qWarning("seed %d: %s", seed, qUtf8Printable(broken));
            }
        }
        QCOMPARE(failures, 0);
    }
};

QTEST_GUILESS_MAIN(ReadingPromisesTest)
#include "reading_promises_test.moc"
