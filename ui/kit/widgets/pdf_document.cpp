#include "ui/kit/widgets/pdf_document.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace lastmove {
namespace {

bool readsWithoutShaping(QChar character) {
    const QChar::Script script = character.script();
    return !character.isSurrogate() &&
           (script == QChar::Script_Common || script == QChar::Script_Latin ||
            script == QChar::Script_Greek || script == QChar::Script_Cyrillic);
}

/// Hands all drawing on to Qt's writer, with each character as its own plain glyph.
///
/// Beside a digit or a capital, Inter swaps a colon, a bracket or a sign for a raised form. No
/// character maps to that form, so Qt cannot say in the PDF what it stands for. Qt 6.4 cannot turn
/// off that one feature, and a font with no shaping at all would break Arabic names.
class PlainGlyphEngine final : public QPaintEngine {
public:
    explicit PlainGlyphEngine(QPdfWriter& writer) : QPaintEngine(AllFeatures), writer_(writer) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return out_.begin(&writer_); }
    bool end() override { return out_.end(); }

    void updateState(const QPaintEngineState& now) override {
        const DirtyFlags changed = now.state();
        // First, as a clip is given in the new coordinates.
        if (changed.testFlag(DirtyTransform)) {
            out_.setTransform(now.transform());
        }
        if (changed.testFlag(DirtyClipPath)) {
            out_.setClipPath(now.clipPath(), now.clipOperation());
        }
        if (changed.testFlag(DirtyClipRegion)) {
            out_.setClipRegion(now.clipRegion(), now.clipOperation());
        }
        if (changed.testFlag(DirtyClipEnabled)) {
            out_.setClipping(now.isClipEnabled());
        }
        out_.setPen(now.pen());
        out_.setBrush(now.brush());
        out_.setBrushOrigin(now.brushOrigin());
        out_.setOpacity(now.opacity());
    }

    void drawPath(const QPainterPath& path) override { out_.drawPath(path); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode) {
            out_.drawPolyline(points, count);
        } else {
            out_.drawPolygon(points, count,
                             mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        }
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        out_.drawPixmap(box, pixmap, part);
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags flags) override {
        out_.drawImage(box, image, part, flags);
    }

    void drawTiledPixmap(const QRectF& box, const QPixmap& tile, const QPointF& start) override {
        out_.drawTiledPixmap(box, tile, start);
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QString text = item.text().normalized(QString::NormalizationForm_C);
        if (text.isEmpty() || item.renderFlags().testFlag(QTextItem::RightToLeft) ||
            !std::ranges::all_of(text, readsWithoutShaping)) {
            out_.drawTextItem(start, item);
            return;
        }
        QFont font = item.font();
        // Or the painter would put its own size and weight in place of those that were inherited.
        font.setResolveMask(QFont::AllPropertiesResolved);
        font.setStyleStrategy(QFont::PreferNoShaping);
        // The painter draws these lines itself.
        font.setUnderline(false);
        font.setStrikeOut(false);
        // Without its kerning, the text must still end where it was laid out to.
        const double excess = QFontMetricsF(font, &writer_).horizontalAdvance(text) - item.width();
        font.setLetterSpacing(QFont::AbsoluteSpacing, -excess / static_cast<double>(text.size()));
        out_.setFont(font);
        out_.drawText(start, text);
    }

private:
    QPdfWriter& writer_;
    QPainter out_;
};

/// Where characters share a glyph, Qt names the lowest: a tab for a space, and in some Chinese
/// fonts a radical for the character of the same shape.
char16_t characterMeant(char16_t named) {
    if (named == u'\t') {
        return u' ';
    }
    const bool isRadical = named >= 0x2f00 && named <= 0x2fd5;
    return isRadical ? QChar(named).decomposition().front().unicode() : named;
}

/// A line reads "<first glyph> <last glyph>", and then their characters, each as "<00e9>". Its
/// length is kept, as the file's index counts bytes.
void correctCharacters(QByteArray& line) {
    constexpr qsizetype glyphsLength = 13;
    for (qsizetype at = line.indexOf('<', glyphsLength); at >= 0; at = line.indexOf('<', at + 1)) {
        const char16_t meant = characterMeant(line.mid(at + 1, 4).toUShort(nullptr, 16));
        line.replace(at + 1, 4, QByteArray::number(meant, 16).rightJustified(4, '0'));
    }
}

} // namespace

PdfDocument::PdfDocument(const QString& title, const QPageLayout& layout)
    : writer_(&buffer_), engine_(std::make_unique<PlainGlyphEngine>(writer_)) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setResolution(dotsPerInch);
    writer_.setPageLayout(layout);
    writer_.setTitle(title);
}

PdfDocument::~PdfDocument() = default;

QByteArray PdfDocument::bytes() const {
    const QByteArray opening = " beginbfrange\n";
    QByteArray file = buffer_.data();
    for (qsizetype at = file.indexOf(opening); at >= 0; at = file.indexOf(opening, at)) {
        at += opening.size();
        while (file.mid(at, 1) == "<") {
            QByteArray line = file.mid(at, file.indexOf('\n', at) - at);
            correctCharacters(line);
            file.replace(at, line.size(), line);
            at += line.size() + 1;
        }
    }
    return file;
}

int PdfDocument::metric(PaintDeviceMetric which) const {
    switch (which) {
    case PdmWidth:
        return writer_.width();
    case PdmHeight:
        return writer_.height();
    case PdmWidthMM:
        return writer_.widthMM();
    case PdmHeightMM:
        return writer_.heightMM();
    case PdmNumColors:
        return writer_.colorCount();
    case PdmDepth:
        return writer_.depth();
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return dotsPerInch;
    }
}

} // namespace lastmove
