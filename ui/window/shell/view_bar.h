#pragma once

#include "ui/kit/widgets/pane.h"

class QCheckBox;

namespace lastmove {

class Chip;

/// The "Hide answers" switch and the text size, which stay in reach on every tab.
class ViewBar : public Pane {
    Q_OBJECT

public:
    explicit ViewBar(SceneStore& store);

    /// A button for the problem browser, for when that can be out of sight.
    void offerBrowser(bool offer);
    void offerZoom(bool smaller, bool larger);

signals:
    void browserAsked();
    void zoomAsked(int steps);

protected:
    void showScene() override;
    void retranslate() override;

private:
    QCheckBox* hide_;
    Chip* browser_;
    Chip* smaller_;
    Chip* larger_;
};

} // namespace lastmove
