#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

class QStackedLayout;
class QTabBar;
class QAction;

namespace lastmove::check {
class CheckPane;
}

namespace lastmove {

class ProofPane;
class PlayPane;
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
    ProofPane* why_;
    PatternsPane* patterns_;
    check::CheckPane* check_;
    PracticePane* practice_;
    ContestPane* contest_;
};

} // namespace lastmove
