#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

namespace lastmove {

class Label;
class MethodRow;

/// What each method costs: on the position, where they must all agree, and as the size grows.
class CostPane : public Pane {
public:
    CostPane(SceneStore& store, FileChooser files);

protected:
    void showScene() override;
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;

private:
    QString summary() const;
    bool searchIsLucky() const;

    FileChooser files_;

    std::optional<std::tuple<QString, bool>> listed_;
    std::optional<std::tuple<QString, Position>> asked_;
    Label* summary_;
    Label* note_;
    QLayout* list_;
    QLayout* chart_;
    std::vector<MethodRow*> rows_;
};

} // namespace lastmove
