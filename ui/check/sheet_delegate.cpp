#include "ui/check/sheet_delegate.h"

#include "ui/check/sheet_model.h"
#include "ui/games/words.h"
#include "ui/theme/drawing.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>

namespace lastmove {
namespace {

using CellMark = SheetModel::CellMark;

std::optional<Outcome> outcomeIn(const QString& text) {
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss}) {
        if (text == letterOf(outcome)) {
            return outcome;
        }
    }
    return std::nullopt;
}

// Each mark has a shape of its own: a tick, a cross in a solid ring, an arrow in a dashed one.
void drawMark(QPainter& painter, const QRectF& box, CellMark mark, const Colours& colours) {
    const double size = scaled(10) / 4.0;
    const QPointF centre(box.right() - scaled(5.5), box.top() + scaled(6));
    const auto stroke = [&](std::initializer_list<QPointF> points) {
        QPolygonF line;
        for (const QPointF point : points) {
            line << centre + point * size;
        }
        painter.drawPolyline(line);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark == CellMark::Right) {
        painter.setPen(QPen(colours.muted, 1.4));
        stroke({{-1, 0}, {-0.3, 0.8}, {1, -0.9}});
        return;
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.error, 2, mark == CellMark::Carried ? Qt::DotLine : Qt::SolidLine));
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), scaled(5), scaled(5));
    painter.setPen(QPen(colours.error, 1.6));
    if (mark == CellMark::Carried) {
        stroke({{-1.2, 0}, {0.8, 0}});
        stroke({{-0.1, -0.9}, {0.8, 0}, {-0.1, 0.9}});
    } else if (mark == CellMark::Slip) {
        stroke({{-1, -0.8}, {0.7, 0.9}});
        stroke({{-1, 0.9}, {0.7, -0.8}});
    }
}

} // namespace

QStringList SheetDelegate::linesOf(const QString& text) {
    const QStringList lines = text.split(" · ");
    return lines.size() == 2 ? lines : QStringList(text);
}

void SheetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& place) const {
    const auto& model = *static_cast<const SheetModel*>(place.model());
    const Colours& colours = coloursOf(themeOf(option.palette));
    const CellRef cell = SheetModel::cellOf(place);
    const QString text = model.sheet().at(cell).simplified();
    const bool takesAnswer = model.isAnswerCell(cell);
    const bool spare =
        cell.row >= model.sheet().rows.size() || cell.column >= model.sheet().rows[cell.row].size();
    const Tone& tone = colours.of(outcomeIn(text));
    const QRectF box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
    painter->save();
    painter->fillRect(option.rect, colours.card);
    if (takesAnswer) {
        drawBox(*painter, box, scaled(5), tone.soft);
    } else if (text.isEmpty() && !spare) {
        drawBox(*painter, box, scaled(5), {}, colours.border);
    }
    const QFont font = fontOf(takesAnswer ? TextRole::Strong : TextRole::Small);
    const bool title = option.rect.width() > scaled(200);
    const QStringList lines = linesOf(text);
    QRectF lineBox(box.topLeft(),
                   QSizeF(box.width(), box.height() / static_cast<double>(lines.size())));
    for (const QString& line : lines) {
        drawFitted(*painter, lineBox,
                   QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width()), font,
                   takesAnswer ? tone.ink : colours.muted,
                   title ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        lineBox.translate(0, lineBox.height());
    }
    if (const CellMark mark = model.markAt(cell); mark != CellMark::None) {
        drawMark(*painter, box, mark, colours);
    }
    if (option.state.testFlag(QStyle::State_Selected)) {
        drawBox(*painter, option.rect, scaled(6), {},
                option.state.testFlag(QStyle::State_HasFocus) ? colours.text : colours.faint, 2);
    }
    painter->restore();
}

} // namespace lastmove
