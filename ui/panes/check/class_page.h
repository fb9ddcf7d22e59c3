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
struct ShownClass;

/// Marks a whole class's sheet: each student's result, and the positions that they missed.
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
    void explain(const Position& position);
    void showTools();
    void showResult();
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
    /// The one that was marked, which a hidden page may lag behind.
    SharedProblem problem_;
    /// The examples of a question are worded by the marking itself.
    bool languageChanged_ = false;
    JobRunner* jobs_;
    Chip* open_;
    Chip* export_;
    Chip* showSheet_;
    Chip* otherSource_;
    QMenu* menu_;
    QWidget* tableCard_;
    Label* summary_;
    Label* status_;
    Label* help_;
    QWidget* sketch_;
    ClassTable* table_;
    Reflow* details_;
    Label* finding_;
    charts::ChartView* chart_;
    Label* legend_;
    FindingsView* notes_;
    ClassSheetPanel* sheetPanel_;
};

} // namespace lastmove::check
