#include "ui/panes/check/check_pane.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/page_choice.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/class_page.h"
#include "ui/panes/check/guess_page.h"
#include "ui/panes/check/marking_page.h"
#include "ui/panes/check/one_answer_page.h"
#include "ui/panes/check/program_page.h"
#include "ui/panes/check/work_book.h"

#include <QDropEvent>
#include <QMimeData>
#include <QStackedLayout>

namespace lastmove::check {

CheckPane::CheckPane(SceneStore& store, const FileChooser& files, const QString& workFolder)
    : Pane(store),
      book_(new WorkBook(workFolder, this)),
      marking_(new MarkingPage(store, *book_, files)),
      class_(new ClassPage(store, files)),
      trouble_(new Label(TextRole::Small)),
      takeOver_(new Chip),
      choice_(new PageChoice("check-", {"answers", "one", "guess", "program", "class"})),
      pages_(new QStackedLayout) {
    trouble_->setObjectName("trouble");
    takeOver_->setObjectName("take-over");
    connect(takeOver_, &Chip::clicked, book_, &WorkBook::takeOver);
    connect(choice_, &PageChoice::chosen, this, &CheckPane::showPage);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addWidget(choice_);
    QBoxLayout* notice = row(nullptr, 0, 10);
    notice->addWidget(trouble_, 1);
    notice->addWidget(takeOver_);
    layout->addLayout(notice);
    layout->addLayout(pages_, 1);
    pages_->addWidget(marking_);
    pages_->addWidget(new OneAnswerPage(store));
    pages_->addWidget(new GuessPage(store, *book_));
    pages_->addWidget(new ProgramPage(store, *book_, files));
    pages_->addWidget(class_);
    setAcceptDrops(true);
    connect(book_, &WorkBook::troubleChanged, this, &CheckPane::showTrouble);
    connect(marking_, &MarkingPage::classPageAsked, this, [this](const SheetSource& source) {
        showPage("class");
        class_->open(source);
    });
    connect(class_, &ClassPage::studentPageAsked, this, [this](const SheetSource& source) {
        showPage("answers");
        marking_->open(source);
    });
}

void CheckPane::showPage(const QString& id) {
    store().edit([&](Scene& edited) { edited.checkPage = id; });
    pages_->currentWidget()->setFocus();
}

void CheckPane::chooseFile() {
    if (class_->isVisible()) {
        class_->chooseFile();
        return;
    }
    showPage("answers");
    marking_->chooseFile();
}

std::optional<QString> CheckPane::storeNow() {
    return book_->storeNow();
}

void CheckPane::showScene() {
    book_->open(problem());
    showTrouble();
    pages_->setCurrentIndex(choice_->showChosen(scene().checkPage));
    setFocusProxy(pages_->currentWidget());
}

void CheckPane::retranslate() {
    choice_->setNames({Tr::tr("Mark my answers"), Tr::tr("One answer"), Tr::tr("Test a guess"),
                       Tr::tr("Test my program"), Tr::tr("Mark a class")});
    showTrouble();
}

void CheckPane::showTrouble() {
    trouble_->report(book_->trouble(), book_->hasFault());
    takeOver_->setText(Tr::tr("Take it over"));
    takeOver_->setVisible(book_->canTakeOver());
}

void CheckPane::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void CheckPane::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    if (class_->isVisible()) {
        class_->open({path});
        return;
    }
    showPage("answers");
    marking_->open({path});
}

} // namespace lastmove::check
