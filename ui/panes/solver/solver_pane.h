#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/games/answer.h"
#include "ui/model/scene/pages.h"

#include <tuple>

namespace lastmove {

class ChipRow;
class JobRunner;
class Label;
class Link;
class PositionEditor;
class ProgressStrip;

/// One row: type a position, and the verdict follows with its reason. Details unfold below it.
class SolverPane : public Pane {
public:
    explicit SolverPane(SceneStore& store);

    PositionEditor& editor() const { return *editor_; }

protected:
    void showScene() override;
    void retranslate() override { showVerdict(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    void solve();
    void measure();
    int linesForReason() const;
    void showVerdict();
    void showQuestion();
    void showAnswer();
    QString facts() const;
    void choose(int index);

    std::optional<std::tuple<QString, Position>> asked_;
    std::optional<std::tuple<bool, bool, Page>> hidden_;
    std::optional<Answer> answer_;
    Measures measures_;
    std::vector<Evidence> evidence_;
    bool isUnfolded_ = false;
    JobRunner* solving_;
    JobRunner* measuring_;
    PositionEditor* editor_;
    Label* headline_;
    Label* reason_;
    /// The winning moves, or the ways to read an ambiguous position.
    ChipRow* choices_;
    Link* details_;
    ProgressStrip* progress_;
    Label* remark_;
    Label* facts_;
    /// The moves that the row has no room for.
    ChipRow* moreMoves_;
};

} // namespace lastmove
