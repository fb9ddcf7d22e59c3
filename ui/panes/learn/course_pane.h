#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/course/course_book.h"
#include "ui/model/course/stops.h"
#include "ui/views/lessons/still.h"

class QBoxLayout;
class QScrollArea;

namespace lastmove::check {
class WorkBook;
}

namespace lastmove {

class Chip;
class JobRunner;
class Label;
class TaskView;

/// One screen of a course: what it says, its task, how the student did, and the way on.
class CoursePane : public Pane {
public:
    CoursePane(SceneStore& store, course::CourseBook& book, check::WorkBook& work,
               FileChooser files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    struct Prepared {
        Still still;
        std::vector<course::Stop> stops;
    };

    const course::Screen& screen() const { return course_.at(place_); }
    void layOut();
    /// Works the screen out again, and then makes its task or rewords the one that is there.
    void prepare();
    void showPrepared(Prepared prepared);
    TaskView* makeTask(const Still& still);
    void dropContent();
    void showEnding();
    void say(const QString& mark, const QString& text, bool isFault);
    void finishTask();
    void showFooter();
    QString nextText() const;
    void goOn();

    course::CourseBook& book_;
    check::WorkBook& work_;
    FileChooser files_;
    /// The course and its screen.
    std::optional<std::pair<QString, QString>> shown_;
    /// The id and the language of `course_`.
    std::optional<std::pair<QString, QString>> worded_;
    course::Course course_;
    course::Course::Place place_;
    QString conclusion_;
    bool isSolved_ = false;
    qsizetype hintsGiven_ = 0;
    JobRunner* jobs_;
    Label* title_;
    Label* lead_;
    QScrollArea* scroller_ = nullptr;
    QBoxLayout* page_ = nullptr;
    QBoxLayout* content_;
    /// Null on the last screen, and while one is being worked out.
    TaskView* task_ = nullptr;
    Label* feedback_;
    Label* hint_;
    Label* recap_;
    Label* trouble_;
    Chip* back_;
    Chip* askHint_;
    Label* counter_;
    Chip* next_;
};

} // namespace lastmove
