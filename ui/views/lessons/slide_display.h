#pragma once

#include "ui/model/lessons/ballot.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/views/lessons/slide_layout.h"

#include <QWidget>

#include <memory>

namespace lastmove::charts {
class ChartView;
}
namespace lastmove::steps {
class RunView;
}

namespace lastmove {

class MatchView;
class ProofView;
class SceneStore;

/// One slide, with a picture that takes clicks. Its scene is the store's.
class SlideDisplay : public QWidget {
    Q_OBJECT

public:
    explicit SlideDisplay(SceneStore& store);

    void showExhibit(std::shared_ptr<const Exhibit> exhibit, const Beat& beat,
                     const QString& counter);
    void showBeat(const Beat& beat);
    /// With whatever clicks have done to the scene.
    Beat beat() const;
    /// Empty unless a vote is open.
    std::optional<Ballot> ballot() const;
    void takeVote(const Vote& vote);
    const SlideLayout& places() const { return places_; }
    /// After a change of theme or size.
    void refresh();

signals:
    void positionChosen(const lastmove::Position& position);
    /// A click on a ballot whose answer has to be typed.
    void typingWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showPicture();
    /// The view that draws this kind of picture, or null where the slide draws it itself.
    QWidget* liveView() const;

    SceneStore& store_;
    std::shared_ptr<const Exhibit> exhibit_;
    /// Its scene is out of date after a click.
    Beat beat_;
    QString counter_;
    SlideLayout places_;
    steps::RunView* run_;
    charts::ChartView* chart_;
    MatchView* match_;
    ProofView* tree_;
};

} // namespace lastmove
