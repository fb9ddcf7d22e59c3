#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/model/games/problem.h"

#include <QWidget>

class QProgressBar;

namespace lastmove {

class JobRunner;
class Label;

/// One method, run on its own so that a slow one holds up no other.
class MethodRow : public QWidget {
    Q_OBJECT

public:
    /// `method` is one of the problem's own.
    MethodRow(SharedProblem problem, const Method& method);

    void run(const Position& position);
    void stop();
    bool fillsATable() const { return method_.unit == WorkUnit::LookUps; }
    bool fits() const { return !refusal_; }
    const std::optional<Verdict>& verdict() const { return verdict_; }
    /// The bar shows this method's work beside the most that any did.
    void showResult(bool hideAnswers, Count mostWork);

signals:
    void finished();

private:
    SharedProblem problem_;
    const Method& method_;
    Position position_;
    std::optional<Refusal> refusal_;
    std::optional<Verdict> verdict_;
    JobRunner* jobs_;
    Label* name_;
    Label* idea_;
    Label* result_;
    Label* refusalText_;
    QProgressBar* work_;
};

} // namespace lastmove
