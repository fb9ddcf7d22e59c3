#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/views/proof/proof_drawing.h"

#include <tuple>

namespace lastmove {

class JobRunner;
class Label;
class TreeView;

/// The "why" tree of the scene's position, as far as the scene has it unfolded.
class ProofView : public Pane {
    Q_OBJECT

public:
    explicit ProofView(SceneStore& store);

    TreeView& tree() const { return *view_; }
    /// For a clicker, which cannot pan: the tree shrinks to fit, and past that each new level is
    /// brought into view.
    void followNewLevels();
    void hideLegend();
    /// Leaves the view blank until it next sees the scene.
    void dropTree();
    /// Null while there is no tree.
    const std::shared_ptr<const ProofRows>& rows() const { return rows_; }

signals:
    void updated();
    void positionChosen(const lastmove::Position& position);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void showLegend();
    void toggle(std::size_t item);
    void showRows(std::shared_ptr<const ProofRows> rows);

    std::optional<std::tuple<QString, Position>> root_;
    std::optional<std::tuple<QString, Position, Unfolding, bool>> asked_;
    std::shared_ptr<const ProofRows> rows_;
    std::shared_ptr<const Words> words_;
    bool followsLevels_ = false;
    JobRunner* jobs_;
    TreeView* view_;
    Label* legend_;
};

} // namespace lastmove
