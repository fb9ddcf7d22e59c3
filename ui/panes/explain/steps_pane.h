#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/panes/explain/quiz_progress.h"

#include <tuple>

class QAction;
class QCheckBox;

namespace lastmove::steps {
class RunView;
}

namespace lastmove {

class CodeView;
class JobRunner;
class Label;
class NarrationCard;
class QuestionCard;
class Link;
class ExportButton;
class Transport;

/// Steps through a method on the scene's position: recurrence, picture, sentence and pseudocode.
class StepsPane : public Pane {
public:
    StepsPane(SceneStore& store, const FileChooser& files);

    /// For the menu bar.
    QList<QAction*> steppingActions() const;

protected:
    void showScene() override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    const Walkthrough& walkthrough() const;
    bool hidesTheMethod() const;
    void showAsideLink();
    void followAsideLink();
    void fitCommentary(bool isAsking, bool isAnswer);
    void startRunning();
    void dropRun();
    void showStep();
    void showQuestion(const steps::Question& question);
    void takeAnswer(const steps::Feedback& feedback);
    void chooseCell(steps::Cell cell, Count order);
    void moveTo(steps::Cursor cursor);

    std::optional<std::tuple<QString, Position, QString, bool>> asked_;
    std::shared_ptr<const steps::Run> run_;
    /// Whether the run is a search that the memo does little for, while it does more for the game's
    /// example.
    bool hasBetterExample_ = false;
    /// The problem that run_ belongs to, which lags behind the scene's while a job runs.
    SharedProblem traced_;
    steps::Quiz quiz_;
    QuizProgress progress_;
    JobRunner* jobs_;
    Label* recurrence_;
    Link* aside_;
    QCheckBox* askFirst_;

    Label* refusal_;
    steps::RunView* picture_;
    QWidget* commentary_;
    NarrationCard* narration_;
    QuestionCard* question_;
    CodeView* code_;
    ExportButton* export_;
    Transport* transport_;
};

} // namespace lastmove
