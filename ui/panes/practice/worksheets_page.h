#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/views/practice/worksheet_pdf.h"

namespace lastmove {

class Chip;
class JobRunner;
class Label;
class PracticeBook;
class SheetPreview;
class WorksheetForm;

/// Previews a game's worksheets, and saves them with their key and their answer sheet.
class WorksheetsPage : public Pane {
public:
    WorksheetsPage(SceneStore& store, PracticeBook& book, FileChooser files);

protected:
    /// The form follows the scene, and says when the worksheets change.
    void showScene() override {}
    void retranslate() override;

private:
    /// Writes a file, and returns a message if that failed.
    using Writer =
        std::function<std::optional<QString>(const Worksheet&, const QString&, const Control&)>;

    void buildLayout();
    void deal();
    void showWorksheet();
    void savePart(WorksheetPart part);
    void save(const QString& suffix, bool mayShowSeed, Writer write);

    FileChooser files_;
    JobRunner* saving_;
    JobRunner* previewing_;
    /// The last that was dealt.
    std::optional<Worksheet> worksheet_;

    WorksheetForm* form_;
    Label* shortfall_;
    Chip* saveSheets_;
    Chip* saveKey_;
    Chip* saveAnswers_;
    Label* status_;
    Label* hint_;
    Label* previewHeading_;
    SheetPreview* preview_;
};

} // namespace lastmove
