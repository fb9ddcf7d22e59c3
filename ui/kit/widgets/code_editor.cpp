#include "ui/kit/widgets/code_editor.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/syntax_colours.h"

#include <QPainter>
#include <QTextBlock>

namespace lastmove {

CodeEditor::CodeEditor()
    : colours_(
          new SyntaxColours(*document(), [this]() -> const Colours& { return coloursOf(*this); })),
      margin_(new Canvas([this](QPainter& painter, const QRectF& /*area*/,
                                const Colours& /*colours*/) { paintLineNumbers(painter); })) {
    margin_->setParent(this);
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setTextRole(*this, TextRole::Code);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::fitMargin);
    connect(this, &QPlainTextEdit::updateRequest, margin_, qOverload<>(&QWidget::update));
}

void CodeEditor::setLanguage(const QStringList& keywords, const QString& commentMark) {
    colours_->setLanguage(keywords, commentMark);
    recolour();
}

void CodeEditor::recolour() {
    // Recolouring is no edit, though it signals one.
    const QSignalBlocker quiet(this);
    colours_->rehighlight();
}

void CodeEditor::makeReadOnly() {
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void CodeEditor::replaceText(const QString& text) {
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
}

void CodeEditor::markFault(qsizetype offset, qsizetype length) {
    const qsizetype size = document()->characterCount() - 1;
    const qsizetype end = std::clamp<qsizetype>(offset + length, 0, size);
    QTextEdit::ExtraSelection fault{QTextCursor(document()), {}};
    fault.cursor.setPosition(static_cast<int>(std::max<qsizetype>(0, std::min(offset, end - 1))));
    fault.cursor.setPosition(static_cast<int>(end), QTextCursor::KeepAnchor);
    fault.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    fault.format.setUnderlineColor(coloursOf(*this).error);
    fault.format.setBackground(coloursOf(*this).highlight);
    setExtraSelections({fault});
}

void CodeEditor::markLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid()) {
        return;
    }
    const QString words = block.text().trimmed();
    const int start = block.position() + static_cast<int>(block.text().indexOf(words));
    markFault(start, words.size());
    QTextCursor cursor(block);
    cursor.setPosition(start);
    setTextCursor(cursor);
}

void CodeEditor::clearFault() {
    setExtraSelections({});
}

bool CodeEditor::event(QEvent* event) {
    const bool result = QPlainTextEdit::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::FontChange || type == QEvent::Show) {
        fitMargin();
    } else if (type == QEvent::PaletteChange) {
        recolour();
    }
    return result;
}

void CodeEditor::fitMargin() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + scaled(8);
    setViewportMargins(width, 0, 0, 0);
    margin_->setGeometry(contentsRect().left(), contentsRect().top(), width,
                         contentsRect().height());
}

void CodeEditor::paintLineNumbers(QPainter& painter) {
    painter.setFont(font());
    painter.setPen(coloursOf(*this).muted);
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && !document()->isEmpty();
         block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height()) {
            break;
        }
        painter.drawText(QRectF(0, top, margin_->width() - scaled(6), fontMetrics().height() + 2),
                         Qt::AlignRight | Qt::AlignTop, QString::number(block.blockNumber() + 1));
    }
}

} // namespace lastmove
