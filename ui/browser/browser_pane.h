#pragma once

#include "ui/widgets/pane.h"

namespace lastmove {

class Label;
class ProblemButton;

/// The list of problems, and the statement of the one that is open.
class BrowserPane : public Pane {
public:
    explicit BrowserPane(SceneStore& store);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void showSamples();

    std::optional<std::tuple<QString, bool>> shown_;
    std::vector<ProblemButton*> buttons_;
    Label* rules_;
    Label* samplesTitle_;
    QLayout* samples_;
    Label* details_;
};

} // namespace lastmove
