#pragma once

#include "ui/model/games/problem.h"

#include <deque>
#include <map>
#include <mutex>

namespace lastmove {

class PackedVariant;
struct Variant;

/// The three problems, and any game that a name spells out, such as "misere:subtract:1,3,4". It is
/// safe to use from any thread, and must outlive the problems that it hands out.
///
/// A spelled-out game can hold 25 MB, so it lasts only while someone holds it or it is among the
/// last few asked for. Its rules are kept in a packed form, so making it again is quick.
class Catalogue {
public:
    static constexpr std::size_t mostKept = 3;

    Catalogue();

    /// The three, in the order of the browser.
    const std::vector<Problem>& problems() const { return problems_; }

    /// Throws GameError. It can take seconds for a name that has not been read before, so the
    /// window asks for those in a job.
    SharedProblem named(const QString& id, const Control& control = {}) const;
    /// The same, but null for a name that is no game.
    SharedProblem find(const QString& id, const Control& control = {}) const;

    /// Takes in rules that have been read elsewhere, and returns the id of their game.
    QString add(const Variant& variant) const;
    /// The statement's title and topics, without making the game. Nothing for a name not yet read.
    std::optional<Statement> headingOf(const QString& id) const;

private:
    /// What a name turned out to mean.
    struct Meaning {
        QString id;
        bool misere = false;
        std::shared_ptr<const PackedVariant> rules;
    };

    const Problem* builtIn(const QString& id) const;
    std::optional<Meaning> meaningOf(const QString& name) const;
    Meaning read(const QString& name, const Control& control) const;
    SharedProblem make(const Meaning& meaning) const;
    /// Makes the game of this id the most recent, and returns it. That is `fresh`, which may be
    /// null, unless the game is still alive.
    SharedProblem keep(const QString& id, const SharedProblem& fresh) const;

    std::vector<Problem> problems_;
    /// Never held while a game is read or made, so the window does not wait behind a job.
    mutable std::mutex mutex_;
    mutable std::map<QString, Meaning> meanings_;
    mutable std::map<QString, std::weak_ptr<const Problem>> alive_;
    mutable std::deque<SharedProblem> recent_;
};

} // namespace lastmove
