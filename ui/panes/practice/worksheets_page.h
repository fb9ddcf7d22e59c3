#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/views/practice/worksheet_pdf.h"

class QComboBox;
class QLineEdit;

namespace lastmove {

class Chip;
class JobRunner;
class Label;
class PracticeBook;
class SheetPreview;

/// Saves the game's series as worksheets, and their key.
class WorksheetsPage : public Pane {
public:
    WorksheetsPage(SceneStore& store, PracticeBook& book, FileChooser files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    QPageSize::PageSizeId paperSize() const;
    void save(WorksheetPart part);

    const PracticeBook& book_;
    FileChooser files_;
    JobRunner* saving_;
    JobRunner* previewing_;
    std::optional<std::pair<QString, ExerciseSeries>> shown_;
    std::optional<Worksheet> firstVersion_;

    Label* intro_;
    Label* versionsName_;
    QLineEdit* versions_;
    Label* paperName_;
    QComboBox* paper_;
    Chip* saveSheets_;
    Chip* saveKey_;
    Label* status_;
    Label* previewHeading_;
    SheetPreview* preview_;
};

} // namespace lastmove
