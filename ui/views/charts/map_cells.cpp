#include "ui/views/charts/map_cells.h"

#include "ui/kit/theme/drawing.h"
#include "ui/model/games/words.h"
#include "ui/views/charts/plot.h"

#include <QPaintEngine>

#include <cmath>
#include <map>

namespace lastmove::charts {
namespace {

// A ring where the rule says a loss, and a cross wherever it is wrong.
void drawGuess(QPainter& painter, const QRectF& cell, Outcome guessed, bool wrong,
               const QColor& ink) {
    const double radius = std::min(cell.width(), cell.height()) * 0.36;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink, std::max(1.1, radius / 6)));
    if (guessed == Outcome::Loss) {
        painter.drawEllipse(cell.center(), radius, radius);
    }
    for (const double slope : {0.7, -0.7}) {
        const QPointF arm(0.7 * radius, slope * radius);
        if (wrong) {
            painter.drawLine(cell.center() - arm, cell.center() + arm);
        }
    }
}

class CellPainter {
public:
    CellPainter(QSizeF cell, const Colours& colours)
        : colours_(colours),
          side_(std::min(cell.width(), cell.height())),
          size_(cell - (side_ >= 9 ? QSizeF(2, 2) : QSizeF(0.7, 0.7))),
          font_(fontOf(TextRole::Strong)) {
        font_.setPixelSize(std::clamp(static_cast<int>(side_ * 0.62), 1, scaled(20)));
    }

    void draw(QPainter& painter, QPointF centre, std::optional<Outcome> outcome,
              std::optional<Outcome> guessed, std::optional<Outcome> drawCountsAs = {}) const {
        const QRectF box = boxAt(centre);
        const bool loses = outcome == Outcome::Loss;
        const QColor& fill = loses ? colours_.loss.solid : colours_.of(outcome).soft;
        if (side_ >= 9) {
            drawBox(painter, box, std::min(side_ / 6, 4.0), fill);
        } else {
            painter.fillRect(box, fill);
        }
        const bool isWrong = guessed != (outcome ? outcome : drawCountsAs);
        if (guessed && (guessed == Outcome::Loss || isWrong)) {
            drawGuess(painter, box, *guessed, isWrong, loses ? colours_.onSolid : colours_.text);
        } else if (outcome && side_ >= (loses ? 11 : 19)) {
            drawFitted(painter, box, letterOf(*outcome), font_,
                       loses ? colours_.onSolid : colours_.win.ink);
        } else if (!outcome && drawCountsAs && side_ >= 19) {
            drawFitted(painter, box, "0", font_, colours_.neutral.ink);
        }
    }

    /// A cell with a number in it, where there is room for that.
    void drawValue(QPainter& painter, QPointF centre, std::optional<Outcome> outcome,
                   const QString& text) const {
        const bool loses = outcome == Outcome::Loss;
        const QRectF box = boxAt(centre);
        drawBox(painter, box, std::min(side_ / 6, 4.0),
                loses ? colours_.loss.solid : colours_.of(outcome).soft);
        // A number with no room must not look like none.
        const bool fits = box.width() >= 5.0 * static_cast<double>(text.size());
        if (side_ >= 12) {
            drawFitted(painter, box.adjusted(1, 0, -1, 0), fits ? text : QStringLiteral("…"), font_,
                       loses ? colours_.onSolid : colours_.of(outcome).ink);
        }
    }

    void outline(QPainter& painter, QPointF centre, std::optional<Outcome> outcome) const {
        const double radius = std::min(side_ / 6, 4.0);
        drawBox(painter, boxAt(centre), radius, {}, colours_.neutral.solid, side_ >= 14 ? 1.5 : 1);
        // On the solid colour of a loss, that line would not show.
        if (outcome == Outcome::Loss) {
            drawBox(painter, boxAt(centre).adjusted(-2, -2, 2, 2), radius + 2, {}, colours_.text,
                    1.5);
            drawBox(painter, boxAt(centre), radius, {}, colours_.card, 1.5);
        }
    }

    /// The same as draw(), from a picture for each quarter of a pixel, which is ten times as quick.
    void stamp(QPainter& painter, QPointF centre, std::optional<Outcome> outcome) {
        const double ratio = painter.device()->devicePixelRatio();
        const QPoint quarters = (boxAt(centre).topLeft() * ratio * 4).toPoint();
        const QPoint phase(quarters.x() & 3, quarters.y() & 3);
        QImage& picture = stamps_[{outcome, phase.x(), phase.y()}];
        if (picture.isNull()) {
            picture =
                QImage((size_ * ratio).toSize() + QSize(2, 2), QImage::Format_ARGB32_Premultiplied);
            picture.fill(Qt::transparent);
            picture.setDevicePixelRatio(ratio);
            QPainter own(&picture);
            own.setRenderHint(QPainter::Antialiasing);
            draw(own, QRectF(QPointF(phase) / 4 / ratio, size_).center(), outcome, {});
        }
        painter.drawImage(QPointF(quarters - phase) / 4 / ratio, picture);
    }

private:
    QRectF boxAt(QPointF centre) const {
        return {centre - QPointF(size_.width(), size_.height()) / 2, size_};
    }

    const Colours& colours_;
    double side_;
    QSizeF size_;
    QFont font_;
    std::map<std::tuple<std::optional<Outcome>, int, int>, QImage> stamps_;
};

} // namespace

void drawMapCells(QPainter& painter, const ChartData& data, const Plot& plot,
                  const Colours& colours) {
    CellPainter cells(plot.cellSize(), colours);
    const bool toPixels = painter.paintEngine()->type() == QPaintEngine::Raster &&
                          painter.worldTransform().isIdentity();
    for (Count index = 0; index < data.size; ++index) {
        const Mark mark = data.mark(index);
        if (mark.isBlank) {
            continue;
        }
        if (index < data.guessed.size()) {
            cells.draw(painter, plot.pointOf(mark), mark.outcome, data.guessed[index],
                       data.drawCountsAs);
        } else if (data.cellText) {
            cells.drawValue(painter, plot.pointOf(mark), mark.outcome, data.cellText(index));
        } else if (toPixels) {
            cells.stamp(painter, plot.pointOf(mark), mark.outcome);
        } else {
            cells.draw(painter, plot.pointOf(mark), mark.outcome, {});
        }
    }
    for (const Count index : data.movesTo) {
        const Mark mark = data.mark(index);
        cells.outline(painter, plot.pointOf(mark), mark.outcome);
    }
}

} // namespace lastmove::charts
