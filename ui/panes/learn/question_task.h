#pragma once

#include "ui/panes/learn/task_view.h"
#include "ui/views/lessons/still.h"

class QLineEdit;

namespace lastmove {

class AnswerButton;
class Canvas;
class Chip;
class Label;

/// A picture, above questions that are answered one after another by a button or a number.
class QuestionTask : public TaskView {
public:
    /// `still` is of the slide's last beat. It starts at question `first`, counted from 0.
    QuestionTask(Still still, std::size_t first);

    /// Where it should start next time: 0 again once it is solved.
    std::size_t resumesAt() const { return isSolved_ ? 0 : stop_; }

    QStringList hints() const override;
    void reword(const course::Screen& screen, const std::vector<course::Stop>& stops) override;
    /// For a figure or a chart, whose words are part of the picture.
    void setStill(Still still) { still_ = std::move(still); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const course::Question& question() const { return stops_[stop_].question; }
    void paintPicture(QPainter& painter, const QRectF& area, const Colours& colours) const;
    void showQuestion();
    void choose(std::size_t option);
    void checkNumber();
    void accept();

    Still still_;
    std::vector<course::Stop> stops_;
    std::size_t stop_;
    bool isSolved_ = false;
    Canvas* picture_;
    Label* code_;
    Label* legend_;
    Label* prompt_;
    QLayout* answers_;
    std::vector<AnswerButton*> buttons_;
    QLineEdit* number_;
    Chip* check_;
};

} // namespace lastmove
