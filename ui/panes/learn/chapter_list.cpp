#include "ui/panes/learn/chapter_list.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/problem_button.h"
#include "ui/model/text/tr.h"

#include <QComboBox>

namespace lastmove {

ChapterList::ChapterList(SceneStore& store, course::CourseBook& book)
    : Pane(store),
      book_(book),
      inside_(column(nullptr, 6, 8)),
      column_(new QWidget),
      menu_(new QComboBox),
      solution_(new Link) {
    menu_->setObjectName("chapters");
    solution_->setObjectName("show-solution");
    menu_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    menu_->hide();
    column(column_, 0, 2);
    inside_->addWidget(column_);
    inside_->addWidget(menu_);
    inside_->addWidget(solution_);
    inside_->addStretch();
    auto* card = new Card;
    card->setLayout(inside_);
    column(this, 0, 0)->addWidget(card);
    connect(&book, &course::CourseBook::changed, this, [this] {
        if (isVisible()) {
            showScene();
        }
    });
    connect(menu_, &QComboBox::activated, this, [this] { open(menu_->currentData().toString()); });
    connect(solution_, &Link::clicked, this, [this] {
        emit pageChosen(scene().page == Page::Solution ? Page::Course : Page::Solution);
    });
}

void ChapterList::setCompact(bool isCompact) {
    isCompact_ = isCompact;
    inside_->setDirection(isCompact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    column_->setHidden(isCompact);
    menu_->setVisible(isCompact);
    int width = scaled(172);
    for (const course::Chapter& chapter : course_.chapters) {
        width = std::max(width, QFontMetrics(fontOf(TextRole::Strong))
                                        .horizontalAdvance(course::titleOfChapter(chapter.id)) +
                                    scaled(52));
    }
    setMinimumWidth(isCompact ? 0 : width);
    setMaximumWidth(isCompact ? QWIDGETSIZE_MAX : minimumWidth());
}

void ChapterList::open(const QString& chapter) {
    const QString id = course::courseIn(scene());
    const bool resumes =
        scene().page == Page::Solution && listed_ == id &&
        chapter == course_.chapters[course_.placeOf(book_.progress(id).at).chapter].id;
    if (!resumes) {
        book_.goToChapter(id, chapter);
    }
    emit pageChosen(course::pageOfCourse(id));
}

QString ChapterList::chapterOnShow() const {
    if (scene().page == Page::Solution) {
        return {};
    }
    if (scene().page == Page::Practice) {
        return course::practiceChapter;
    }
    return course_.chapters[course_.placeOf(book_.progress(course_.id).at).chapter].id;
}

void ChapterList::listChapters() {
    clearLayout(*column_->layout());
    buttons_.clear();
    menu_->clear();
    for (const course::Chapter& chapter : course_.chapters) {
        auto* button = new ProblemButton;
        button->setObjectName("chapter-" + chapter.id);
        button->setAutoExclusive(false);
        connect(button, &ProblemButton::clicked, this, [this, id = chapter.id] { open(id); });
        column_->layout()->addWidget(button);
        buttons_.push_back(button);
        menu_->addItem(QString(), chapter.id);
    }
}

void ChapterList::showScene() {
    const QString id = course::courseIn(scene());
    if (id.isEmpty()) {
        return;
    }
    if (refreshes(listed_, id)) {
        course_ = course::courseNamed(id);
        listChapters();
        setCompact(isCompact_);
    }
    const QString onShow = chapterOnShow();
    const std::set<QString> done = book_.progress(id).chaptersDone;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const QString& chapter = course_.chapters[index].id;
        const QString undone = chapter == onShow ? "●" : "○";
        const QString mark = done.contains(chapter) ? "✓" : undone;
        buttons_[index]->setTexts(course::titleOfChapter(chapter));
        buttons_[index]->setMarks(mark, {});
        buttons_[index]->setChecked(chapter == onShow);
        menu_->setItemText(static_cast<int>(index), mark + u' ' + course::titleOfChapter(chapter));
    }
    menu_->setCurrentIndex(menu_->findData(onShow));
    menu_->setAccessibleName(Tr::tr("Chapters"));
    solution_->setText(scene().page == Page::Solution ? Tr::tr("Back to the course")
                                                      : Tr::tr("Show the solution"));
    solution_->setHidden(standsAlone(scene().page));
}

void ChapterList::retranslate() {
    setCompact(isCompact_);
    showScene();
}

} // namespace lastmove
