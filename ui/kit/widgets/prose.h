#pragma once

#include <QTextDocument>
#include <QTextOption>

class QPainter;

namespace lastmove {

/// Our own rich text, drawn at a multiple of the size of body text.
class Prose {
public:
    /// Below this a text is no use to anyone, so it is cut off instead.
    static constexpr double leastScale = 0.4;

    explicit Prose(const QString& html, Qt::Alignment alignment = Qt::AlignLeft);

    /// 0 for an empty text.
    double heightAt(double width, double scale = 1);
    /// The largest, up to `most`, at which it fits without breaking a word or a line of code.
    double scaleToFit(QSizeF room, double most = 1);
    /// From the top of the box, or round its middle, and smaller than `scale` if need be.
    void draw(QPainter& painter, const QRectF& box, const QColor& colour, double scale = 1,
              Qt::Alignment vertically = Qt::AlignTop);
    void setWrapMode(QTextOption::WrapMode mode);
    /// For colouring its text.
    QTextDocument& document() { return document_; }

private:
    QTextDocument document_;
};

} // namespace lastmove
