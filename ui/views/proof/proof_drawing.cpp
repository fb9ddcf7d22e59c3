#include "ui/views/proof/proof_drawing.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

TreeLabel labelOf(const ProofTree& tree, const ProofRows::Item& item, const Words& words,
                  bool hidden) {
    const ProofTree::Node& node = tree.nodes()[item.node];
    if (item.more) {
        return {.text = Tr::tr("Show more (%1 left)").arg(number(node.children - node.shown)),
                .ellipsis = true};
    }
    TreeLabel label{words.label(tree.positionOf(item.node)),
                    item.node == 0 ? QString() : words.moveMark(node.move)};
    if (hidden) {
        return label;
    }
    label.worth = node.worth;
    if (node.children == 0) {
        label.note = Tr::tr("no move");
    } else {
        label.note = node.chooses ? QStringLiteral("▸")
                                  : "▸ " + Tr::tr("%1 move(s)", nullptr, plural(node.children))
                                               .arg(number(node.children));
    }
    return label;
}

} // namespace

ProofRows::ProofRows(ProofTree whole) : tree(std::move(whole)) {
    const std::vector<ProofTree::Node>& nodes = tree.nodes();
    std::vector<std::size_t> open;
    const auto closeDownTo = [&](Count depth) {
        for (; open.size() > depth; open.pop_back()) {
            const std::size_t node = items[open.back()].node;
            if (nodes[node].shown > 0 && nodes[node].shown < nodes[node].children) {
                items.push_back({node, true});
                parents.push_back(open.back());
            }
        }
    };
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        closeDownTo(nodes[node].depth);
        parents.push_back(open.empty() ? 0 : open.back());
        open.push_back(items.size());
        items.push_back({node});
    }
    closeDownTo(0);
}

TreeDrawing drawingOf(const std::shared_ptr<const ProofRows>& rows,
                      const std::shared_ptr<const Words>& words, bool showsTurn, bool hidden) {
    const Count firstTurn = rows->tree.positionOf(0).turn;
    return {
        rows->parents,
        [=](std::size_t item) { return labelOf(rows->tree, rows->items[item], *words, hidden); },
        [=](Count depth) {
            const QString mover = words->mover(firstTurn + depth);
            return showsTurn ? Tr::tr("Turn %1: %2").arg(number(firstTurn + depth), mover)
                             : Tr::tr("%1 to move").arg(mover);
        },
        true};
}

} // namespace lastmove
