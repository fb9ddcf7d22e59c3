#pragma once

#include "ui/answers/class_marking.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/pane.h"

namespace lastmove {

class ChartView;
class Chip;
class ClassTable;
class FindingsView;
class JobRunner;
class Label;
class Reflow;

/// Marks a whole class's sheet: each student's result, and the positions that they missed.
class ClassPage : public Pane {
public:
    ClassPage(SceneStore& store, FileChooser files);

    void chooseFile();
    void openFile(const QString& path);

protected:
    void showScene() override;
    void retranslate() override;

private:
    void buildLayout();
    void markFile();
    void exportCsv();
    void explain(const Position& position);
    void showResult();
    void showNotes(const ClassReport& report);
    /// Null unless a sheet has been marked.
    std::shared_ptr<const ClassReport> report() const;

    FileChooser files_;
    std::optional<QString> game_;
    QString path_;
    std::shared_ptr<const MarkedClass> marked_;
    /// Those of the game that was marked, which a hidden page may lag behind.
    std::shared_ptr<const Words> words_;
    JobRunner* jobs_;
    Chip* open_;
    Chip* export_;
    Label* summary_;
    Label* status_;
    Label* help_;
    ClassTable* table_;
    Reflow* details_;
    Label* finding_;
    ChartView* chart_;
    Label* legend_;
    FindingsView* notes_;
};

} // namespace lastmove
