#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"
#include "ui/model/text/files.h"
#include "ui/model/text/language.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace replay_test {

using namespace lastmove;

class ReplayTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void initTestCase() { language_.use("en"); }

    void replays_data() {
        QTest::addColumn<std::size_t>("target");
        QTest::addColumn<QString>("path");
        for (std::size_t target = 0; target < fuzz::targets.size(); ++target) {
            const char* name = fuzz::targets[target].name;
            const QDir folder(QStringLiteral(LASTMOVE_ROOT "/tests/fuzz/cases/") + name);
            const QStringList files = folder.entryList(QDir::Files);
            QVERIFY2(!files.isEmpty(), name);
            for (const QString& file : files) {
                QTest::addRow("%s/%s", name, qPrintable(file)) << target << folder.filePath(file);
            }
        }
    }

    void replays() {
        QFETCH(std::size_t, target);
        QFETCH(QString, path);
        QTest::failOnWarning(QRegularExpression("."));
        QVERIFY_THROWS_NO_EXCEPTION(fuzz::targets[target].run(readFile(path)));
    }
};

const Suite<ReplayTest> suite;

} // namespace replay_test

#include "replay_test.moc"
