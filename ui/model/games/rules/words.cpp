#include "ui/model/games/plain_words.h"
#include "ui/model/games/rules/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <utility>

namespace lastmove::written {
namespace {

class WrittenWords final : public PlainWords {
public:
    explicit WrittenWords(const Game& game) : rules_(game.rules) {
        std::ranges::transform(game.written->rules().numbers, std::back_inserter(names_),
                               &QString::fromStdString);
        const std::vector<Score>& items = game.written->given().list.items;
        if (!items.empty()) {
            start_ = game.written->start().value().heaps;
            list_ = listLabel(items);
        }
    }

    QString fieldLabel() const override { return names_.join(", "); }
    QString unit() const override { return names_.front(); }

    QString describe(const Position& position) const override {
        // The start is what a title names, and means little without its list.
        if (position.heaps == start_) {
            return Tr::tr("position %1 of %2").arg(label(position), list_);
        }
        return Tr::tr("position %1").arg(label(position));
    }

    QString label(const Position& position) const override {
        const std::vector<Position> parts = rules_.partsOf(position);
        return joined(parts.size(), 10, " + ",
                      [&](std::size_t index) { return partLabel(parts[index].heaps); });
    }
    QString leftLabel(const Move& move) const override { return label({move.leaves}); }
    QString moveMark(const Move& move) const override {
        return rules_.scores ? gainLabel(gainOf(move)) : QString();
    }

    QString arguments(const Position& position) const override {
        return position.heaps.size() == 2 && rules_.width == 2 ? typedHeaps(position.heaps)
                                                               : label(position);
    }

    QString reason(const Position& position, const Verdict& verdict) const override {
        if (!verdict.totals || verdict.moves.empty()) {
            return reasonByMoves(rules_, position, verdict);
        }
        return Tr::tr("%1 is to move. With best play %1 collects %3, and %2 collects %4.")
            .arg(mover(position.turn), mover(position.turn + 1), signedNumber((*verdict.totals)[0]),
                 signedNumber((*verdict.totals)[1]));
    }

    QString played(const QString& name, const Move& move, bool inSum) const override {
        if (rules_.scores) {
            return Tr::tr("%1 gains %2 and moves to %3")
                .arg(name, signedNumber(gainOf(move)), leftLabel(move));
        }
        return inSum ? Tr::tr("%1 moves part %2 to %3")
                           .arg(name, number(move.heap + 1), leftLabel(move))
                     : Tr::tr("%1 moves to %2").arg(name, leftLabel(move));
    }

    QString playedFrom(const Position& position, const Move& move) const override {
        const QString name = mover(position.turn);
        if (!rules_.isSum(position)) {
            return played(name, move, false);
        }
        return Tr::tr("%1 turns %2 into %3")
            .arg(name, label(rules_.partsOf(position)[move.heap]), leftLabel(move));
    }

    QString advice(const Move& move, bool inSum) const override {
        if (rules_.scores) {
            return Tr::tr("gain %1, moving to %2").arg(signedNumber(gainOf(move)), leftLabel(move));
        }
        return inSum ? Tr::tr("part %1 to %2").arg(number(move.heap + 1), leftLabel(move))
                     : Tr::tr("move to %1").arg(leftLabel(move));
    }

    QString reply(const Reply& reply, bool inSum) const override {
        return Tr::tr("%1 → reply: %2")
            .arg(advice(reply.move, inSum),
                 advice(*reply.answer, inSum || reply.move.leaves.size() > rules_.width));
    }

    QString moveRule(const Position& position) const override {
        constexpr std::size_t mostNamed = 8;
        const std::vector<Move> moves = rules_.moves(position, mostNamed + 1);
        QStringList targets;
        for (const Move& move : moves) {
            targets << (std::cmp_equal(targets.size(), mostNamed)
                            ? QStringLiteral("…")
                            : label(rules_.after(position, move)));
        }
        return moves.empty() ? Tr::tr("There is no move from %1.").arg(label(position))
                             : Tr::tr("From %1 a move can lead to: %2")
                                   .arg(label(position), targets.join(", "));
    }

    MethodText method(std::string_view id) const override {
        MethodText text = PlainWords::method(id);
        if (id == "dp" && rules_.scores) {
            text.name = Tr::tr("Table of scores");
            text.idea = Tr::tr("Fill the table from the end of the game. A cell takes the largest "
                               "gain less the value that is left.");
        }
        return text;
    }

private:
    Rules rules_;
    QStringList names_;
    /// Both are empty in a game without a list.
    std::vector<Count> start_;
    QString list_;
};

} // namespace

QString listLabel(const std::vector<Score>& items) {
    return u'[' +
           joined(items.size(), 10, ", ",
                  [&](std::size_t index) {
                      return QString::number(items[index]).replace(u'-', u'−');
                  }) +
           u']';
}

std::shared_ptr<const Words> wordsOf(const Game& game) {
    return std::make_shared<WrittenWords>(game);
}

} // namespace lastmove::written
