#include "solvers/games/rules/rules_table.h"
#include "solvers/steps/trace.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/games/rules/recurrence.h"
#include "ui/model/games/steps/grundy_narrator.h"
#include "ui/model/games/steps/outcome_narrator.h"
#include "ui/model/games/steps/score_narrator.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

namespace lastmove::written {
namespace {

using steps::StepKind;

QString ruleOf(const RulesSolver& solver, std::string_view method) {
    // More would push the table off the page.
    constexpr qsizetype longest = 220;
    const Recurrence recurrence = recurrenceOf(
        solver.rules(), solver.isMisere(), method == "grundy", FormulaWriter::Style::Mathematics);
    const bool searchesSums = solver.rules().splits() && method != "grundy";
    if (const QString whole = recurrence.inOneLine(); whole.size() <= longest && !searchesSums) {
        return joinSentences({whole + u'.', solver.isMisere() ? recurrence.closing : QString()});
    }
    if (solver.rules().scores()) {
        return Tr::tr("A position is worth the largest of its moves’ gains, each less the value "
                      "that it leaves.");
    }
    if (method == "grundy") {
        return Tr::tr("A position’s value is the smallest one that no move from it can reach.");
    }
    return joinSentences(
        {Tr::tr("A position wins exactly when some move leaves a position that loses."),
         solver.isMisere() ? Tr::tr("The one exception is that having no move wins.") : QString()});
}

steps::OutcomeSentences outcomeSentences(bool misere, const steps::OutcomeFacts& cell) {
    const QString noMove =
        misere ? Tr::tr("There is no move from %1, and the last move loses, so it is a win.")
               : Tr::tr("There is no move from %1, so it is a loss.");
    return {.noMove = {noMove.arg(cell.size)},
            .leavesWin = Tr::tr("The move to %1 leaves a win for the other player.").arg(cell.left),
            .leavesLoss =
                Tr::tr("The move to %1 leaves a loss for the other player.").arg(cell.left),
            .loss = {Tr::tr("Every move fails, so %1 is a loss.").arg(cell.size),
                     Tr::tr("The moves leave %1: all wins for the other player.", nullptr,
                            plural(cell.tried))
                         .arg(cell.sizesLeft)},
            .win = Tr::tr("One move that leaves a loss is enough, so %1 is a win.").arg(cell.size)};
}

steps::GrundySentences grundySentences(const steps::GrundyFacts& cell) {
    const QString splits = Tr::tr("The move to %1 leaves parts that are worth %2 together.")
                               .arg(cell.left, cell.working);
    return {.xorHeading = Tr::tr("Part %1 of %2").arg(cell.place, cell.heapCount),
            .noMove = Tr::tr("There is no move from here, so g(%1) = 0.").arg(cell.size),
            .takes = Tr::tr("The move to %1 leaves the value %2.").arg(cell.left, cell.value),
            .splits = splits,
            .takesAndSplits = splits};
}

std::vector<steps::CodeLine> linesForCell(const steps::Trace& trace) {
    using enum StepKind;
    const QString eachMove = Tr::tr("for each move from p to q");
    switch (trace.table().row(0).kind) {
    case steps::RowKind::Scores:
        return {{1, Tr::tr("if p has no move: v[p] = 0"), {NoMove}},
                {1, eachMove},
                {2, Tr::tr("worth = gain − v[q]"), {Try}},
                {1, Tr::tr("v[p] = the largest worth"), {Best}}};
    case steps::RowKind::Grundy:
        return {{1, Tr::tr("seen = { }")},
                {1, eachMove},
                {2, Tr::tr("add the value it leaves to seen"), {Try}},
                {1, Tr::tr("g[p] = mex(seen)"), {Mex, NoMove}}};
    default:
        break;
    }
    std::vector<steps::CodeLine> lines{{1, eachMove},
                                       {2, Tr::tr("if not win[q]"), {Try}},
                                       {3, Tr::tr("win[p] = true; next p"), {Win}},
                                       {1, Tr::tr("win[p] = false"), {Loss}}};
    if (trace.rules().misere) {
        lines.insert(lines.begin(), {1, Tr::tr("if no move: win[p] = true; next p"), {NoMove}});
    } else {
        lines.back().steps.push_back(NoMove);
    }
    return lines;
}

/// Adds the order of filling to the narrator of a kind of table, and a pseudocode that fits any
/// rules.
class OrderedNarrator final : public steps::TableNarrator {
public:
    using Narrate = std::function<steps::Narration(const steps::Step&, const Words&)>;

