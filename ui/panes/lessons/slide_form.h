#pragma once

#include "ui/model/lessons/lesson.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace lastmove {

class Label;
class LessonDocument;

/// The fields of the lesson's current slide.
class SlideForm : public QWidget {
public:
    explicit SlideForm(LessonDocument& document);

    void showSlide();
    void retranslate();

private:
    void bind(QPlainTextEdit& field, QString Slide::* text);

    LessonDocument& document_;
    bool filling_ = false;
    QLineEdit* title_;
    QPlainTextEdit* caption_;
    QPlainTextEdit* answer_;
    Label* tooLong_;
    QComboBox* view_;
    QComboBox* stepSize_;
    QSpinBox* range_;
};

} // namespace lastmove
