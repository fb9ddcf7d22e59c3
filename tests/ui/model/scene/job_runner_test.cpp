#include "solvers/core/invariant.h"
#include "tests/support/suite.h"
#include "ui/model/check/answer_error.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/language.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

namespace job_runner_test {

using namespace lastmove;

using State = JobRunner::State;

/// Holds a job until it is opened, or the job is stopped.
struct Gate {
    int pass(const Control& control) {
        ++waiting;
        const auto leave = qScopeGuard([this] { --waiting; });
        while (!isOpen) {
            control.report(0.25);
            QThread::msleep(1);
        }
        return 0;
    }

    std::atomic<int> waiting = 0;
    std::atomic<bool> isOpen = false;
};

class PlainPane : public QObject {};

class JobRunnerTest : public QObject {
    Q_OBJECT

    Language language_;

    template <typename Throw>
    static QString failureOf(Throw fail) {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("a job failed"));
        JobRunner jobs(nullptr);
        jobs.start(
            [fail](const Control&) {
                fail();
                return 0;
            },
            [](int) { QFAIL("it was delivered"); });
        return QTest::qWaitFor([&] { return jobs.state() == State::Failed; }) ? jobs.failure()
                                                                              : QString();
    }

private slots:
    void initTestCase() { language_.use("en"); }

    void worksElsewhereAndDeliversHere() {
        JobRunner jobs(nullptr);
        QThread* worker = nullptr;
        QThread* receiver = nullptr;
        jobs.start([](const Control&) { return QThread::currentThread(); },
                   [&](QThread* result) {
                       worker = result;
                       receiver = QThread::currentThread();
                   });
        QVERIFY(jobs.isBusy());
        QTRY_COMPARE(jobs.state(), State::Idle);
        QVERIFY(worker != nullptr && worker != thread());
        QCOMPARE(receiver, thread());
    }

    void aNewJobSilencesOneThatHasFinished() {
        JobRunner jobs(nullptr);
        QSemaphore finished;
        QList<int> delivered;
        const auto deliver = [&](int result) { delivered << result; };
        jobs.start(
            [&](const Control&) {
                finished.release();
                return 1;
            },
            deliver);
        finished.acquire();
        jobs.start([](const Control&) { return 2; }, deliver);
        QTRY_COMPARE(jobs.state(), State::Idle);
        QCOMPARE(delivered, QList{2});
    }

    void aSlowJobShowsItsProgressAndCanBeResumedAfterACancel() {
        Gate gate;
        JobRunner jobs(nullptr);
        const QSignalSpy slow(&jobs, &JobRunner::becameSlow);
        int delivered = 0;
        jobs.start([&](const Control& control) { return gate.pass(control); },
                   [&](int) { ++delivered; });
        QTRY_COMPARE(jobs.state(), State::Slow);
        QTRY_COMPARE(jobs.shareDone(), 0.25);
        jobs.cancel();
        QCOMPARE(jobs.state(), State::Cancelled);
        QTRY_COMPARE(gate.waiting.load(), 0);
        QCOMPARE(slow.size(), 1);
        QCOMPARE(delivered, 0);

        gate.isOpen = true;
        jobs.resume();
        QTRY_COMPARE(delivered, 1);
        QCOMPARE(jobs.state(), State::Idle);
    }

    void aDroppedJobIsNeitherDeliveredNorKept() {
        Gate gate;
        JobRunner jobs(nullptr);
        auto held = std::make_shared<int>();
        const std::weak_ptr<int> watched = held;
        jobs.start(
            [&gate, held = std::move(held)](const Control& control) { return gate.pass(control); },
            [](int) { QFAIL("it was delivered"); });
        QTRY_COMPARE(gate.waiting.load(), 1);
        jobs.drop();
        jobs.resume();
        QCOMPARE(jobs.state(), State::Idle);
        QTRY_VERIFY(watched.expired());
    }

    void theRunnerStopsItsJobBeforeItGoes() {
        Gate gate;
        {
            JobRunner jobs(nullptr);
            jobs.start([&](const Control& control) { return gate.pass(control); }, [](int) {});
            QTRY_COMPARE(gate.waiting.load(), 1);
        }
        QCOMPARE(gate.waiting.load(), 0);
    }

    void aFailureKeepsItsCause() {
        QCOMPARE(failureOf([] { throw std::bad_alloc(); }),
                 "There is not enough memory for this input.");
        QVERIFY(
            failureOf([] { throw InputError(InputError::Cause::FileTooLarge); }).contains("64"));
        QVERIFY(failureOf([] {
                    throw check::AnswerError(check::AnswerError::Cause::LockedWorkbook);
                }).contains("password"));
        const QString broken = failureOf([] { ensure(false, "pigs fly"); });
        QVERIFY2(broken.contains("job_runner_test.cpp:") && broken.endsWith("pigs fly"),
                 qPrintable(broken));
        QVERIFY(failureOf([] {
                    throw 7;
                }).contains("fault in Last Move")); // NOLINT(bugprone-std-exception-baseclass)
    }

    void theLogNamesWhoseJobFailed() {
        QTest::ignoreMessage(QtWarningMsg,
                             QRegularExpression("a job failed, for .*PlainPane.*tore"));
        PlainPane pane;
        JobRunner jobs(&pane);
        jobs.start([](const Control&) -> int { throw std::runtime_error("tore"); }, [](int) {});
        QTRY_COMPARE(jobs.state(), State::Failed);
    }
};

const Suite<JobRunnerTest> suite;

} // namespace job_runner_test

#include "job_runner_test.moc"
