#pragma once

#include "solvers/practice/grading.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/games/problem.h"

namespace lastmove {

class Canvas;
class CellView;
class ExportButton;
class Chip;
class FlowLayout;
class Label;

/// Puts one exercise, takes its answer, and says what the checker makes of it.
class ExerciseCard : public Card {
    Q_OBJECT

public:
    explicit ExerciseCard(const FileChooser& files);

    /// `place` is its number in the series, from 1.
    void ask(const Problem& problem, const Exercise& exercise, Count place);
    /// While the next is being made.
    void clear();
    void retranslate();

signals:
    void answered(lastmove::ExerciseKind kind, bool right);
    void nextWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    enum class Stage { Empty, Asking, Answered };

    Picture picture() const;
    void setStage(Stage stage);
    Count choiceCount() const;
    void addChoices();
    void choose(Count choice);
    void focusChoice(int direction);
    void submitCells();
    void settle(std::optional<ExerciseAnswer> answer);
    QString choiceName(Count choice) const;
    QString keysHint() const;

    Stage stage_ = Stage::Empty;
    std::optional<Problem> problem_;
    Exercise exercise_;
    Count place_ = 1;
    std::optional<ExerciseAnswer> answer_;
    /// By the value or the index that each stands for.
    std::vector<Chip*> choices_;

    Label* heading_;
    Label* prompt_;
    Label* note_;
    CellView* cells_;
    /// The position, in a question that has no table.
    Canvas* board_;
    ExportButton* export_;
    QWidget* choiceRow_;
    FlowLayout* choiceLayout_;
    Label* hint_;
    Label* mark_;
    Label* feedback_;
    Chip* check_;
    Chip* pass_;
    Chip* next_;
};

} // namespace lastmove
