#pragma once

#include "ui/widgets/pane.h"

class QCheckBox;

namespace lastmove {

class Chip;

/// The "Hide answers" switch and the text size, which stay in reach on every tab.
class ViewBar : public Pane {
    Q_OBJECT

public:
    explicit ViewBar(SceneStore& store);

signals:
    void zoomAsked(int steps);

protected:
    void showScene() override;
    void retranslate() override;

private:
    QCheckBox* hide_;
    Chip* smaller_;
    Chip* larger_;
};

} // namespace lastmove
