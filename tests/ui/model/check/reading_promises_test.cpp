#include "tests/support/suite.h"
#include "tests/ui/model/check/written_sheets.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QTest>

#include <random>

namespace reading_promises_test {

using namespace lastmove;
using namespace lastmove::check;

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

const Suite<ReadingPromisesTest> suite;

} // namespace reading_promises_test

#include "reading_promises_test.moc"
