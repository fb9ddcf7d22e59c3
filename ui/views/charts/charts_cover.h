#pragma once

#include "ui/kit/widgets/containers.h"

namespace lastmove {
class Chip;
class Label;
} // namespace lastmove

namespace lastmove::charts {

/// Stands in for the charts while answers are hidden. It can be lifted, for a class to guess the
/// rule from them.
class ChartsCover : public Card {
    Q_OBJECT

public:
    ChartsCover();

    void retranslate();

signals:
    void lifted();

private:
    Label* heading_;
    Label* detail_;
    Chip* lift_;
};

} // namespace lastmove::charts
