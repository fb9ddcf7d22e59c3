#include "ui/views/steps/run_view.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/legend.h"
#include "ui/model/games/steps/search_narration.h"
#include "ui/model/text/glossary.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/steps/search_drawing.h"
#include "ui/views/steps/table_view.h"
#include "ui/views/trees/tree_view.h"

#include <QBoxLayout>

#include <algorithm>
#include <utility>

namespace lastmove::steps {
namespace {

QString legendFor(const Step& step, const Colours& colours) {
    const RowKind kind = step.table->row(0).kind;
    if (kind == RowKind::Grundy) {
        const bool usesXor = step.table->rowCount() > 1 ||
                             std::ranges::any_of(step.options, [](const Option& option) {
                                 return option.reads.size() > 1;
                             });
        return outcomeLegend(colours, "1, 2, …", "0") + termLink("mex", "mex") +
               (usesXor ? " · " + termLink("xor", "XOR\u00a0(⊕)") : QString());
    }
    if (kind == RowKind::Chops) {
        return outcomeLegend(colours, Tr::tr("odd total"), Tr::tr("even total"));
    }
    QString legend = outcomeLegend(colours, letterOf(Outcome::Win), letterOf(Outcome::Loss));
    if (kind == RowKind::OutcomesOnTurn) {
        legend += legendEntry(QStringLiteral("□"), colours.muted, colours.card,
                              Tr::tr("play cannot reach it"));
    }
    return legend;
}

// Where not every read fits the view, the one that decides the cell must.
void bringDecidingReadForward(Step& step) {
    const auto deciding = std::ranges::find(step.options, Count{0}, &Option::value);
    if (step.options.size() > 2 && deciding != step.options.end()) {
        std::iter_swap(step.options.begin(), deciding);
    }
}

} // namespace

RunView::RunView()
    : table_(new TableView),
      tree_(new TreeView(TreeView::Use::Watching)),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)) {
    QBoxLayout* layout = column(this, 0, 2);
    layout->addWidget(table_, 1);
    layout->addWidget(tree_, 1);
    layout->addWidget(legend_);
    tree_->hide();
}

void RunView::showStep(const std::shared_ptr<const Run>& run, Cursor cursor,
                       const std::shared_ptr<const Words>& words) {
    if (std::exchange(run_, run) != run) {
        tree_->clear();
    }
    const auto search = std::dynamic_pointer_cast<const SearchTrace>(run);
    if (!search) {
        const auto trace = std::dynamic_pointer_cast<const Trace>(run);
        showTable(trace, trace ? trace->step(cursor) : Step(), words);
        return;
    }
    table_->hide();
    tree_->show();
    tree_->setAccessibleName(Tr::tr("The tree of calls"));
    SearchDrawing drawing = drawingOf(search, cursor, words);
    tree_->showTree(std::move(drawing.tree), drawing.current);
    showLegend(outcomeLegend(coloursOf(*this), letterOf(Outcome::Win), letterOf(Outcome::Loss)) +
               "<br>" +
               joinSentences({Tr::tr("Dashed: met before."), callTotals(*search)}).toHtmlEscaped());
}

void RunView::showPosed(const std::shared_ptr<const Run>& run, Cursor cursor, Question::Shows shows,
                        const std::shared_ptr<const Words>& words) {
    const auto trace = std::dynamic_pointer_cast<const Trace>(run);
    if (!trace) {
        showStep(run, run->previous(cursor), words);
        return;
    }
    Step step = trace->posed(cursor.cell);
    if (shows == Question::Shows::Arrows) {
        bringDecidingReadForward(step);
    } else {
        step.options.clear();
    }
    showTable(shows == Question::Shows::Nothing ? nullptr : trace, std::move(step), words);
}

void RunView::showTable(const std::shared_ptr<const Trace>& trace, Step step,
                        const std::shared_ptr<const Words>& words) {
    tree_->hide();
    table_->show();
    table_->setAccessibleName(Tr::tr("The table"));
    showLegend(trace ? legendFor(step, coloursOf(*this)) : QString());
    table_->showStep(trace, std::move(step), words);
}

void RunView::showLegend(const QString& legend) {
    if (std::exchange(legendShown_, legend) != legend) {
        legend_->setRichText(legend);
    }
}

} // namespace lastmove::steps
