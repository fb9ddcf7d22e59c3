#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/scene/pages.h"

#include <tuple>

namespace lastmove {

class PageChoice;

/// The pages of the tab on show, where it has several.
class PageBar : public Pane {
    Q_OBJECT

public:
    explicit PageBar(SceneStore& store);

    /// Unlike the others, it must follow the scene even while it is hidden, so its owner calls
    /// this.
    void showScene() override;

signals:
    void chosen(lastmove::Page page);

protected:
    void retranslate() override;

private:
    std::optional<std::tuple<QString, Page>> shown_;
    std::map<Tab, PageChoice*> choices_;
    QWidget* methods_;
};

} // namespace lastmove
