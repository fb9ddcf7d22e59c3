#include "ui/model/games/steps/search_narration.h"

#include "ui/model/games/steps/score_narrator.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::steps {
namespace {

using enum StepKind;

/// Says so where a call is written in another order than the move left it, or without its finished
/// heaps.
QString tidyingSentence(const SearchTrace& search, const Position& left, const Position& called,
                        const Words& words) {
    if (left.heaps == called.heaps) {
        return {};
    }
    if (!search.rules().heaps) {
        return Tr::tr("The order does not change the game, so the search sorts %1 into %2.")
            .arg(words.label(left), words.label(called));
    }
    if (left.heaps.size() == called.heaps.size()) {
        return Tr::tr("The order does not change the game, so the search sorts %1 into %2.")
            .arg(bracketed(left.heaps), bracketed(called.heaps));
    }
    if (std::ranges::count(left.heaps, called.heaps.front()) == std::ssize(left.heaps)) {
        return Tr::tr("Every part of %1 is finished, so the search writes just %2.")
            .arg(bracketed(left.heaps), bracketed(called.heaps));
    }
    return Tr::tr("The search sorts %1 and drops the parts that are finished, which gives %2.")
        .arg(bracketed(left.heaps), bracketed(called.heaps));
}

QStringList callSentences(const SearchTrace& search, const std::vector<SearchTrace::Call>& stack,
                          const Words& words) {
    const Position& called = search.positionOf(stack.back());
    const QString name = callName(search, stack.back(), words);
    if (stack.size() == 1) {
        const QString opening = search.rules().scores
                                    ? Tr::tr("The search starts with %1, which asks how far ahead "
                                             "the player to move can end.")
                                    : Tr::tr("The search starts with %1, which asks whether the "
                                             "player to move wins there.");
        return {opening.arg(name), tidyingSentence(search, search.position(), called, words)};
    }
    const SearchTrace::Call& caller = stack[stack.size() - 2];
    const Position from{search.positionOf(caller).heaps, search.position().turn + stack.size() - 2};
    const Move move = search.moveFrom(caller, search.indexOf(caller, stack.back()));
    return {Tr::tr("%1 tries a move: %2. So it calls %3.")
                .arg(callName(search, caller, words), words.playedFrom(from, move), name),
            tidyingSentence(search, search.rules().after(from, move), called, words)};
}

QString whatTheCallScores(const SearchTrace& search, StepKind kind, const SearchTrace::Call& call) {
    if (kind == Recall) {
        return Tr::tr("The memo already knows that its value is %1, so no move is tried again.")
            .arg(markOf(search.worthOf(call)));
    }
    if (kind == NoMove) {
        return Tr::tr("There is no move from there, so its value is 0.");
    }
    return Tr::tr("It will try all its own moves, as any of them could be the best.");
}

QStringList bestSentences(const SearchTrace& search, const SearchTrace::Call& call,
                          const Words& words) {
    const std::vector<SearchTrace::Call> calls = search.callsFrom(call);
    const QString workings = joined(calls.size(), 4, "; ", [&](std::size_t index) {
        return workingOf(gainOf(search.moveFrom(call, index)),
                         search.worthOf(calls[index]).score.value());
    });
    return {Tr::tr("%1 has tried every move, and returns the largest worth, %2.")
                .arg(callName(search, call, words), markOf(search.worthOf(call))),
            Tr::tr("Each is a gain less the value that it leaves: %1.").arg(workings)};
}

std::vector<CodeLine> scoreSearchCode(bool memo) {
    std::vector<CodeLine> code{
        {0, Tr::tr("function v(p)"), {Call}},
        {1, Tr::tr("if p has no move: return 0"), {NoMove}},
        {1, Tr::tr("for each move from p to q")},
        {2, Tr::tr("worth = gain − v(q)")},
        {1,
         memo ? Tr::tr("return memo[p] = the largest worth") : Tr::tr("return the largest worth"),
         {Best}},
        {0, Tr::tr("answer: v(the position)"), {Answer}}};
    if (memo) {
        code.insert(code.begin() + 1, {1, Tr::tr("if p in memo: return memo[p]"), {Recall}});
    }
    return code;
}

QString whatTheCallFinds(const SearchTrace& search, StepKind kind, const SearchTrace::Call& call) {
    if (search.rules().scores && (kind != Call || !search.repeats(call))) {
        return whatTheCallScores(search, kind, call);
    }
    if (kind == Recall) {
        return search.outcomeOf(call) == Outcome::Win
                   ? Tr::tr("The memo already knows that this is a win, so no move is tried again.")
                   : Tr::tr(
                         "The memo already knows that this is a loss, so no move is tried again.");
    }
    if (kind == NoMove) {
        return search.isMisere()
                   ? Tr::tr("There is no move from there, and the last move loses, so it is a win.")
                   : Tr::tr("There is no move from there, so it is a loss.");
    }
    return search.repeats(call)
               ? Tr::tr("That was solved before, but with no memo it is solved again.")
               : Tr::tr("It will try its own moves until one leaves a loss.");
}

} // namespace

