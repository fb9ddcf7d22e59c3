#include "ui/panes/learn/ending_view.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/model/text/tr.h"

namespace lastmove {

EndingView::EndingView(const course::Course& course, const course::Progress& progress) {
    QBoxLayout* layout = column(this, 0, 2);
    for (const course::Chapter& chapter : course.chapters) {
        const bool isDone = progress.chaptersDone.contains(chapter.id);
        auto* title = new Link;
        title->setObjectName("revisit-" + chapter.id);
        title->setText((isDone ? "✓ " : "○ ") + course::titleOfChapter(chapter.id));
        setTextRole(*title, TextRole::Heading);
        connect(title, &Link::clicked, this, [this, id = chapter.id] { emit chapterChosen(id); });
        // The recap of a chapter that is still to do would give it away.
        auto* recap = new Label(TextRole::Lead, isDone ? Label::Ink::Text : Label::Ink::Muted);
        recap->setContentsMargins(scaled(24), 0, 0, 0);

        layout->addSpacing(scaled(8));
        layout->addWidget(title, 0, Qt::AlignLeft);
        layout->addWidget(recap);
        recap->sayTypeset(isDone ? chapter.recap : Tr::tr("This chapter is still to finish."));
    }
    layout->addStretch();
}

} // namespace lastmove
