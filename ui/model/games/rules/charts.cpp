#include "solvers/core/has_value.h"
#include "solvers/games/rules/reach.h"
#include "ui/model/games/charts/value_map.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::written {
namespace {

constexpr Count mostPartsMapped = 1'000'000;
constexpr Count leastSpan = 4;

/// The stretch of `length` numbers that holds `here`, among those that tile from `least` to `most`.
std::pair<Count, Count> stretchAround(Count here, Count length, Count least, Count most) {
    const Count first = least + (std::clamp(here, least, most) - least) / length * length;
    return {first, std::min(length, most - first + 1)};
}

/// For two numbers with no setting: enough to hold the position, as long as its cell can be read.
Count spanFor(const Position& position, Count extent, bool hasNumbers) {
    const Count usual = hasNumbers ? 12 : 20;
    const Count wanted = std::max(position.heaps[0], position.heaps[1]);
    const Count readable = hasNumbers ? 20 : 120;
    return std::clamp(extent, leastSpan, wanted <= readable ? std::max(usual, wanted) : usual);
}

charts::MapPage pageFor(const charts::ChartRequest& request, const std::vector<Count>& least,
                        const std::vector<Count>& most, bool hasNumbers) {
    const std::vector<Count>& here = request.position.heaps;
    const auto setting = static_cast<Count>(request.setting);
    if (least.size() == 1) {
        const Count rows = std::max<Count>(hasNumbers ? 6 : 10, setting / 2);
        const auto [first, size] = request.to
                                       ? std::pair(Count{0}, *request.to + 1)
                                       : stretchAround(here[0], setting * rows, least[0], most[0]);
        return {{first}, std::min(setting, size), size};
    }
    if (request.to) {
        return {{0, 0}, *request.to + 1, (*request.to + 1) * (*request.to + 1)};
    }
    const Count extent = std::max(most[0] - least[0], most[1] - least[1]);
    const Count span = setting > 0 ? setting : spanFor(request.position, extent, hasNumbers);
    const auto [left, columns] = stretchAround(here[0], span + 1, least[0], most[0]);
    const auto [top, rows] = stretchAround(here[1], span + 1, least[1], most[1]);
    return {{left, top}, columns, columns * rows};
}

struct MappedParts {
    charts::MapPage page;
    std::vector<Part> parts;
};

/// With a list, the formulas make sense only where play can go. Without one, every cell is solved.
MappedParts partsToMap(const RulesSolver& solver, const charts::ChartRequest& request,
                       bool hasNumbers, const Control& control) {
    const GivenRules& given = solver.given();
    std::vector<Count> least(given.width(), 0);
    std::vector<Count> most(given.width(), largestPeriodic);
    MappedParts mapped;
    if (given.rules.list.empty()) {
        mapped.page = pageFor(request, least, most, hasNumbers);
        for (Count index = 0; index < mapped.page.size; ++index) {
            mapped.parts.push_back(given.partsIn(mapped.page.at(index).heaps).front());
        }
        return mapped;
    }
    mapped.parts = reachFrom(solver, solver.start().value(), mostPartsMapped, control).parts;
    const auto [left, right] = std::ranges::minmax(mapped.parts, {}, &Part::x);
    const auto [top, bottom] = std::ranges::minmax(mapped.parts, {}, &Part::y);
    mapped.page = pageFor(request, given.numbersOf(std::array{Part{left.x, top.y}}),
                          given.numbersOf(std::array{Part{right.x, bottom.y}}), hasNumbers);
    std::erase_if(mapped.parts, [&](const Part& part) {
        return !mapped.page.indexOf(given.numbersOf({&part, 1}));
    });
    return mapped;
}

charts::ChartText textOf(const RulesSolver& solver, const charts::ValueMap& map,
                         bool ofGrundyValues) {
    const Ruleset& rules = solver.rules();
    QString title = ofGrundyValues ? Tr::tr("Grundy values") : Tr::tr("Wins and losses");
    const QString meaning = ofGrundyValues ? Tr::tr("A value of 0 is a loss.") : QString();
    if (rules.scores()) {
        title = Tr::tr("The mover’s lead from each position");
    }
    const QString range = Tr::tr("From %1 to %2.")
                              .arg(map.words->label(map.page.at(0)),
                                   map.words->label(map.page.at(map.page.size - 1)));
    const bool hasBlanks = !std::ranges::all_of(map.cells, hasValue);
    const std::vector<Score>& items = solver.given().list.items;
    const QString list = QString::fromStdString(rules.list) + " = " + listLabel(items) + u'.';
    const QString plain =
        joinSentences({items.empty() ? QString() : list, range, meaning,
                       hasBlanks ? Tr::tr("Play cannot reach a blank cell.") : QString()});
    if (map.names.size() == 1 && map.page.size == map.page.columns) {
        return {title, plain, title, plain, map.names[0]};
    }
    if (map.names.size() == 1) {
        return {title, plain, title, plain, Tr::tr("along the row"), Tr::tr("row starts at")};
    }
    return {title, plain, title, plain, map.names[0], map.names[1]};
}

} // namespace

