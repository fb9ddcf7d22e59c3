#pragma once

#include "ui/explain/quiz_progress.h"
#include "ui/widgets/pane.h"

#include <tuple>

class QAction;
class QCheckBox;
class QComboBox;

namespace lastmove {

class CodeView;
class JobRunner;
class Label;
class NarrationCard;
class QuestionCard;
class Reflow;
class RunView;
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
    void showQuestion(const Question& question);
    void takeAnswer(const Feedback& feedback);
    void chooseCell(Cell cell, Count order);
    void moveTo(Cursor cursor);

    std::optional<std::tuple<QString, Position, QString>> asked_;
    std::shared_ptr<const Run> run_;
    /// The problem that run_ belongs to, which lags behind the scene's while a job runs.
    const Problem* traced_ = nullptr;
    Quiz quiz_;
    QuizProgress progress_;
    JobRunner* jobs_;
    Label* recurrence_;
    QCheckBox* memo_;
    QCheckBox* askFirst_;
    QComboBox* method_;
    Label* refusal_;
    RunView* picture_;
    Reflow* page_;
    Reflow* commentary_;
    NarrationCard* narration_;
    QuestionCard* question_;
    CodeView* code_;
    Transport* transport_;
};

} // namespace lastmove
