#include "ui/panes/lessons/lesson_shelf.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/model/course/course.h"
#include "ui/model/lessons/shipped_lessons.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QScrollArea>

namespace lastmove {

LessonShelf::LessonShelf(SceneStore& store)
    : Pane(store),
      add_(new Chip),
      open_(new Chip),
      recentTitle_(new Label(TextRole::Strong)),
      recent_(column(nullptr, 0, 2)),
      shippedTitle_(new Label(TextRole::Strong)),
      intro_(new Label(TextRole::Small, Label::Ink::Muted)) {
    add_->setObjectName("add-scene");
    open_->setObjectName("open-lesson");
    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 8, 2);
    layout->addWidget(shippedTitle_);
    layout->addWidget(intro_);
    for (const QString& id : shippedLessonIds()) {
        shipped_.push_back(new ProblemButton);
        shipped_.back()->setObjectName("lesson-" + id);
        shipped_.back()->setCheckable(false);
        connect(shipped_.back(), &ProblemButton::clicked, this,
                [this, id] { emit shippedChosen(id); });
        layout->addWidget(shipped_.back());
    }
    layout->addSpacing(10);
    layout->addWidget(recentTitle_);
    layout->addLayout(recent_);
    auto* buttons = new FlowLayout;
    buttons->setContentsMargins(10, 4, 0, 0);
    buttons->addWidget(open_);
    buttons->addWidget(add_);
    layout->addLayout(buttons);
    layout->addStretch(1);
    for (Label* each : {shippedTitle_, intro_, recentTitle_}) {
        each->setContentsMargins(10, 0, 0, 0);
    }
    column(this, 0, 0)->addWidget(scrolling(page));

    connect(add_, &Chip::clicked, this, &LessonShelf::addAsked);
    connect(open_, &Chip::clicked, this, &LessonShelf::openAsked);
}

void LessonShelf::showRecent(const QStringList& paths) {
    clearLayout(*recent_);
    for (const QString& path : paths) {
        auto* button = new ProblemButton;
        button->setObjectName("recent-lesson");
        button->setCheckable(false);
        button->setTexts(QFileInfo(path).completeBaseName());
        button->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(button, &ProblemButton::clicked, this, [this, path] { emit fileChosen(path); });
        recent_->addWidget(button);
    }
}

void LessonShelf::showScene() {
    add_->setVisible(canBeASlide(scene().page));
}

void LessonShelf::retranslate() {
    for (std::size_t index = 0; const QString& id : shippedLessonIds()) {
        shipped_[index++]->setTexts(course::titleOfCourse(id), course::summaryOfCourse(id));
    }
    shippedTitle_->setText(Tr::tr("Ready to present"));
    intro_->setText(Tr::tr("The courses, as slides. Click one, and press Page Down to go on."));
    recentTitle_->setText(Tr::tr("Your lessons"));
    open_->setText(Tr::tr("Open…"));
    add_->setText(Tr::tr("Add this scene"));
}

} // namespace lastmove
