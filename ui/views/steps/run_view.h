#pragma once

#include "solvers/steps/trace.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/model/games/words.h"

#include <QWidget>

namespace lastmove {
class Label;
class TreeView;
} // namespace lastmove

namespace lastmove::steps {

class TableView;

/// The picture of a step, whichever kind of run it is in: a table or a tree, above its legend.
class RunView : public QWidget {
public:
    RunView();

    /// A null run leaves the view blank.
    void showStep(const std::shared_ptr<const Run>& run, Cursor cursor,
                  const std::shared_ptr<const Words>& words);
    /// The moment before the step, with no more on show than `shows`.
    void showPosed(const std::shared_ptr<const Run>& run, Cursor cursor, Question::Shows shows,
                   const std::shared_ptr<const Words>& words);
    TableView& table() const { return *table_; }

private:
    void showTable(const std::shared_ptr<const Trace>& trace, Step step,
                   const std::shared_ptr<const Words>& words);
    void showLegend(const QString& legend);

    std::shared_ptr<const Run> run_;
    QString legendShown_;
    TableView* table_;
    TreeView* tree_;
    Label* legend_;
};

} // namespace lastmove::steps
