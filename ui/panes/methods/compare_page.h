#pragma once

#include "ui/kit/widgets/pane.h"

namespace lastmove {

class Label;
class MethodRow;

/// Runs every method that fits the position, and says whether they agree.
class ComparePage : public Pane {
public:
    explicit ComparePage(SceneStore& store);

protected:
    void showScene() override;
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;

private:
    QString summary() const;

    std::optional<QString> game_;
    std::optional<std::tuple<QString, Position>> asked_;
    Label* summary_;
    Label* note_;
    QLayout* list_;
    std::vector<MethodRow*> rows_;
};

} // namespace lastmove
