#include "ui/window/stage/stage.h"

#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/views/lessons/slide_display.h"
#include "ui/views/lessons/slide_painter.h"
#include "ui/window/stage/call_out_field.h"
#include "ui/window/stage/key_hints.h"
#include "ui/window/stage/key_list.h"

#include <QCloseEvent>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

#include <algorithm>
#include <utility>

namespace lastmove {

namespace {

auto workOn(const Slide& slide, const Catalogue& catalogue) {
    return [slide, catalogue = &catalogue](const Control& control) {
        return std::make_shared<const Exhibit>(exhibitOf(slide, *catalogue, control));
    };
}

} // namespace

Stage::Stage(const Catalogue& catalogue, Lesson lesson, std::size_t slide, Theme theme)
    : lesson_(std::move(lesson)),
      theme_(theme),
      usualTheme_(theme == Theme::Contrast ? Theme::Light : theme),
      store_(catalogue, lesson_.slides.at(slide).scene),
      jobs_(new JobRunner(this)),
      ahead_(new JobRunner(this)),
      display_(new SlideDisplay(store_)),
      callOut_(new CallOutField),
      hints_(new KeyHints),
      keyList_(makeKeyList()),
      blank_(new QWidget(this)) {
    setWindowTitle(Tr::tr("%1 – Last Move").arg(lesson_.title));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    blank_->setObjectName("blank");
    blank_->setPalette(QPalette(Qt::black));
    blank_->setAutoFillBackground(true);
    blank_->hide();

    // All else lies over the slide, so that it never moves.
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins({});
    layers->setSizeConstraint(QLayout::SetNoConstraint);
    auto* progress = new ProgressStrip(*jobs_);
    progress->setAutoFillBackground(true);
    progress->setContentsMargins(16, 4, 6, 4);
    layers->addWidget(display_, 0, 0);
    layers->addWidget(hints_, 0, 0, Qt::AlignBottom);
    layers->addWidget(progress, 0, 0, Qt::AlignBottom);
    layers->addWidget(callOut_, 0, 0, Qt::AlignBottom);
    layers->addWidget(keyList_, 0, 0);
    setFocusPolicy(Qt::StrongFocus);
    setFocus();

    connect(display_, &SlideDisplay::positionChosen, this, &Stage::callOut, Qt::QueuedConnection);
    connect(display_, &SlideDisplay::typingWanted, this, [this] { callOut_->askForAnswer({}); });
    connect(callOut_, &CallOutField::positionEntered, this, &Stage::callOut);
    connect(
        callOut_, &CallOutField::answerEntered, this, [this](const std::vector<Score>& numbers) {
            // A click may have moved the slide on since the field opened.
            if (const std::optional<Ballot> ballot = display_->ballot(); ballot && ballot->judge) {
                display_->takeVote(ballot->judge(numbers));
            }
        });
    connect(callOut_, &CallOutField::closed, this, qOverload<>(&Stage::setFocus));
    connect(hints_, &KeyHints::nextAsked, this, &Stage::advance);
    connect(hints_, &KeyHints::backAsked, this, &Stage::retreat);
    connect(
        hints_, &KeyHints::leaveAsked, this, [this] { pressCommand(Qt::Key_Escape); },
        Qt::QueuedConnection);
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
    hints_->flash();
}

Beat Stage::beat() const {
    return display_->beat();
}

bool Stage::isAtEnd() const {
    return index_ + 1 == lesson_.slides.size() && !bookmark_ && exhibit_ &&
           !nextBeat(*exhibit_, beat());
}

void Stage::goTo(std::size_t index, const Arrival& arrival) {
    index_ = index;
    bookmark_.reset();
    if (next_ && next_->slide == lesson_.slides[index] && pendingPresses_ == 0) {
        jobs_->drop();
        showExhibit(next_, arrival(*next_));
        prepareAhead();
    } else {
        prepare(lesson_.slides[index], arrival);
    }
}

void Stage::prepareAhead() {
    next_.reset();
    if (!bookmark_ && index_ + 1 < lesson_.slides.size()) {
        ahead_->start(
            workOn(lesson_.slides[index_ + 1], store_.catalogue()),
            [this](std::shared_ptr<const Exhibit> exhibit) { next_ = std::move(exhibit); });
    }
}

void Stage::showExhibit(std::shared_ptr<const Exhibit> exhibit, const Beat& beat) {
    exhibit_ = std::move(exhibit);
    hints_->setText(keysToHint());
    display_->showExhibit(exhibit_, beat,
                          bookmark_ ? QString() : counterOf(index_, lesson_.slides.size()));
}

void Stage::prepare(const Slide& slide, const Arrival& arrival) {
    exhibit_.reset();
    ahead_->drop();
    jobs_->start(workOn(slide, store_.catalogue()),
                 [this, arrival](const std::shared_ptr<const Exhibit>& exhibit) {
                     showExhibit(exhibit, arrival(*exhibit));
                     prepareAhead();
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
    } else if (index_ + 1 < lesson_.slides.size()) {
        goTo(index_ + 1, firstBeat);
    } else {
        hints_->setText(Tr::tr("That was the last slide. Press Esc to leave."));
        hints_->flash();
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

void Stage::callOut(const Position& position) {
    const bool inTable = exhibit_ && exhibit_->kind == Exhibit::Kind::Run;
    detour(position, inTable ? std::optional(Page::Steps) : std::nullopt);
}

void Stage::detour(const Position& position, std::optional<Page> page) {
    const Problem& problem = store_.problem();
    if (problem.game.limits.refusal(position) || (!bookmark_ && !exhibit_)) {
        return;
    }
    if (!bookmark_) {
        bookmark_ = {exhibit_, beat()};
    }
    // The class goes on with the method that it has been watching.
    const Slide& left = bookmark_->exhibit->slide;
    prepare({.scene = {.game = store_.scene().game,
                       .position = position,
                       .page = page.value_or(Page::Steps),
                       .method = left.scene.method},
             .view = page ? SlideView::Tab : SlideView::Verdict,
             .stepSize = StepSize::Vote,
             .showsRecurrence = left.showsRecurrence,
             .showsPseudocode = left.showsPseudocode},
            beatAtOwnCell);
    hints_->flash();
}

void Stage::returnToSlide() {
    jobs_->drop();
    pendingPresses_ = 0;
    const Bookmark left = *std::exchange(bookmark_, std::nullopt);
    showExhibit(left.exhibit, left.beat);
}

void Stage::toggleOnSlide(bool Slide::* part) {
    if (exhibit_ && exhibit_->kind == Exhibit::Kind::Run) {
        Exhibit changed = *exhibit_;
        changed.slide.*part = !(changed.slide.*part);
        showExhibit(std::make_shared<const Exhibit>(std::move(changed)), beat());
    }
}

QString Stage::keysToHint() const {
    if (bookmark_) {
        return Tr::tr("Backspace: back to the slide · P: play · E: explain · T: tree");
    }
    return exhibit_->kind == Exhibit::Kind::Run
               ? Tr::tr("Page Down: next · R: recurrence · C: code · F1: all keys")
               : Tr::tr("Page Down: next · 0–9: position · Esc: leave · F1: all keys");
}

void Stage::setBlank(bool blank) {
    blank_->setGeometry(rect());
    blank_->setVisible(blank);
    blank_->raise();
}

bool Stage::pressCommand(int key) {
    const std::map<int, Page> pages{
        {Qt::Key_P, Page::Play}, {Qt::Key_E, Page::Steps}, {Qt::Key_T, Page::Proof}};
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
    } else if (key == Qt::Key_R || key == Qt::Key_C) {
        toggleOnSlide(key == Qt::Key_R ? &Slide::showsRecurrence : &Slide::showsPseudocode);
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

bool Stage::pressVote(const QString& key) {
    const std::optional<Ballot> ballot = exhibit_ ? display_->ballot() : std::nullopt;
    if (!ballot || key.isEmpty()) {
        return false;
    }
    if (const Ballot::Option* option = ballot->chosenBy(key)) {
        display_->takeVote(option->vote);
    } else if (ballot->judge && (key.front().isDigit() || key == u"-")) {
        callOut_->askForAnswer(key);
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
    } else if (keyList_->isVisible() || key == Qt::Key_F1) {
        keyList_->setVisible(!keyList_->isVisible());
    } else if (onwards.contains(key)) {
        bySlide ? goTo(std::min(index_ + 1, lesson_.slides.size() - 1), firstBeat) : advance();
    } else if (backwards.contains(key)) {
        bySlide ? goTo(index_ - std::min<std::size_t>(index_, 1), firstBeat) : retreat();
    } else if (pressVote(event->text()) || pressCommand(key)) {
        return;
    } else if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_BracketLeft) {
        callOut_->askForPosition(store_.sharedProblem(), event->text());
    } else if (!event->text().isEmpty()) {
        hints_->flash();
    }
}

bool Stage::focusNextPrevChild(bool /*next*/) {
    return true;
}

void Stage::applyLook() {
    applyAppearance(theme_, zoomForBodyText(height() * bodyTextShare));

    hints_->setFixedHeight(heightOfFoot());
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
