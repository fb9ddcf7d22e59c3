#include "ui/model/games/plain_words.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString PlainWords::player(int index) const {
    return index == 0 ? Tr::tr("First", "a player's name") : Tr::tr("Second", "a player's name");
}

MethodText PlainWords::method(std::string_view id) const {
    const QString cost = Tr::tr("O(cells · moves)");
    if (id == "dp") {
        return {Tr::tr("Win/loss table"),
                Tr::tr("Fill the table from the end of the game, and stop at the first move that "
                       "leaves a loss."),
                cost};
    }
    if (id == "grundy") {
        return {Tr::tr("Grundy values"),
                Tr::tr("Take the mex over every move, then XOR the parts’ values."), cost};
    }
    return recursionText(id == "recursion", Tr::tr("O(positions · moves)"));
}

QString PlainWords::reasonByMoves(const Rules& rules, const Position& position,
                                  const Verdict& verdict) const {
    const QString first = mover(position.turn);
    const QString second = mover(position.turn + 1);
    if (verdict.moves.empty() && rules.moves(position, 1).empty()) {
        return (rules.misere ? Tr::tr("%1 is to move and has no move, which wins a misère game.")
                             : Tr::tr("%1 is to move, and has no move."))
            .arg(first);
    }
    if (verdict.outcome == Outcome::Loss) {
        return Tr::tr("%1 is to move, and every move leaves %2 a win.").arg(first, second);
    }
    return (verdict.moreMoves ? Tr::tr("%1 is to move, and more than %3 moves leave %2 a loss.")
                              : Tr::tr("%1 is to move, and %3 move(s) leave %2 a loss.", nullptr,
                                       plural(verdict.moves.size())))
        .arg(first, second, number(verdict.moves.size()));
}

Guide guideToOutcomes(bool misere) {
    return {
        .idea = {misere
                     ? Tr::tr("Start from the end. A position with no move is a <a "
                              "href=\"term:win\">win</a>, as the other player made the last move.")
                     : Tr::tr("Start from the end. A position with no move is a <a "
                              "href=\"term:loss\">loss</a>."),
                 Tr::tr("Any other position is a win exactly when some move hands the other player "
                        "a loss, so settle the small ones first.")},
        .proof = {Tr::tr(
            "Suppose that every position one move away is settled. If one is a loss, move there, "
            "and the other player loses. If all are wins, the other player wins whatever you do. "
            "Every game ends, so induction settles every position.")},
        .wrongRules = {Tr::tr("<b>A pattern in the first rows goes on for ever.</b> It may, but "
                              "that takes a proof. Try yours on the Check tab.")}};
}

} // namespace lastmove
