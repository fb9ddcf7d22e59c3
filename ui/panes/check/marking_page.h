#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/panes/check/marks_panel.h"
#include "ui/panes/check/sheet_source.h"

class QCheckBox;
class QMenu;

namespace lastmove {
class Chip;
class JobRunner;
} // namespace lastmove

namespace lastmove::check {

class SheetView;
class WorkBook;

/// The student's sheet, beside what was found in it. Marks wait until they are asked for.
class MarkingPage : public Pane {
    Q_OBJECT

public:
    MarkingPage(SceneStore& store, WorkBook& book, FileChooser files);

    void chooseFile();
    void open(const SheetSource& source);

signals:
    /// The sheet is a class's, and belongs on that page.
    void classPageAsked(const lastmove::check::SheetSource& source);

protected:
    void showScene() override;
    void retranslate() override;
    void changeEvent(QEvent* event) override;

private:
    void buildLayout();
    void addShortcuts();
    void connectControls();
    void openNewMenu();
    void openReadingMenu();
    void openRoleMenu(int column, QPoint place);
    void openSourceMenu();
    void paste();
    void typeInto(CellRef cell, const QString& text);
    /// Returns false unless it is answers alone, which fit the cells from the cursor on.
    bool fillAnswers(const Sheet& pasted);
    /// Reads a sheet off the window's thread, and hands it over unless it is unreadable.
    void read(const SheetSource& source, std::function<void(const Sheet&)> use);
    void takeSheet(const Sheet& sheet, const SheetSource& source);
    void replaceSheet(const Sheet& sheet, const ReadingOptions& options, const QString& file);
    void reread(const ReadingOptions& options);
    void answer(const QList<Setting>& settings);
    void followHistory();
    void checkSheetAgain();
    void startCheck();
    void revealMore();
    void showButtons();
    void showReport();
    SheetSource sourceOfSheet() const;
    void warnOfOtherProblem();
    void showObstacle();
    void showLabels();

    WorkBook& book_;
    FileChooser files_;
    /// The scene may have moved on to another while this page was hidden.
    SharedProblem shown_;
    std::shared_ptr<const ShownCheck> check_;
    /// The text that the sheet was pasted from, until it changes.
    QString pasted_;
    std::optional<AnswerError> readError_;
    Reveal reveal_ = Reveal::Nothing;
    /// Whether the cursor goes to the first open cell once the check ends, as for a new sheet.
    bool findsFirstCell_ = false;
    /// Whether the focus goes to the next question, as the last was answered by keyboard.
    bool focusesChoice_ = false;
    /// The examples of a question are worded by the check itself.
    bool languageChanged_ = false;
    JobRunner* reading_;
    JobRunner* checking_;
    Chip* new_;
    Chip* open_;
    Chip* paste_;
    Chip* undo_;
    Chip* redo_;
    Chip* source_;
    Label* fileName_;
    Label* list_;
    Chip* readAs_;
    QMenu* menu_;
    SheetView* sheet_;
    Label* legend_;
    Chip* mark_;
    QCheckBox* hintsFirst_;
    FindingsView* findings_;
};

} // namespace lastmove::check
