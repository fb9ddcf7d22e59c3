#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/panes/explain/quiz_progress.h"

#include <tuple>

class QAction;
class QCheckBox;
class QComboBox;

namespace lastmove::steps {
class RunView;
}

namespace lastmove {

class CodeView;
class JobRunner;
class Label;
class NarrationCard;
class QuestionCard;
class Reflow;
class Transport;

/// Steps through a method on the scene's position: recurrence, picture, sentence and pseudocode.
class ExplainPane : public Pane {
public:
    explicit ExplainPane(SceneStore& store);

    /// For the menu bar.
    QList<QAction*> steppingActions() const;

protected:
    void showScene() override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void layOut();
    const Walkthrough& walkthrough() const;
    void chooseWalkthrough(const QString& id);
    void switchMemo(bool useMemo);
    void startRunning();
    void dropRun();
    void showStep();
    void showQuestion(const steps::Question& question);
    void takeAnswer(const steps::Feedback& feedback);
    void chooseCell(steps::Cell cell, Count order);
    void moveTo(steps::Cursor cursor);

    std::optional<std::tuple<QString, Position, QString>> asked_;
    std::shared_ptr<const steps::Run> run_;
    /// The problem that run_ belongs to, which lags behind the scene's while a job runs.
    SharedProblem traced_;
    steps::Quiz quiz_;
    QuizProgress progress_;
    JobRunner* jobs_;
    Label* recurrence_;
    QCheckBox* memo_;
    QCheckBox* askFirst_;
    QComboBox* method_;
    Label* refusal_;
    steps::RunView* picture_;
    Reflow* page_;
    Reflow* commentary_;
    NarrationCard* narration_;
    QuestionCard* question_;
    CodeView* code_;
    Transport* transport_;
};

} // namespace lastmove
