#include "solvers/games/variants/variant_rules.h"
#include "ui/model/games/plain_words.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <numeric>

namespace lastmove::variants {
namespace {

QString heapOf(const Move& move) {
    return number(std::reduce(move.leaves.begin(), move.leaves.end(), move.take));
}

class VariantWords : public PlainWords {
public:
    explicit VariantWords(Variant variant) : variant_(std::move(variant)) {}

    QString fieldLabel() const override { return byTurn() ? Tr::tr("Counters") : Tr::tr("Heaps"); }
    QString unit() const override { return hasPins() ? Tr::tr("pins") : Tr::tr("counters"); }

    QString describe(const Position& position) const override {
        if (position.heaps.size() > 1) {
            return Tr::tr("heaps %1").arg(bracketed(position.heaps));
        }
        const Count size = position.heaps[0];
        if (hasPins()) {
            return Tr::tr("%1 pin(s)", nullptr, plural(size)).arg(number(size));
        }
        return byTurn() ? Tr::tr("%1 counter(s) on turn %2", nullptr, plural(size))
                              .arg(number(size), number(position.turn))
                        : Tr::tr("%1 counter(s)", nullptr, plural(size)).arg(number(size));
    }

    QString reason(const Position& position, const Verdict& verdict) const override {
        return reasonByMoves(rulesOf(variant_), position, verdict);
    }

    QString played(const QString& mover, const Move& move, bool inSum) const override {
        if (move.take == 0) {
            return Tr::tr("%1 splits %2 into %3").arg(mover, heapOf(move), piecesLabel(move));
        }
        return inSum ? Tr::tr("%1 takes %2 from %3, leaving %4")
                           .arg(mover, number(move.take), heapOf(move), piecesLabel(move))
                     : Tr::tr("%1 takes %2, leaving %3")
                           .arg(mover, number(move.take), piecesLabel(move));
    }

    QString advice(const Move& move, bool inSum) const override {
        if (move.take == 0) {
            return Tr::tr("split %1 into %2").arg(heapOf(move), piecesLabel(move));
        }
        return inSum ? Tr::tr("take %1 from %2, leaving %3")
                           .arg(number(move.take), heapOf(move), piecesLabel(move))
                     : Tr::tr("take %1, leaving %2").arg(number(move.take), piecesLabel(move));
    }

    QString reply(const Reply& reply, bool inSum) const override {
        return Tr::tr("%1 → reply: %2")
            .arg(advice(reply.move, inSum),
                 advice(*reply.answer, inSum || reply.move.leaves.size() > 1));
    }

    QString arguments(const Position& position) const override {
        return byTurn() ? typedHeaps({position.heaps[0], position.turn}) : heapsLabel(position);
    }

    QString moveRule(const Position& position) const override {
        return byTurn() ? Tr::tr("Turn %1 takes at least 1 and at most %2.")
                              .arg(number(position.turn), number(variant_.limitOn(position.turn)))
                        : moveRuleOf(variant_);
    }

private:
    bool hasPins() const { return boardOf(variant_) == BoardKind::Pins; }
    bool byTurn() const { return variant_.family == Variant::Family::Growing; }

    Variant variant_;
};

/// One of the three problems: its own names and moves, with reasons that fit misère play.
class MisereWords final : public VariantWords {
public:
    MisereWords(Variant variant, std::shared_ptr<const Words> original)
        : VariantWords(std::move(variant)), original_(std::move(original)) {}

    QString player(int index) const override { return original_->player(index); }
    QString playerId(int index) const override { return original_->playerId(index); }
    QString fieldLabel() const override { return original_->fieldLabel(); }
    QString unit() const override { return original_->unit(); }
    QString describe(const Position& position) const override {
        return original_->describe(position);
    }
    QString played(const QString& mover, const Move& move, bool inSum) const override {
        return original_->played(mover, move, inSum);
    }
    QString advice(const Move& move, bool inSum) const override {
        return original_->advice(move, inSum);
    }
    QString reply(const Reply& reply, bool inSum) const override {
        return original_->reply(reply, inSum);
    }
    QString moveRule(const Position& position) const override {
        return original_->moveRule(position);
    }
    std::optional<QString> whyMovesDoNotMatter() const override {
        return original_->whyMovesDoNotMatter();
    }
    QString movesLeft(const Position& position) const override {
        return original_->movesLeft(position);
    }

    QString reason(const Position& position, const Verdict& verdict) const override {
        if (!whyMovesDoNotMatter()) {
            return VariantWords::reason(position, verdict);
        }
        return (verdict.outcome == Outcome::Win
                    ? Tr::tr("%1. That is even, so %2, who is to move, escapes the last move.")
                    : Tr::tr("%1. That is odd, so %2, who is to move, must make the last move."))
            .arg(movesLeft(position), mover(position.turn));
    }

private:
    std::shared_ptr<const Words> original_;
};

} // namespace

std::shared_ptr<const Words> wordsOf(const Variant& variant,
                                     std::shared_ptr<const Words> original) {
    if (original) {
        return std::make_shared<MisereWords>(variant, std::move(original));
    }
    return std::make_shared<VariantWords>(variant);
}

} // namespace lastmove::variants
