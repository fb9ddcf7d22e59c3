#include "tests/support/suite.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/language.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTest>

namespace progress_strip_test {

using namespace lastmove;

class ProgressStripTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedJobShowsItsCauseAndCanBeTriedAgain() {
        Language language;
        language.use("en");
        QWidget window;
        auto* jobs = new JobRunner(&window);
        auto* strip = new ProgressStrip(*jobs);
        strip->setParent(&window);
        window.show();
        std::atomic<int> tries = 0;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("a job failed"));
        jobs->start(
            [&](const Control&) {
                if (++tries == 1) {
                    throw std::runtime_error("<b>the table</b> tore");
                }
                return 0;
            },
            [](int) {});
        const auto* cause = strip->findChild<QLabel*>("failure");
        QTRY_VERIFY(cause->isVisible());
        QVERIFY(cause->text().endsWith("<b>the table</b> tore"));
        QCOMPARE(cause->textFormat(), Qt::PlainText);
        strip->findChild<QAbstractButton*>("cancel")->click();
        QTRY_COMPARE(jobs->state(), JobRunner::State::Idle);
        QCOMPARE(tries.load(), 2);
        QVERIFY(!strip->isVisible());
    }
};

const Suite<ProgressStripTest> suite;

} // namespace progress_strip_test

#include "progress_strip_test.moc"
