#include "solvers/practice/worksheet_dealing.h"

#include "solvers/check/positions.h"
#include "solvers/practice/worksheet_mexes.h"
#include "solvers/practice/worksheet_positions.h"
#include "solvers/practice/worksheet_tables.h"

#include <map>
#include <tuple>

namespace lastmove {
namespace {

using Version = std::vector<Exercise>;
using KindCounts = std::map<ExerciseKind, Count>;

/// The worst comes first.
struct Faults {
    Count missing = 0;
    Count repeats = 0;
    bool isLikeNeighbour = false;

    auto operator<=>(const Faults&) const = default;
};

/// Shares the questions out between the kinds, with most on single positions.
KindCounts sharesOf(const ExerciseKinds& kinds, Count questions) {
    using enum ExerciseKind;
    constexpr std::array turns{WhoWins, WinningMove, FillTable, WrongCell,   Mex,
                               WhoWins, WinningMove, WhoWins,   WinningMove, WhoWins};
    KindCounts counts;
    for (std::size_t turn = 0; questions > 0 && !kinds.empty(); ++turn) {
        if (const ExerciseKind kind = turns.at(turn % turns.size()); kinds.contains(kind)) {
            ++counts[kind];
            --questions;
        }
    }
    return counts;
}

Count tablesIn(KindCounts counts) {
    return counts[ExerciseKind::FillTable] + counts[ExerciseKind::WrongCell];
}

/// The other questions ask about heaps beyond the tables, so the level's range moves up past them.
Count largestHeapFor(const ExerciseDraw& draw, const TableDealer& tables, KindCounts counts) {
    const ExerciseScope& scope = draw.scope;
    // A mex prints several values besides the one that it asks for.
    const Count positions = counts[ExerciseKind::WhoWins] + counts[ExerciseKind::WinningMove] +
                            2 * counts[ExerciseKind::Mex];
    const Count perPosition = draw.game.turnMatters ? 1 : 3;
    const Count room = std::max(scope.largestAlone - scope.smallestAlone, perPosition * positions);
    const Count start = std::max(scope.smallestAlone, scope.tableStart + tables.heapsCovered());
    return std::max(scope.largestAlone, start + room);
}

class VersionDealer {
public:
    VersionDealer(const Game& game, const ExerciseSeries& series, const WorksheetPlan& plan,
                  const Control& control)
        : draw_{game, series.level, scopeOf(game, series.level, control), control,
                Random(
                    Random(Random(series.seed).next() + static_cast<Count>(series.level)).next() ^
                    plan.questions)},
          tables_(draw_, tablesIn(sharesOf(plan.kinds, plan.questions))),
          largest_(largestHeapFor(draw_, tables_, sharesOf(plan.kinds, plan.questions))),
          positions_(draw_, largest_),
          mexes_(draw_, largest_),
          earlier_(game) {
        tables_.aimAt(positions_.positions());
        findOfferedKinds();
        std::ranges::set_intersection(plan.kinds, offered_, std::inserter(kinds_, kinds_.end()));
    }

    const ExerciseKinds& offered() const { return offered_; }

    /// The longest, then the least repeated and then the hardest to copy, of a few tries.
    Version deal(Count length) {
        Version best = tryOnce(length);
        // Once versions repeat, trying again is slow and gains little.
        if (hasRepeated_) {
            return best;
        }
        Faults least = faultsOf(best, length);
        for (int done = 1; done < (least.isLikeNeighbour ? 24 : 6) && least != Faults(); ++done) {
            Version other = tryOnce(length);
            if (const Faults faults = faultsOf(other, length); faults < least) {
                best = std::move(other);
                least = faults;
            }
        }
        return best;
    }

    /// The first version. A table uses up many positions, so a sheet that comes out short has
    /// fewer tables from then on, if that makes it longer.
    Version dealFirst(Count length) {
        Version best = deal(length);
        Count bestLimit = mostTablesOfKind_;
        while (best.size() < length && mostTablesOfKind_ > 1) {
            mostTablesOfKind_ /= 2;
            if (Version other = deal(length); other.size() > best.size()) {
                best = std::move(other);
                bestLimit = mostTablesOfKind_;
            }
        }
        mostTablesOfKind_ = bestLimit;
        return best;
    }

    void keep(const Version& version) {
        hasRepeated_ = hasRepeated_ || repeatsIn(version) > 0;
        for (const Exercise& question : version) {
            earlier_.add(question);
        }
        neighbours_ = {winnersIn(version), neighbours_[0]};
    }

    bool hasRepeated() const { return hasRepeated_; }

private:
    void findOfferedKinds() {
        using enum ExerciseKind;
        const WorksheetDraft empty(draw_.game);
        const bool hasFill = tables_.next(FillTable, empty, earlier_).has_value();
        const bool hasWrong = tables_.next(WrongCell, empty, earlier_).has_value();
        for (const auto& [kind, isOffered] : {std::pair{WhoWins, !positions_.positions().empty()},
                                              {WinningMove, positions_.hasWinningMoves()},
                                              {FillTable, hasFill},
                                              {WrongCell, hasWrong},
                                              {Mex, mexes_.hasQuestions()}}) {
            if (isOffered) {
                offered_.insert(kind);
            }
        }
    }

