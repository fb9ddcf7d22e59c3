#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/views/lessons/still.h"

#include <tuple>

namespace lastmove {

class Canvas;
class ExportButton;
class JobRunner;
class Label;
class Link;
class ProofSteps;
class Reflow;

/// "How to solve it", in sections that start folded, so that each can be taken as a hint. Beside
/// them is a picture of the last that is open, or for a proof, pictures that can be stepped.
class SolutionPane : public Pane {
public:
    SolutionPane(SceneStore& store, const FileChooser& files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    struct Section {
        QString id;
        Link* header;
        Label* body;
    };

    void toggle(const QString& id);
    void illustrate();
    void showCaption();
    /// Those that stand in for the still, if the last open section has any.
    QStringList figuresOnShow() const;

    std::optional<std::tuple<QString, std::set<QString>>> shown_;
    std::optional<Still> still_;
    JobRunner* jobs_;
    Reflow* cards_;
    Label* intro_;
    std::vector<Section> sections_;
    Label* caption_;
    Canvas* picture_;
    ProofSteps* proof_;
    ExportButton* export_;
};

} // namespace lastmove
