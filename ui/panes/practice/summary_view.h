#pragma once

#include "ui/model/practice/round_summary.h"

#include <QWidget>

class QBoxLayout;

namespace lastmove {

class Chip;
class Label;

/// The end of a round: its score, its misses, and where to go next.
class SummaryView : public QWidget {
    Q_OBJECT

public:
    SummaryView();

    /// Called again after a change of language.
    void showSummary(const Problem& problem, const std::vector<Exercise>& round,
                     const RoundSummary& summary, bool inCourse);

signals:
    /// To look at a question of the round again.
    void missChosen(std::size_t question);
    void nextLevelWanted();
    void revisitWanted();
    void anotherRoundWanted();
    void nextChapterWanted();

private:
    void listMisses(const Problem& problem, const std::vector<Exercise>& round,
                    const std::vector<std::size_t>& missed);

    Label* score_;
    Label* advice_;
    Label* missesTitle_;
    QBoxLayout* misses_;
    Chip* nextLevel_;
    Chip* revisit_;
    Chip* another_;
    Chip* nextChapter_;
};

} // namespace lastmove
