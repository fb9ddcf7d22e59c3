#pragma once

#include "ui/panes/check/work.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

#include <map>

namespace lastmove {
struct Problem;
}

namespace lastmove::check {

/// Keeps each problem's work with its undo history, and stores it moments after every change.
class WorkBook : public QObject {
    Q_OBJECT

public:
    /// With an empty folder nothing is stored.
    WorkBook(QString folder, QObject* parent);
    ~WorkBook() override;

    /// Everything below is about the problem that is open.
    void open(const Problem& problem);

    const Work& work() const { return page_->work; }
    QUndoStack& history() const { return page_->history; }
    /// What went wrong in loading or storing; usually nothing.
    QString trouble() const { return page_->file.trouble(); }
    bool hasFault() const { return page_->file.hasFault(); }
    /// Stores all that is still unsaved, and waits. Returns a message if that failed.
    std::optional<QString> storeNow();

    /// As one step that can be undone. Returns whether it changed anything.
    bool setSheet(Sheet sheet, const ReadingOptions& options, const QString& file);

    /// For the fields that keep their own undo history.
    template <typename Change>
    void edit(Change change) {
        change(page_->work);
        storeSoon(*page_);
    }

signals:
    void sheetChanged();
    void troubleChanged();

private:
    struct Page {
        Work work;
        QUndoStack history;
        StoredFile file;
        /// Keeps other windows off the file.
        std::unique_ptr<QLockFile> lock;
        bool unsaved = false;
    };
    class SheetSwap;

    static std::optional<StoreFault> adopt(Page& page, const QString& path);
    void storeSoon(Page& page);
    void store();

    QString folder_;
    std::map<QString, Page> pages_;
    Page* page_ = nullptr;
    QTimer storeTimer_;
    QThreadPool writer_;
};

} // namespace lastmove::check
