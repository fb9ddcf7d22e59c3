#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

class QMenu;
class QSlider;

namespace lastmove {
class ExportButton;
class JobRunner;
class Label;
} // namespace lastmove

namespace lastmove::charts {

class ChartView;
class ZoomButtons;

/// One kind of chart around the scene's position, with its title, setting and export menu.
class ChartCard : public Pane {
public:
    enum class Room { Ample, Tight };

    ChartCard(SceneStore& store, ChartKind kind, FileChooser files, Room room = Room::Ample);

    JobRunner& jobs() const { return *jobs_; }

protected:
    void showScene() override;
    void retranslate() override;

private:
    void drawSoFar();
    void showBuilt(ChartData built, bool finished);
    void keepRange();
    void showText();
    void showSetting(int value);
    QString fileName() const;
    void offerData(QMenu& menu);
    void saveCsv();

    QString game_;
    ChartKind kind_;
    FileChooser files_;
    std::optional<ChartRequest> asked_;
    bool finished_ = false;
    JobRunner* jobs_;
    /// Draws what is solved while `jobs_` solves the rest.
    JobRunner* sketches_;
    JobRunner* exports_;
    Label* title_;
    Label* detail_;
    ChartView* view_;
    ExportButton* export_;
    /// Null where there is no room for them.
    ZoomButtons* zoom_ = nullptr;
    Label* settingName_;
    QSlider* setting_;
    Label* settingValue_;
};

} // namespace lastmove::charts
