#include "ui/views/steps/search_drawing.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/trees/tree_painter.h"

#include <algorithm>

namespace lastmove::steps {
namespace {

using Call = SearchTrace::Call;

constexpr std::size_t mostSiblings = 4;

/// How much of a folded tree there is room for.
struct Space {
    std::size_t columns = 12;
    std::size_t rows = 40;
};

struct Item {
    Call call;
    Call caller;
    Count index = 0;
    /// Not 0 for the row that stands for earlier moves.
    Count skipped = 0;
    std::size_t column = 0;
    bool open = false;
    bool onPath = false;
    bool current = false;
    std::vector<std::size_t> children;
};

/// The calls that are drawn, as a tree whose root is the first item.
class CallTree {
public:
    CallTree(const SearchTrace& search, Cursor cursor)
        : search_(search), lastCall_(cursor.cell), moment_(search.momentAt(cursor)) {}

    /// Every call, also those still to be made.
    std::vector<Item> whole() {
        items_.clear();
        add({moment_.stack.front()});
        for (std::size_t node = 0; node < items_.size(); ++node) {
            unfold(node, search_.callsFrom(items_[node].call), unlimited);
        }
        return items_;
    }

    /// The end of the stack, with as many of its finished calls as there is room for.
    std::vector<Item> folded(Space space) {
        const std::size_t depth = moment_.stack.size();
        // A call that has returned keeps a column for the calls that settled it.
        const bool hasReturned =
            !SearchTrace::isOpen(moment_, depth - 1) && search_.callsIn(moment_.stack.back()) > 1;
        // Each call of the stack may need a row for its earlier moves.
        const std::size_t length =
            std::min({depth, space.columns - (hasReturned ? 1 : 0), space.rows});
        std::size_t siblings = mostSiblings;
        while (unfoldStack(length, siblings) > space.rows && siblings > 2) {
            --siblings;
        }
        if (hasReturned) {
            unfoldCurrent(space);
        }
        return items_;
    }

    /// The depth in the stack of the first item.
    std::size_t top() const { return top_; }

private:
    void add(Item item) {
        const std::size_t depth = top_ + item.column;
        item.onPath = item.skipped == 0 && depth < moment_.stack.size() &&
                      moment_.stack[depth].number == item.call.number;
        item.current = item.onPath && depth + 1 == moment_.stack.size();
        item.open = item.onPath && SearchTrace::isOpen(moment_, depth);
        items_.push_back(std::move(item));
    }

    /// Gives a node at most `most` children, of which the first may stand for several calls.
    void unfold(std::size_t node, const std::vector<Call>& calls, Count most) {
        const Call caller = items_[node].call;
        const std::size_t column = items_[node].column + 1;
        const std::size_t first = calls.size() <= most ? 0 : calls.size() - most + 1;
        if (first > 0) {
            items_[node].children.push_back(items_.size());
            add({.skipped = first, .column = column});
        }
        for (std::size_t index = first; index < calls.size(); ++index) {
            items_[node].children.push_back(items_.size());
            add({.call = calls[index], .caller = caller, .index = index, .column = column});
        }
    }

    std::size_t rows() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(items_, [](const Item& item) { return item.children.empty(); }));
    }

    /// Starts afresh with the last calls of the stack, and returns how many rows they take.
    std::size_t unfoldStack(std::size_t length, std::size_t siblings) {
        items_.clear();
        top_ = moment_.stack.size() - length;
        add({moment_.stack[top_]});
        // Each waits for the last call that it made, so that one is added last.
        while (!items_.back().current) {
            std::vector<Call> calls = search_.callsFrom(items_.back().call);
            std::erase_if(calls, [&](const Call& call) { return call.number > lastCall_; });
            unfold(items_.size() - 1, calls, siblings);
        }
        return rows();
    }

    /// A level at a time. Only the current call may leave out some of its own calls.
    void unfoldCurrent(Space space) {
        const std::size_t current = items_.size() - 1;
        for (std::size_t node = current; node < items_.size(); ++node) {
            if (items_[node].skipped > 0 || items_[node].column + 1 >= space.columns) {
                continue;
            }
            const std::size_t room = space.rows + 1 - std::min(rows(), space.rows);
            const std::vector<Call> calls = search_.callsFrom(items_[node].call);
            if (calls.size() <= room || (node == current && room > 1)) {
                unfold(node, calls, room);
            }
        }
    }

    const SearchTrace& search_;
    Count lastCall_;
    SearchTrace::Moment moment_;
    std::size_t top_ = 0;
    std::vector<Item> items_;
};

