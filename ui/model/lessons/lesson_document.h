#pragma once

#include "ui/model/lessons/lesson.h"

#include <QByteArray>
#include <QObject>

#include <deque>
#include <functional>
#include <optional>

namespace lastmove {

/// The teacher's own lesson while it is open: its slides, its file, and the way back.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    const Lesson& lesson() const { return now_.lesson; }
    /// 0 in an empty lesson.
    std::size_t current() const { return now_.current; }
    /// Null in an empty lesson.
    const Slide* currentSlide() const;
    /// Empty until it has been saved.
    const QString& path() const { return path_; }
    bool isModified() const { return now_.lesson != saved_; }
    /// A hash of the file as it was when it was opened or saved.
    const QByteArray& fileHash() const { return fileHash_; }
    /// Whether another window or program has replaced the file since then.
    bool changedElsewhere() const;

    void reset(Lesson lesson, const QString& path);
    /// Takes up changes that were never saved to the file of that path and hash.
    void recover(Lesson lesson, const QString& path, const QByteArray& fileHash);
    /// Returns a message if that failed.
    std::optional<QString> saveAs(const QString& path);
    void select(std::size_t slide);

    // All of these can be undone, and those that need a slide do nothing without one.
    void setTitle(const QString& title);
    /// Edits in a row that name the same `typing` are undone as one.
    void editCurrent(const std::function<void(Slide&)>& change, const QString& typing = {});
    /// After the current slide. Returns false if the lesson is full.
    bool add(Slide slide);
    void remove();
    void move(std::size_t from, std::size_t to);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

signals:
    void changed();

private:
    struct State {
        Lesson lesson;
        std::size_t current = 0;
    };

    void goTo(State next, const QString& typing = {});
    void travel(std::deque<State>& from, std::deque<State>& to);

    State now_;
    /// Empty for a recovered lesson, whose file is not read.
    std::optional<Lesson> saved_ = Lesson();
    QString path_;
    QByteArray fileHash_;
    std::deque<State> past_;
    std::deque<State> future_;
    QString typing_;
};

} // namespace lastmove
