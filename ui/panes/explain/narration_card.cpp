#include "ui/panes/explain/narration_card.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/typeset.h"

#include <QEvent>
#include <QMetaObject>
#include <QTextBrowser>

#include <algorithm>

namespace lastmove {
namespace {

QString paragraph(const QString& text, const QString& style = {}) {
    return QStringLiteral("<p style='margin:0 0 1px 0;%1'>%2</p>").arg(style, typeset(text));
}

QString sized(const QString& html, double pixels) {
    return QStringLiteral("<body style='font-size:%1px'>%2</body>")
        .arg(QString::number(scaled(pixels)), html);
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
    : heading_(oneLineLabel(TextRole::Caption, Label::Ink::Muted)), text_(new QTextBrowser) {
    heading_->setObjectName("heading");
    text_->setObjectName("narration");
    // Not a label, which would lay a long winning line out many times over to find its size.
    setTextRole(*text_, TextRole::Lead);
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFocusPolicy(Qt::TabFocus);
    text_->document()->setDocumentMargin(0);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QBoxLayout* layout = column(this, 0, 1);
    layout->setContentsMargins(14, 6, 8, 4);
    // Outside any layout, or each new heading would have the whole window laid out again.
    auto* headingLine = new QWidget;
    heading_->setParent(headingLine);
    layout->addWidget(headingLine);
    layout->addWidget(text_, 1);
    text_->installEventFilter(this);
}

bool NarrationCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        update();
    } else if (event->type() == QEvent::Resize) {
        QMetaObject::invokeMethod(this, &NarrationCard::fitText, Qt::QueuedConnection);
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
    recalled_.clear();
    if (feedback) {
        narration.sentences = {markOf(*feedback), feedback->reason};
    } else {
        for (Count back = stepsRecalled(run, cursor); back > 0; --back) {
            recalled_ += paragraph(narrate({cursor.cell, cursor.step - back}).sentences.front(),
                                   "color:" + coloursOf(*this).muted.name());
        }
    }
    letters_ = static_cast<Count>(narration.sentences.join(QString()).size());
    html_ = paragraph(narration.sentences.takeFirst(), "font-weight:600");
    if (!narration.sentences.isEmpty()) {
        html_ += paragraph(joinSentences(narration.sentences));
    }
    fitText();
}

// The largest type at which it all shows. Only a very long line of play has to scroll.
void NarrationCard::fitText() {
    heading_->parentWidget()->setFixedHeight(heading_->fontMetrics().height());
    heading_->resize(text_->width(), heading_->fontMetrics().height());
    const auto fits = [this](const QString& html, double pixels) {
        text_->setHtml(sized(html, pixels));
        // A scroll bar left by the last text would make this one look longer.
        if (text_->document()->textWidth() != text_->width()) {
            text_->document()->setTextWidth(text_->width());
        }
        return text_->document()->size().height() <= text_->height();
    };
    // Laying out takes time, so a size is tried only if the letters alone would not overflow.
    const auto couldFit = [this](double pixels) {
        return real(letters_) * std::pow(scaled(pixels), 2) * 0.55 <=
               text_->width() * text_->height();
    };
    if (!recalled_.isEmpty() && fits(recalled_ + html_, 18)) {
        return;
    }
    for (const double pixels : {18.0, 15.5, 13.5, 12.0}) {
        if (couldFit(pixels) && fits(html_, pixels)) {
            return;
        }
    }
    // What has to scroll anyway may as well be easy to read.
    constexpr double smallest = 11;
    text_->setHtml(sized(html_, couldFit(smallest) ? smallest : 13.5));
}

} // namespace lastmove
