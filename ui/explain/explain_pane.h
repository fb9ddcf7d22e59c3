#pragma once

#include "ui/widgets/pane.h"

class QComboBox;
class QTextBrowser;

namespace lastmove {

class CodeView;
class JobRunner;
class Label;
class Reflow;
class TableView;
class Transport;

/// Steps through a method on the scene's position: recurrence, table, sentence and pseudocode.
class ExplainPane : public Pane {
public:
    explicit ExplainPane(SceneStore& store);

    /// For the menu bar.
    QList<QAction*> steppingActions() const;

protected:
    void showScene() override;
    void retranslate() override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    const Walkthrough& walkthrough() const;
    void startTrace();
    void dropTrace();
    void showStep();
    void showNarration(const Step& step, Cursor cursor);
    QString legendFor(const Step& step) const;
    void moveTo(Cursor cursor);

    std::optional<std::tuple<QString, Position, QString>> asked_;
    std::shared_ptr<const Trace> trace_;
    /// The problem that trace_ belongs to, which lags behind the scene's while a job runs.
    const Problem* traced_ = nullptr;
    QString legendShown_;
    JobRunner* jobs_;
    Label* recurrence_;
    QComboBox* method_;
    Label* refusal_;
    TableView* table_;
    Label* legend_;
    Reflow* commentary_;
    Label* heading_;
    QTextBrowser* narration_;
    CodeView* code_;
    Transport* transport_;
};

} // namespace lastmove
