#pragma once

#include "ui/model/course/course_book.h"

#include <QWidget>

namespace lastmove {

/// The end of a course: what each chapter found, what is left undone, and what comes next.
class EndingView : public QWidget {
    Q_OBJECT

public:
    EndingView(const course::Course& course, const course::Progress& progress);

signals:
    void chapterChosen(const QString& id);
};

} // namespace lastmove
