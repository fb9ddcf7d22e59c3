#pragma once

#include "ui/kit/theme/theme.h"

#include <QWidget>

class QPainter;

namespace lastmove {

/// Plain text that keeps room for its longest version, so that the picture above it stays still.
class Caption : public QWidget {
public:
    explicit Caption(TextRole role);

    /// Shows one of `versions`, or any other text in the room that they need.
    void setVersions(const QStringList& versions, int leastLines = 0);
    void setText(const QString& text, bool emphasised);
    const QString& text() const { return text_; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList versions_;
    int leastLines_ = 0;
    QString text_;
    bool emphasised_ = false;
};

/// With at most six lines of its own, as more would push the picture off the screen.
QString withFewBreaks(const QString& text);

/// Wraps text in a box, at the role's size or, if that is too tall, as small as body text.
void drawWrapped(QPainter& painter, const QRectF& box, const QString& text, QFont font,
                 const QColor& colour, Qt::Alignment alignment);

} // namespace lastmove
