#include "ui/model/games/growing/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::growing {
namespace {

class GrowingWords final : public Words {
public:
    QString player(int index) const override { return index == 0 ? "Jane" : "John"; }
    QString fieldLabel() const override { return Tr::tr("Chips"); }
    QString unit() const override { return Tr::tr("chips"); }

    QString describe(const Position& position) const override {
        const Count chips = position.heaps[0];
        return Tr::tr("%1 chip(s) on turn %2", nullptr, plural(chips))
            .arg(number(chips), number(position.turn));
    }

    QString reason(const Position& position, const Verdict& verdict) const override {
        const QString first = mover(position.turn);
        const QString second = mover(position.turn + 1);
        if (position.heaps[0] == 0) {
            return Tr::tr("%1 is to move, and there is no chip left to take.").arg(first);
        }
        if (verdict.outcome == Outcome::Loss) {
            return Tr::tr("%1 is to move, and %2 has a winning reply to every take.")
                .arg(first, second);
        }
        const QString count = number(verdict.moves.size());
        return (verdict.moreMoves ? Tr::tr("%1 is to move, and more than %3 takes leave %2 a loss.")
                                  : Tr::tr("%1 is to move, and %3 take(s) leave %2 a loss.",
                                           nullptr, plural(verdict.moves.size())))
            .arg(first, second, count);
    }

    QString played(const QString& mover, const Move& move, bool /*inSum*/) const override {
        return Tr::tr("%1 takes %2, leaving %3")
            .arg(mover, number(move.take), number(leftBy(move)));
    }

    QString advice(const Move& move, bool /*inSum*/) const override {
        return Tr::tr("take %1, leaving %2").arg(number(move.take), number(leftBy(move)));
    }

    QString reply(const Reply& reply, bool /*inSum*/) const override {
        return Tr::tr("take %1 → reply %2, leaving %3")
            .arg(number(reply.move.take), number(reply.answer->take),
                 number(leftBy(*reply.answer)));
    }

    QString arguments(const Position& position) const override {
        return typedHeaps({position.heaps[0], position.turn});
    }

    QString moveRule(const Position& position) const override {
        return Tr::tr("Turn %1 takes at least 1 chip and at most %1.").arg(number(position.turn));
    }

    MethodText method(std::string_view id) const override {
        if (id == "dp") {
            return {Tr::tr("Win/loss table"),
                    Tr::tr("Fill a row for each turn, from the last back, trying every take."),
                    "O(N³)"};
        }
        if (id == "prefix") {
            return {Tr::tr("Running count"),
                    Tr::tr("The same table, with a running count of the next turn’s losses."),
                    "O(N²)"};
        }
        if (id == "formula") {
            return {Tr::tr("Band formula"),
                    Tr::tr("Find the nearest band of losses with one square root."), "O(1)", true};
        }
        return recursionText(id == "recursion", "O(N²)");
    }
};

} // namespace

std::shared_ptr<const Words> words() {
    return std::make_shared<GrowingWords>();
}

} // namespace lastmove::growing
