#include "ui/model/scene/job_runner.h"

namespace lastmove {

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
    emit resumed();
    run();
}

void JobRunner::run() {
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
        try {
            delivery = job(control);
        } catch (const std::exception&) {
            delivery = nullptr;
        }
        QMetaObject::invokeMethod(this, [this, delivery, stop = control.stop] {
            if (stop.stop_requested()) {
                return;
            }
            settle(delivery ? State::Idle : State::Failed);
            if (delivery) {
                delivery();
            } else {
                emit becameSlow();
            }
        });
    });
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
        settle(State::Cancelled);
    }
}

void JobRunner::drop() {
    settle(State::Idle);
}

void JobRunner::settle(State state) {
    stop_.request_stop();
    pulse_.stop();
    state_ = state;
    emit stateChanged();
}

} // namespace lastmove
