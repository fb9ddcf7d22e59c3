#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/practice/practice_record.h"

namespace lastmove {

class ExerciseCard;
class JobRunner;
class PracticeBook;
class ScoreCard;
class SeriesBar;

/// One question after another from the game's series, above the scores.
class QuestionsPage : public Pane {

public:
    QuestionsPage(SceneStore& store, PracticeBook& book, const FileChooser& files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void askNext();
    void keep(const PracticeRecord& record);
    void toggleReset();

    PracticeBook& book_;
    JobRunner* jobs_;
    ExerciseCard* card_;
    SeriesBar* series_;
    ScoreCard* scores_;
    std::optional<std::pair<QString, ExerciseSeries>> shown_;
    /// The round that was last made, and its number.
    std::vector<Exercise> round_;
    std::optional<Count> roundNumber_;
    std::optional<PracticeRecord> beforeReset_;
};

} // namespace lastmove
