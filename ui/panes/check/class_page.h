#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/check/class_marking.h"
#include "ui/model/games/problem.h"
#include "ui/panes/check/sheet_source.h"

class QMenu;

namespace lastmove::charts {
class ChartView;
}

namespace lastmove {
class Chip;
class JobRunner;
class Label;
class Reflow;
} // namespace lastmove

namespace lastmove::check {

class ClassSheetPanel;
class ClassTable;
class FindingsView;
class StudentPanel;
struct ShownClass;

/// Marks a whole class's sheet: each student's result and answers, and the positions that they
/// missed.
class ClassPage : public Pane {
    Q_OBJECT

public:
    ClassPage(SceneStore& store, FileChooser files);

    void chooseFile();
    void open(const SheetSource& source);

signals:
    /// The sheet is one student's, and belongs on that page.
    void studentPageAsked(const lastmove::check::SheetSource& source);

protected:
    void showScene() override;
    void retranslate() override;
    void changeEvent(QEvent* event) override;

private:
    void buildLayout();
    void openSourceMenu();
    void readSource();
    void markSheet(const ReadingOptions& options);
    void exportCsv();
    void exportFeedback();
    /// Asks where to save a file whose name ends so. Empty if the user cancels.
    QString pathFor(const QString& ending);
    void openMarkedGame();
    bool holdsAnswerSheet() const;
    const Problem* otherProblem() const;
    void explain(const Position& position);
    void showTools();
    void showResult();
    void showChosenStudent();
    void showNotes(const ClassReport& report);
    /// Null unless a sheet has been marked.
    std::shared_ptr<const ClassReport> report() const;

    FileChooser files_;
    std::optional<QString> game_;
    SheetSource source_;
    /// That of the last sheet that could be read from the source.
    SheetOrigin origin_;
    std::optional<Sheet> sheet_;
    std::optional<AnswerError> readError_;
    ReadingOptions options_;
    std::shared_ptr<const ShownClass> shown_;
    /// The one that was marked: that which an answer sheet names, or else the one that was open.
    SharedProblem problem_;
    /// The examples of a question are worded by the marking itself.
    bool languageChanged_ = false;
    JobRunner* jobs_;
    JobRunner* saving_;
    Chip* open_;
    Chip* export_;
    Chip* feedback_;
    Chip* showSheet_;
    Chip* otherSource_;
    Chip* otherGame_;
    QMenu* menu_;
    QWidget* tableCard_;
    Label* summary_;
    Label* warning_;
    Label* status_;
    Label* help_;
    QWidget* sketch_;
    Reflow* students_;
    ClassTable* table_;
    StudentPanel* student_;
    Reflow* details_;
    Label* finding_;
    charts::ChartView* chart_;
    Label* legend_;
    FindingsView* notes_;
    ClassSheetPanel* sheetPanel_;
};

} // namespace lastmove::check
