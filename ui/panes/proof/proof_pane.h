#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

class QMenu;

namespace lastmove {

class Chip;
class JobRunner;
class Label;
class ProofView;

/// The proof of the verdict as a tree, with the controls to unfold, zoom and export it.
class ProofPane : public Pane {
public:
    ProofPane(SceneStore& store, FileChooser files);

    void openExportMenu();

protected:
    void showScene() override { retranslate(); }
    void retranslate() override;

private:
    Chip* addButton(const char* name, const std::function<void()>& act);
    Count deepestShown() const;
    void unfoldLevel();
    void foldLevel();
    QString detail() const;
    void exportAs(const QString& format);
    void showExported(const std::optional<QString>& failure);

    FileChooser files_;
    JobRunner* exporting_;
    Label* title_;
    Label* detail_;
    ProofView* view_;
    QLayout* buttons_;
    QMenu* exportMenu_;
    Chip* more_;
    Chip* less_;
    Chip* smaller_;
    Chip* larger_;
    Chip* fit_;
    Chip* export_;
};

} // namespace lastmove
