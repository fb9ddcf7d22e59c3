#include "ui/check/check_pane.h"

#include "ui/check/guess_page.h"
#include "ui/check/marking_page.h"
#include "ui/check/program_page.h"
#include "ui/check/work_book.h"
#include "ui/text/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/flow_layout.h"

#include <QDropEvent>
#include <QMimeData>
#include <QStackedLayout>

namespace lastmove {
namespace {

QStringList pageIds() {
    return {"answers", "guess", "program"};
}

} // namespace

CheckPane::CheckPane(SceneStore& store, const FileChooser& files, const QString& workFolder)
    : Pane(store),
      book_(new WorkBook(workFolder, this)),
      marking_(new MarkingPage(store, *book_, files)),
      trouble_(new Label(TextRole::Small, Label::Ink::Error)),
      pages_(new QStackedLayout) {
    trouble_->setObjectName("trouble");
    auto* choiceRow = new FlowLayout;
    for (const QString& id : pageIds()) {
        auto* chip = new Chip;
        chip->setObjectName("check-" + id);
        connect(chip, &Chip::clicked, this, [this, id] { showPage(id); });
        choiceRow->addWidget(chip);
        choices_.push_back(chip);
    }
    QBoxLayout* layout = column(this, 0, 6);
    layout->addLayout(choiceRow);
    layout->addWidget(trouble_);
    layout->addLayout(pages_, 1);
    pages_->addWidget(marking_);
    pages_->addWidget(new GuessPage(store, *book_));
    pages_->addWidget(new ProgramPage(store, *book_, files));
    setAcceptDrops(true);
    connect(book_, &WorkBook::troubleChanged, this, [this] { trouble_->say(book_->trouble()); });
}

void CheckPane::showPage(const QString& id) {
    store().edit([&](Scene& edited) { edited.checkPage = id; });
    pages_->currentWidget()->setFocus();
}

void CheckPane::chooseFile() {
    showPage("answers");
    marking_->chooseFile();
}

void CheckPane::showScene() {
    book_->open(problem());
    trouble_->say(book_->trouble());
    const int current =
        static_cast<int>(std::max<qsizetype>(0, pageIds().indexOf(scene().checkPage)));
    pages_->setCurrentIndex(current);
    setFocusProxy(pages_->currentWidget());
    for (int index = 0; Chip * chip : choices_) {
        chip->setSolid(index++ == current);
    }
}

void CheckPane::retranslate() {
    const QStringList names{Tr::tr("Mark my answers"), Tr::tr("Test a guess"),
                            Tr::tr("Test my program")};
    for (qsizetype index = 0; Chip * chip : choices_) {
        chip->setText(names[index++]);
    }
    trouble_->say(book_->trouble());
}

void CheckPane::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void CheckPane::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    showPage("answers");
    marking_->openFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace lastmove