QString callName(const SearchTrace& search, const SearchTrace::Call& call, const Words& words) {
    return (search.rules().scores ? QStringLiteral("v(%1)") : Tr::tr("win(%1)"))
        .arg(words.arguments(search.positionOf(call)));
}

std::vector<CodeLine> searchCode(const SearchTrace& search) {
    const bool memo = search.usesMemo();
    if (search.rules().scores) {
        return scoreSearchCode(memo);
    }
    std::vector<CodeLine> code{{0, Tr::tr("function win(p)"), {Call}}};
    if (memo) {
        code.push_back({1, Tr::tr("if p in memo: return memo[p]"), {Recall}});
    }
    std::vector<StepKind> failing{NoMove, Loss};
    if (search.isMisere()) {
        code.push_back({1, Tr::tr("if p has no move: return true"), {NoMove}});
        failing = {Loss};
    }
    code.push_back({1, Tr::tr("for each q one move from p")});
    code.push_back({2, Tr::tr("if not win(q)")});
    code.push_back({3, memo ? Tr::tr("return memo[p] = true") : Tr::tr("return true"), {Win}});
    code.push_back({1, memo ? Tr::tr("return memo[p] = false") : Tr::tr("return false"), failing});
    code.push_back({0, Tr::tr("answer: win(the position)"), {Answer}});
    return code;
}

Narration narrateSearch(const SearchTrace& search, Cursor cursor, const Words& words) {
    const auto [kind, stack] = search.momentAt(cursor);
    const SearchTrace::Call& call = stack.back();
    Narration narration{
        Tr::tr("Call %1 of %2").arg(number(cursor.cell + 1), number(search.cellCount()))};
    if (kind == Best) {
        narration.sentences = bestSentences(search, call, words);
    } else if (kind == Win) {
        narration.sentences
            << Tr::tr("%1 has found a winning move, and returns true.")
                   .arg(callName(search, call, words))
            << Tr::tr("%1 was false, so the last move tried leaves the other player a loss.")
                   .arg(callName(search, search.callsFrom(call).back(), words));
    } else if (kind == Loss) {
        narration.sentences << Tr::tr("%1 has no move left to try, and returns false.")
                                   .arg(callName(search, call, words))
                            << Tr::tr(
                                   "Every move leaves the other player a win, so this is a loss.");
    } else {
        narration.sentences << callSentences(search, stack, words)
                            << whatTheCallFinds(search, kind, call);
        narration.sentences.removeAll(QString());
    }
    return narration;
}

QString searchConclusion(Outcome outcome, const QString& mover, const QString& winner) {
    return outcome == Outcome::Win
               ? Tr::tr("The first call returns true. %1 is to move, and wins.").arg(mover)
               : Tr::tr("The first call returns false. %1 is to move, so %2 wins.")
                     .arg(mover, winner);
}

QString callTotals(const SearchTrace& search) {
    const Count without = search.totalCalls(false);
    if (without == search.totalCalls(true)) {
        return Tr::tr("Calls in all: %1. The memo saves none of them here.").arg(number(without));
    }
    return (without == unlimited ? Tr::tr("Calls in all: %1 with the memo, over %2 without.")
                                 : Tr::tr("Calls in all: %1 with the memo, %2 without."))
        .arg(number(search.totalCalls(true)),
             without == unlimited ? raisedTen(19) : number(without));
}

} // namespace lastmove::steps
