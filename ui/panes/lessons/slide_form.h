#pragma once

#include "ui/model/lessons/lesson.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace lastmove {

class Label;
class LessonDocument;

/// The words of the lesson's current slide.
class SlideForm : public QWidget {
    Q_OBJECT

public:
    explicit SlideForm(LessonDocument& document);

    void showSlide();
    void retranslate();
    void startTyping();

signals:
    void answerTyped();

private:
    void bind(QPlainTextEdit& field, QString Slide::* text);
    void type(const QWidget& field, QString Slide::* text, const QString& typed);
    void showLength();

    LessonDocument& document_;
    bool filling_ = false;
    QLineEdit* title_;
    QPlainTextEdit* caption_;
    QPlainTextEdit* answer_;
    Label* tooLong_;
    QCheckBox* markdown_;
    Label* syntax_;
};

} // namespace lastmove
