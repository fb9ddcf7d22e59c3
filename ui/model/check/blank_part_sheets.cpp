#include "ui/model/check/blank_part_sheets.h"

#include "solvers/games/rules/reach.h"
#include "ui/model/check/grammar/parts.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <ranges>

namespace lastmove::check {
namespace {

/// All the stretches of twelve coins.
constexpr Count mostPartsByHand = 91;

struct PartsToFill {
    std::vector<Part> parts;
    /// The largest, or the one that the others are reached from.
    QString last;
};

/// The game that always takes the first move.
std::vector<Part> firstLineFrom(const GivenRules& given, Part start) {
    const Control control;
    MoveMaker maker(given);
    maker.allow(RulesBudget::glance().moves, control);
    std::vector<Part> line{start};
    for (std::size_t done = 0; done < line.size() && done <= 2 * Ruleset::longestList; ++done) {
        maker.eachMove(line[done], [&](std::span<const Part> left, Score /*gain*/) {
            line.push_back(left.front());
            return false;
        });
    }
    return line;
}

/// All that play can reach; or where that is too much, all that it can from late in the game.
PartsToFill partsInReach(const RulesSolver& solver, const Position& start) {
    const GivenRules& given = solver.given();
    const RulesSolver quick(given, solver.isMisere(), RulesBudget::glance());
    Position from = start;
    std::vector<Part> parts{given.partsIn(from.heaps).front()};
    const auto found = [&] {
        std::ranges::sort(parts);
        return PartsToFill{parts, partLabel(from.heaps)};
    };
    try {
        const std::vector<Part> line = firstLineFrom(given, parts.front());
        for (const Part& part : line | std::views::reverse) {
            const Position earlier{given.numbersOf({&part, 1})};
            parts = reachFrom(quick, earlier, mostPartsByHand, {}).parts;
            from = earlier;
        }
    } catch (const TooLargeToShow&) {
        return found();
    } catch (const RulesError&) {
        // Marking names the fault.
        return found();
    }
    return found();
}

PartsToFill partsUpTo(const Rules& rules, const Position& position) {
    std::vector<Count> last{std::clamp<Count>(position.heaps.front(), 9, 999)};
    if (rules.width == 2) {
        last = {std::clamp<Count>(position.heaps.front(), 4, 20),
                std::clamp<Count>(position.heaps[position.heaps.size() > 1 ? 1 : 0], 4, 20)};
    }
    PartsToFill box{{}, partLabel(last)};
    for (Count x = 0; x <= last.front(); ++x) {
        for (Count y = 0; y <= (rules.width == 2 ? last.back() : 0); ++y) {
            box.parts.push_back({static_cast<Score>(x), static_cast<Score>(y)});
        }
    }
    return box;
}

// As in the explainer and the maps, the first number runs across and the second down.
Sheet gridOfParts(const Ruleset& rules, const std::vector<Part>& parts) {
    std::set<Score> across;
    std::set<Score> down;
    for (const Part part : parts) {
        across.insert(part.x);
        down.insert(part.y);
    }
    QList<QStringList> rows{{QString::fromStdString(rules.numbers[0])}};
    for (const Score x : across) {
        rows[0] << QString::number(x);
    }
    for (const Score y : down) {
        rows << QStringList{QString::fromStdString(rules.numbers[1]) + " = " + QString::number(y)};
        for (const Score x : across) {
            const bool isPosition = std::ranges::binary_search(parts, Part{x, y});
            rows.back() << (isPosition ? QString() : reader::noPosition.toString());
        }
    }
    return Sheet(rows);
}

Sheet tableOfParts(const Ruleset& rules, const std::vector<Part>& parts, const QString& label) {
    // Another name, such as w or g, could be read as an answer or as its heading.
    const QString name = QString::fromStdString(rules.numbers[0]);
    const bool isPlain = name.size() == 1 && QStringView(u"nmkxc").contains(name);
    std::vector<Count> numbers;
    std::ranges::transform(parts, std::back_inserter(numbers),
                           [](Part part) { return static_cast<Count>(part.x); });
    return blankTable(isPlain ? name : Tr::tr("position"), numbers, label);
}

} // namespace

std::vector<BlankSheet> blankPartSheets(const Game& game, const Position& position) {
    const Ruleset& rules = game.written->rules();
    const PartsToFill toFill = rules.list.empty() ? partsUpTo(game.rules, position)
                                                  : partsInReach(*game.written, position);
    const auto sheetOf = [&](const QString& label) {
        return game.rules.width == 2 ? gridOfParts(rules, toFill.parts)
                                     : tableOfParts(rules, toFill.parts, label);
    };
    const bool isReach = !rules.list.empty();
    if (game.rules.scores) {
        return {{(isReach ? Tr::tr("Scores in play from %1") : Tr::tr("Scores up to %1"))
                     .arg(toFill.last),
                 sheetOf("v")}};
    }
    std::vector<BlankSheet> sheets{
        {(isReach ? Tr::tr("Wins and losses in play from %1") : Tr::tr("Wins and losses up to %1"))
             .arg(toFill.last),
         sheetOf(Tr::tr("result")),
         {.kind = AnswerKind::Outcomes}}};
    if (game.hasGrundyValues()) {
        sheets.push_back(
            {(isReach ? Tr::tr("Grundy values in play from %1") : Tr::tr("Grundy values up to %1"))
                 .arg(toFill.last),
             sheetOf("g"),
             {.kind = AnswerKind::Grundy}});
    }
    return sheets;
}

} // namespace lastmove::check
