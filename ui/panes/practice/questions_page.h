#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/practice/round_summary.h"

#include <tuple>

class QComboBox;

namespace lastmove {

class ExerciseView;
class ExportButton;
class JobRunner;
class Label;
class Link;
class PracticeBook;
class RecordView;
class RoundDots;
class SummaryView;

/// Leads through a round of questions to its summary, and keeps the place in the book.
class QuestionsPage : public Pane {
    Q_OBJECT

public:
    QuestionsPage(SceneStore& store, PracticeBook& book, const FileChooser& files);

signals:
    /// A round's summary has come on show, which can happen more than once for a round.
    void roundFinished();
    void revisitAsked(lastmove::Revisit step);
    void nextChapterAsked();

protected:
    void showScene() override;
    void retranslate() override;

private:
    /// The game, the series, the round, and how many of its questions are answered.
    using Place = std::tuple<QString, ExerciseSeries, Count, Count>;

    void layOut();
    void connectViews();
    /// In a course, the summary names chapters and asks for them. Elsewhere it opens pages itself.
    bool isInCourse() const { return offers(problem(), Page::Course); }
    PracticeRecord record() const;
    Place place() const;
    void keep(const PracticeRecord& changed);

    void loadRound();
    /// Shows the first question without an answer, or else the summary.
    void goOn();
    void showQuestion(Count question);
    void showView();
    void focusView();
    QString heading() const;

    void scoreAnswer(const std::optional<ExerciseAnswer>& answer, bool right);
    void askAnotherTry();
    void leaveRound(ExerciseLevel level);
    void revisit();
    void chooseRound(SeriesNumber series, Count seed, Count round);
    void toggleReset();

    PracticeBook& book_;
    JobRunner* jobs_;
    QComboBox* level_;
    RoundDots* dots_;
    Link* recordLink_;
    ExportButton* export_;
    Label* trouble_;
    ExerciseView* exercise_;
    SummaryView* summaryView_;
    RecordView* recordView_;

    bool showsRecord_ = false;
    std::optional<Place> shown_;
    /// Empty while it is being made.
    std::vector<Exercise> round_;
    /// The question of the round that is on show, or that the one on show is like.
    std::optional<Count> question_;
    bool isAnotherTry_ = false;
    /// The round's questions, and those that were asked as other tries.
    std::vector<Exercise> seen_;
    /// Set while it is on show.
    std::optional<RoundSummary> summary_;
    std::optional<PracticeRecord> beforeReset_;
};

} // namespace lastmove
