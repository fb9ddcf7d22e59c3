#pragma once

#include "ui/model/scene/scene_store.h"
#include "ui/panes/learn/task_view.h"

namespace lastmove {

class Chip;
class Label;
class MatchView;

/// A game against the computer, in a scene of its own.
class GameTask : public TaskView {
public:
    GameTask(const Catalogue& catalogue, const course::Screen& screen);
    ~GameTask() override;

    QStringList hints() const override;
    void reword(const course::Screen& screen, const std::vector<course::Stop>& stops) override;

private:
    void followGame();
    void pickByDigit(const QString& digit);

    SceneStore store_;
    bool mustWin_;
    bool isOver_ = false;
    std::size_t movesSeen_ = 0;
    QString digits_;
    MatchView* match_;
    Label* prompt_;
    Label* how_;
    Chip* again_;
};

} // namespace lastmove
