#include "ui/views/lessons/slide_display.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/accessible.h"
#include "ui/views/board/match_view.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/lessons/ballot_painter.h"
#include "ui/views/lessons/slide_painter.h"
#include "ui/views/lessons/slide_words.h"
#include "ui/views/proof/proof_view.h"
#include "ui/views/steps/run_view.h"
#include "ui/views/steps/table_view.h"

#include <QLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QTextDocumentFragment>

namespace lastmove {

SlideDisplay::SlideDisplay(SceneStore& store)
    : store_(store),
      run_(new steps::RunView),
      chart_(new charts::ChartView),
      match_(new MatchView(store)),
      tree_(new ProofView(store)) {
    setObjectName("slide");
    setAccessibleRole(*this, QAccessible::Grouping);
    tree_->followNewLevels();
    tree_->hideLegend();
    run_->hideLegend();
    for (QWidget* view : std::initializer_list<QWidget*>{run_, chart_, match_, tree_}) {
        view->setParent(this);
        view->hide();
        if (view->layout() != nullptr) {
            view->layout()->setSizeConstraint(QLayout::SetNoConstraint);
        }
    }
    // The clicker's keys must reach the stage, whatever was last clicked.
    for (QWidget* child : findChildren<QWidget*>()) {
        child->setFocusPolicy(Qt::NoFocus);
    }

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

void SlideDisplay::showExhibit(std::shared_ptr<const Exhibit> exhibit, const Beat& beat,
                               const QString& counter) {
    exhibit_ = std::move(exhibit);
    counter_ = counter;
    // Out of sight, none works on the next slide's scene.
    for (QWidget* view : std::initializer_list<QWidget*>{run_, chart_, match_, tree_}) {
        view->hide();
    }
    tree_->dropTree();
    match_->setShowsMovesLeft(exhibit_->slide.scene.play.moves.empty());
    setAccessibleName(QTextDocumentFragment::fromHtml(richTitleOf(*exhibit_)).toPlainText());
    places_ = layOutSlide(*exhibit_, size());
    showBeat(beat);
}

void SlideDisplay::showBeat(const Beat& beat) {
    beat_ = beat;
    if (beat.scene.game == store_.scene().game) {
        store_.edit([&](Scene& edited) { edited = beat.scene; });
    } else {
        store_.show(beat.scene);
    }
    showPicture();
}

Beat SlideDisplay::beat() const {
    Beat now = beat_;
    now.scene = store_.scene();
    return now;
}

std::optional<Ballot> SlideDisplay::ballot() const {
    return exhibit_ ? ballotAt(*exhibit_, beat()) : std::nullopt;
}

void SlideDisplay::takeVote(const Vote& vote) {
    showBeat(beatAfterVote(*exhibit_, beat(), vote));
}

void SlideDisplay::refresh() {
    if (exhibit_) {
        places_ = layOutSlide(*exhibit_, size());
        showPicture();
    }
}

QWidget* SlideDisplay::liveView() const {
    switch (exhibit_->kind) {
    case Exhibit::Kind::Run:
        return run_;
    case Exhibit::Kind::Chart:
        return chart_;
    case Exhibit::Kind::Board:
        return match_;
    case Exhibit::Kind::Tree:
        return tree_;
    default:
        return nullptr;
    }
}

void SlideDisplay::showPicture() {
    const SlideWords words = wordsAt(*exhibit_, beat(), coloursOf(*this));
    QStringList spoken;
    for (const QString& html : {richTextOf(exhibit_->slide, exhibit_->slide.caption),
                                words.question, words.answer, words.recurrence}) {
        spoken << QTextDocumentFragment::fromHtml(html).toPlainText();
    }
    spoken.removeAll(QString());
    setAccessibleValue(*this, spoken.join(u'\n'));

    if (exhibit_->kind == Exhibit::Kind::Run) {
        run_->showStep(stepOf(*exhibit_, beat()));
    } else if (exhibit_->kind == Exhibit::Kind::Chart) {
        chart_->setChart(exhibit_->charts.at(beat_.revealed ? 1 : 0), false);
        chart_->setAccessibleName(exhibit_->charts[0]->text().title);
    }
    if (QWidget* view = liveView()) {
        view->setGeometry(places_.picture.toRect());
        view->show();
    }
    update();
}

void SlideDisplay::paintEvent(QPaintEvent* /*event*/) {
    if (!exhibit_) {
        return;
    }
    QPainter painter(this);
    paintAroundPicture(painter, places_, *exhibit_, beat(), counter_, coloursOf(*this));
    if (liveView() == nullptr) {
        paintStill(painter, places_.picture, {*exhibit_, beat()}, coloursOf(*this));
    }
}

void SlideDisplay::mousePressEvent(QMouseEvent* event) {
    const std::optional<Ballot> open = ballot();
    if (!open || event->button() != Qt::LeftButton) {
        return;
    }
    const std::vector<QRectF> buttons = buttonsOf(*open, places_.answer);
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        if (!buttons[index].contains(event->position())) {
            continue;
        }
        if (open->options.empty()) {
            emit typingWanted();
        } else {
            takeVote(open->options[index].vote);
        }
    }
}

} // namespace lastmove
