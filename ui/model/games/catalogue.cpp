#include "ui/model/games/catalogue.h"

#include "solvers/games/variants/packed_variant.h"
#include "ui/model/games/charts/value_map.h"
#include "ui/model/games/charts/work_chart.h"
#include "ui/model/games/growing/presenter.h"
#include "ui/model/games/logs/presenter.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/games/squares/presenter.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/platform/logging.h"

#include <algorithm>

namespace lastmove {

Catalogue::Catalogue() : problems_{squares::problem(), growing::problem(), logs::problem()} {
    for (Problem& problem : problems_) {
        // A game that is about sets of heaps has such a map of its own.
        if (problem.game.limits.mostHeaps > 1 &&
            problem.game.domain.shape == Domain::Shape::OneHeap) {
            problem.charts.push_back(charts::pairsChart(problem.game, problem.words));
        }
        problem.charts.push_back(charts::workChart(problem));
    }
}

SharedProblem Catalogue::named(const QString& id, const Control& control) const {
    if (const Problem* problem = builtIn(id)) {
        // The catalogue owns it, so this pointer owns nothing.
        return {SharedProblem(), problem};
    }
    if (written::isWritten(id)) {
        const SharedProblem alive = keep(id, nullptr);
        return alive ? alive : keep(id, std::make_shared<const Problem>(written::problemNamed(id)));
    }
    const Meaning meaning = read(id, control);
    if (SharedProblem alive = keep(meaning.id, nullptr)) {
        return alive;
    }
    return keep(meaning.id, make(meaning));
}

SharedProblem Catalogue::find(const QString& id, const Control& control) const {
    try {
        return named(id, control);
    } catch (const GameError& error) {
        qCDebug(logGames) << id << "is no game:" << error.what();
        return nullptr;
    }
}

QString Catalogue::add(const Variant& variant) const {
    const QString name = QString::fromStdU16String(variant.name);
    const auto rules = std::make_shared<const PackedVariant>(variant);
    const std::scoped_lock lock(mutex_);
    // Both forms, so that the misère switch never has to read a formula.
    for (const bool misere : {false, true}) {
        const QString id = withMisere(name, misere);
        meanings_.try_emplace(id, Meaning{id, misere, rules});
    }
    return withMisere(name, variant.misere);
}

std::optional<Statement> Catalogue::headingOf(const QString& id) const {
    if (const Problem* problem = builtIn(id)) {
        return problem->statement();
    }
    if (written::isWritten(id)) {
        return written::headingOf(id);
    }
    const std::optional<Meaning> meaning = meaningOf(id);
    if (!meaning) {
        return std::nullopt;
    }
    Variant variant = meaning->rules->unpack(Variant::mostAmounts);
    variant.misere = meaning->misere;
    const Statement statement = variants::statementOf(variant, {}, std::nullopt);
    return Statement{.title = statement.title, .topics = statement.topics};
}

const Problem* Catalogue::builtIn(const QString& id) const {
    const auto found = std::ranges::find(problems_, id, &Problem::id);
    return found == problems_.end() ? nullptr : &*found;
}

std::optional<Catalogue::Meaning> Catalogue::meaningOf(const QString& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = meanings_.find(name);
    return found == meanings_.end() ? std::nullopt : std::optional(found->second);
}

Catalogue::Meaning Catalogue::read(const QString& name, const Control& control) const {
    if (std::optional<Meaning> known = meaningOf(name)) {
        return std::move(*known);
    }
    const QString id = add(variants::readName(name, control));
    const std::scoped_lock lock(mutex_);
    return meanings_.try_emplace(name, meanings_.at(id)).first->second;
}

SharedProblem Catalogue::make(const Meaning& meaning) const {
    qCDebug(logGames) << "making" << meaning.id;
    Variant variant = meaning.rules->unpack();
    variant.misere = meaning.misere;
    Problem problem = variants::problemOf(variant, builtIn(withMisere(meaning.id, false)));
    problem.charts.push_back(charts::workChart(problem));
    return std::make_shared<const Problem>(std::move(problem));
}

SharedProblem Catalogue::keep(const QString& id, const SharedProblem& fresh) const {
    const std::scoped_lock lock(mutex_);
    std::erase_if(alive_, [](const auto& each) { return each.second.expired(); });
    SharedProblem problem = alive_[id].lock();
    if (!problem) {
        problem = fresh;
        alive_[id] = fresh;
    }
    if (problem) {
        std::erase(recent_, problem);
        recent_.push_front(problem);
        recent_.resize(std::min(recent_.size(), mostKept));
    }
    return problem;
}

} // namespace lastmove
