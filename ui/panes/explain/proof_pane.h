#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

namespace lastmove {

class Chip;
class ExportButton;
class Label;
class ProofView;

/// The proof of the verdict as a tree, with the controls to unfold, zoom and export it.
class ProofPane : public Pane {
public:
    ProofPane(SceneStore& store, const FileChooser& files);

protected:
    void showScene() override { retranslate(); }
    void retranslate() override;

private:
    Chip* addButton(const char* name, const std::function<void()>& act);
    Count deepestShown() const;
    void unfoldLevel();
    void foldLevel();
    QString detail() const;

    Label* title_;
    Label* detail_;
    ProofView* view_;
    QLayout* buttons_;

    Chip* more_;
    Chip* less_;
    Chip* smaller_;
    Chip* larger_;
    Chip* fit_;
    ExportButton* export_;
};

} // namespace lastmove
