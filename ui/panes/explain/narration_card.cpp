#include "ui/panes/explain/narration_card.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/problem.h"

#include <QEvent>
#include <QTextBrowser>

#include <algorithm>

namespace lastmove {
namespace {

QString paragraph(const QString& text, const QString& style = {}) {
    return QStringLiteral("<p style='margin:0 0 3px 0;%1'>%2</p>").arg(style, text.toHtmlEscaped());
}

// The options just before a step stay in view, as what it builds on.
Count stepsRecalled(const steps::Run& run, steps::Cursor cursor) {
    const steps::StepKind kind = run.kindAt(cursor);
    const steps::StepKind before = run.kindAt(run.previous(cursor));
    if (kind == steps::StepKind::Try || kind == steps::StepKind::Mark) {
        return std::min<Count>(cursor.step, 2);
    }
    const bool follows = (kind == steps::StepKind::Win && before == steps::StepKind::Try) ||
                         before == steps::StepKind::CountLosses ||
                         before == steps::StepKind::BandEnds;
    return follows ? std::min<Count>(cursor.step, 1) : 0;
}

} // namespace

NarrationCard::NarrationCard()
    : heading_(new Label(TextRole::Caption, Label::Ink::Muted)), text_(new QTextBrowser) {
    heading_->setObjectName("heading");
    text_->setObjectName("narration");
    // Not a label, which would lay a long winning line out many times over to find its size.
    setTextRole(*text_, TextRole::Lead);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFocusPolicy(Qt::TabFocus);
    text_->document()->setDocumentMargin(0);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    text_->setMinimumHeight(100);
    QBoxLayout* layout = column(this, 12, 4);
    layout->setContentsMargins(14, 10, 8, 8);
    layout->addWidget(heading_);
    layout->addWidget(text_, 1);
    text_->installEventFilter(this);
}

bool NarrationCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        update();
    }
    return false;
}

// The text has no frame of its own to show the focus in.
void NarrationCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    if (text_->hasFocus()) {
        QPainter painter(this);
        drawBox(painter, rect(), 10, {}, coloursOf(*this).win.solid, 2);
    }
}

void NarrationCard::showStep(const Problem& problem, const steps::Run& run, steps::Cursor cursor,
                             const std::optional<steps::Feedback>& feedback) {
    const auto narrate = [&](steps::Cursor each) {
        return problem.narrator->narrate(run, each, *problem.words);
    };
    steps::Narration narration = narrate(cursor);
    heading_->setText(narration.heading);
    text_->setAccessibleName(narration.heading);
    if (feedback) {
        text_->setHtml(paragraph(markOf(*feedback), "font-weight:600") +
                       paragraph(feedback->reason));
        return;
    }
    QString html;
    for (Count back = stepsRecalled(run, cursor); back > 0; --back) {
        html += paragraph(narrate({cursor.cell, cursor.step - back}).sentences.front(),
                          "color:" + coloursOf(*this).muted.name());
    }
    html += paragraph(narration.sentences.takeFirst(), "font-weight:600");
    for (const QString& sentence : narration.sentences) {
        html += paragraph(sentence);
    }
    text_->setHtml(html);
}

} // namespace lastmove
