#include "ui/panes/check/sheet_delegate.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/theme.h"
#include "ui/model/check/grammar/parts.h"
#include "ui/model/games/words.h"
#include "ui/panes/check/mark_art.h"
#include "ui/panes/check/role_colours.h"
#include "ui/panes/check/sheet_model.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace lastmove::check {
namespace {

std::optional<Outcome> outcomeIn(const QString& text) {
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss}) {
        if (text == letterOf(outcome)) {
            return outcome;
        }
    }
    return std::nullopt;
}

struct CellLook {
    /// Either may be invalid, for none.
    QColor ground;
    QColor outline;
    QColor ink;
    TextRole text = TextRole::Body;
};

CellLook answerLook(const SheetModel& model, CellRef cell, const Colours& colours) {
    const QString text = model.sheet().at(cell);
    if (const std::optional<Score> score = reader::signedNumberIn(text);
        score && model.roles().at(cell) == CellRole::Scores && model.roles().columns.empty()) {
        const Tone& ofScore = colours.of(Worth::ofScore(*score).result());
        return {ofScore.soft, {}, ofScore.ink, TextRole::Strong};
    }
    const Tone& tone = colours.of(outcomeIn(text));
    // Under a row of roles, the tint ties a cell to its button. Elsewhere it can show the outcome.
    const bool showsRole = !model.roles().columns.empty() || (!text.isEmpty() && !outcomeIn(text));
    return {showsRole ? colours.answerCell : tone.soft, {}, tone.ink, TextRole::Strong};
}

CellLook lookOf(const SheetModel& model, CellRef cell, const Colours& colours) {
    const CellRole role = model.roles().at(cell);
    const bool isInSheet = model.sheet().indexOf(cell) >= 0;
    const TextRole text = role == CellRole::Heading ? TextRole::Caption : TextRole::Body;
    if (isInSheet && model.isInQuestion(cell)) {
        return {colours.highlight, {}, colours.text, text};
    }
    if (holdsAnswers(role) || model.isAnswerCell(cell)) {
        return answerLook(model, cell, colours);
    }
    if (isInSheet && model.isEditable() && model.sheet().view(cell).isEmpty()) {
        return {{}, colours.border, colours.muted};
    }
    QColor ground = tintOf(role, colours);
    // A heading takes the tint of its column, but a title stands over them all.
    const std::optional<ColumnRole> column = model.roles().ofColumn(cell.column);
    if (role == CellRole::Heading && column && !SheetDelegate::isTitle(model.sheet(), cell.row)) {
        ground = tintOf(column->role, colours);
    }
    if (ground.isValid()) {
        return {ground, {}, colours.text, text};
    }
    return {{}, {}, colours.muted, TextRole::Small};
}

} // namespace

bool SheetDelegate::isTitle(const Sheet& sheet, int row) {
    const QStringView first = sheet.view({row, 0});
    if (first.size() <= 14 || !first.front().isLetter()) {
        return false;
    }
    for (int column = 1; column < sheet.widthOf(row); ++column) {
        if (!sheet.view({row, column}).isEmpty()) {
            return false;
        }
    }
    return true;
}

QStringList SheetDelegate::linesOf(const QString& text) {
    const QStringList lines = text.split(" · ");
    return lines.size() == 2 ? lines : QStringList(text);
}

void SheetDelegate::setEditorData(QWidget* editor, const QModelIndex& place) const {
    // The check of the last cell may end while this one is typed, and it repaints every cell.
    const auto* line = qobject_cast<const QLineEdit*>(editor);
    if (line == nullptr || !line->isModified()) {
        QStyledItemDelegate::setEditorData(editor, place);
    }
}

void SheetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& place) const {
    const auto& model = *static_cast<const SheetModel*>(place.model());
    const Colours& colours = coloursOf(themeOf(option.palette));
    const CellRef cell = SheetModel::cellOf(place);
    // No cell is wide enough for more, and one may hold megabytes.
    const QString text = model.sheet().at(cell).left(300).simplified();
    const CellLook look = lookOf(model, cell, colours);
    const QRectF box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
    painter->save();
    painter->fillRect(option.rect, colours.card);
    drawBox(*painter, box, scaled(5), look.ground, look.outline);
    QFont font = fontOf(look.text);
    font.setPixelSize(static_cast<int>(font.pixelSize() * growth_));
    const bool title = cell.column == 0 && isTitle(model.sheet(), cell.row);
    const QStringList lines = linesOf(text);
    const auto count = static_cast<double>(lines.size());
    const double pitch = std::min(box.height() / count, QFontMetricsF(font).height());
    QRectF lineBox(box.left(), box.center().y() - pitch * count / 2, box.width(), pitch);
    for (const QString& line : lines) {
        drawFitted(*painter, lineBox,
                   QFontMetricsF(font).elidedText(line, Qt::ElideRight, box.width()), font,
                   look.ink, title ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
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

} // namespace lastmove::check
