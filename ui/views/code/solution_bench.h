#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/code/source_run.h"

class QComboBox;

namespace lastmove {

class Chip;
class JobRunner;
class Label;
class ReportView;
class SourceEditor;

namespace check {
class WorkBook;
}

/// The student's solution to the store's game in an editor, beside how its test went. It runs only
/// when they ask. Every bench on one WorkBook shows the same source.
class SolutionBench : public Pane {
    Q_OBJECT

public:
    SolutionBench(SceneStore& store, check::WorkBook& work, QWidget* parent = nullptr,
                  FileChooser files = FileChooser::dialogs());

signals:
    void passed();

protected:
    void showScene() override;
    void retranslate() override;

private:
    void buildLayout();
    void connectControls();
    QString language() const;
    void showLanguage(const QString& id);
    void showStoredSource();
    void keepSource();
    void chooseLanguage();
    void prepareForPaste(const QString& text);
    void open(const QString& path);
    void test(std::chrono::milliseconds timeout);
    void finish(ProgramReport report);
    void showTask();
    void showResult();

    check::WorkBook& work_;
    FileChooser files_;
    /// The scene may have moved on to another while this bench was hidden.
    SharedProblem shown_;
    std::optional<bool> hidden_;
    /// While the editor is being filled from the stored work.
    bool isLoading_ = false;
    /// The source as it was when its test began, and the report once that has ended.
    StudentSource tested_;
    std::optional<ProgramReport> report_;
    JobRunner* jobs_;
    QComboBox* language_;
    Chip* open_;
    Chip* restart_;
    Chip* test_;
    Label* notice_;
    SourceEditor* editor_;
    Label* stale_;
    ReportView* findings_;
};

} // namespace lastmove
