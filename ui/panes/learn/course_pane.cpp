#include "ui/panes/learn/course_pane.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/model/text/typeset.h"
#include "ui/panes/learn/ending_view.h"
#include "ui/panes/learn/game_task.h"
#include "ui/panes/learn/program_task.h"
#include "ui/panes/learn/question_task.h"
#include "ui/panes/learn/typed_task.h"
#include "ui/views/practice/answer_marks.h"

#include <QApplication>
#include <QLocale>
#include <QScrollArea>
#include <QTimer>

namespace lastmove {
namespace {

/// Empty after the last.
QString courseAfter(const QString& id) {
    return course::courseIds().value(course::courseIds().indexOf(id) + 1);
}

} // namespace

CoursePane::CoursePane(SceneStore& store, course::CourseBook& book, check::WorkBook& work,
                       FileChooser files)
    : Pane(store),
      book_(book),
      work_(work),
      files_(std::move(files)),
      jobs_(new JobRunner(this)),
      title_(new Label(TextRole::Headline)),
      lead_(new Label(TextRole::Lead)),
      content_(column(nullptr, 0, 0)),
      feedback_(new Label(TextRole::Lead)),
      hint_(new Label(TextRole::Lead, Label::Ink::Muted)),
      recap_(new Label(TextRole::Strong)),
      trouble_(new Label(TextRole::Small, Label::Ink::Error)),
      back_(new Chip),
      askHint_(new Chip),
      counter_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      next_(new Chip) {
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{title_, "screen-title"},
                                                                 {lead_, "lead"},
                                                                 {feedback_, "feedback"},
                                                                 {hint_, "hint-text"},
                                                                 {recap_, "recap"},
                                                                 {trouble_, "course-trouble"},
                                                                 {back_, "back"},
                                                                 {askHint_, "hint"},
                                                                 {counter_, "counter"},
                                                                 {next_, "next"}}) {
        widget->setObjectName(name);
    }
    layOut();
    connect(&book, &course::CourseBook::changed, this, [this] {
        if (isVisible()) {
            showScene();
        }
    });
    connect(back_, &Chip::clicked, this, [this] {
        if (const std::optional<course::Course::Place> place = course_.before(place_)) {
            next_->setFocus();
            book_.goTo(course_.id, course_.at(*place).id);
        }
    });
    connect(askHint_, &Chip::clicked, this, [this] {
        ++hintsGiven_;
        showFooter();
        if (task_ != nullptr && (!askHint_->hasFocus() || !askHint_->isEnabled())) {
            task_->setFocus();
        }
    });
    connect(next_, &Chip::clicked, this, &CoursePane::goOn);
}

void CoursePane::layOut() {
    feedback_->setAlignment(Qt::AlignTop);
    hint_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* page = new QWidget;
    page_ = column(page, 0, 8);
    page_->addWidget(title_);
    page_->addWidget(lead_);
    page_->addWidget(new ProgressStrip(*jobs_));
    page_->addLayout(content_, 1);
    page_->addWidget(feedback_);

    // What helps the student on stays in sight, however little room the task has.
    QBoxLayout* footer = row(nullptr, 0, 8);
    footer->addWidget(back_);
    footer->addWidget(askHint_);
    footer->addStretch();
    footer->addWidget(counter_);
    footer->addWidget(next_);
    auto* card = new Card;
    QBoxLayout* inside = column(card, 0, 6);
    inside->setContentsMargins(22, 16, 22, 12);
    scroller_ = scrolling(page);
    followFocus(*scroller_);
    inside->addWidget(scroller_, 1);
    inside->addWidget(hint_);
    inside->addWidget(recap_);
    inside->addWidget(trouble_);
    inside->addLayout(footer);
    column(this, 0, 0)->addWidget(card);
}

void CoursePane::showScene() {
    const QString id = course::courseIn(scene());
    // The scene can change just before the workspace hides this pane.
    if (id.isEmpty() || tabOf(scene().page) != Tab::Learn) {
        return;
    }
    if (refreshes(shown_, std::pair(id, book_.progress(id).at))) {
        dropContent();
        isSolved_ = false;
        hintsGiven_ = 0;
        feedback_->clear();
        scroller_->ensureVisible(0, 0);
        prepare();
    }
    showFooter();
}

