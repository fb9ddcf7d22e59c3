#include "ui/panes/lessons/lesson_editor.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/page_choice.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/kit/widgets/reserved_keys.h"
#include "ui/kit/widgets/system_keys.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/lesson_document.h"
#include "ui/model/lessons/slide_kinds.h"
#include "ui/model/text/tr.h"
#include "ui/panes/lessons/picture_form.h"
#include "ui/panes/lessons/slide_form.h"
#include "ui/panes/lessons/slide_strip.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace lastmove {

LessonEditor::LessonEditor(SceneStore& store, LessonDocument& document,
                           std::function<QSize()> screenSize)
    : Pane(store),
      document_(document),
      screenSize_(std::move(screenSize)),
      stills_(new SlideStills(store.catalogue(), this)),
      menu_(new QMenu(this)),
      title_(new QLineEdit),
      file_(new Label(TextRole::Small, Label::Ink::Muted)),
      welcome_(new Label(TextRole::Lead, Label::Ink::Muted)),
      body_(new QWidget),
      slide_(column(nullptr, 0, 6)),
      strip_(new SlideStrip(document, *stills_)),
      moments_(new PageChoice("preview-", {"opening", "ending"})),
      preview_(new Canvas([this](QPainter& painter, const QRectF& room, const Colours&) {
          paintPreview(painter, room.toRect());
      })),
      note_(new Label(TextRole::Small)),
      pictureForm_(new PictureForm(document, store)),
      form_(new SlideForm(document)),
      add_(new Chip),
      export_(new Chip),
      save_(new Chip),
      present_(new Chip) {
    preview_->setObjectName("preview");
    note_->setObjectName("preview-note");
    welcome_->setAlignment(Qt::AlignCenter);

    slide_->addWidget(preview_, 3);
    slide_->addWidget(note_);
    slide_->addWidget(new ProgressStrip(stills_->jobs()));
    slide_->addWidget(pictureForm_);
    slide_->addWidget(form_);
    QBoxLayout* sides = row(body_, 0, 8);
    sides->addWidget(strip_);
    sides->addLayout(slide_, 1);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addLayout(makeHeader());
    layout->addLayout(makeTools());
    layout->addWidget(welcome_, 1);
    layout->addWidget(body_, 1);

    connect(&document, &LessonDocument::changed, this, &LessonEditor::showLesson);
    connect(stills_, &SlideStills::changed, this, &LessonEditor::showNote);
    connect(pictureForm_, &PictureForm::setUpAsked, this, &LessonEditor::setUpAsked);
    connect(form_, &SlideForm::answerTyped, this,
            [this] { showMoment(SlideStills::Moment::Ending); });
    connect(moments_, &PageChoice::chosen, this, [this](const QString& id) {
        showMoment(id == u"opening" ? SlideStills::Moment::Opening : SlideStills::Moment::Ending);
    });
    showMoment(SlideStills::Moment::Opening);
}

QLayout* LessonEditor::makeHeader() {
    title_->setObjectName("lesson-title");
    file_->setObjectName("lesson-file");
    export_->setObjectName("export-lesson");
    save_->setObjectName("save");
    present_->setObjectName("present");
    title_->setMaxLength(Slide::longestTitle);
    setTextRole(*title_, TextRole::Strong);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    present_->setSolid(true);
    QBoxLayout* header = row(nullptr, 0, 6);
    header->addWidget(title_, 3);
    header->addWidget(file_, 2);
    for (Chip* each : {save_, export_, present_}) {
        header->addWidget(each);
    }
    connect(title_, &QLineEdit::textEdited, &document_, &LessonDocument::setTitle);
    connect(save_, &Chip::clicked, this, &LessonEditor::saveAsked);
    connect(present_, &Chip::clicked, this, &LessonEditor::presentAsked);
    connect(export_, &Chip::clicked, this, [this] {
        menu_->clear();
        emit exportMenuOpening(*menu_);
        export_->drop(*menu_);
    });
    return header;
}

