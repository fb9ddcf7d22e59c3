#pragma once

#include "ui/kit/widgets/pane.h"

class QTabBar;

namespace lastmove::course {
class CourseBook;
}

namespace lastmove {

class ProblemButton;

/// The problems, or a teacher's tools.
class Sidebar : public Pane {
    Q_OBJECT

public:
    Sidebar(SceneStore& store, const course::CourseBook& courses, QWidget& lessons);

    bool showsLessons() const;

signals:
    void pageChosen(lastmove::Page page);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void showTools();

    QTabBar* tabs_;
    std::optional<Page> page_;
    std::map<Page, ProblemButton*> tools_;
};

} // namespace lastmove
