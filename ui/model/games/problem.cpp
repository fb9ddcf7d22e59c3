#include "ui/model/games/problem.h"

#include "solvers/games/variants/variant.h"

#include <QStringView>

#include <algorithm>

namespace lastmove {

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

} // namespace lastmove