QLayout* LessonEditor::makeTools() {
    const auto moveBy = [this](std::ptrdiff_t places) {
        document_.move(document_.current(), document_.current() + static_cast<std::size_t>(places));
    };
    duplicate_ = addCommand(*this, {Qt::CTRL | Qt::Key_D},
                            [this] { emit slideMade(Slide(*document_.currentSlide())); });
    remove_ = addCommand(*strip_, {QKeySequence::Delete, Qt::CTRL | Qt::Key_Backspace},
                         [this] { document_.remove(); });
    up_ = addCommand(*strip_, {Qt::CTRL | Qt::Key_Up}, [moveBy] { moveBy(-1); });
    down_ = addCommand(*strip_, {Qt::CTRL | Qt::Key_Down}, [moveBy] { moveBy(1); });
    undo_ = addCommand(*this, QKeySequence::keyBindings(QKeySequence::Undo),
                       [this] { document_.undo(); });
    redo_ = addCommand(*this, QKeySequence::keyBindings(QKeySequence::Redo),
                       [this] { document_.redo(); });
    strip_->insertAction(remove_, duplicate_);
    // There is one history, which the fields' own must not cut across.
    for (QAction* each : {duplicate_, undo_, redo_}) {
        reserveShortcuts(*each);
    }

    auto* buttons = new FlowLayout;
    add_->setObjectName("new-slide");
    connect(add_, &Chip::clicked, this, &LessonEditor::offerKinds);
    buttons->addWidget(add_);
    addButton(*buttons, "duplicate-slide", *duplicate_);
    addButton(*buttons, "remove-slide", *remove_);
    addButton(*buttons, "undo-slide", *undo_);
    addButton(*buttons, "redo-slide", *redo_);
    QBoxLayout* tools = row(nullptr, 0, 6);
    tools->addLayout(buttons, 3);
    tools->addWidget(moments_, 2);
    return tools;
}

