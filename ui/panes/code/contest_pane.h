#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/judge.h"

namespace lastmove {

class CasesView;
class Chip;
class ContestEditor;
class JobRunner;
class Label;

/// A whole contest input on the left, and the contest's output for it on the right.
class ContestPane : public Pane {
public:
    ContestPane(SceneStore& store, FileChooser files);

    void chooseFile();

protected:
    void showScene() override;
    void retranslate() override;

private:
    void openFile(const QString& path);
    void loadSamples();
    void answerInput();
    void showOutput();
    QString status() const;

    FileChooser files_;
    std::optional<QString> game_;
    std::optional<bool> hidden_;
    /// What was typed for the other problems.
    std::map<QString, QString> inputs_;
    std::optional<Parsed<Judgement>> result_;
    std::optional<InputError> fileError_;
    JobRunner* reading_;
    JobRunner* judging_;
    Label* inputTitle_;
    Label* outputTitle_;
    Label* inputFormat_;
    Label* outputFormat_;
    Chip* open_;
    Chip* paste_;
    Chip* samples_;
    Chip* copy_;
    ContestEditor* input_;
    ContestEditor* output_;
    CasesView* cases_;
    Label* status_;
};

} // namespace lastmove
