#pragma once

#include "ui/check/work.h"

#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

#include <map>

namespace lastmove {

struct Problem;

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

    /// As one step that can be undone. Returns whether it changed anything.
    bool setSheet(Sheet sheet, const ReadingOptions& options);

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
        QString path;
        bool unsaved = false;
        /// Files that could not be used, and are left as they are.
        std::vector<std::pair<QString, WorkFault>> passedOver;
        std::optional<QString> failure;
    };
    class SheetSwap;

    void load(Page& page, const QString& game) const;
    void storeSoon(Page& page);
    void store();

    QString folder_;
    std::map<QString, Page> pages_;
    Page* page_ = nullptr;
    QTimer storeTimer_;
    QThreadPool writer_;
};

} // namespace lastmove
