#pragma once

#include "ui/check/marks_panel.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/pane.h"

class QCheckBox;
class QMenu;

namespace lastmove {

class Chip;
class JobRunner;
class SheetView;
class WorkBook;

/// The student's sheet, beside what was found in it. Marks wait until they are asked for.
class MarkingPage : public Pane {
public:
    MarkingPage(SceneStore& store, WorkBook& book, FileChooser files);

    void chooseFile();
    void openFile(const QString& path);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void buildLayout();
    void addShortcuts();
    void connectControls();
    void openNewMenu();
    void openReadingMenu();
    void paste();
    void typeInto(CellRef cell, const QString& text);
    void fillAnswersOrReplace(const Sheet& pasted);
    /// Reads a sheet off the window's thread, and hands it over unless it is unreadable.
    void read(std::function<Sheet(const Words&)> reader, std::function<void(const Sheet&)> use);
    void replaceSheet(const Sheet& sheet, const ReadingOptions& options, bool markAtOnce);
    void reread(const ReadingOptions& options);
    void checkSheetAgain();
    void revealMore();
    void showButtons();
    void showReport();

    WorkBook& book_;
    FileChooser files_;
    std::optional<QString> game_;
    std::shared_ptr<const Checked> checked_;
    std::optional<AnswerError> readError_;
    Reveal reveal_ = Reveal::Nothing;
    /// Whether the cursor goes to the first open cell once the check ends, as for a new sheet.
    bool findsFirstCell_ = false;
    JobRunner* reading_;
    JobRunner* checking_;
    Chip* new_;
    Chip* open_;
    Chip* paste_;
    Chip* undo_;
    Chip* redo_;
    Chip* readAs_;
    QMenu* menu_;
    SheetView* sheet_;
    Label* legend_;
    Chip* mark_;
    QCheckBox* hintsFirst_;
    FindingsView* findings_;
};

} // namespace lastmove
