#pragma once

#include "ui/kit/widgets/pane.h"
#include "ui/model/lessons/lesson_document.h"

class QLineEdit;
class QListWidget;

namespace lastmove {

class Chip;
class JobRunner;
class Label;
class ProblemButton;
class SlideForm;

/// The lessons that come with the program, and the teacher's own.
class LessonPane : public Pane {
    Q_OBJECT

public:
    LessonPane(SceneStore& store, LessonDocument& document, std::initializer_list<JobRunner*> jobs);

    void addScene();
    /// How a file was opened or saved, until the lesson next changes.
    void report(const QString& message, bool failed);

signals:
    void shippedChosen(const QString& id);
    void presentAsked();
    void saveAsked();

protected:
    void showScene() override {}
    void retranslate() override;

private:
    Chip* addButton(QLayout& layout, const char* name, const std::function<void()>& act);
    QLayout* makeSlideButtons();
    void showLesson();
    void visitSlide();

    LessonDocument& document_;
    QWidget* shipped_;
    std::vector<ProblemButton*> lessons_;
    Label* intro_;
    Label* heading_;
    Label* help_;
    Label* message_;
    QLineEdit* title_;
    QListWidget* slides_;
    SlideForm* form_;
    Chip* add_ = nullptr;
    Chip* up_ = nullptr;
    Chip* down_ = nullptr;
    Chip* remove_ = nullptr;
    Chip* replace_ = nullptr;
    Chip* undo_ = nullptr;
    Chip* present_ = nullptr;
    Chip* save_ = nullptr;
};

} // namespace lastmove
