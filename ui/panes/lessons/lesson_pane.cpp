#include "ui/panes/lessons/lesson_pane.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/course/course.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/panes/lessons/slide_form.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>

namespace lastmove {

namespace {

/// With its page first, where the title alone would not tell it from another slide.
QString entryFor(const Slide& slide, const Lesson& lesson) {
    const bool isShared = slide.view == SlideView::Tab &&
                          std::ranges::count(lesson.slides, slide.title, &Slide::title) > 1;
    if (!isShared) {
        return slide.title.simplified();
    }
    return nameOf(slide.scene.page) + " · " + slide.title.simplified();
}

} // namespace

LessonPane::LessonPane(SceneStore& store, LessonDocument& document,
                       std::initializer_list<JobRunner*> jobs)
    : Pane(store),
      document_(document),
      shipped_(new QWidget),
      intro_(new Label(TextRole::Small, Label::Ink::Muted)),
      heading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      help_(new Label(TextRole::Small, Label::Ink::Muted)),
      message_(new Label(TextRole::Small)),
      title_(new QLineEdit),
      slides_(new QListWidget),
      form_(new SlideForm(document)) {
    message_->setObjectName("lesson-message");
    title_->setObjectName("lesson-title");
    slides_->setObjectName("slides");
    message_->hide();
    title_->setMaxLength(Slide::longestTitle);
    setTextRole(*title_, TextRole::Strong);
    setTextRole(*slides_, TextRole::Small);
    slides_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    slides_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* shipped = column(shipped_, 0, 2);
    shipped->addWidget(intro_);
    for (const QString& id : shippedLessonIds()) {
        lessons_.push_back(new ProblemButton);
        lessons_.back()->setObjectName("lesson-" + id);
        lessons_.back()->setCheckable(false);
        connect(lessons_.back(), &ProblemButton::clicked, this,
                [this, id] { emit shippedChosen(id); });
        shipped->addWidget(lessons_.back());
    }
    shipped->addSpacing(10);
    auto* actions = new FlowLayout;
    present_ = addButton(*actions, "present", [this] { emit presentAsked(); });
    save_ = addButton(*actions, "save", [this] { emit saveAsked(); });
    present_->setSolid(true);

    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 10, 6);
    for (QWidget* each : std::initializer_list<QWidget*>{shipped_, heading_, help_, title_}) {
        layout->addWidget(each);
    }
    layout->addLayout(makeSlideButtons());
    layout->addWidget(slides_, 100);
    // Here they take their room from the list, and move no button.
    layout->addWidget(message_);
    for (JobRunner* each : jobs) {
        layout->addWidget(new ProgressStrip(*each));
    }
    layout->addWidget(form_);
    layout->addLayout(actions);
    layout->addStretch(1);
    column(this, 0, 0)->addWidget(scrolling(page));

    connect(&document, &LessonDocument::changed, this, [this] {
        message_->hide();
        showLesson();
    });
    connect(title_, &QLineEdit::textEdited, &document, &LessonDocument::setTitle);
    connect(slides_, &QListWidget::currentRowChanged, this, &LessonPane::visitSlide);
    connect(slides_, &QListWidget::itemClicked, this, &LessonPane::visitSlide);
}

Chip* LessonPane::addButton(QLayout& layout, const char* name, const std::function<void()>& act) {
    auto* chip = new Chip;
    chip->setObjectName(name);
    connect(chip, &Chip::clicked, this, act);
    layout.addWidget(chip);
    return chip;
}

QLayout* LessonPane::makeSlideButtons() {
    auto* buttons = new FlowLayout;
    add_ = addButton(*buttons, "add-scene", [this] { addScene(); });
    up_ = addButton(*buttons, "slide-up", [this] { document_.moveBy(-1); });
    down_ = addButton(*buttons, "slide-down", [this] { document_.moveBy(1); });
    replace_ = addButton(*buttons, "replace-scene",
                         [this] { document_.replaceScene(slideOf(scene(), problem()).scene); });
    remove_ = addButton(*buttons, "remove-slide", [this] { document_.remove(); });
    undo_ = addButton(*buttons, "undo-slide", [this] { document_.undo(); });
    up_->setText("↑");
    down_->setText("↓");
    return buttons;
}

