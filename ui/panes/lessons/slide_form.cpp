#include "ui/panes/lessons/slide_form.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/lessons/lesson_document.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

#include <algorithm>

namespace lastmove {

SlideForm::SlideForm(LessonDocument& document)
    : document_(document),
      title_(new QLineEdit),
      caption_(new QPlainTextEdit),
      answer_(new QPlainTextEdit),
      tooLong_(new Label(TextRole::Small, Label::Ink::Error)),
      markdown_(new QCheckBox),
      syntax_(new Label(TextRole::Small, Label::Ink::Muted)) {
    title_->setObjectName("title-field");
    caption_->setObjectName("caption-field");
    answer_->setObjectName("answer-field");
    tooLong_->setObjectName("too-long");
    markdown_->setObjectName("markdown");
    title_->setMaxLength(Slide::longestTitle);
    setTextRole(*title_, TextRole::Strong);
    setTextRole(*markdown_, TextRole::Small);

    QBoxLayout* texts = row(nullptr, 0, 6);
    texts->addWidget(caption_, 3);
    texts->addWidget(answer_, 2);
    QBoxLayout* formatting = row(nullptr, 0, 8);
    formatting->addWidget(markdown_);
    formatting->addWidget(syntax_, 1);
    QBoxLayout* layout = column(this, 0, 5);
    layout->addWidget(title_);
    layout->addLayout(texts, 1);
    layout->addWidget(tooLong_);
    layout->addLayout(formatting);
    tooLong_->hide();

    bind(*caption_, &Slide::caption);
    bind(*answer_, &Slide::answer);
    connect(title_, &QLineEdit::textEdited, this,
            [this](const QString& text) { type(*title_, &Slide::title, text); });
    connect(markdown_, &QCheckBox::clicked, this, [this](bool on) {
        document_.editCurrent([&](Slide& slide) { slide.isMarkdown = on; });
    });
}

// Text past the limit stays in the field, to be shortened, but not in the slide.
void SlideForm::bind(QPlainTextEdit& field, QString Slide::* text) {
    field.setTabChangesFocus(true);
    field.setUndoRedoEnabled(false);
    field.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&field, &QPlainTextEdit::textChanged, this, [this, &field, text] {
        showLength();
        if (filling_) {
            return;
        }
        type(field, text, field.toPlainText().left(Slide::longestCaption));
        if (&field == answer_) {
            emit answerTyped();
        }
    });
}

// Undo takes typing back a word at a time.
void SlideForm::type(const QWidget& field, QString Slide::* text, const QString& typed) {
    document_.editCurrent([&](Slide& slide) { slide.*text = typed; },
                          field.objectName() + QString::number(typed.simplified().count(u' ')));
}

void SlideForm::showLength() {
    const qsizetype length =
        std::max(caption_->toPlainText().size(), answer_->toPlainText().size());
    tooLong_->say(length > Slide::longestCaption
                      ? Tr::tr("A slide keeps the first %1 characters, and this has %2.")
                            .arg(Slide::longestCaption)
                            .arg(length)
                      : QString());
}

void SlideForm::showSlide() {
    const Slide* slide = document_.currentSlide();
    if (slide == nullptr) {
        return;
    }
    const QScopedValueRollback<bool> filling(filling_, true);
    if (title_->text() != slide->title) {
        title_->setText(slide->title);
    }
    for (const auto& [field, text] :
         {std::pair{caption_, slide->caption}, {answer_, slide->answer}}) {
        if (field->toPlainText().left(Slide::longestCaption) != text) {
            field->setPlainText(text);
            field->moveCursor(QTextCursor::End);
        }
    }
    markdown_->setChecked(slide->isMarkdown);
    syntax_->setText(slide->isMarkdown
                         ? Tr::tr("*italic*, **bold**, - list, four spaces for code, $a_i + 2^k$")
                         : Tr::tr("The text is shown just as it is typed."));
}

void SlideForm::startTyping() {
    title_->setFocus();
    title_->selectAll();
}

void SlideForm::retranslate() {
    title_->setPlaceholderText(Tr::tr("Title of the slide"));
    caption_->setPlaceholderText(Tr::tr("Text, or a question for the class"));
    answer_->setPlaceholderText(Tr::tr("Answer, hidden until the last press"));
    title_->setAccessibleName(title_->placeholderText());
    for (QPlainTextEdit* field : {caption_, answer_}) {
        field->setAccessibleName(field->placeholderText());
        field->setMinimumHeight(scaled(84));
    }
    markdown_->setText(Tr::tr("Formatting"));
    showSlide();
}

} // namespace lastmove
