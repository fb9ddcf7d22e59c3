#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/practice/practice_record.h"

namespace lastmove {

class ExerciseCard;
class JobRunner;
class PracticeBook;
class ScoreCard;

/// One question after another from the game's series, beside the scores.
class QuestionsPage : public Pane {
    Q_OBJECT

public:
    QuestionsPage(SceneStore& store, PracticeBook& book);

    /// Also to be called when the series has changed.
    void showScene() override;

signals:
    void saved();

protected:
    void retranslate() override;

private:
    void askNext();
    void keep(const PracticeRecord& record);
    void toggleReset();

    PracticeBook& book_;
    JobRunner* jobs_;
    ExerciseCard* card_;
    ScoreCard* scores_;
    std::optional<std::pair<QString, ExerciseSeries>> shown_;
    /// The round that was last made, and its number.
    std::vector<Exercise> round_;
    std::optional<Count> roundNumber_;
    std::optional<PracticeRecord> beforeReset_;
};

} // namespace lastmove
