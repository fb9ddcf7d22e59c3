#pragma once

#include "ui/model/check/work.h"
#include "ui/model/text/file_lock.h"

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
    QString trouble() const;
    bool hasFault() const { return page_->file.hasFault(); }
    /// Whether another machine has locked the problem's work, so that a second sheet is on show.
    bool canTakeOver() const { return page_->foreignLock.has_value(); }
    /// Breaks that lock and shows the work behind it. Undo brings back the second sheet.
    void takeOver();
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

    /// Tells every editor of it.
    void setSource(const QString& text, const QString& language);

signals:
    void sourceChanged();
    void sheetChanged();
    /// Another page has put in a sheet that is to be marked at once.
    void marksAsked();
    void troubleChanged();
    /// The rule, the command and the source have been replaced by stored ones.
    void reloaded();

private:
    struct ForeignLock {
        QString path;
        QString machine;
        bool isLive = false;
    };
    struct Page {
        QString stem;
        Work work;
        QUndoStack history;
        StoredFile file;
        std::optional<FileLock> lock;
        std::optional<ForeignLock> foreignLock;
        bool unsaved = false;
        bool hasList = false;
        bool wasEdited = false;
    };
    class SheetSwap;

    static std::optional<StoreFault> lock(Page& page, const QString& path);
    static std::optional<StoreFault> adopt(Page& page, const QString& path);
    void load(Page& page);
    void moveAside(Page& page);
    void storeSoon(Page& page);
    void store();

    QString folder_;
    std::map<QString, Page> pages_;
    Page* page_ = nullptr;
    QTimer storeTimer_;
    QThreadPool writer_;
};

} // namespace lastmove::check
