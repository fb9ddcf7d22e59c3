#pragma once

#include <QWidget>

namespace lastmove {
class Chip;
}

namespace lastmove::charts {

class ChartView;

/// Zooming by a click, which also tells people that the chart can.
class ZoomButtons : public QWidget {
public:
    explicit ZoomButtons(ChartView& view);

    /// After any change to the view's chart, or of language.
    void refresh();

private:
    ChartView& view_;
    Chip* out_;
    Chip* in_;
    Chip* whole_;
};

} // namespace lastmove::charts
