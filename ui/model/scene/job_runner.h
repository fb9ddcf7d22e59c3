#pragma once

#include "solvers/core/control.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <memory>
#include <optional>

namespace lastmove {

/// Runs one job at a time off the window's thread. Starting another stops the one before, whose
/// result is then never delivered.
class JobRunner : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, Slow, Cancelled, Failed };

    explicit JobRunner(QObject* parent);
    ~JobRunner() override;

    /// `work` runs on a worker and must own all that it uses; `done` gets its result back here.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        job_ = [work = std::move(work), done = std::move(done)](const Control& control) {
            return Delivery([done, result = std::make_shared<decltype(work(control))>(
                                       work(control))] { done(std::move(*result)); });
        };
        run();
    }

    /// Runs the last job again, after it was cancelled or failed.
    void resume();
    /// Stops the job because the user asked. It can be resumed.
    void cancel();
    /// Stops the job and forgets it, because its result is no longer wanted.
    void drop();

    State state() const { return state_; }
    bool isBusy() const { return state_ == State::Running || state_ == State::Slow; }
    /// Why the job failed, in a sentence; empty in every other state.
    QString failure() const;
    double shareDone() const { return *shareDone_; }
    /// At the pace so far; empty until there is a pace to go by.
    std::optional<double> secondsLeft() const;

signals:
    /// Also repeated while a job is slow, for its progress.
    void stateChanged();
    /// The job is taking long enough that what is on screen must not pass for its result.
    void becameSlow();
    void resumed();

private:
    using Delivery = std::function<void()>;

    void run();
    void finish(const Delivery& delivery, const std::exception_ptr& failure);
    void settle(State state);

    std::function<Delivery(const Control&)> job_;
    State state_ = State::Idle;
    std::exception_ptr failure_;
    std::stop_source stop_;
    std::shared_ptr<std::atomic<double>> shareDone_ = std::make_shared<std::atomic<double>>(0);
    QElapsedTimer sinceStart_;
    QTimer pulse_;
    QThreadPool pool_;
};

} // namespace lastmove
