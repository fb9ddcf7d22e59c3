#pragma once

#include "solvers/steps/cursor.h"
#include "ui/kit/widgets/picture_file.h"
#include "ui/model/games/problem.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/views/steps/table_layout.h"

#include <QPainter>

namespace lastmove {
struct Colours;
class Words;
} // namespace lastmove

namespace lastmove::steps {

/// One moment of a run, as the window, a handout and an exported picture all show it.
struct ShownStep {
    std::shared_ptr<const Run> run;
    Cursor cursor;
    std::shared_ptr<const Words> words;
    /// Where the step is put as a question, the most that may be on show.
    std::optional<Question::Shows> posed;
    TableFit fit = TableFit::UsualSize;

    /// For a run that fills a table.
    Step tableStep() const;
    /// For a search: a posed step shows the one before.
    Cursor searchCursor() const { return posed ? run->previous(cursor) : cursor; }
};

void paintStep(QPainter& painter, const QRectF& area, const ShownStep& shown,
               const Colours& colours);
/// Room for all of a run's table, or for as much of a large one as suits a page.
QSize sizeForAll(const Run& run);
/// A table is drawn at `size`, or wrapped to that width if it needs more. A tree is drawn at
/// whatever size shows all of it.
Picture pictureOf(const ShownStep& shown, const Problem& problem, QSize size);

} // namespace lastmove::steps
