#include "ui/window/stage/stage.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/views/lessons/slide_display.h"
#include "ui/window/stage/call_out_field.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

#include <algorithm>

namespace lastmove {
namespace {

// The back row can read body text that is this share of the screen's height.
constexpr double bodyTextShare = 1.0 / 30;

Slide closingSlide(const Lesson& lesson) {
    return {.title = lesson.title,
            .caption = Tr::tr("That is the end. Press Esc to leave, or Page Up to go back."),
            .scene = lesson.slides.back().scene,
            .view = SlideView::Text};
}

} // namespace

Stage::Stage(const Catalogue& catalogue, Lesson lesson, std::size_t slide, Theme theme)
    : lesson_(std::move(lesson)),
      theme_(theme),
      usualTheme_(theme == Theme::Contrast ? Theme::Light : theme),
      store_(catalogue, lesson_.slides.at(slide).scene),
      jobs_(new JobRunner(this)),
      display_(new SlideDisplay(store_)),
      callOut_(new CallOutField),
      footer_(new QWidget),
      keys_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      counter_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      blank_(new QWidget(this)) {
    setWindowTitle(Tr::tr("%1 – Last Move").arg(lesson_.title));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    counter_->setObjectName("counter");
    blank_->setObjectName("blank");
    blank_->setPalette(QPalette(Qt::black));
    blank_->setAutoFillBackground(true);
    blank_->hide();
    keys_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* footer = row(footer_, 0, 16);
    footer->addWidget(keys_, 1);
    footer->addWidget(counter_);
    counter_->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    counter_->disconnect(counter_);
    connect(
        counter_, &Label::linkActivated, this,
        [this](const QString& link) { link == u"next" ? advance() : retreat(); },
        Qt::QueuedConnection);
    QBoxLayout* layout = column(this, 0, 4);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addWidget(display_, 1);
    layout->addWidget(callOut_);
    layout->addWidget(footer_);
    // The clicker's keys must reach the stage, whatever was last clicked.
    for (QWidget* child : display_->findChildren<QWidget*>()) {
        child->setFocusPolicy(Qt::NoFocus);
    }
    setFocusPolicy(Qt::StrongFocus);
    setFocus();

    connect(
        display_, &SlideDisplay::positionChosen, this,
        [this](const Position& position) { detour(position, std::nullopt); }, Qt::QueuedConnection);
    connect(callOut_, &CallOutField::entered, this,
            [this](const Position& position) { detour(position, std::nullopt); });
    connect(callOut_, &CallOutField::closed, this, [this] {
        footer_->show();
        setFocus();
    });
    goTo(slide, firstBeat);
}

// The views refer to the store, so they must go before it does.
Stage::~Stage() {
    delete display_;
}

void Stage::showOn(QScreen& display) {
    if (isFullScreen()) {
        showNormal();
    }
    setScreen(&display);
    setGeometry(display.geometry());
    showFullScreen();
    activateWindow();
}

Beat Stage::beat() const {
    return display_->beat();
}

void Stage::goTo(std::size_t index, const Arrival& arrival) {
    index_ = index;
    bookmark_.reset();
    prepare(isAtEnd() ? closingSlide(lesson_) : lesson_.slides[index], arrival);
}

void Stage::prepare(const Slide& slide, const Arrival& arrival) {
    exhibit_.reset();
    showFooter();
    jobs_->start(
        [slide, catalogue = &store_.catalogue()](const Control& control) {
            return std::make_shared<const Exhibit>(
                exhibitOf(slide, catalogue->named(slide.scene.game, control), control));
        },
        [this, arrival](std::shared_ptr<const Exhibit> exhibit) {
            exhibit_ = std::move(exhibit);
            display_->showExhibit(exhibit_, arrival(*exhibit_));
            while (exhibit_ && pendingPresses_ != 0) {
                const bool forwards = pendingPresses_ > 0;
                pendingPresses_ += forwards ? -1 : 1;
                forwards ? advance() : retreat();
            }
        });
}

// A slide that is slow to work out can be passed over.
void Stage::advance() {
    if (jobs_->state() == JobRunner::State::Running) {
        ++pendingPresses_;
    } else if (const std::optional<Beat> next =
                   exhibit_ ? nextBeat(*exhibit_, beat()) : std::nullopt) {
        display_->showBeat(*next);
    } else if (bookmark_) {
        returnToSlide();
    } else if (!isAtEnd()) {
        goTo(index_ + 1, firstBeat);
    }
}

void Stage::retreat() {
    if (jobs_->state() == JobRunner::State::Running) {
        --pendingPresses_;
    } else if (const std::optional<Beat> previous =
                   exhibit_ ? previousBeat(*exhibit_, beat()) : std::nullopt) {
        display_->showBeat(*previous);
    } else if (bookmark_) {
        returnToSlide();
    } else if (index_ > 0) {
        goTo(index_ - 1, lastBeat);
    }
}

void Stage::detour(const Position& position, std::optional<Page> page) {
    if (store_.problem().game.limits.refusal(position) || (!bookmark_ && !exhibit_)) {
        return;
    }
    if (!bookmark_) {
        bookmark_ = {exhibit_, beat()};
    }
    Scene scene{
        .game = store_.scene().game, .position = position, .page = page.value_or(Page::Steps)};
    prepare({.title = store_.problem().statement().title,
             .scene = std::move(scene),
             .view = page ? SlideView::Tab : SlideView::Verdict},
            firstBeat);
}

void Stage::returnToSlide() {
    jobs_->drop();
    pendingPresses_ = 0;
    exhibit_ = bookmark_->exhibit;
    display_->showExhibit(exhibit_, bookmark_->beat);
    bookmark_.reset();
    showFooter();
}

void Stage::showFooter() {
    keys_->setText(
        bookmark_
            ? Tr::tr("Backspace: back to the slide · P: play · E: explain · W: why")
            : Tr::tr("Page Down: next · 0–9: position · B: blank · H: contrast · Esc: leave"));
    const std::size_t count = lesson_.slides.size();
    const QString link = "<a href='%1' style='text-decoration:none'>&nbsp;&nbsp;%2&nbsp;&nbsp;</a>";
    counter_->setText(link.arg("back", "◀") +
                      QStringLiteral("%1 / %2").arg(std::min(index_ + 1, count)).arg(count) +
                      link.arg("next", "▶"));
    counter_->setTextFormat(Qt::RichText);
}

void Stage::setBlank(bool blank) {
    blank_->setGeometry(rect());
    blank_->setVisible(blank);
    blank_->raise();
}

bool Stage::pressCommand(int key) {
    const std::map<int, Page> pages{
        {Qt::Key_P, Page::Play}, {Qt::Key_E, Page::Steps}, {Qt::Key_W, Page::Proof}};
    if (key == Qt::Key_B || key == Qt::Key_Period) {
        setBlank(true);
    } else if (key == Qt::Key_H) {
        theme_ = theme_ == Theme::Contrast ? usualTheme_ : Theme::Contrast;
        applyLook();
        emit themeChosen(theme_);
    } else if (key == Qt::Key_D) {
        const QList<QScreen*> displays = QGuiApplication::screens();
        QScreen* next = displays.at((displays.indexOf(screen()) + 1) % displays.size());
        showOn(*next);
        emit displayChosen(next->name());
    } else if (pages.contains(key)) {
        detour(Position(store_.scene().position), pages.at(key));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        goTo(key == Qt::Key_Home ? 0 : lesson_.slides.size() - 1, firstBeat);
    } else if (bookmark_ && (key == Qt::Key_Backspace || key == Qt::Key_Escape)) {
        returnToSlide();
    } else if (key == Qt::Key_Escape) {
        close();
    } else {
        return false;
    }
    return true;
}

void Stage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool bySlide = event->modifiers().testFlag(Qt::ShiftModifier);
    const std::set<int> onwards{Qt::Key_PageDown, Qt::Key_Space,  Qt::Key_Right,
                                Qt::Key_Down,     Qt::Key_Return, Qt::Key_Enter};
    const std::set<int> backwards{Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up};
    if (blank_->isVisible()) {
        setBlank(false);
    } else if (onwards.contains(key)) {
        bySlide ? goTo(std::min(index_ + 1, lesson_.slides.size()), firstBeat) : advance();
    } else if (backwards.contains(key)) {
        bySlide ? goTo(index_ - std::min<std::size_t>(index_, 1), firstBeat) : retreat();
    } else if (!pressCommand(key) &&
               ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_BracketLeft)) {
        footer_->hide();
        callOut_->open(store_.sharedProblem(), event->text());
    }
}

bool Stage::focusNextPrevChild(bool /*next*/) {
    return true;
}

void Stage::applyLook() {
    applyAppearance(theme_, zoomForBodyText(height() * bodyTextShare));
    layout()->setContentsMargins(scaled(14), scaled(6), scaled(14), scaled(4));
    // Once the new palette has reached the views.
    QTimer::singleShot(0, display_, &SlideDisplay::refresh);
}

void Stage::resizeEvent(QResizeEvent* event) {
    blank_->setGeometry(rect());
    if (event->size().height() != event->oldSize().height()) {
        applyLook();
    }
}

void Stage::closeEvent(QCloseEvent* /*event*/) {
    emit finished();
}

} // namespace lastmove
