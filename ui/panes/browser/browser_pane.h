#pragma once

#include "ui/kit/widgets/pane.h"

class QCheckBox;

namespace lastmove {

class Chip;
class JobRunner;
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
    void readStoredGames();
    void listProblems();
    void showSamples();

    std::optional<std::tuple<QString, bool, QStringList>> shown_;
    std::optional<QStringList> listed_;
    std::vector<std::pair<QString, ProblemButton*>> buttons_;
    JobRunner* reading_;
    QLayout* list_;
    Chip* new_;
    Chip* forget_;
    QCheckBox* misere_;
    Label* rules_;
    Label* samplesTitle_;
    QLayout* samples_;
    Label* details_;
};

} // namespace lastmove
