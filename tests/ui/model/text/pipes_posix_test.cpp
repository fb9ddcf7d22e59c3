#include "tests/support/suite.h"
#include "ui/model/text/files.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <future>
#include <sys/stat.h>

namespace pipes_posix_test {

using namespace lastmove;

class PipesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString makePipe(const QString& name) const {
        const QString path = folder_.filePath(name);
        return mkfifo(qPrintable(path), 0600) == 0 ? path : QString();
    }

private slots:
    void aPipeIsWrittenThroughAndReadWhole() {
        const QString path = makePipe("through");
        // More than a pipe holds, so that each side has to wait for the other.
        const QByteArray bytes = QByteArray("0123456789").repeated(300'000);
        auto read = std::async(std::launch::async, [&] { return readFile(path); });
        QVERIFY(!saveFile(path, [&](QIODevice& file) { file.write(bytes); }));
        QVERIFY(read.get() == bytes);
        QVERIFY(QFileInfo::exists(path) && !QFileInfo(path).isFile());
    }

    void waitingForAWriterCanBeCancelled() {
        const QString path = makePipe("silent");
        std::stop_source stop;
        auto read =
            std::async(std::launch::async, [&] { return readFile(path, {stop.get_token()}); });
        QVERIFY(read.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, read.get());
    }
};

const Suite<PipesTest> suite;

} // namespace pipes_posix_test

#include "pipes_posix_test.moc"
