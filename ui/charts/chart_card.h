#pragma once

#include "ui/widgets/containers.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/pane.h"

class QMenu;
class QSlider;

namespace lastmove {

class ChartView;
class Chip;
class JobRunner;
class Label;

/// One kind of chart around the scene's position, with its title, setting and export menu.
class ChartCard : public Pane {
public:
    ChartCard(SceneStore& store, ChartKind kind, FileChooser files);

    void openExportMenu();

protected:
    void showScene() override;
    void retranslate() override;

private:
    void showSetting(int value);
    void exportAs(const QString& format);
    void reportExport(const std::optional<QString>& failure);

    QString game_;
    ChartKind kind_;
    FileChooser files_;
    std::optional<std::tuple<Position, int, bool>> asked_;
    std::shared_ptr<const ChartData> data_;
    JobRunner* jobs_;
    JobRunner* exports_;
    Label* title_;
    Label* detail_;
    Label* failure_;
    Chip* export_;
    QMenu* exportMenu_;
    ChartView* view_;
    Label* settingName_;
    QSlider* setting_;
    Label* settingValue_;
};

} // namespace lastmove
