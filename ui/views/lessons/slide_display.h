#pragma once

#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/model/scene/scene_store.h"

#include <QWidget>

class QPainter;

namespace lastmove::charts {
class ChartView;
}

namespace lastmove::steps {
class RunView;
}

namespace lastmove {

struct Colours;
class Caption;
class MatchView;
class ProofView;

/// One slide, live: its title, picture and caption. Its scene is the store's.
class SlideDisplay : public QWidget {
    Q_OBJECT

public:
    explicit SlideDisplay(SceneStore& store);

    void showExhibit(std::shared_ptr<const Exhibit> exhibit, const Beat& beat);
    void showBeat(const Beat& beat);
    /// With whatever clicks have done to the scene.
    Beat beat() const { return {store_.scene(), posed_, revealed_}; }
    /// After a change of theme or size.
    void refresh();

signals:
    void positionChosen(const lastmove::Position& position);

private:
    void paintCanvas(QPainter& painter, const QRectF& area, const Colours& colours) const;

    SceneStore& store_;
    std::shared_ptr<const Exhibit> exhibit_;
    bool posed_ = false;
    bool revealed_ = false;
    Caption* title_;
    Caption* commentary_;
    Caption* caption_;
    QWidget* still_;
    steps::RunView* run_;
    charts::ChartView* chart_;
    MatchView* match_;
    ProofView* tree_;
};

} // namespace lastmove
