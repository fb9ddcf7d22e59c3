#pragma once

#include "ui/kit/widgets/pane.h"

namespace lastmove {
class Chip;
class Label;
} // namespace lastmove

namespace lastmove::charts {

/// Holds some charts, and stands in for them while answers are hidden. It can be lifted, for a
/// class to guess the rule from them.
class ChartsCover : public Pane {
public:
    ChartsCover(SceneStore& store, QWidget& charts);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void setCovered(bool covered);

    std::optional<std::tuple<QString, bool>> shown_;
    QWidget& charts_;
    QWidget* card_;
    Label* heading_;
    Label* detail_;
    Chip* lift_;
};

} // namespace lastmove::charts
