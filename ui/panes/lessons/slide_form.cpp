#include "ui/panes/lessons/slide_form.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/figures/figure.h"
#include "ui/model/lessons/lesson_document.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

#include <algorithm>
#include <utility>

namespace lastmove {

SlideForm::SlideForm(LessonDocument& document)
    : document_(document),
      title_(new QLineEdit),
      caption_(new QPlainTextEdit),
      answer_(new QPlainTextEdit),
      tooLong_(new Label(TextRole::Small, Label::Ink::Error)),
      view_(new QComboBox),
      stepSize_(new QComboBox),
      range_(new QSpinBox) {
    title_->setObjectName("title-field");
    caption_->setObjectName("caption-field");
    answer_->setObjectName("answer-field");
    view_->setObjectName("slide-view");
    stepSize_->setObjectName("step-size");
    range_->setObjectName("range");
    title_->setMaxLength(Slide::longestTitle);
    range_->setRange(0, 1'000'000);
    QBoxLayout* layout = column(this, 0, 5);
    for (QWidget* each : std::initializer_list<QWidget*>{title_, caption_, answer_, tooLong_, view_,
                                                         stepSize_, range_}) {
        setTextRole(*each, TextRole::Small);
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(each);
    }
    tooLong_->hide();
    bind(*caption_, &Slide::caption);
    bind(*answer_, &Slide::answer);
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        document_.editCurrent([&](Slide& slide) { slide.title = text; });
    });
    connect(view_, &QComboBox::activated, this, [this](int index) {
        document_.editCurrent([&](Slide& slide) {
            slide.figure = view_->currentData().toString();
            slide.view = slide.figure.isEmpty() ? static_cast<SlideView>(index) : SlideView::Figure;
        });
    });
    connect(stepSize_, &QComboBox::activated, this, [this](int index) {
        document_.editCurrent([&](Slide& slide) { slide.stepSize = static_cast<StepSize>(index); });
    });
    connect(range_, &QSpinBox::valueChanged, this, [this](int range) {
        if (!filling_) {
            document_.editCurrent([&](Slide& slide) { slide.range = static_cast<Count>(range); });
        }
    });
}

// Text past the limit stays in the field, to be shortened, but not in the slide.
void SlideForm::bind(QPlainTextEdit& field, QString Slide::* text) {
    field.setTabChangesFocus(true);
    connect(&field, &QPlainTextEdit::textChanged, this, [this, &field, text] {
        const QString typed = field.toPlainText();
        tooLong_->say(typed.size() > Slide::longestCaption
                          ? Tr::tr("A slide keeps the first %1 characters, and this has %2.")
                                .arg(Slide::longestCaption)
                                .arg(typed.size())
                          : QString());
        if (!filling_) {
            document_.editCurrent(
                [&](Slide& slide) { slide.*text = typed.left(Slide::longestCaption); });
        }
    });
}

void SlideForm::showSlide() {
    setHidden(document_.lesson().slides.empty());
    if (isHidden()) {
        return;
    }
    const QScopedValueRollback<bool> filling(filling_, true);
    const Slide& slide = document_.lesson().slides[document_.current()];
    if (title_->text() != slide.title) {
        title_->setText(slide.title);
        title_->setCursorPosition(0);
    }
    for (const auto& [field, text] :
         {std::pair{caption_, slide.caption}, {answer_, slide.answer}}) {
        if (field->toPlainText().left(Slide::longestCaption) != text) {
            field->setPlainText(text);
        }
    }
    const bool steps = slide.view == SlideView::Tab && slide.scene.page == Page::Steps;
    const bool unfolds = slide.view == SlideView::Tab && slide.scene.page == Page::Proof;
    view_->setCurrentIndex(slide.view == SlideView::Figure ? view_->findData(slide.figure)
                                                           : static_cast<int>(slide.view));
    stepSize_->setCurrentIndex(static_cast<int>(slide.stepSize));
    stepSize_->setVisible(steps);
    range_->setVisible(steps || unfolds);
    if (const int range = static_cast<int>(std::min<Count>(slide.range, 1'000'000));
        !range_->hasFocus() || range != range_->value()) {
        range_->setPrefix((steps ? Tr::tr("Cells to fill:") : Tr::tr("Levels to unfold:")) + u' ');
        range_->setSpecialValueText(steps ? Tr::tr("Fill every cell") : Tr::tr("Unfold what fits"));
        range_->setValue(range);
    }
}

void SlideForm::retranslate() {
    title_->setPlaceholderText(Tr::tr("Title of the slide"));
    caption_->setPlaceholderText(Tr::tr("Caption"));
    answer_->setPlaceholderText(Tr::tr("Answer, hidden until the last press"));
    title_->setAccessibleName(title_->placeholderText());
    for (QPlainTextEdit* field : {caption_, answer_}) {
        field->setAccessibleName(field->placeholderText());
        field->setFixedHeight(scaled(64));
    }
    view_->clear();
    view_->addItems({Tr::tr("Show the tab"), Tr::tr("Ask who wins"),
                     Tr::tr("Show the XOR in binary"), Tr::tr("Show the text alone")});
    for (const QString& id : course::figureIds()) {
        view_->addItem(Tr::tr("Step through: %1").arg(course::titleOfFigure(id)), id);
    }
    stepSize_->clear();
    stepSize_->addItems({Tr::tr("Each press: one step"), Tr::tr("Each press: one cell"),
                         Tr::tr("Vote on each cell"), Tr::tr("One press: all cells")});
    view_->setAccessibleName(Tr::tr("What the slide shows"));
    stepSize_->setAccessibleName(Tr::tr("Step size"));
    range_->setAccessibleName(Tr::tr("Range"));
    showSlide();
}

} // namespace lastmove
