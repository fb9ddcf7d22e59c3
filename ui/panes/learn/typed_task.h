#pragma once

#include "ui/model/course/trial.h"
#include "ui/panes/learn/task_view.h"

class QLineEdit;

namespace lastmove {

class Canvas;
class Chip;
class CodeEditor;
class JobRunner;
class Label;

/// A formula, or a game's rules, typed and then tried against the solver.
class TypedTask : public TaskView {
    Q_OBJECT

public:
    TypedTask(SharedProblem problem, const course::Screen& screen, const QString& text);

    QStringList hints() const override;
    void reword(const course::Screen& screen, const std::vector<course::Stop>& stops) override;

signals:
    void typed(const QString& text);

private:
    bool takesRules() const { return editor_ != nullptr; }
    QString text() const;
    void layOutFormula(const QString& text);
    void layOutRules(const QString& text);
    void dropTrial();
    void check();
    void showDiagram(std::optional<course::Diagram> diagram);

    SharedProblem problem_;
    course::Screen screen_;
    std::optional<course::Diagram> diagram_;
    JobRunner* jobs_;
    Canvas* picture_;
    Label* prompt_;
    Label* help_;
    Label* remark_;
    Chip* check_;
    /// One of these two is null.
    QLineEdit* field_ = nullptr;
    CodeEditor* editor_ = nullptr;
};

} // namespace lastmove