QAction* LessonEditor::addCommand(QWidget& owner, const QList<QKeySequence>& keys,
                                  const std::function<void()>& act) {
    auto* action = new QAction(this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    owner.addAction(action);
    connect(action, &QAction::triggered, this, act);
    return action;
}

void LessonEditor::addButton(QLayout& layout, const char* name, QAction& action) {
    auto* button = new Chip;
    button->setObjectName(name);
    layout.addWidget(button);
    connect(button, &Chip::clicked, &action, &QAction::trigger);
    connect(&action, &QAction::changed, button, [button, &action] {
        button->setText(action.text());
        button->setToolTip(action.shortcut().toString(QKeySequence::NativeText));
        button->setEnabled(action.isEnabled());
    });
}

// A new slide goes on with the game and the position of the one before.
void LessonEditor::offerKinds() {
    const Scene& before =
        document_.currentSlide() != nullptr ? document_.currentSlide()->scene : scene();
    const Slide blank{.scene = {.game = before.game, .position = before.position},
                      .view = SlideView::Text,
                      .stepSize = StepSize::Vote,
                      .isMarkdown = true};
    menu_->clear();
    qDeleteAll(menu_->findChildren<QMenu*>());
    auto* figures = new QMenu(Tr::tr("A figure from the courses"), menu_);
    const SharedProblem game = store().catalogue().named(before.game);
    for (const SlideKind& kind : slideKindsFor(*game)) {
        Slide slide = blank;
        setKind(slide, kind);
        if (kind.view == SlideView::Title) {
            slide.title = title_->text().isEmpty()
                              ? game->statement().title.left(Slide::longestTitle)
                              : title_->text();
        } else if (kind.view == SlideView::Figure) {
            slide.title = kind.name;
        }
        (kind.view == SlideView::Figure ? figures : menu_)
            ->addAction(kind.name, this, [this, slide] {
                emit slideMade(slide);
                form_->startTyping();
            });
    }
    menu_->addMenu(figures);
    add_->drop(*menu_);
}

void LessonEditor::showLesson() {
    if (!isVisible()) {
        return;
    }
    const Lesson& lesson = document_.lesson();
    const bool any = !lesson.slides.empty();
    if (title_->text() != lesson.title) {
        title_->setText(lesson.title);
        title_->setCursorPosition(0);
    }
    const QString name = QFileInfo(document_.path()).fileName();
    if (document_.isModified()) {
        file_->setText(name.isEmpty() ? Tr::tr("Not saved yet")
                                      : Tr::tr("%1 (not saved)").arg(name));
    } else {
        file_->setText(name);
    }
    if (!any && body_->isAncestorOf(window()->focusWidget())) {
        add_->setFocus();
    }
    welcome_->setHidden(any);
    body_->setVisible(any);
    moments_->setVisible(any);
    add_->setSolid(!any);
    setFocusProxy(any ? static_cast<QWidget*>(strip_) : add_);
    for (Chip* each : {save_, export_, present_}) {
        each->setEnabled(any);
    }
    duplicate_->setEnabled(any);
    remove_->setEnabled(any);
    up_->setEnabled(document_.current() > 0);
    down_->setEnabled(document_.current() + 1 < lesson.slides.size());
    undo_->setEnabled(document_.canUndo());
    redo_->setEnabled(document_.canRedo());
    // A slide of text alone needs more room to be typed in.
    slide_->setStretchFactor(form_,
                             any && document_.currentSlide()->view == SlideView::Text ? 2 : 1);
    strip_->showLesson();
    pictureForm_->showSlide();
    form_->showSlide();
    showNote();
}

void LessonEditor::showScene() {
    strip_->hideAnswers(scene().hideAnswers);
}

void LessonEditor::showMoment(SlideStills::Moment moment) {
    moment_ = moment;
    moments_->showChosen(moment == SlideStills::Moment::Opening ? "opening" : "ending");
    preview_->update();
}

void LessonEditor::showNote() {
    const Slide* slide = document_.currentSlide();
    if (slide == nullptr || !isVisible()) {
        return;
    }
    stills_->hurry(*slide);
    const std::optional<Still> still = stills_->stillOf(*slide, moment_);
    if (still && still->exhibit.kind == Exhibit::Kind::Verdict &&
        slide->view != SlideView::Verdict) {
        note_->report(
            Tr::tr("This position is too large for that picture, so the slide asks who wins."),
            false);
    } else {
        note_->report(stills_->failureOf(*slide), true);
    }
    preview_->update();
}

void LessonEditor::paintPreview(QPainter& painter, const QRect& room) {
    if (document_.currentSlide() != nullptr) {
        picture_.paint(painter, SlidePicture::placeIn(room, aspect_), *this, document_.lesson(),
                       document_.current(), moment_, *stills_);
    }
}

void LessonEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        stills_->forget();
    }
    Pane::changeEvent(event);
}

void LessonEditor::retranslate() {
    // No projector is taller than 4:3, whatever screen the lesson is written on.
    const QSizeF display = screenSize_();
    aspect_ = std::clamp(display.width() / display.height(), 4.0 / 3, 2.0);
    picture_ = {};
    strip_->setAspect(aspect_);
    strip_->setAccessibleName(Tr::tr("Slides"));
    preview_->setAccessibleName(Tr::tr("Preview"));
    title_->setPlaceholderText(Tr::tr("Title of the lesson"));
    title_->setAccessibleName(title_->placeholderText());
    welcome_->setText(
        Tr::tr("Start with “New slide”. Or set any page up as you want to show it, and "
               "press %1 to add it.")
            .arg(nameOfKeys("Ctrl+M")));
    moments_->setNames({Tr::tr("As it opens"), Tr::tr("As it ends")});
    add_->setText(Tr::tr("New slide") + " ▾");
    export_->setText(Tr::tr("Export") + " ▾");
    save_->setText(Tr::tr("Save"));
    present_->setText(Tr::tr("Present"));
    duplicate_->setText(Tr::tr("Duplicate"));
    remove_->setText(Tr::tr("Remove"));
    up_->setText(Tr::tr("Move the slide up"));
    down_->setText(Tr::tr("Move the slide down"));
    undo_->setText(Tr::tr("Undo"));
    redo_->setText(Tr::tr("Redo"));
    pictureForm_->retranslate();
    form_->retranslate();
    showLesson();
}

} // namespace lastmove
