#pragma once

#include "solvers/steps/cursor.h"
#include "ui/kit/theme/theme.h"
#include "ui/views/steps/search_panels.h"

#include <QSize>
#include <QWidget>

namespace lastmove {
class TreeView;
}

namespace lastmove::steps {

/// One step of a search: its tree, folded to fit, beside the waiting calls and the memo.
class SearchView : public QWidget {
public:
    SearchView();

    void showStep(std::shared_ptr<const SearchTrace> search, Cursor cursor,
                  std::shared_ptr<const Words> words);
    /// There must be a step on show.
    const SearchPanels& panels() const { return *panels_; }
    QSize minimumSizeHint() const override { return {scaled(260), scaled(126)}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::shared_ptr<const SearchTrace> search_;
    Cursor cursor_;
    std::shared_ptr<const Words> words_;
    std::optional<SearchPanels> panels_;
    TreeView* tree_;
};

} // namespace lastmove::steps
