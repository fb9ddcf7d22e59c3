#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

class QStackedLayout;

namespace lastmove {

class PageChoice;

/// The methods side by side: on this position, as n grows, and as code.
class MethodsPane : public Pane {
public:
    MethodsPane(SceneStore& store, FileChooser files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    FileChooser files_;
    std::optional<QString> game_;
    PageChoice* choice_;
    QStackedLayout* pages_;
    QWidget* work_;
};

} // namespace lastmove