    Count repeatsIn(const Version& version) const {
        return static_cast<Count>(std::ranges::count_if(
            version, [&](const Exercise& each) { return earlier_.repeatsOf(each) > 0; }));
    }

    std::vector<Outcome> winnersIn(const Version& version) const {
        std::vector<Outcome> winners;
        for (const Exercise& question : version) {
            if (question.kind == ExerciseKind::WhoWins) {
                winners.push_back(draw_.game.solver->outcome(question.position, draw_.control));
            }
        }
        return winners;
    }

    /// Whether its wins and losses could be copied from the next desk. Fewer than three cannot help
    /// being alike.
    bool isLikeNeighbour(const Version& version) const {
        const std::vector<Outcome> winners = winnersIn(version);
        return winners.size() >= 3 && std::ranges::count(neighbours_, winners) > 0;
    }

    Faults faultsOf(const Version& version, Count length) const {
        return {length - version.size(), repeatsIn(version), isLikeNeighbour(version)};
    }

    void add(ExerciseKind kind, Count count, WorksheetDraft& draft) {
        switch (kind) {
        case ExerciseKind::WhoWins:
            positions_.addWhoWins(count, draft, earlier_);
            return;
        case ExerciseKind::WinningMove:
            positions_.addWinningMoves(count, draft, earlier_);
            return;
        case ExerciseKind::Mex:
            mexes_.add(count, draft, earlier_);
            return;
        case ExerciseKind::FillTable:
        case ExerciseKind::WrongCell:
            break;
        }
        for (Count index = 0; index < count; ++index) {
            std::optional<Exercise> table = tables_.next(kind, draft, earlier_);
            if (!table) {
                return;
            }
            draft.add(std::move(*table));
        }
    }

    /// The two kinds take turns. Grundy values come first, as wins and losses follow from them.
    void addTables(KindCounts& counts, WorksheetDraft& draft) {
        std::array order{ExerciseKind::WrongCell, ExerciseKind::FillTable};
        const bool areAlike = tableValues(draw_, order[0]) == tableValues(draw_, order[1]);
        if (areAlike && draw_.random.below(2) == 0) {
            std::ranges::reverse(order);
        }
        for (const ExerciseKind kind : order) {
            counts[kind] = std::min(counts[kind], mostTablesOfKind_);
        }
        while (tablesIn(counts) > 0) {
            for (const ExerciseKind kind : order) {
                if (counts[kind] > 0) {
                    --counts[kind];
                    add(kind, 1, draft);
                }
            }
        }
    }

    Version tryOnce(Count length) {
        using enum ExerciseKind;
        draw_.control.throwIfStopped();
        WorksheetDraft draft(draw_.game);
        KindCounts counts = sharesOf(kinds_, length);
        // Those that print values come first, so that the others can avoid them.
        addTables(counts, draft);
        for (const ExerciseKind kind : {Mex, WinningMove, WhoWins}) {
            add(kind, counts[kind], draft);
        }
        // The other kinds stand in for any that ran out.
        for (const ExerciseKind kind : kinds_) {
            add(kind, length - draft.questions().size(), draft);
        }
        Version version = draft.questions();
        // The tables come first on the page too, since the larger positions build on them.
        std::ranges::stable_sort(version, {}, [&](const Exercise& each) {
            const bool isTable = each.kind == FillTable || each.kind == WrongCell;
            return std::tuple(!isTable, each.kind != Mex, !isTable && isSum(each.position),
                              isTable ? 0 : check::sizeOf(draw_.game, each.position));
        });
        return version;
    }

    // These draw as they are made, so their order is part of every seed's questions.
    ExerciseDraw draw_;
    TableDealer tables_;
    Count largest_;
    PositionDealer positions_;
    MexDealer mexes_;

    EarlierVersions earlier_;
    /// The answers to “who wins?” in the last two versions.
    std::array<std::vector<Outcome>, 2> neighbours_;
    ExerciseKinds offered_;
    /// Those of the plan that are offered.
    ExerciseKinds kinds_;
    Count mostTablesOfKind_ = mostWorksheetQuestions;
    bool hasRepeated_ = false;
};

} // namespace

ExerciseKinds usualKinds(ExerciseLevel level) {
    using enum ExerciseKind;
    ExerciseKinds kinds{WhoWins, WinningMove, FillTable, WrongCell};
    if (level != ExerciseLevel::Easy) {
        kinds.insert(Mex);
    }
    return kinds;
}

DealtVersions dealVersions(const Game& game, const ExerciseSeries& series,
                           const WorksheetPlan& plan, Count versions, const Control& control) {
    const Control quiet{control.stop};
    VersionDealer dealer(game, series, plan, quiet);
    DealtVersions dealt{.offered = dealer.offered()};
    Count length = plan.questions;
    for (Count index = 0; index < versions; ++index) {
        control.report(static_cast<double>(index) / static_cast<double>(versions));
        Version version = index == 0 ? dealer.dealFirst(length) : dealer.deal(length);
        if (index == 0) {
            length = version.size();
        } else if (version.size() < length) {
            // The first version only just fitted. Marks must all be out of the same number.
            version = dealt.versions[index / 2];
        }
        dealer.keep(version);
        dealt.unrepeated += dealer.hasRepeated() ? 0U : 1U;
        dealt.versions.push_back(std::move(version));
    }
    return dealt;
}

} // namespace lastmove
