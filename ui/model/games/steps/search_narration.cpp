#include "ui/model/games/steps/search_narration.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::steps {
namespace {

using enum StepKind;

QString callSentence(const SearchTrace& search, const std::vector<SearchTrace::Call>& stack,
                     const Words& words) {
    const QString name = callName(search, stack.back(), words);
    if (stack.size() == 1) {
        return Tr::tr("The search starts with %1.").arg(name);
    }
    const SearchTrace::Call& caller = stack[stack.size() - 2];
    const std::vector<SearchTrace::Call> calls = search.callsFrom(caller);
    const auto index = static_cast<Count>(
        std::ranges::find(calls, stack.back().number, &SearchTrace::Call::number) - calls.begin());
    return Tr::tr("%1 tries the move %2, and so calls %3.")
        .arg(callName(search, caller, words), moveLabel(search.moveFrom(caller, index)), name);
}

QString whatTheCallFinds(const SearchTrace& search, StepKind kind, const SearchTrace::Call& call) {
    if (kind == Recall) {
        return search.outcomeOf(call) == Outcome::Win
                   ? Tr::tr("The memo already has the answer: true, a win.")
                   : Tr::tr("The memo already has the answer: false, a loss.");
    }
    if (kind == NoMove) {
        return search.isMisere()
                   ? Tr::tr("There is no move from there, and the last move lost, so it returns "
                            "true: a win.")
                   : Tr::tr("There is no move from there, so it returns false: a loss.");
    }
    return search.repeats(call)
               ? Tr::tr("That was solved before, but with no memo it is solved again.")
               : Tr::tr("It will try its own moves until one leaves a loss.");
}

} // namespace

QString callName(const SearchTrace& search, const SearchTrace::Call& call, const Words& words) {
    return Tr::tr("win(%1)").arg(words.arguments(search.positionOf(call)));
}

std::vector<CodeLine> searchCode(const SearchTrace& search) {
    const bool memo = search.usesMemo();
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
    if (kind == Win) {
        narration.sentences << Tr::tr("%1 returns true: a win.").arg(callName(search, call, words))
                            << Tr::tr("%1 was false, so that move leaves the other player a loss.")
                                   .arg(callName(search, search.callsFrom(call).back(), words));
    } else if (kind == Loss) {
        narration.sentences
            << Tr::tr("%1 returns false: a loss.").arg(callName(search, call, words))
            << Tr::tr("Every move from there leaves the other player a win.");
    } else {
        narration.sentences << callSentence(search, stack, words)
                            << whatTheCallFinds(search, kind, call);
    }
    return narration;
}

QString searchConclusion(Outcome outcome, const QString& mover, const QString& winner) {
    return outcome == Outcome::Win
               ? Tr::tr("The first call returns true, and %1 is to move: %1 wins.").arg(mover)
               : Tr::tr("The first call returns false, and %1 is to move: %2 wins.")
                     .arg(mover, winner);
}

QString callTotals(const SearchTrace& search) {
    const Count without = search.totalCalls(false);
    return (without == unlimited ? Tr::tr("Calls in all: %1 with the memo, over %2 without.")
                                 : Tr::tr("Calls in all: %1 with the memo, %2 without."))
        .arg(number(search.totalCalls(true)),
             without == unlimited ? raisedTen(19) : number(without));
}

} // namespace lastmove::steps
