#pragma once

#include "ui/model/course/stops.h"
#include "ui/model/lessons/exhibit.h"

#include <QWidget>

namespace lastmove {

/// The part of a course's screen where the student acts: a picture, and a way to answer.
class TaskView : public QWidget {
    Q_OBJECT

public:
    /// Each tells more than the last. They may change as the task goes on.
    virtual QStringList hints() const = 0;
    /// Takes the screen again, worded in the current language, and keeps what was done on it.
    virtual void reword(const course::Screen& screen, const std::vector<course::Stop>& stops) = 0;

signals:
    /// A step was right, and there is more to do.
    void progressed(const QString& reason);
    void missed(const QString& fault);
    void solved();
    /// What was last said, and the hints so far, are about something that is gone.
    void movedOn();
};

} // namespace lastmove
