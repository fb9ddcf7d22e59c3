#include "ui/views/steps/run_view.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/legend.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/text/glossary.h"
#include "ui/model/text/tr.h"
#include "ui/model/text/typeset.h"
#include "ui/views/steps/search_view.h"
#include "ui/views/steps/table_view.h"

#include <utility>

namespace lastmove::steps {
namespace {

QString unbroken(const QString& text) {
    return "<span style='white-space:nowrap'>" + text.toHtmlEscaped() + "</span>";
}

QString keyToCells(const Trace& trace, const Colours& colours) {
    const Table& table = trace.table();
    const Row row = table.row(0);
    if (row.kind == RowKind::Grundy) {
        return outcomeLegend(colours, "1, 2, …", "0");
    }
    if (row.kind == RowKind::Chops) {
        return outcomeLegend(colours, Tr::tr("odd total"), Tr::tr("even total")) +
               unbroken(Tr::tr("Arrows: the numbers that are added"));
    }
    QString legend = marksLegend(colours, trace.rules());
    if (row.kind == RowKind::OutcomesOnTurn) {
        legend += unbroken(Tr::tr("No box: play cannot reach it"));
    } else if (row.kind == RowKind::Outcomes) {
        legend += unbroken(Tr::tr("Dashed: not tried"));
    }
    return legend;
}

QString termsOf(const Table& table) {
    const Row row = table.row(0);
    if (row.kind != RowKind::Grundy) {
        return {};
    }
    const bool usesXor = table.row(table.rowCount() - 1).kind == RowKind::RunningXor || row.splits;
    return termLink("mex", "mex") + (usesXor ? " · " + termLink("xor", "XOR\u00a0(⊕)") : QString());
}

QString legendFor(const Trace& trace, const Colours& colours) {
    const QString order = written::fillOrderOf(trace.table());
    return keyToCells(trace, colours) + termsOf(trace.table()) +
           (order.isEmpty() ? QString() : "<br>" + typeset(order));
}

} // namespace

QString keyToRun(const Run& run, const Colours& colours) {
    const auto* search = dynamic_cast<const SearchTrace*>(&run);
    if (search == nullptr) {
        return keyToCells(dynamic_cast<const Trace&>(run), colours);
    }
    return marksLegend(colours, search->rules()) +
           unbroken(search->usesMemo() ? Tr::tr("Dashed: answered by the memo")
                                       : Tr::tr("Dashed: solved before"));
}

RunView::RunView()
    : table_(new TableView),
      search_(new SearchView),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      footer_(row(nullptr, 0, 12)) {
    QBoxLayout* layout = column(this, 0, 2);
    layout->addWidget(table_, 1);
    layout->addWidget(search_, 1);
    layout->addLayout(footer_);
    footer_->addWidget(legend_, 1);
    search_->hide();
}

void RunView::showStep(const ShownStep& shown) {
    shown_ = shown;
    const Colours& colours = coloursOf(*this);
    const auto search = std::dynamic_pointer_cast<const SearchTrace>(shown.run);
    table_->setHidden(search != nullptr);
    search_->setVisible(search != nullptr);
    if (search) {
        search_->showStep(search, shown.searchCursor(), shown.words);
        showLegend(keyToRun(*search, colours));
        return;
    }
    const auto trace = shown.posed == Question::Shows::Nothing
                           ? nullptr
                           : std::dynamic_pointer_cast<const Trace>(shown.run);
    table_->setAccessibleName(Tr::tr("The table"));
    table_->showStep(trace, trace ? shown.tableStep() : Step(), shown.words, shown.fit);
    showLegend(trace ? legendFor(*trace, colours) : QString());
}

void RunView::hideLegend() {
    legend_->hide();
}

void RunView::addBesideLegend(QWidget& widget) {
    footer_->addWidget(&widget);
}

Picture RunView::picture(const Problem& problem) const {
    const auto* trace = dynamic_cast<const Trace*>(shown_.run.get());
    if (trace == nullptr) {
        return pictureOf(shown_, problem, search_->size());
    }
    // On screen a grid may come a page at a time, but paper has room for all of it.
    const bool isGrid = trace->table().isGrid() || trace->table().isPlane();
    return pictureOf(shown_, problem,
                     isGrid ? table_->size().expandedTo(sizeForAll(*trace)) : table_->size());
}

void RunView::showLegend(const QString& legend) {
    if (std::exchange(legendShown_, legend) != legend) {
        legend_->setRichText(legend);
    }
}

} // namespace lastmove::steps