void LessonPane::addScene() {
    const Slide slide = slideOf(scene(), problem());
    if (!document_.add(slide)) {
        report(Tr::tr("A lesson may have up to %1 slides.").arg(Lesson::mostSlides), true);
    } else if (slide.view != SlideView::Tab) {
        report(Tr::tr("This page cannot be a slide, so the slide asks who wins at the position."),
               false);
    }
}

void LessonPane::visitSlide() {
    if (slides_->currentRow() >= 0) {
        document_.select(static_cast<std::size_t>(slides_->currentRow()));
        store().show(document_.lesson().slides[document_.current()].scene);
    }
}

void LessonPane::report(const QString& message, bool failed) {
    message_->report(message, failed);
}

void LessonPane::showLesson() {
    const Lesson& lesson = document_.lesson();
    const bool any = !lesson.slides.empty();
    const QSignalBlocker quiet(slides_);
    while (slides_->count() > std::ssize(lesson.slides)) {
        delete slides_->takeItem(0);
    }
    for (int index = 0; const Slide& slide : lesson.slides) {
        QListWidgetItem* item =
            index < slides_->count() ? slides_->item(index) : new QListWidgetItem(slides_);
        item->setText(QStringLiteral("%1. ").arg(++index) + entryFor(slide, lesson));
    }
    slides_->setCurrentRow(any ? static_cast<int>(document_.current()) : -1);
    if (title_->text() != lesson.title) {
        title_->setText(lesson.title);
        title_->setCursorPosition(0);
    }
    const QString name = document_.path().isEmpty() ? Tr::tr("Your own lesson")
                                                    : QFileInfo(document_.path()).fileName();
    heading_->setText(document_.isModified() ? Tr::tr("%1 (not saved)").arg(name) : name);
    shipped_->setHidden(any);
    help_->setHidden(any);
    for (QWidget* each : std::initializer_list<QWidget*>{title_, slides_, up_, down_, remove_,
                                                         replace_, present_, save_}) {
        each->setVisible(any);
    }
    up_->setEnabled(document_.current() > 0);
    down_->setEnabled(document_.current() + 1 < lesson.slides.size());
    undo_->setVisible(document_.canUndo());
    form_->showSlide();
}

void LessonPane::retranslate() {
    for (std::size_t index = 0; const QString& id : shippedLessonIds()) {
        lessons_[index++]->setTexts(course::titleOfCourse(id), course::summaryOfCourse(id));
    }
    intro_->setText(Tr::tr("The courses, as slides. Click one, and press Page Down to go on."));
    help_->setText(Tr::tr("Set up any page as you want to show it, and add it as a slide."));
    title_->setPlaceholderText(Tr::tr("Title of the lesson"));
    title_->setAccessibleName(title_->placeholderText());
    slides_->setAccessibleName(Tr::tr("Slides"));
    slides_->setMinimumHeight(scaled(90));
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    add_->setText(Tr::tr("Add this scene"));
    replace_->setText(Tr::tr("Replace"));
    replace_->setToolTip(Tr::tr("Give this slide the scene that is now on screen"));
    remove_->setText(Tr::tr("Remove"));
    undo_->setText(Tr::tr("Undo"));
    present_->setText(Tr::tr("Present"));
    save_->setText(Tr::tr("Save"));
    up_->setToolTip(Tr::tr("Move the slide up"));
    down_->setToolTip(Tr::tr("Move the slide down"));
    up_->setAccessibleName(up_->toolTip());
    down_->setAccessibleName(down_->toolTip());
    form_->retranslate();
    showLesson();
}

} // namespace lastmove
