#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/scene/tabs.h"

class QStackedLayout;
class QTabBar;
class QAction;

namespace lastmove::check {
class CheckPane;
}

namespace lastmove {

class ProofPane;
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
    QWidget* makePane(TabKind kind, const FileChooser& files, const QString& workFolder);
    void fitTabs();

    SolverPane* solver_;
    QTabBar* tabs_;
    QStackedLayout* pages_;
    /// In the order of the tabs.
    std::vector<QWidget*> panes_;
    ExplainPane* explain_ = nullptr;
    ProofPane* proof_ = nullptr;
    PatternsPane* patterns_ = nullptr;
    check::CheckPane* check_ = nullptr;
    PracticePane* practice_ = nullptr;
    ContestPane* contest_ = nullptr;
};

} // namespace lastmove
