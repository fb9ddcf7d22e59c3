#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/practice/worksheet.h"

#include <QPageSize>

#include <map>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace lastmove {

class Label;
class Link;
class PracticeBook;

/// All that a teacher chooses about a game's worksheets. The level and the seed are stored.
class WorksheetForm : public Pane {
    Q_OBJECT

public:
    WorksheetForm(SceneStore& store, PracticeBook& book);

    /// Nothing while a choice is at fault, which the form then says.
    std::optional<WorksheetOrder> order() const;
    QString heading() const;
    QPageSize::PageSizeId paperSize() const;
    /// Leaves out the kinds of question that the game does not have.
    void offer(const ExerciseKinds& kinds);

signals:
    void orderChanged();
    /// The heading or the paper has changed, but not the questions.
    void lookChanged();

protected:
    void showScene() override;
    void retranslate() override;

private:
    /// A control under its name.
    struct Field {
        Label* name;
        QWidget* holder;
    };

    QWidget* addField(QWidget* control, const QString& objectName);
    void buildLayout();
    bool isPlanned() const;
    ExerciseLevel level() const;
    ExerciseKinds chosenKinds() const;
    void storeSeries();
    void showChoices();
    QString fault() const;

    PracticeBook& book_;
    std::optional<std::pair<QString, ExerciseSeries>> shown_;
    /// Until the teacher switches a kind on or off, those that suit the level are on.
    bool hasChosenKinds_ = false;

    QLineEdit* heading_;
    QComboBox* level_;
    QLineEdit* questions_;
    QLineEdit* versions_;
    QLineEdit* seed_;
    Link* newSeed_;
    QComboBox* series_;
    QComboBox* paper_;
    QWidget* kindList_;
    std::map<ExerciseKind, QCheckBox*> kinds_;
    std::map<QWidget*, Field> fields_;
    Label* trouble_;
};

} // namespace lastmove
