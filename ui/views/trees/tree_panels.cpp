#include "ui/views/trees/tree_panels.h"

#include "solvers/core/arithmetic.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/views/trees/tree_painter.h"

#include <QPainter>

#include <algorithm>
#include <map>
#include <memory>

namespace lastmove {
namespace {

/// The smallest letters are then 7 points high.
constexpr double leastPaperZoom = 0.75;
constexpr std::size_t mostNodesPrinted = 300;
constexpr std::size_t rowsInAPanel = 22;

using Nodes = std::vector<std::size_t>;

struct Part {
    Nodes nodes;
    /// Those that go on in other parts, as indexes of the nodes kept.
    Nodes cuts;
};

class TreeCutter {
public:
    TreeCutter(const TreeDrawing& tree, double width)
        : tree_(tree), width_(width), depths_(tree.parents.size()) {
        for (std::size_t node = 1; node < depths_.size(); ++node) {
            depths_[node] = depths_[tree.parents[node]] + 1;
        }
    }

    std::vector<Panel> cut() {
        QString heading = keepWhatSuitsPaper();
        chooseCuts();
        // Each part may add more to the list.
        Nodes roots{0};
        for (std::size_t index = 0; index < roots.size(); ++index) {
            const Part part = partFrom(roots[index], levels_[roots[index]]);
            if (index > 0) {
                heading = Tr::tr("Part %1 of the tree:").arg(number(index + 1));
            }
            addPanels(drawingOf(part, roots.size() + 1), heading);
            roots.insert(roots.end(), part.cuts.begin(), part.cuts.end());
        }
        return std::move(panels_);
    }

private:
    /// Whole levels, as far as they go. Returns what to say if that is not all.
    QString keepWhatSuitsPaper() {
        std::vector<std::size_t> atDepth(std::ranges::max(depths_) + 1);
        for (const Count depth : depths_) {
            ++atDepth[depth];
        }
        Count deepest = 0;
        for (std::size_t total = 1; deepest + 1 < atDepth.size(); ++deepest) {
            total += atDepth[deepest + 1];
            if (total > mostNodesPrinted && deepest > 0) {
                break;
            }
        }
        for (std::size_t node = 0; node < depths_.size() && kept_.size() < mostNodesPrinted;
             ++node) {
            if (depths_[node] <= deepest) {
                kept_.push_back(node);
            }
        }
        if (kept_.size() == depths_.size()) {
            return {};
        }
        if (atDepth[1] >= mostNodesPrinted) {
            return Tr::tr("The tree is too large to print whole. It is cut off after the first %1 "
                          "moves from the start.")
                .arg(number(kept_.size() - 1));
        }
        return Tr::tr("The tree is too large to print whole. It is cut off after level %1.")
            .arg(number(deepest));
    }

    /// From the leaves up, how many levels a part should have so that the parts are fewest.
    void chooseCuts() {
        levels_.resize(kept_.size());
        std::vector<std::size_t> fewest(kept_.size(), kept_.size() + 1);
        for (std::size_t root = kept_.size(); root-- > 0;) {
            for (Count levels = 1; fewest[root] > 1; ++levels) {
                const Part part = partFrom(root, levels);
                if (levels > 1 && !fits(part)) {
                    break;
                }
                std::size_t parts = 1;
                for (const std::size_t cut : part.cuts) {
                    parts += fewest[cut];
                }
                if (parts <= fewest[root]) {
                    fewest[root] = parts;
                    levels_[root] = levels;
                }
            }
        }
    }

    bool fits(const Part& part) const {
        // The parts are not numbered yet, so this leaves room for two digits.
        return TreeLayout(drawingOf(part, 10)).size().width() * leastPaperZoom <= width_;
    }

    /// As a tree of its own. The parts that go on from it are numbered from `nextPart`.
    TreeDrawing drawingOf(const Part& part, std::size_t nextPart) const {
        const Nodes& nodes = part.nodes;
        std::map<std::size_t, std::size_t> parts;
        for (const std::size_t cut : part.cuts) {
            parts[kept_[cut]] = nextPart++;
        }
        TreeDrawing drawing{.centresParents = tree_.centresParents, .measuresEveryLabel = true};
        for (const std::size_t node : nodes) {
            const auto parent = std::ranges::lower_bound(nodes, tree_.parents[node]);
            drawing.parents.push_back(static_cast<std::size_t>(parent - nodes.begin()));
        }
        drawing.label = [nodes, parts = std::move(parts), whole = tree_.label](std::size_t index) {
            TreeLabel label = whole(nodes[index]);
            if (index == 0) {
                label.move.clear();
            }
            if (const auto next = parts.find(nodes[index]); next != parts.end()) {
                label.note = Tr::tr("see part %1").arg(number(next->second));
            }
            return label;
        };
        if (tree_.columnTitle) {
            drawing.columnTitle = [top = depths_[nodes.front()], whole = tree_.columnTitle](
                                      Count column) { return whole(top + column); };
        }
        return drawing;
    }

    /// The part that starts at this index of the nodes kept.
    Part partFrom(std::size_t root, Count levels) const {
        const auto depthAt = [&](std::size_t index) {
            return index < kept_.size() ? depths_[kept_[index]] : 0;
        };
        const Count last = depthAt(root) + levels;
        Part part{{kept_[root]}};
        for (std::size_t index = root + 1; depthAt(index) > depthAt(root); ++index) {
            if (depthAt(index) > last) {
                continue;
            }
            part.nodes.push_back(kept_[index]);
            if (depthAt(index + 1) > last) {
                part.cuts.push_back(index);
            }
        }
        return part;
    }

    void addPanels(TreeDrawing drawing, const QString& heading) {
        const std::size_t rows = TreeLayout(drawing).rowCount();
        const bool isWhole = drawing.parents.size() == depths_.size();
        // A parent between two rows could be cut in half.
        drawing.centresParents = drawing.centresParents && rows <= rowsInAPanel;
        const auto layout = std::make_shared<TreeLayout>(std::move(drawing));
        const bool isSmall = rows <= rowsInAPanel / 2;
        if (!isSmall) {
            layout->tighten();
        }
        const double zoom =
            std::min(isSmall && isWhole ? 1.2 : 1.0, width_ / layout->size().width());
        const double titles = titleHeightOf(*layout);
        const std::size_t pieces = (rows + rowsInAPanel - 1) / rowsInAPanel;
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            const std::size_t first = rows * piece / pieces;
            const std::size_t end = rows * (piece + 1) / pieces;
            const QRectF part(0, real(first) * layout->rowHeight(), layout->size().width(),
                              real(end - first) * layout->rowHeight());
            // The label of a move rises a little above its row.
            const double above = titles + scaled(5);
            const auto paint = [=](QPainter& painter, const QRectF& area, const Colours& colours) {
                painter.save();
                painter.translate(area.topLeft());
                painter.scale(zoom, zoom);
                painter.translate(0, above - part.top());
                paintColumnTitles(painter, *layout, part.adjusted(0, -above, 0, 0), colours);
                paintTreeRows(painter, *layout, part, colours);
                painter.restore();
            };
            panels_.push_back({piece == 0 ? heading : Tr::tr("The tree goes on:"),
                               (part.height() + above) * zoom, paint});
        }
    }

    const TreeDrawing& tree_;
    double width_;
    std::vector<Count> depths_;
    Nodes kept_;
    /// For each node kept, how deep a part that starts there goes.
    std::vector<Count> levels_;
    std::vector<Panel> panels_;
};

} // namespace

std::vector<Panel> panelsOf(const TreeDrawing& tree, double width) {
    return TreeCutter(tree, width).cut();
}

} // namespace lastmove
