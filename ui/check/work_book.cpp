#include "ui/check/work_book.h"

#include "ui/check/blank_sheets.h"
#include "ui/text/files.h"
#include "ui/text/tr.h"

#include <QDir>

namespace lastmove {

/// Swapping twice restores, so undo and redo are the same. Unchanged rows stay shared.
class WorkBook::SheetSwap : public QUndoCommand {
public:
    SheetSwap(WorkBook& book, Page& page, Sheet sheet, const ReadingOptions& options)
        : book_(book), page_(page), sheet_(std::move(sheet)), options_(options) {}

    void undo() override { redo(); }

    void redo() override {
        std::swap(page_.work.sheet, sheet_);
        std::swap(page_.work.options, options_);
        book_.storeSoon(page_);
    }

private:
    WorkBook& book_;
    Page& page_;
    Sheet sheet_;
    ReadingOptions options_;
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
    const auto [place, isNew] = pages_.try_emplace(problem.id());
    page_ = &place->second;
    if (isNew) {
        const BlankSheet blank = firstBlankSheet(problem);
        page_->work = {blank.sheet, blank.options};
        page_->history.setUndoLimit(500);
        connect(&page_->history, &QUndoStack::indexChanged, this, &WorkBook::sheetChanged);
        load(*page_, fileNameFor(problem.id()));
    }
}

// Work goes on in the first file that is usable or free.
void WorkBook::load(Page& page, const QString& game) const {
    for (int attempt = 1; !folder_.isEmpty(); ++attempt) {
        const QString suffix = attempt == 1 ? QString() : QStringLiteral("-%1").arg(attempt);
        page.path = QDir(folder_).filePath(QStringLiteral("work-%1%2.json").arg(game, suffix));
        QFile file(page.path);
        if (!file.exists()) {
            return;
        }
        auto stored = fromStored(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (auto* work = std::get_if<Work>(&stored)) {
            page.work = std::move(*work);
            return;
        }
        page.passedOver.emplace_back(page.path, std::get<WorkFault>(stored));
    }
}

QString WorkBook::trouble() const {
    QStringList sentences;
    for (const auto& [path, fault] : page_->passedOver) {
        sentences << (fault == WorkFault::Newer
                          ? Tr::tr("“%1” was saved by a newer Last Move. It is left untouched, and "
                                   "your work is saved beside it.")
                          : Tr::tr("“%1” is damaged. It is left untouched, and your work is saved "
                                   "beside it."))
                         .arg(QDir::toNativeSeparators(path));
    }
    if (page_->failure) {
        sentences << Tr::tr("Your work is not saved.") << *page_->failure;
    }
    return sentences.join(u' ');
}

bool WorkBook::setSheet(Sheet sheet, const ReadingOptions& options) {
    if (sheet.rows == work().sheet.rows && options == work().options) {
        return false;
    }
    history().push(new SheetSwap(*this, *page_, std::move(sheet), options));
    return true;
}

void WorkBook::storeSoon(Page& page) {
    page.unsaved = !page.path.isEmpty();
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
        writer_.start([this, &page, work = page.work, path = page.path] {
            QDir().mkpath(QFileInfo(path).path());
            const auto failure =
                saveFile(path, [&](QIODevice& file) { file.write(toStored(work)); });
            QMetaObject::invokeMethod(this, [this, &page, failure] {
                page.unsaved = page.unsaved || failure;
                page.failure = failure;
                emit troubleChanged();
            });
        });
    }
}

} // namespace lastmove
