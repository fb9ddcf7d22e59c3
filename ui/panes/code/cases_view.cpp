#include "ui/panes/code/cases_view.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/files.h"
#include "ui/model/text/judge.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/board/board_painter.h"

namespace lastmove {

CasesView::CasesView(const FileChooser& files)
    : title_(new Label(TextRole::Caption, Label::Ink::Muted)),
      canvas_(new Canvas(std::bind_front(&CasesView::paintCases, this))),
      export_(new ExportButton(files, {[this] { return fileNameFor(problem_->id()) + "-cases"; },
                                       [this] {
                                           return canvas_->picture(joinTitles(
                                               problem_->statement().title, title_->text()));
                                       }})) {
    export_->setEnabled(false);
    canvas_->setObjectName("cases");
    QBoxLayout* layout = column(this, 12, 4);
    QBoxLayout* head = row(nullptr, 0, 8);
    head->addWidget(title_, 1);
    head->addWidget(export_);
    layout->addLayout(head);
    layout->addWidget(canvas_, 1);
}

void CasesView::showCases(SharedProblem problem, const Judgement* judgement, bool hideAnswers) {
    canvas_->update();
    cases_.clear();
    export_->setEnabled(judgement != nullptr);
    if (judgement == nullptr) {
        return;
    }
    problem_ = std::move(problem);
    cases_ = judgement->firstCases;
    answers_ =
        hideAnswers ? QStringList() : QString::fromLatin1(judgement->output.left(200)).split(u'\n');
    title_->setText(judgement->cases > cases_.size()
                        ? Tr::tr("The first cases, and the right output")
                        : Tr::tr("The cases, and the right output"));
    QStringList spoken;
    for (qsizetype index = 0; const Position& each : cases_) {
        spoken << problem_->words->describe(each) + " → " + answers_.value(index++, "?");
    }
    canvas_->setAccessibleName(spoken.join(u'\n'));
}

void CasesView::paintCases(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const double forAnswer = scaled(160);
    QRectF line(
        area.topLeft(),
        QSizeF(area.width(), area.height() / real(std::max<std::size_t>(cases_.size(), 1))));
    for (qsizetype index = 0; const Position& each : cases_) {
        paintPosition(painter, line.adjusted(0, scaled(3), -forAnswer, -scaled(3)), *problem_, each,
                      colours, cases_);
        drawFitted(painter, line.adjusted(line.width() - forAnswer + scaled(16), 0, 0, 0),
                   "→ " + answers_.value(index++, "?"), fontOf(TextRole::LargeCode), colours.text,
                   Qt::AlignLeft | Qt::AlignVCenter);
        line.translate(0, line.height());
    }
}

} // namespace lastmove
