#include "ui/model/scene/job_runner.h"

#include "solvers/core/invariant.h"
#include "ui/model/platform/logging.h"
#include "ui/model/text/errors.h"

#include <QThread>

#include <typeinfo>

namespace lastmove {
namespace {

// Qt would call most panes "QWidget", since they have no Q_OBJECT.
const char* ownerOf(const JobRunner& jobs) {
    const QObject* owner = jobs.parent();
    return owner != nullptr ? typeid(*owner).name() : "nobody";
}

} // namespace

JobRunner::JobRunner(QObject* parent) : QObject(parent) {
    // The second thread lets a new job start while the last is still noticing its stop token.
    pool_.setMaxThreadCount(2);
    pulse_.setInterval(80);
    connect(&pulse_, &QTimer::timeout, this, [this] {
        if (std::exchange(state_, State::Slow) == State::Running) {
            emit becameSlow();
        }
        emit stateChanged();
    });
}

JobRunner::~JobRunner() {
    stop_.request_stop();
    pool_.clear();
    pool_.waitForDone();
}

void JobRunner::resume() {
    if (!job_) {
        return;
    }
    emit resumed();
    run();
}

void JobRunner::run() {
    ensure(thread() == QThread::currentThread(), "a job starts from its runner's thread");
    qCDebug(logJobs) << "start, for" << ownerOf(*this);
    stop_.request_stop();
    pool_.clear();
    stop_ = {};
    sinceStart_.start();
    shareDone_ = std::make_shared<std::atomic<double>>(0);
    if (!isBusy()) {
        state_ = State::Running;
        pulse_.start();
    }
    emit stateChanged();
    const Control control{stop_.get_token(), [share = shareDone_](double done) { *share = done; }};
    pool_.start([this, job = job_, control] {
        Delivery delivery;
        std::exception_ptr failure;
        try {
            delivery = job(control);
        } catch (...) {
            failure = std::current_exception();
        }
        QMetaObject::invokeMethod(this, [this, delivery, failure, stop = control.stop] {
            if (!stop.stop_requested()) {
                finish(delivery, failure);
            }
        });
    });
}

void JobRunner::finish(const Delivery& delivery, const std::exception_ptr& failure) {
    if (failure) {
        failure_ = failure;
        qCWarning(logJobs).noquote()
            << "a job failed, for" << ownerOf(*this) << "-" << explanationOf(failure);
        settle(State::Failed);
        emit becameSlow();
        return;
    }
    qCDebug(logJobs) << "done in" << sinceStart_.elapsed() << "ms, for" << ownerOf(*this);
    // What the job holds, such as a game's tables, should not outlast it.
    job_ = nullptr;
    settle(State::Idle);
    delivery();
}

QString JobRunner::failure() const {
    return state_ == State::Failed ? explanationOf(failure_) : QString();
}

std::optional<double> JobRunner::secondsLeft() const {
    const double share = shareDone();
    const double seconds = isBusy() ? static_cast<double>(sinceStart_.elapsed()) / 1000 : 0;
    if (seconds < 0.4 || share < 0.01 || share >= 1) {
        return std::nullopt;
    }
    return seconds * (1 - share) / share;
}

void JobRunner::cancel() {
    if (state_ == State::Running) {
        emit becameSlow();
    }
    if (isBusy()) {
        qCDebug(logJobs) << "cancelled after" << sinceStart_.elapsed() << "ms, for"
                         << ownerOf(*this);
        settle(State::Cancelled);
    }
}

void JobRunner::drop() {
    job_ = nullptr;
    settle(State::Idle);
}

void JobRunner::settle(State state) {
    stop_.request_stop();
    pulse_.stop();
    state_ = state;
    emit stateChanged();
}

} // namespace lastmove
