#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

class QComboBox;
class QMenu;

namespace lastmove::charts {
class ChartCard;
}

namespace lastmove {

class Chip;
class Label;
class Reflow;

/// The problem's charts: the first three together, or any one on its own.
class PatternsPane : public Pane {
public:
    PatternsPane(SceneStore& store, FileChooser files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void rebuildChoices();
    void rebuildCards();
    charts::ChartCard* makeCard(const charts::ChartKind& kind, bool isFirst);
    void followCancel(charts::ChartCard& card);
    void offerMore();
    void offerReaches();
    void showReach();

    FileChooser files_;
    std::optional<std::tuple<QString, bool>> offered_;
    std::optional<std::tuple<QString, QString, bool>> shown_;
    /// What was being solved when the user cancelled. Another chart of it must not start that
    /// again.
    std::optional<std::tuple<QString, Position, std::optional<Count>>> cancelled_;
    QLayout* choiceRow_;
    std::vector<Chip*> choices_;
    Chip* more_ = nullptr;
    QMenu* menu_;
    QComboBox* reach_;
    Reflow* cards_ = nullptr;
    Label* legend_;
    QWidget* charts_;
};

} // namespace lastmove
