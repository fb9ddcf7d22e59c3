#include "ui/model/games/problem.h"

#include "ui/model/games/charts/work_chart.h"
#include "ui/model/games/growing/presenter.h"
#include "ui/model/games/logs/presenter.h"
#include "ui/model/games/squares/presenter.h"
#include "ui/model/games/variants/presenter.h"

#include <QStringView>

#include <algorithm>

namespace lastmove {

const charts::ChartKind* Problem::chart(const QString& kind) const {
    const auto found = std::ranges::find(charts, kind, &charts::ChartKind::id);
    return found == charts.end() ? nullptr : &*found;
}

Catalogue::Catalogue() : problems_{squares::problem(), growing::problem(), logs::problem()} {
    for (Problem& problem : problems_) {
        problem.charts.push_back(charts::workChart(problem.game, problem.words));
    }
}

const Problem* Catalogue::find(const QString& id) const {
    try {
        return &named(id);
    } catch (const GameError&) {
        return nullptr;
    }
}

const Problem& Catalogue::named(const QString& id) const {
    if (const auto found = std::ranges::find(problems_, id, &Problem::id);
        found != problems_.end()) {
        return *found;
    }
    const std::scoped_lock lock(making_);
    if (const auto found = asked_.find(id); found != asked_.end()) {
        return *found->second;
    }
    const Variant variant = variants::readName(id);
    const auto original =
        std::ranges::find(problems_, QString::fromStdU16String(variant.name), &Problem::id);
    Problem problem =
        variants::problemOf(variant, original == problems_.end() ? nullptr : &*original);
    problem.charts.push_back(charts::workChart(problem.game, problem.words));
    const Problem& made = made_.try_emplace(problem.id(), problem).first->second;
    asked_[id] = asked_[made.id()] = &made;
    return made;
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
