#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/games/answer.h"

class QComboBox;

namespace lastmove {

class Badge;
class ChipRow;
class JobRunner;
class Label;
class PositionEditor;
class ProgressStrip;

/// Type a position, and the verdict follows with its reason.
class SolverPane : public Pane {
public:
    explicit SolverPane(SceneStore& store);

    void startTyping();

protected:
    void showScene() override;
    void retranslate() override;

private:
    const Method* method() const;
    void solve();
    void measure();
    void fillMethods();
    void showVerdict();
    void showAnswer();
    QString facts() const;
    void choose(int index);

    std::optional<std::tuple<QString, Position, QString>> asked_;
    std::optional<std::tuple<bool, bool, QString>> hidden_;
    std::optional<Answer> answer_;
    Measures measures_;
    std::vector<Evidence> evidence_;
    JobRunner* solving_;
    JobRunner* measuring_;
    QWidget* inputs_;
    PositionEditor* editor_;
    QComboBox* method_;
    Badge* badge_;
    Label* headline_;
    Label* facts_;
    Label* reason_;
    ProgressStrip* progress_;
    Label* remark_;
    ChipRow* chips_;
};

} // namespace lastmove