    explicit OrderedNarrator(Narrate narrate) : narrate_(std::move(narrate)) {}

    std::vector<steps::CodeLine> code(const steps::Trace& trace) const override {
        std::vector<steps::CodeLine> lines = linesForCell(trace);
        lines.insert(lines.begin(), {0, Tr::tr("for each position p, in order")});
        if (trace.rules().isSum(trace.position())) {
            lines.push_back({0, Tr::tr("total = xor of g[p] over the parts"), {StepKind::Fold}});
            lines.push_back({0, Tr::tr("answer: is total ≠ 0?"), {StepKind::Answer}});
        } else {
            lines.push_back(
                {0,
                 Tr::tr("answer: the cell [%1]").arg(typedHeaps(trace.position().heaps)),
                 {StepKind::Answer}});
        }
        return lines;
    }

    steps::Narration narrate(const steps::Trace& trace, const steps::Step& step,
                             const Words& words) const override {
        steps::Narration narration = narrate_(step, words);
        if (step.kind != StepKind::Fold) {
            narration.heading = words.title(trace.table().positionAt(step.cell));
        }
        if (step.cell == trace.table().cellAt(0) && trace.cellCount() > 1) {
            narration.sentences << fillOrderOf(trace.table());
        }
        return narration;
    }

private:
    Narrate narrate_;
};

QString orderWithTies(const FillOrder& order) {
    if (order.majorRises) {
        return order.minorRises
                   ? Tr::tr("Fill in rising order of %1, then in rising order of %2, because every "
                            "move lowers %1, or keeps it and lowers %2.")
                   : Tr::tr("Fill in rising order of %1, then in falling order of %2, because "
                            "every move lowers %1, or keeps it and raises %2.");
    }
    return order.minorRises ? Tr::tr("Fill in falling order of %1, then in rising order of %2, "
                                     "because every move raises %1, or keeps it and lowers %2.")
                            : Tr::tr("Fill in falling order of %1, then in falling order of %2, "
                                     "because every move raises %1, or keeps it and raises %2.");
}

} // namespace

QString fillOrderOf(const steps::Table& table) {
    const auto* own = dynamic_cast<const steps::RulesTable*>(&table);
    if (own == nullptr) {
        return {};
    }
    const FillOrder& order = own->order();
    const std::vector<std::string>& names = own->given().rules.numbers;
    const QString major = QString::fromStdString(order.major == 0 ? names.front() : names.back());
    const QString minor = QString::fromStdString(order.major == 0 ? names.back() : names.front());
    if (order.kind == FillOrder::Kind::Search) {
        return Tr::tr("Fill each cell as a search finishes it, because the moves lead both ways "
                      "and no plain order reads only filled cells.");
    }
    if (order.kind == FillOrder::Kind::Diagonals) {
        return Tr::tr("Fill by diagonals, because every move makes %2 − %1 smaller.")
            .arg(major, minor);
    }
    if (order.hasTies) {
        return orderWithTies(order).arg(major, minor);
    }
    return (order.majorRises ? Tr::tr("Fill in rising order of %1, because every move lowers %1.")
                             : Tr::tr("Fill in falling order of %1, because every move raises %1."))
        .arg(major);
}

std::shared_ptr<const steps::Narrator> narratorOf(const Game& game) {
    const auto outcomes = [misere = game.rules.misere](const steps::Step& step,
                                                       const Words& words) {
        return steps::narrateOutcome(step, words, std::bind_front(outcomeSentences, misere));
    };
    const auto values = [](const steps::Step& step, const Words& words) {
        return steps::narrateGrundy(step, words, grundySentences);
    };
    return std::make_shared<steps::Narrator>(
        [solver = game.written](std::string_view method) { return ruleOf(*solver, method); },
        steps::Narrator::Tables{{"dp", game.rules.scores
                                           ? std::make_shared<OrderedNarrator>(steps::narrateScore)
                                           : std::make_shared<OrderedNarrator>(outcomes)},
                                {"grundy", std::make_shared<OrderedNarrator>(values)}});
}

} // namespace lastmove::written
