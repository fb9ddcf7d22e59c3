#pragma once

#include "ui/widgets/file_chooser.h"
#include "ui/widgets/pane.h"

class QStackedLayout;
class QTabBar;
class QAction;

namespace lastmove {

class WhyPane;
class PlayPane;
class CheckPane;
class PracticePane;
class ContestPane;
class ExplainPane;
class PatternsPane;
class SolverPane;

/// The solver pane, above the tabs that follow its position.
class Workspace : public Pane {
public:
    Workspace(SceneStore& store, const FileChooser& files, const QString& workFolder);

    void showTab(const QString& id);
    void startTyping();
    void openAnswers();
    void openContestInput();
    void exportChart();
    QList<QAction*> steppingActions() const;
    /// Returns a message if typed work or practice could not be stored.
    std::optional<QString> storeNow();

protected:
    void showScene() override;
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTabs();

    SolverPane* solver_;
    QTabBar* tabs_;
    QStackedLayout* pages_;
    PlayPane* play_;
    ExplainPane* explain_;
    WhyPane* why_;
    PatternsPane* patterns_;
    CheckPane* check_;
    PracticePane* practice_;
    ContestPane* contest_;
};

} // namespace lastmove
