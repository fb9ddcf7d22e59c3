#pragma once

#include "ui/model/lessons/lesson.h"

#include <QObject>

namespace lastmove {

/// The teacher's own lesson while it is open: its slides, its file, and the way back.
class LessonDocument : public QObject {
    Q_OBJECT

public:
    const Lesson& lesson() const { return lesson_; }
    /// Empty until it has been saved.
    const QString& path() const { return path_; }
    bool isModified() const { return lesson_ != saved_; }
    /// Whether another window or program has replaced the file since it was opened or saved.
    bool changedElsewhere() const;
    /// 0 in an empty lesson.
    std::size_t current() const { return current_; }

    void reset(Lesson lesson, const QString& path);
    /// Returns a message if that failed.
    std::optional<QString> saveAs(const QString& path);
    void select(std::size_t slide);
    void setTitle(const QString& title);
    /// For typing, which the text fields can undo for themselves.
    void editCurrent(const std::function<void(Slide&)>& change);

    // These can be undone.
    /// After the current slide. Returns false if the lesson is full.
    bool add(Slide slide);
    void replaceScene(Scene scene);
    void remove();
    void moveBy(int places);
    bool canUndo() const { return !past_.empty(); }
    void undo();

signals:
    void changed();

private:
    /// Undone by its inverse, so that text typed since then stays.
    void remember(std::function<void()> inverse) { past_.push_back(std::move(inverse)); }
    std::vector<Slide>::iterator slideAt(std::size_t index) {
        return lesson_.slides.begin() + static_cast<std::ptrdiff_t>(index);
    }

    Lesson lesson_;
    Lesson saved_;
    QString path_;
    QByteArray onDisk_;
    std::size_t current_ = 0;
    std::vector<std::function<void()>> past_;
};

} // namespace lastmove
