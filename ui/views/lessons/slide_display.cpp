#include "ui/views/lessons/slide_display.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/containers.h"
#include "ui/views/board/match_view.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/lessons/caption.h"
#include "ui/views/lessons/slide_pictures.h"
#include "ui/views/lessons/slide_text.h"
#include "ui/views/lessons/still.h"
#include "ui/views/proof/proof_view.h"
#include "ui/views/steps/run_view.h"
#include "ui/views/steps/table_view.h"

#include <QBoxLayout>
#include <QPainter>

namespace lastmove {
namespace {

using Kind = Exhibit::Kind;

/// Those that are known before the slide is stepped.
QStringList commentariesOn(const Exhibit& exhibit) {
    if (exhibit.kind == Kind::Chart) {
        return {commentaryOn(exhibit, lastBeat(exhibit))};
    }
    QStringList texts;
    if (exhibit.kind == Kind::Figure) {
        for (const course::Frame& frame : exhibit.figure->frames) {
            texts << frame.text(false) << frame.text(true);
        }
    }
    return texts;
}

} // namespace

SlideDisplay::SlideDisplay(SceneStore& store)
    : store_(store),
      title_(new Caption(TextRole::Field)),
      commentary_(new Caption(TextRole::Strong)),
      caption_(new Caption(TextRole::Body)),
      still_(new Canvas(std::bind_front(&SlideDisplay::paintCanvas, this))),
      run_(new steps::RunView),
      chart_(new charts::ChartView),
      match_(new MatchView(store)),
      tree_(new ProofView(store)) {
    title_->setObjectName("slide-title");
    commentary_->setObjectName("commentary");
    caption_->setObjectName("caption");
    still_->setObjectName("still");

    // The clicker's keys must reach the stage, even after a click on the chart.
    chart_->setFocusPolicy(Qt::NoFocus);
    tree_->followNewLevels();
    QBoxLayout* layout = column(this, 0, 4);
    layout->addWidget(title_);
    for (QWidget* picture : std::initializer_list<QWidget*>{still_, run_, chart_, match_, tree_}) {
        picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        picture->hide();
        layout->addWidget(picture, 1);
    }
    layout->addWidget(commentary_);
    layout->addWidget(caption_);
    connect(chart_, &charts::ChartView::positionChosen, this, &SlideDisplay::positionChosen);
    connect(tree_, &ProofView::positionChosen, this, &SlideDisplay::positionChosen);
    connect(&run_->table(), &steps::TableView::positionChosen, this, &SlideDisplay::positionChosen);
    connect(&run_->table(), &steps::TableView::cellChosen, this,
            [this](steps::Cell /*cell*/, Count order) {
                Beat clicked{store_.scene()};
                clicked.scene.cursor = exhibit_->run->conclusionOf(order);
                showBeat(clicked);
            });
}

void SlideDisplay::showExhibit(std::shared_ptr<const Exhibit> exhibit, const Beat& beat) {
    exhibit_ = std::move(exhibit);
    const Slide& slide = exhibit_->slide;
    const Kind kind = exhibit_->kind;
    // Out of sight, neither works on the next slide's scene.
    match_->hide();
    tree_->hide();
    tree_->dropTree();
    match_->setShowsMovesLeft(slide.scene.play.moves.empty());
    title_->setVersions({slide.title});
    title_->setText(slide.title, false);
    commentary_->setVersions(commentariesOn(*exhibit_), kind == Kind::Run ? 2 : 0);
    caption_->setVersions(kind == Kind::Text ? QStringList()
                                             : QStringList{slide.caption, answerOf(*exhibit_)});
    showBeat(beat);
    still_->setVisible(kind == Kind::Text || kind == Kind::Verdict || kind == Kind::Binary ||
                       kind == Kind::Figure);
    run_->setVisible(kind == Kind::Run);
    chart_->setVisible(kind == Kind::Chart);
    match_->setVisible(kind == Kind::Board);
    tree_->setVisible(kind == Kind::Tree);
}

void SlideDisplay::showBeat(const Beat& beat) {
    posed_ = beat.posed;
    revealed_ = beat.revealed;
    if (beat.scene.game == store_.scene().game) {
        store_.edit([&](Scene& edited) { edited = beat.scene; });
    } else {
        store_.show(beat.scene);
    }
    refresh();
}

void SlideDisplay::refresh() {
    if (!exhibit_) {
        return;
    }
    if (exhibit_->kind == Kind::Run) {
        run_->showStep(stepOf(*exhibit_, beat()));
    } else if (exhibit_->kind == Kind::Chart) {
        chart_->setChart(exhibit_->charts.at(revealed_ ? 1 : 0), false);
    }
    const QString answer = revealed_ ? answerOf(*exhibit_) : QString();
    commentary_->setText(commentaryOn(*exhibit_, beat()),
                         exhibit_->kind == Kind::Figure && !posed_);
    caption_->setText(answer.isEmpty() ? exhibit_->slide.caption : answer, !answer.isEmpty());
    still_->setAccessibleName(caption_->text().isEmpty() ? commentary_->text() : caption_->text());
    chart_->setAccessibleName(commentary_->text());
    still_->update();
}

void SlideDisplay::paintCanvas(QPainter& painter, const QRectF& area,
                               const Colours& colours) const {
    const Slide& slide = exhibit_->slide;
    if (exhibit_->kind == Kind::Verdict) {
        paintVerdict(painter, area, *exhibit_, revealed_, colours);
    } else if (exhibit_->kind == Kind::Binary) {
        paintBinary(painter, area, *exhibit_, beat(), colours);
    } else if (exhibit_->kind == Kind::Figure) {
        paintFrame(painter, area, *exhibit_, beat(), colours);
    } else {
        QRectF half(area.topLeft(),
                    QSizeF(area.width(), area.height() / (slide.answer.isEmpty() ? 1 : 2)));
        QFont font = fontOf(TextRole::Lead);
        font.setPixelSize(scaled(20));
        const double inset = scaled(12);
        drawWrapped(painter, half.adjusted(inset, 0, -inset, 0), withFewBreaks(slide.caption), font,
                    colours.text, Qt::AlignCenter);
        if (revealed_) {
            half.translate(0, half.height());
            drawBox(painter, half, scaled(10), colours.highlight);
            drawWrapped(painter, half.adjusted(inset, 0, -inset, 0), withFewBreaks(slide.answer),
                        font, colours.text, Qt::AlignCenter);
        }
    }
}

} // namespace lastmove