TreeLabel labelOf(const SearchTrace& search, const Item& item, bool isFolded, const Words& words) {
    if (item.skipped > 0) {
        return {.text = Tr::tr("%1 earlier move(s)", nullptr, plural(item.skipped))
                            .arg(number(item.skipped)),
                .ellipsis = true};
    }
    TreeLabel label{.text = search.rules().heaps ? words.arguments(search.positionOf(item.call))
                                                 : words.label(search.positionOf(item.call)),
                    .move = item.column == 0
                                ? QString()
                                : words.moveMark(search.moveFrom(item.caller, item.index)),
                    .worth = item.open ? std::nullopt : std::optional(search.worthOf(item.call)),
                    .current = item.current,
                    .onPath = item.onPath,
                    .open = item.open,
                    .repeated = search.repeats(item.call)};
    if (const Count calls = search.callsIn(item.call);
        isFolded && calls > 1 && !item.open && item.children.empty()) {
        label.note = describeWork(calls, WorkUnit::Calls);
    }
    return label;
}

SearchDrawing drawingFrom(std::vector<Item> items, bool isFolded,
                          const std::shared_ptr<const SearchTrace>& search,
                          const std::shared_ptr<const Words>& words) {
    SearchDrawing drawing{.isFolded = isFolded};
    std::vector<Item> inOrder;
    std::vector<std::pair<std::size_t, std::size_t>> pending{{0, 0}};
    while (!pending.empty()) {
        const auto [node, parent] = pending.back();
        pending.pop_back();
        const std::vector<std::size_t>& children = items[node].children;
        for (std::size_t child = children.size(); child-- > 0;) {
            pending.emplace_back(children[child], inOrder.size());
        }
        if (items[node].current) {
            drawing.current = inOrder.size();
        }
        drawing.tree.parents.push_back(parent);
        inOrder.push_back(std::move(items[node]));
    }
    drawing.tree.label = [=, inOrder = std::move(inOrder)](std::size_t node) {
        return labelOf(*search, inOrder[node], isFolded, *words);
    };
    return drawing;
}

/// Its columns are headed by their depths, as its root need not be the first call.
SearchDrawing foldedDrawing(CallTree& calls, Space space,
                            const std::shared_ptr<const SearchTrace>& search,
                            const std::shared_ptr<const Words>& words) {
    SearchDrawing drawing = drawingFrom(calls.folded(space), true, search, words);
    drawing.tree.columnTitle = [top = calls.top()](Count column) {
        if (top + column == 0) {
            return Tr::tr("first call");
        }
        return (column == 0 ? "… " : "") + Tr::tr("depth %1").arg(number(top + column));
    };
    return drawing;
}

std::size_t howManyFit(double room, double pitch) {
    return static_cast<std::size_t>(std::clamp(room / pitch, 2.0, 40.0));
}

} // namespace

SearchDrawing drawingOf(const std::shared_ptr<const SearchTrace>& search, Cursor cursor,
                        const std::shared_ptr<const Words>& words, std::optional<QSizeF> room) {
    CallTree calls(*search, cursor);
    const auto fits = [&](const TreeLayout& layout, double zoom) {
        const QSizeF least = (layout.size() + QSizeF(0, titleHeightOf(layout))) * zoom;
        return !room || (least.width() <= room->width() && least.height() <= room->height());
    };
    if (search->cellCount() <= mostCallsUnfolded) {
        SearchDrawing drawing = drawingFrom(calls.whole(), false, search, words);
        if (fits(TreeLayout(drawing.tree), smallestFit)) {
            drawing.tree.grown = cursor.cell + 1;
            return drawing;
        }
        // The calls come in the order that they are made, so those made so far are a tree too.
        drawing.tree.parents.resize(cursor.cell + 1);
        if (fits(TreeLayout(drawing.tree), easyFit)) {
            return drawing;
        }
    }
    if (!room) {
        return foldedDrawing(calls, {}, search, words);
    }
    // The labels are not measured yet, so this is the most that could fit.
    Space space{
        howManyFit(room->width(), scaled(80)),
        howManyFit(room->height() / easyFit - scaled(treeTitleHeight), scaled(treeRowHeight))};
    while (true) {
        SearchDrawing drawing = foldedDrawing(calls, space, search, words);
        const TreeLayout layout(drawing.tree);
        if (fits(layout, easyFit) || layout.columns() <= 2) {
            return drawing;
        }
        const double pitch = layout.columnLeft(1);
        const double margin = layout.size().width() - real(layout.columns()) * pitch;
        space.columns = std::min<std::size_t>(layout.columns() - 1,
                                              howManyFit(room->width() / easyFit - margin, pitch));
    }
}

} // namespace lastmove::steps
