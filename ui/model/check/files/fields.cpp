#include "ui/model/check/files/fields.h"

#include "ui/model/check/grammar/heading.h"
#include "ui/model/check/grammar/line_cutter.h"

#include <algorithm>

namespace lastmove::check::reader {

using Kind = Item::Kind;

QStringList cutField(QStringView field, const Lexicon& lexicon) {
    const auto digits = std::ranges::count_if(field, [](QChar each) { return each.isDigit(); });
    if (digits == 0 || digits == field.size() || !classify(field, lexicon).is(Kind::Text)) {
        return {};
    }
    const std::vector<Cut> cuts = cutLine(field, lexicon, true);
    const auto count = [&](Kind kind) { return std::ranges::count(cuts, kind, &Cut::kind); };
    const bool startsWithPosition =
        !cuts.empty() && cuts.front().kind >= Kind::Numbering && cuts.front().kind <= Kind::Turn;
    const bool isAnswered = count(Kind::Answer) + count(Kind::Value) > 0 ||
                            (count(Kind::Position) == 2 && field.contains(u'='));
    const bool isStatement = startsWithPosition && count(Kind::Position) > 0 && isAnswered &&
                             !field.contains(u'?') && !leadsOnToList(field, lexicon);
    const bool isList = cuts.size() > 1 && count(Kind::Position) + 1 == std::ssize(cuts) &&
                        cuts.front().kind != Kind::Position &&
                        field.left(cuts.front().end).endsWith(u':');
    QStringList parts;
    if (isList || (count(Kind::Text) == 0 && (isStatement || count(Kind::Arrow) > 1))) {
        for (const Cut& cut : cuts) {
            parts << field.mid(cut.start, cut.end - cut.start).toString();
        }
    }
    return parts;
}

Sheet withFieldsCut(const Sheet& whole, const Lexicon& lexicon, const Control& control) {
    Sheet sheet = whole.head(0);
    bool changed = false;
    for (int row = 0; row < whole.rowCount(); ++row) {
        for (int column = 0; column < whole.widthOf(row); ++column) {
            control.throwIfStopped();
            const QStringView field = whole.view({row, column});
            const QStringList parts = cutField(field, lexicon);
            // Most sheets need no cutting, so the copy begins at the first cell that does.
            if (!parts.isEmpty() && !std::exchange(changed, true)) {
                sheet = whole.head(row);
                column = -1;
                continue;
            }
            if (changed && column == 0) {
                sheet.startRow(whole.lineOf(row));
            }
            for (const QString& part : parts) {
                sheet.append(part);
            }
            if (changed && parts.isEmpty()) {
                sheet.append(field);
            }
        }
    }
    sheet.origin = whole.origin;
    return changed ? sheet : whole;
}

} // namespace lastmove::check::reader
