#include "ui/views/steps/search_drawing.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::steps {
namespace {

using Call = SearchTrace::Call;

constexpr Count mostCallsUnfolded = 300;
constexpr std::size_t deepestShown = 12;
constexpr std::size_t siblingsShown = 3;

struct Item {
    Call call;
    Call caller;
    Count index = 0;
    /// Not 0 for the row that stands for earlier moves.
    Count skipped = 0;
    bool open = false;
    bool onPath = false;
};

class CallTreeBuilder {
public:
    CallTreeBuilder(const SearchTrace& search, Cursor cursor)
        : search_(search),
          lastCall_(cursor.cell),
          moment_(search.momentAt(cursor)),
          whole_(search.cellCount() <= mostCallsUnfolded) {
        const std::size_t depth = moment_.stack.size();
        const std::size_t top = whole_ ? 0 : depth - std::min(depth, deepestShown);
        add({moment_.stack[top]}, 0, top);
    }

    std::vector<Item> items;
    std::vector<std::size_t> parents;
    std::size_t current = 0;

private:
    void add(Item item, std::size_t parent, std::size_t depth) {
        const std::size_t self = items.size();
        item.onPath =
            depth < moment_.stack.size() && moment_.stack[depth].number == item.call.number;
        const bool isCurrent = item.onPath && depth + 1 == moment_.stack.size();
        item.open = item.onPath && SearchTrace::isOpen(moment_, depth);
        current = isCurrent ? self : current;
        items.push_back(item);
        parents.push_back(parent);
        if (!whole_ && !item.onPath) {
            return;
        }
        std::vector<Call> calls = search_.callsFrom(item.call);
        if (!whole_) {
            std::erase_if(calls, [&](const Call& call) { return call.number > lastCall_; });
        }
        const std::size_t first =
            whole_ || calls.size() <= siblingsShown + 1 ? 0 : calls.size() - siblingsShown;
        if (first > 0) {
            items.push_back({.skipped = first});
            parents.push_back(self);
        }
        for (std::size_t index = first; index < calls.size(); ++index) {
            add({calls[index], item.call, index}, self, depth + 1);
        }
    }

    const SearchTrace& search_;
    Count lastCall_;
    SearchTrace::Moment moment_;
    bool whole_;
};

TreeLabel labelOf(const SearchTrace& search, const Item& item, bool isRoot, const Words& words) {
    if (item.skipped > 0) {
        return {.text = Tr::tr("%1 earlier move(s)", nullptr, plural(item.skipped))
                            .arg(number(item.skipped)),
                .ellipsis = true};
    }
    TreeLabel label{
        .text = words.arguments(search.positionOf(item.call)),
        .move = isRoot ? QString() : moveLabel(search.moveFrom(item.caller, item.index)),
        .outcome = item.open ? std::nullopt : std::optional(search.outcomeOf(item.call)),
        .onPath = item.onPath,
        .open = item.open,
        .repeated = search.repeats(item.call)};
    // Where the whole tree is drawn, there are no folded calls to count.
    if (const Count calls = search.callsIn(item.call);
        calls > 1 && !item.open && search.cellCount() > mostCallsUnfolded) {
        label.note = describeWork(calls, WorkUnit::Calls);
    }
    return label;
}

} // namespace

SearchDrawing drawingOf(const std::shared_ptr<const SearchTrace>& search, Cursor cursor,
                        const std::shared_ptr<const Words>& words) {
    CallTreeBuilder built(*search, cursor);
    const auto label = [search, words, items = std::move(built.items),
                        current = built.current](std::size_t node) {
        TreeLabel result = labelOf(*search, items[node], node == 0, *words);
        result.current = node == current;
        return result;
    };
    SearchDrawing drawing{{std::move(built.parents), label}, built.current};
    if (search->cellCount() <= mostCallsUnfolded) {
        drawing.tree.grown = cursor.cell + 1;
    }
    return drawing;
}

} // namespace lastmove::steps
