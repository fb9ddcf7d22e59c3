#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/course/course_book.h"

class QBoxLayout;
class QComboBox;

namespace lastmove {

class Link;
class ProblemButton;

/// The chapters of the course on show, each marked as done or to do. None is locked.
class ChapterList : public Pane {
    Q_OBJECT

public:
    ChapterList(SceneStore& store, course::CourseBook& book);

    /// One line above the page, where there is no room for a column beside it.
    void setCompact(bool isCompact);
    /// As a click on it does.
    void open(const QString& chapter);

signals:
    void pageChosen(lastmove::Page page);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void listChapters();
    QString chapterOnShow() const;

    course::CourseBook& book_;
    std::optional<QString> listed_;
    course::Course course_;
    bool isCompact_ = false;
    QBoxLayout* inside_;
    QWidget* column_;
    std::vector<ProblemButton*> buttons_;
    QComboBox* menu_;
    Link* solution_;
};

} // namespace lastmove
