#pragma once

#include "ui/model/games/problem.h"
#include "ui/model/lessons/lesson.h"

#include <QWidget>

#include <functional>
#include <vector>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace lastmove {

class JobRunner;
class Label;
class LessonDocument;
class Link;
class SceneStore;

/// What the lesson's current slide shows. Only the choices that matter to it are on show.
class PictureForm : public QWidget {
    Q_OBJECT

public:
    /// The store has the games that can be chosen.
    PictureForm(LessonDocument& document, const SceneStore& store);

    void showSlide();
    void retranslate();

signals:
    void setUpAsked();

private:
    using Choose = std::function<void(Slide&, const QString& id)>;

    QComboBox* addChoice(const char* name, const Choose& choose);
    void addSwitch(const char* name, bool Slide::* member);
    void readPosition();
    void listGames(const Slide& slide);
    void listVariants(const Slide& slide);
    void showRange(const Slide& slide);

    LessonDocument& document_;
    const SceneStore& store_;
    SharedProblem problem_;
    /// The slide's place and picture when the fields were last filled.
    std::optional<std::pair<std::size_t, Slide>> shown_;
    JobRunner* search_;
    QLayout* fields_;
    QComboBox* kind_ = nullptr;
    QComboBox* game_ = nullptr;
    /// The method, or the chart.
    QComboBox* variant_ = nullptr;
    QComboBox* language_ = nullptr;
    QComboBox* stepSize_ = nullptr;
    QLineEdit* position_;
    QSpinBox* range_;
    std::vector<std::pair<QCheckBox*, bool Slide::*>> switches_;
    Link* setUp_;
    Label* error_;
};

} // namespace lastmove
