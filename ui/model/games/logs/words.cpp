#include "solvers/games/logs/methods.h"
#include "ui/model/games/logs/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove::logs {
namespace {

class LogsWords final : public Words {
public:
    QString player(int index) const override { return index == 0 ? "errorgorn" : "maomao90"; }
    QString fieldLabel() const override { return Tr::tr("Logs"); }
    QString unit() const override { return Tr::tr("length"); }

    QString describe(const Position& position) const override {
        return Tr::tr("logs %1").arg(bracketed(position.heaps));
    }

    QString reason(const Position& position, const Verdict& verdict) const override {
        const std::vector<Count>& logs = position.heaps;
        const Count chops = chopsLeft(logs);
        if (chops == 0) {
            return Tr::tr("%1 is to move, and no log is long enough to chop.")
                .arg(mover(position.turn));
        }
        QString sum = number(chops);
        if (logs.size() > 1) {
            sum.prepend(joined(logs.size(), 6, " + ",
                               [&](std::size_t index) { return number(logs[index] - 1); }) +
                        " = ");
        }
        return (verdict.outcome == Outcome::Win
                    ? Tr::tr("Chops left: %1. That is odd, so %2, who is to move, chops last.")
                    : Tr::tr("Chops left: %1. That is even, so %2, who is to move, runs out."))
            .arg(sum, mover(position.turn));
    }

    QString played(const QString& mover, const Move& move, bool /*inSum*/) const override {
        return Tr::tr("%1 chops %2 into %3 + %4")
            .arg(mover, number(move.leaves[0] + move.leaves[1]), number(move.leaves[0]),
                 number(move.leaves[1]));
    }

    std::optional<QString> whyMovesDoNotMatter() const override {
        return Tr::tr("No chop is a mistake: a log of length a always takes a − 1 chops.");
    }

    QString movesLeft(const Position& position) const override {
        return Tr::tr("Chops left: %1").arg(number(chopsLeft(position.heaps)));
    }

    QString arguments(const Position& position) const override { return bracketed(position.heaps); }

    QString moveRule(const Position& /*position*/) const override {
        return Tr::tr("A chop splits one log in two and leaves the others. List every piece, also "
                      "those of length 1.");
    }

    MethodText method(std::string_view id) const override {
        if (id == "parity") {
            return {Tr::tr("Count the chops"),
                    Tr::tr("Add up length − 1 over the logs. An odd total wins."),
                    Tr::tr("O(logs)"), true};
        }
        if (id == "grundy") {
            return {Tr::tr("Grundy values"),
                    Tr::tr("Take the mex over every chop, then XOR the logs’ values."),
                    Tr::tr("O(longest²)")};
        }
        return recursionText(id == "recursion", Tr::tr("exponential"));
    }
};

} // namespace

std::shared_ptr<const Words> words() {
    return std::make_shared<LogsWords>();
}

} // namespace lastmove::logs
