#pragma once

#include "ui/model/course/course.h"
#include "ui/model/text/stored_file.h"

#include <QObject>
#include <QTimer>

#include <map>
#include <set>

namespace lastmove::course {

/// How far a student has come in one course. All of it is by id.
struct Progress {
    /// The screen to resume at.
    QString at;
    std::set<QString> screensDone;
    std::set<QString> chaptersDone;
    /// What was typed on each screen, or for a table how many of its cells are answered.
    std::map<QString, QString> typed;

    bool operator==(const Progress&) const = default;
};

using ProgressByCourse = std::map<QString, Progress>;

/// Keeps the progress of every course in one file of a folder; with no folder, only in memory.
class CourseBook : public QObject {
    Q_OBJECT

public:
    explicit CourseBook(QString folder);
    ~CourseBook() override;

    Progress progress(const QString& course) const;
    /// "3 of 6", "✓", or nothing before the first chapter is done.
    QString summary(const QString& course) const;

    void goTo(const QString& course, const QString& screen);
    /// To its first screen that is not done, or else its start.
    void goToChapter(const QString& course, const QString& chapter);
    /// The chapter is done too, once all of its tasks are.
    void markDone(const Course& course, const QString& screen);
    void setTyped(const QString& course, const QString& screen, const QString& text);

    /// Returns a message if that failed.
    std::optional<QString> storeNow();
    /// Files that were passed over, and a failure to save; empty when all is well.
    QString trouble() const { return file_.trouble(); }

signals:
    /// Not for typing.
    void changed();

private:
    ProgressByCourse load();

    QString folder_;
    StoredFile file_;
    ProgressByCourse now_;
    /// As this window last stored or read it.
    ProgressByCourse stored_;
    QTimer storeSoon_;
};

} // namespace lastmove::course
