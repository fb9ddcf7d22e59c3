#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/check/one_answer.h"

class QLineEdit;

namespace lastmove {
class Canvas;
class Chip;
class ExportButton;
class JobRunner;
class Label;
} // namespace lastmove

namespace lastmove::check {

class FindingsView;
class PositionField;

/// A form for one position: win or loss, the move and the Grundy value. Each part is marked with
/// its reason, once that is asked for.
class OneAnswerPage : public Pane {
public:
    OneAnswerPage(SceneStore& store, const FileChooser& files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    /// A part that may be left empty.
    struct Extra {
        explicit Extra(const QString& name);

        QWidget* group;
        Label* title;
        QLineEdit* field;
        Label* message;
    };

    void buildLayout();
    void connectControls();
    void chooseOutcome(std::optional<Outcome> outcome);
    /// Nothing while a part is missing or bad, which is then said beside it.
    std::optional<OneAnswer> readForm();
    void mark();
    void forgetMarks();
    void showResult();
    QString moveAdvice() const;

    std::optional<std::pair<QString, Position>> start_;
    std::optional<Outcome> outcome_;
    std::optional<MarkedAnswer> marked_;
    QString markedGame_;
    JobRunner* jobs_;
    Label* positionTitle_;
    PositionField* position_;
    Label* outcomeTitle_;
    Chip* win_;
    Chip* loss_;
    Label* outcomeMessage_;
    Extra move_;
    Extra grundy_;
    Chip* mark_;
    Canvas* board_;
    ExportButton* export_;
    FindingsView* findings_;
    QWidget* answerCard_ = nullptr;
};

} // namespace lastmove::check
