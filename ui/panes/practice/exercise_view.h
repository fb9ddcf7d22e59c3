#pragma once

#include "ui/kit/widgets/picture_file.h"
#include "ui/model/practice/exercise_feedback.h"

#include <QWidget>

class QBoxLayout;

namespace lastmove {

class Canvas;
class CellView;
class Chip;
class ChoiceRow;
class Label;
class Link;
class ScratchTable;

/// Puts one exercise beside a scratch table, takes its answer, and shows why that is right or
/// wrong.
class ExerciseView : public QWidget {
    Q_OBJECT

public:
    ExerciseView();

    void ask(const Problem& problem, ExerciseLevel level, const Exercise& exercise);
    /// Marks an answer to the exercise on show. With none, it shows the right one.
    void showAnswer(const std::optional<ExerciseAnswer>& answer);
    /// While the next is being made.
    void clear();
    /// Says where the question stands, and where the button that leaves it goes.
    void setTexts(const QString& heading, const QString& next);

    bool isEmpty() const { return stage_ == Stage::Empty; }
    const Exercise& exercise() const { return exercise_; }
    ScratchTable& scratch() const { return *scratch_; }
    Picture picture() const;
    /// Gives the focus to the control that is wanted now.
    void takeFocus();
    void retranslate();

signals:
    void answered(const std::optional<lastmove::ExerciseAnswer>& answer, bool right);
    void anotherTryWanted();
    void nextWanted();
    void explanationWanted(const lastmove::Position& position, const QString& method);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Stage { Empty, Asking, Right, Missed };

    void layOut();
    void setStage(Stage stage);
    void placeScratch();
    void paintPicture(QPainter& painter, const QRectF& area, const Colours& colours) const;
    void choose(Count choice);
    void submitCells();
    void settle(const std::optional<ExerciseAnswer>& answer);
    void sayFeedback();
    QString keysHint() const;

    Stage stage_ = Stage::Empty;
    std::optional<Problem> problem_;
    ExerciseLevel level_ = ExerciseLevel::Easy;
    Exercise exercise_;
    std::optional<ExerciseAnswer> answer_;
    ExerciseFeedback feedback_;

    Label* heading_;
    Label* prompt_;
    Label* note_;
    CellView* cells_;
    /// The position in a question that has no table, and after a miss the reason.
    Canvas* picture_;
    ChoiceRow* choices_;
    Label* hint_;
    Label* sentence_;
    QBoxLayout* body_ = nullptr;
    QWidget* scratchPanel_;
    Label* scratchTitle_;
    Label* scratchHint_;
    ScratchTable* scratch_;
    Chip* check_;
    Chip* pass_;
    Chip* again_;
    Chip* next_;
    Link* explain_;
};

} // namespace lastmove