void CoursePane::retranslate() {
    if (!shown_) {
        return;
    }

    // Two lines, so that the picture stays still when most answers come.
    feedback_->setMinimumHeight(2 * feedback_->fontMetrics().lineSpacing() + scaled(4));
    prepare();
    showFooter();
}

void CoursePane::dropContent() {
    if (task_ != nullptr) {
        task_->disconnect(this);
    }
    if (isAncestorOf(QApplication::focusWidget())) {
        next_->setFocus();
    }
    setFocusProxy(next_);
    task_ = nullptr;
    clearLayout(*content_);
}

void CoursePane::prepare() {
    if (refreshes(worded_, std::pair(shown_->first, QLocale().name()))) {
        course_ = course::courseNamed(shown_->first);
        // What was said of an answer cannot be worded again.
        feedback_->clear();
    }
    place_ = course_.placeOf(shown_->second);
    title_->setText(screen().slide.title);
    if (screen().task == course::Task::Ending || screen().task == course::Task::Practice) {
        jobs_->drop();
        showEnding();
        return;
    }
    jobs_->start(
        [asked = screen(), catalogue = &store().catalogue()](const Control& control) {
            const Exhibit exhibit = exhibitOf(asked.slide, *catalogue, control);
            return Prepared{stillOf(exhibit, lastBeat(exhibit), control), stopsOn(asked, exhibit)};
        },
        std::bind_front(&CoursePane::showPrepared, this));
}

void CoursePane::showPrepared(Prepared prepared) {
    const bool isNew = task_ == nullptr;
    if (isNew) {
        task_ = makeTask(prepared.still);
        connect(task_, &TaskView::progressed, this,
                [this](const QString& reason) { say("✓", reason, false); });
        connect(task_, &TaskView::missed, this, [this](const QString& fault) {
            isSolved_ = false;
            say("✗", joinSentences({fault, Tr::tr("Try again.")}), true);
            showFooter();
        });
        connect(task_, &TaskView::solved, this, &CoursePane::finishTask);
        connect(task_, &TaskView::movedOn, this, [this] {
            isSolved_ = false;
            hintsGiven_ = 0;
            feedback_->clear();
            showFooter();
        });
    } else if (auto* questions = dynamic_cast<QuestionTask*>(task_)) {
        questions->setStill(prepared.still);
    }
    lead_->setRichText(typeset(prepared.stops.front().lead).replace(u'\n', "<br>"));
    lead_->setHidden(prepared.stops.front().lead.isEmpty());
    conclusion_ = prepared.stops.back().conclusion;
    task_->reword(screen(), prepared.stops);
    if (isNew) {
        content_->addWidget(task_);
        // Without a picture to fill the room, the feedback follows the answers directly.
        const bool isText = screen().task == course::Task::Question &&
                            prepared.still.exhibit.kind == Exhibit::Kind::Text;
        const bool fills = !isText && screen().task != course::Task::Rules;
        page_->setStretchFactor(content_, fills ? 1 : 0);
        page_->setStretchFactor(feedback_, fills ? 0 : 1);
        task_->show();
        const bool hadFocus = next_->hasFocus();
        setFocusProxy(task_);
        if (hadFocus) {
            task_->setFocus();
        }
    } else if (isSolved_) {
        say("✓", conclusion_, false);
    }
    showFooter();
}

TaskView* CoursePane::makeTask(const Still& still) {
    using course::Task;
    const Task task = screen().task;
    if (task == Task::PlayOut || task == Task::Win) {
        return new GameTask(store().catalogue(), screen());
    }
    if (task == Task::Program) {
        return new ProgramTask(store(), work_, files_);
    }
    const QString kept = book_.progress(course_.id).typed[screen().id];
    const auto keep = [this, course = course_.id, id = screen().id](const QString& text) {
        book_.setTyped(course, id, text);
    };
    if (task == Task::Rule || task == Task::Rules) {
        auto* typing = new TypedTask(still.exhibit.problem, screen(), kept);
        connect(typing, &TypedTask::typed, this, keep);
        return typing;
    }
    auto* questions = new QuestionTask(still, kept.toUInt());
    if (task == Task::Cells) {
        const auto keepCell = [=] { keep(QString::number(questions->resumesAt())); };
        connect(questions, &TaskView::progressed, this, keepCell);
        connect(questions, &TaskView::solved, this, keepCell);
    }
    return questions;
}

