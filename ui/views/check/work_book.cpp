#include "ui/views/check/work_book.h"

#include "ui/model/check/blank_sheets.h"
#include "ui/model/text/files.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QCoreApplication>
#include <QDir>

namespace lastmove::check {

/// Swapping twice restores, so undo and redo are the same.
class WorkBook::SheetSwap : public QUndoCommand {
public:
    SheetSwap(WorkBook& book, Page& page, Sheet sheet, ReadingOptions options, QString file)
        : book_(book),
          page_(page),
          sheet_(std::move(sheet)),
          options_(std::move(options)),
          file_(std::move(file)) {
        constexpr int mostCellsCopied = 50'000;
        const Work& now = page.work;
        isLargeEdit_ = std::min(sheet_.cellCount(), now.sheet.cellCount()) > mostCellsCopied &&
                       options_ == now.options && file_ == now.file &&
                       sheet_.origin == now.sheet.origin;
    }

    // Each step holds a whole sheet, so a run of edits to a very large one is a single step.
    int id() const override { return isLargeEdit_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

    void undo() override { redo(); }

    void redo() override {
        std::swap(page_.work.sheet, sheet_);
        std::swap(page_.work.options, options_);
        std::swap(page_.work.file, file_);
        book_.storeSoon(page_);
    }

private:
    WorkBook& book_;
    Page& page_;
    Sheet sheet_;
    ReadingOptions options_;
    QString file_;
    bool isLargeEdit_ = false;
};

WorkBook::WorkBook(QString folder, QObject* parent) : QObject(parent), folder_(std::move(folder)) {
    // One thread, so that writes land in order.
    writer_.setMaxThreadCount(1);
    storeTimer_.setSingleShot(true);
    storeTimer_.setInterval(200);
    connect(&storeTimer_, &QTimer::timeout, this, &WorkBook::store);
}

WorkBook::~WorkBook() {
    blockSignals(true);
    store();
    writer_.waitForDone();
}

void WorkBook::open(const Problem& problem) {
    // Each list has a page, and each page a lock, so those that were only looked at are let go.
    std::erase_if(pages_, [&](const auto& entry) {
        return entry.second.hasList && !entry.second.wasEdited && entry.first != problem.id();
    });
    const auto [place, isNew] = pages_.try_emplace(problem.id());
    page_ = &place->second;
    if (isNew) {
        const BlankSheet blank = firstBlankSheet(problem);
        page_->work = {blank.sheet, blank.options};
        page_->hasList = withoutGiven(problem.id()) != problem.id();
        page_->history.setUndoLimit(500);
        connect(&page_->history, &QUndoStack::indexChanged, this, &WorkBook::sheetChanged);
        page_->stem = "work-" + fileNameFor(problem.id());
        load(*page_);
    }
}

void WorkBook::load(Page& page) {
    page.foreignLock.reset();
    page.file.choose(folder_, page.stem, [&](const QString& path) { return adopt(page, path); });
}

// Another machine has taken the file over, so this work goes on under a name that is still free.
void WorkBook::moveAside(Page& page) {
    page.file.choose(folder_, page.stem, [&](const QString& path) -> std::optional<StoreFault> {
        if (const std::optional<StoreFault> fault = lock(page, path)) {
            return fault;
        }
        return QFile::exists(path) ? std::optional(StoreFault::InUse) : std::nullopt;
    });
}

QString WorkBook::trouble() const {
    const std::optional<ForeignLock>& foreign = page_->foreignLock;
    if (!foreign) {
        return page_->file.trouble();
    }
    const QString offer =
        foreign->isLive
            ? Tr::tr("Last Move is still open on the computer “%1”. Close it there, and try again.")
            : Tr::tr("This game’s sheet is locked by the computer “%1”, so this is a second sheet. "
                     "If you have finished there, take the sheet over.");
    return joinSentences({offer.arg(printable(foreign->machine)), page_->file.trouble()});
}

void WorkBook::takeOver() {
    if (!canTakeOver()) {
        return;
    }
    storeNow();
    if (FileLock foreign(page_->foreignLock->path); foreign.isLost() && !foreign.breakOthers()) {
        page_->foreignLock->isLive = true;
        emit troubleChanged();
        return;
    }
    const Work second = work();
    load(*page_);
    Work& now = page_->work;
    const ReadingOptions options = std::exchange(now.options, second.options);
    const QString file = std::exchange(now.file, second.file);
    setSheet(std::exchange(now.sheet, second.sheet), options, file);
    storeSoon(*page_);
    emit reloaded();
    emit troubleChanged();
}

std::optional<StoreFault> WorkBook::lock(Page& page, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    if (!page.lock.emplace(path).isLost()) {
        return std::nullopt;
    }
    const std::optional<QString> machine = page.lock->otherMachine();
    if (!machine) {
        return StoreFault::InUse;
    }
    if (!page.foreignLock) {
        page.foreignLock = {path, *machine};
    }
    return StoreFault::LockedElsewhere;
}

std::optional<StoreFault> WorkBook::adopt(Page& page, const QString& path) {
    if (const std::optional<StoreFault> fault = lock(page, path)) {
        return fault;
    }
    if (const std::optional<QByteArray> bytes = StoredFile::read(path)) {
        auto stored = fromStored(*bytes);
        if (const auto* fault = std::get_if<StoreFault>(&stored)) {
            return *fault;
        }
        page.work = std::move(std::get<Work>(stored));
    }
    return std::nullopt;
}

std::optional<QString> WorkBook::storeNow() {
    const auto settle = [this] {
        writer_.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    };
    settle();
    store();
    settle();
    const auto failed = std::ranges::find_if(
        pages_, [](const auto& entry) { return entry.second.file.failure.has_value(); });
    return failed == pages_.end() ? std::nullopt : failed->second.file.failure;
}

bool WorkBook::setSheet(Sheet sheet, const ReadingOptions& options, const QString& file) {
    if (sheet == work().sheet && options == work().options && file == work().file) {
        return false;
    }
    history().push(new SheetSwap(*this, *page_, std::move(sheet), options, file));
    return true;
}

void WorkBook::setSource(const QString& text, const QString& language) {
    if (text != work().source || language != work().sourceLanguage) {
        page_->work.source = text;
        page_->work.sourceLanguage = language;
        storeSoon(*page_);
        emit sourceChanged();
    }
}

void WorkBook::storeSoon(Page& page) {
    page.wasEdited = true;
    page.unsaved = !page.file.path().isEmpty();
    // Not restarted, so that steady typing cannot put it off.
    if (!storeTimer_.isActive()) {
        storeTimer_.start();
    }
}

void WorkBook::store() {
    for (auto& entry : pages_) {
        Page& page = entry.second;
        if (!std::exchange(page.unsaved, false)) {
            continue;
        }
        if (page.lock->isLost()) {
            moveAside(page);
        }
        writer_.start([this, &page, work = page.work, path = page.file.path()] {
            const auto failure = StoredFile::write(path, toStored(work));
            QMetaObject::invokeMethod(this, [this, &page, failure] {
                page.unsaved = page.unsaved || failure;
                page.file.failure = failure;
                emit troubleChanged();
            });
        });
    }
}

} // namespace lastmove::check
