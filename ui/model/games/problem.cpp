#include "ui/games/problem.h"

#include "ui/games/growing/presenter.h"
#include "ui/games/logs/presenter.h"
#include "ui/games/squares/presenter.h"
#include "ui/games/variants/presenter.h"
#include "ui/games/work_chart.h"

#include <QStringView>

#include <algorithm>

namespace lastmove {

const ChartKind* Problem::chart(const QString& kind) const {
    const auto found = std::ranges::find(charts, kind, &ChartKind::id);
    return found == charts.end() ? nullptr : &*found;
}

Catalogue::Catalogue() : problems_{squares::problem(), growing::problem(), logs::problem()} {
    for (Problem& problem : problems_) {
        problem.charts.push_back(workChart(problem.game, problem.words));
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
    problem.charts.push_back(workChart(problem.game, problem.words));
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
