#pragma once

#include "ui/kit/widgets/pane.h"

class QCheckBox;
class QMenu;

namespace lastmove::course {
class CourseBook;
}

namespace lastmove {

class Link;
class JobRunner;
class Label;
class ProblemButton;

/// The list of problems, with the progress in their courses, and the statement of the one that is
/// open.
class BrowserPane : public Pane {
public:
    BrowserPane(SceneStore& store, const course::CourseBook& courses);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void readStoredGames();
    void listProblems();
    void showSamples();
    void offerMoreGames();
    void showCourses();

    const course::CourseBook& courses_;
    std::optional<std::tuple<QString, bool, bool, QStringList>> shown_;
    std::optional<Page> page_;
    std::optional<QStringList> listed_;
    std::vector<std::pair<QString, ProblemButton*>> buttons_;
    /// The courses that belong to no one problem.
    std::vector<std::pair<QString, ProblemButton*>> furtherCourses_;
    JobRunner* reading_;
    QLayout* list_;
    Link* more_;
    QMenu* menu_;
    QCheckBox* misere_;
    QWidget* statement_;
    Label* notation_;
    Label* rules_;
    Link* edit_;
    Link* fold_;
    QWidget* folded_;
    QLayout* samples_;
    Label* details_;
};

} // namespace lastmove
