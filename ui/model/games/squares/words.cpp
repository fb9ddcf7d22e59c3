#include "ui/model/games/squares/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::squares {
namespace {

class SquaresWords final : public Words {
public:
    QString player(int index) const override { return index == 0 ? "Ada" : "Boaz"; }
    QString fieldLabel() const override { return Tr::tr("Metres"); }
    QString unit() const override { return Tr::tr("metres"); }

    QString describe(const Position& position) const override {
        if (position.heaps.size() > 1) {
            return Tr::tr("spools %1").arg(bracketed(position.heaps));
        }
        const Count metres = position.heaps[0];
        return Tr::tr("%1 metre(s)", nullptr, plural(metres)).arg(number(metres));
    }

    QString reason(const Position& position, const Verdict& verdict) const override {
        const QString first = mover(position.turn);
        const QString second = mover(position.turn + 1);
        if (largestHeap(position) == 0) {
            return Tr::tr("%1 is to move, and there is no cable left to cut.").arg(first);
        }
        if (verdict.outcome == Outcome::Loss) {
            return Tr::tr("%1 is to move, and %2 has a winning reply to every cut.")
                .arg(first, second);
        }
        const QString count = number(verdict.moves.size());
        return (verdict.moreMoves ? Tr::tr("%1 is to move, and more than %3 cuts leave %2 a loss.")
                                  : Tr::tr("%1 is to move, and %3 cut(s) leave %2 a loss.", nullptr,
                                           plural(verdict.moves.size())))
            .arg(first, second, count);
    }

    QString played(const QString& mover, const Move& move, bool inSum) const override {
        if (inSum) {
            return Tr::tr("%1 cuts %2 from spool %3, leaving %4")
                .arg(mover, number(move.take), number(move.heap + 1), number(leftBy(move)));
        }
        return Tr::tr("%1 cuts %2, leaving %3").arg(mover, number(move.take), number(leftBy(move)));
    }

    QString advice(const Move& move, bool inSum) const override {
        if (inSum) {
            return Tr::tr("cut %1 from spool %2, leaving %3")
                .arg(number(move.take), number(move.heap + 1), number(leftBy(move)));
        }
        return Tr::tr("cut %1, leaving %2").arg(number(move.take), number(leftBy(move)));
    }

    QString reply(const Reply& reply, bool inSum) const override {
        if (inSum) {
            return Tr::tr("cut %1 from spool %2 → reply %3 from spool %4")
                .arg(number(reply.move.take), number(reply.move.heap + 1),
                     number(reply.answer->take), number(reply.answer->heap + 1));
        }
        return Tr::tr("cut %1 → reply %2, leaving %3")
            .arg(number(reply.move.take), number(reply.answer->take),
                 number(leftBy(*reply.answer)));
    }

    QString moveRule(const Position& /*position*/) const override {
        return Tr::tr("A cut takes a square number of metres (1, 4, 9, …) from one spool.");
    }

    MethodText method(std::string_view id) const override {
        if (id == "dp") {
            return {Tr::tr("Win/loss table"),
                    Tr::tr("Fill upwards from 0, and stop at the first cut that leaves a loss."),
                    "O(n√n)"};
        }
        if (id == "grundy") {
            return {Tr::tr("Grundy values"),
                    Tr::tr("Take the mex over every cut. Any value but 0 is a win."), "O(n√n)"};
        }
        if (id == "sieve") {
            return {Tr::tr("Sieve"), Tr::tr("Each loss marks the spools one cut above it as wins."),
                    Tr::tr("O(losses · √n)")};
        }
        return recursionText(id == "recursion", "O(n√n)");
    }
};

} // namespace

std::shared_ptr<const Words> words() {
    return std::make_shared<SquaresWords>();
}

} // namespace lastmove::squares
