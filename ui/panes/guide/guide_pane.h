#pragma once

#include "ui/kit/widgets/pane.h"

class QToolButton;

namespace lastmove {

class Label;

/// "How to solve it", in sections that start folded, so that each can be taken as a hint.
class GuidePane : public Pane {
public:
    explicit GuidePane(SceneStore& store);

protected:
    void showScene() override { retranslate(); }
    void retranslate() override;

private:
    struct Section {
        QString id;
        QToolButton* header;
        Label* body;
    };

    Label* intro_;
    std::vector<Section> sections_;
};

} // namespace lastmove