charts::ChartData mapOf(const Game& game, const std::shared_ptr<const Words>& words,
                        const charts::ChartRequest& request, bool ofGrundyValues,
                        const Control& control) {
    const RulesSolver& solver = *game.written;
    const auto [page, parts] =
        partsToMap(solver, request, ofGrundyValues || game.rules.scores, control);
    charts::ValueMap map{
        page, std::vector<std::optional<charts::ValueMap::Cell>>(page.size), {}, words};
    std::ranges::transform(solver.rules().numbers, std::back_inserter(map.names),
                           &QString::fromStdString);
    const std::vector<Score> values = solver.valuesOf(parts, control);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        map.cells[page.indexOf(solver.given().numbersOf({&parts[index], 1})).value()] =
            charts::ValueMap::Cell{solver.worthOf(values[index]),
                                   ofGrundyValues ? std::optional(static_cast<Count>(values[index]))
                                                  : std::nullopt};
    }
    charts::ChartData data = valueMap(map, request.position);
    // A lone letter is hard to read on its side.
    if (map.names.size() == 2) {
        data.y.namesItself = true;
        if (request.setting == 0) {
            data.setting = static_cast<int>(std::max(page.columns, page.size / page.columns) - 1);
        }
        data.y.label = [label = data.y.label, name = map.names[1]](Count row) -> QString {
            return name + " = " + label(row);
        };
    }
    if (data.current && map.cells[*data.current] && !solver.rules().splits() && !request.to &&
        !request.hideAnswers) {
        for (const Move& move :
             game.rules.moves(request.position, RulesSolver::longestListOfMoves)) {
            if (const std::optional<Count> index = page.indexOf(move.leaves)) {
                data.movesTo.push_back(*index);
            }
        }
    }
    data.text = [own = game.written, map = std::move(map), ofGrundyValues,
                 hasMoves = !data.movesTo.empty(), position = request.position] {
        charts::ChartText text = textOf(*own, map, ofGrundyValues);
        text.detail = joinSentences(
            {text.detail, hasMoves ? Tr::tr("The outlined cells are one move from %1.")
                                         .arg(map.words->label(position))
                                   : QString()});
        return text;
    };
    return data;
}

std::vector<charts::ChartKind> chartsOf(const Game& game,
                                        const std::shared_ptr<const Words>& words) {
    const bool isPlane = game.rules.width == 2;
    const auto kindOf = [&](const char* id, QString (*name)(), bool ofGrundyValues) {
        return charts::ChartKind{
            id, name, isPlane ? 1'000U : 1'000'000U,
            [game, words, ofGrundyValues](const charts::ChartRequest& request,
                                          const Control& control) {
                return mapOf(game, words, request, ofGrundyValues, control);
            },
            isPlane ? charts::ChartSetting{[] { return Tr::tr("Span"); }, leastSpan, 300, 0, true}
                    : charts::ChartSetting{[] { return Tr::tr("Row width"); }, 2, 100, 10}};
    };
    if (game.rules.scores) {
        return {kindOf("pattern", [] { return Tr::tr("Scores"); }, false)};
    }
    std::vector<charts::ChartKind> kinds{kindOf("pattern", [] { return Tr::tr("Map"); }, false)};
    if (game.hasGrundyValues()) {
        kinds.push_back(kindOf("grundy", [] { return Tr::tr("Grundy values"); }, true));
    }
    return kinds;
}

} // namespace lastmove::written
