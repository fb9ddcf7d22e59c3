#include "ui/model/games/problem.h"

#include "solvers/games/variants/variant.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"

#include <QStringView>

#include <algorithm>

namespace lastmove {
namespace {

constexpr QLatin1String givenPrefix("given:");

bool isMisere(const QString& id) {
    return id.startsWith(QStringView(Variant::miserePrefix));
}

} // namespace

const charts::ChartKind* Problem::chart(const QString& kind) const {
    const auto found = std::ranges::find(charts, kind, &charts::ChartKind::id);
    return found == charts.end() ? nullptr : &*found;
}

bool hasFormula(const QString& id) {
    const QString name = withMisere(id, false);
    return name.startsWith("growing:") ||
           (name.startsWith("subtract:") && name.contains(u'k', Qt::CaseInsensitive));
}

QString withMisere(const QString& id, bool misere) {
    const QString prefix = QStringView(Variant::miserePrefix).toString();
    return (misere ? prefix : QString()) + (id.startsWith(prefix) ? id.mid(prefix.size()) : id);
}

// The whole of an id is "misere:given:4,5,1:coins".
QString withGiven(const QString& id, const std::vector<Score>& list) {
    return withMisere(givenPrefix + typedList(list, ",") + u':' + usualFormOf(id), isMisere(id));
}

QString withoutGiven(const QString& id) {
    return withMisere(usualFormOf(id), isMisere(id));
}

std::optional<std::vector<Score>> givenIn(const QString& id) {
    const QString name = withMisere(id, false);
    if (!name.startsWith(givenPrefix)) {
        return std::nullopt;
    }
    try {
        return readList(name.section(u':', 1, 1));
    } catch (const InputError& error) {
        throw GameError(describe(error));
    }
}

QString usualFormOf(const QString& id) {
    const QString name = withMisere(id, false);
    return name.startsWith(givenPrefix) ? name.mid(name.indexOf(u':', givenPrefix.size()) + 1)
                                        : name;
}

} // namespace lastmove
