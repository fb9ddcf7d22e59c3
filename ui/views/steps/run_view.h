#pragma once

#include "ui/kit/widgets/picture_file.h"
#include "ui/model/games/problem.h"
#include "ui/views/steps/step_picture.h"

#include <QWidget>

class QBoxLayout;

namespace lastmove {
class Label;
}

namespace lastmove::steps {

class SearchView;
class TableView;

/// What the marks of a run's picture mean, in rich text.
QString keyToRun(const Run& run, const Colours& colours);

/// The picture of a step, whichever kind of run it is in: a table or a search, above its legend.
class RunView : public QWidget {
public:
    RunView();

    /// A null run leaves the view blank.
    void showStep(const ShownStep& shown);
    /// There must be a run.
    Picture picture(const Problem& problem) const;
    void addBesideLegend(QWidget& widget);
    void hideLegend();
    TableView& table() const { return *table_; }

private:
    void showLegend(const QString& legend);

    ShownStep shown_;
    QString legendShown_;
    TableView* table_;
    SearchView* search_;
    Label* legend_;
    QBoxLayout* footer_;
};

} // namespace lastmove::steps