void CoursePane::showEnding() {
    dropContent();
    const QString next = courseAfter(course_.id);
    lead_->setRichText(
        (next.isEmpty()
             ? Tr::tr("That is the whole method. Next, take a game that is not here: write its "
                      "rules, and every tab will work on it.")
             : Tr::tr("The next course is “%1”.").arg(course::titleOfCourse(next)))
            .toHtmlEscaped());
    lead_->show();
    auto* ending = new EndingView(course_, book_.progress(course_.id));
    connect(ending, &EndingView::chapterChosen, this,
            [this](const QString& chapter) { book_.goToChapter(course_.id, chapter); });
    content_->addWidget(ending);
    page_->setStretchFactor(content_, 1);
    page_->setStretchFactor(feedback_, 0);
}

void CoursePane::say(const QString& mark, const QString& text, bool isFault) {
    feedback_->setRichText(
        QStringLiteral("<b style='color:%1'>%2</b> %3")
            .arg(answerInk(!isFault, coloursOf(*this)).name(), mark, typeset(text)));
    // Once the page has been laid out for it.
    QTimer::singleShot(0, this, [this] { scroller_->ensureWidgetVisible(feedback_, 0, 0); });
}

void CoursePane::finishTask() {
    isSolved_ = true;
    hintsGiven_ = 0;
    say(screen().task == course::Task::PlayOut ? QString() : "✓", conclusion_, false);
    book_.markDone(course_, screen().id);
    showFooter();
    next_->setFocus();
}

QString CoursePane::nextText() const {
    const std::optional<course::Course::Place> place = course_.after(place_);
    if (!place) {
        const QString next = courseAfter(course_.id);
        return next.isEmpty() ? Tr::tr("Write a game’s rules…")
                              : Tr::tr("Next: %1").arg(course::titleOfCourse(next));
    }
    if (!book_.progress(course_.id).screensDone.contains(screen().id)) {
        return Tr::tr("Skip");
    }
    return place->chapter == place_.chapter
               ? Tr::tr("Next")
               : Tr::tr("Next: %1")
                     .arg(course::titleOfChapter(course_.chapters[place->chapter].id));
}

void CoursePane::showFooter() {
    const course::Chapter& chapter = course_.chapters[place_.chapter];
    const bool isEnding = screen().task == course::Task::Ending;
    const auto tasks = static_cast<std::size_t>(
        std::ranges::count_if(chapter.screens, [](const course::Screen& each) {
            return each.task != course::Task::Ending;
        }));
    const QStringList hints = task_ != nullptr && !isSolved_ ? task_->hints() : QStringList();
    hint_->say(hints.value(hintsGiven_ - 1));
    recap_->say(isSolved_ && place_.screen + 1 == tasks
                    ? Tr::tr("To remember: %1").arg(chapter.recap)
                    : QString());
    trouble_->say(book_.trouble());
    back_->setText(Tr::tr("Back"));
    back_->setEnabled(course_.before(place_).has_value());
    askHint_->setText(hintsGiven_ > 0 ? Tr::tr("Next hint") : Tr::tr("Hint"));
    askHint_->setEnabled(hintsGiven_ < hints.size());
    askHint_->setHidden(isEnding);
    counter_->say(isEnding ? QString() : Tr::tr("%1 of %2").arg(place_.screen + 1).arg(tasks));
    next_->setText(nextText());
    next_->setSolid(isSolved_ || isEnding);
    for (Chip* chip : {back_, askHint_, next_}) {
        chip->updateGeometry();
    }
}

void CoursePane::goOn() {
    // From here the focus goes on to the next task.
    next_->setFocus();
    if (const std::optional<course::Course::Place> place = course_.after(place_)) {
        book_.goTo(course_.id, course_.at(*place).id);
        return;
    }
    const QString next = courseAfter(course_.id);
    if (next.isEmpty()) {
        store().showPage(Page::Rules);
    } else if (const Page page = course::pageOfCourse(next); standsAlone(page)) {
        store().showPage(page);
    } else {
        store().openProblem(next);
    }
}

} // namespace lastmove
