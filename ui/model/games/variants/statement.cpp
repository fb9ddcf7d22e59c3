#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QTextBoundaryFinder>

#include <map>

namespace lastmove::variants {
namespace {

using Family = Variant::Family;

QString formulaOf(const Variant& variant) {
    return QString::fromStdU16String(variant.formula);
}

QString octalSentence(unsigned digit, const QString& take) {
    switch (digit) {
    case 1:
        return Tr::tr("Take %1, if that is the whole heap.").arg(take);
    case 2:
        return Tr::tr("Take %1 from a larger heap.").arg(take);
    case 3:
        return Tr::tr("Take %1.").arg(take);
    case 4:
        return Tr::tr("Take %1, and split the rest in two.").arg(take);
    case 5:
        return Tr::tr("Take %1, if that is the whole heap or you split the rest in two.").arg(take);
    case 6:
        return Tr::tr("Take %1 from a larger heap, and split the rest in two if you wish.")
            .arg(take);
    default:
        return Tr::tr("Take %1, and split the rest in two if you wish.").arg(take);
    }
}

QString octalRule(const OctalCode& code) {
    QStringList sentences{Tr::tr("A turn does one of these to one heap.")};
    if (code.digits[0] != 0) {
        sentences << Tr::tr("Split it in two.");
    }
    for (std::size_t take = 1; take < code.digits.size(); ++take) {
        if (code.digits[take] != 0) {
            sentences << octalSentence(code.digits[take], number(take));
        }
    }
    return joinSentences(sentences);
}

QString octalName(const OctalCode& code) {
    QString digits = QString::number(code.digits[0]) + u'.';
    for (const std::uint8_t digit : std::span(code.digits).subspan(1)) {
        digits += QString::number(digit);
    }
    return Tr::tr("Octal game %1").arg(digits.endsWith(u'.') ? digits + u'0' : digits);
}

QString topicsOf(const Variant& variant) {
    if (variant.family == Family::Growing) {
        return Tr::tr("A limit for each turn");
    }
    if (variant.family != Family::Octal) {
        return variant.family == Family::Subtraction ? Tr::tr("Subtraction game")
                                                     : Tr::tr("A classic heap game");
    }
    // The code is news only where the title is a name, such as Kayles.
    if (!variant.name.starts_with(u"octal:")) {
        return octalName(variant.code);
    }
    return variant.splitsHeaps() ? Tr::tr("Heaps can be split") : Tr::tr("Heaps are never split");
}

QString openingOf(const Variant& variant) {
    if (variant.family == Family::Growing) {
        return Tr::tr("Two players share one pile of counters.");
    }
    if (boardOf(variant) == BoardKind::Pins) {
        return Tr::tr("Two players take turns with rows of pins. Each unbroken row is a heap, so "
                      "taking from its middle splits it.");
    }
    return Tr::tr("Two players take turns with heaps of counters.");
}

} // namespace

QString amountsOf(const Variant& variant) {
    const std::vector<Count>& amounts = *variant.numbers;
    const auto amountAt = [&](std::size_t index) { return QString::number(amounts[index]); };
    const std::size_t few = std::min<std::size_t>(amounts.size(), 4);
    return variant.isList ? joined(amounts.size(), 12, ", ", amountAt)
                          : joined(few, few, ", ", amountAt) + ", …";
}

QString titleOf(const Variant& variant) {
    const std::map<std::u16string, QString> named{{u"nim", Tr::tr("Nim")},
                                                  {u"kayles", Tr::tr("Kayles")},
                                                  {u"dawson", Tr::tr("Dawson’s chess")},
                                                  {u"grundy", Tr::tr("Grundy’s game")},
                                                  {u"subtract:primes", Tr::tr("Take a prime")}};
    if (named.contains(variant.name)) {
        return named.at(variant.name);
    }
    if (variant.family == Family::Octal) {
        return octalName(variant.code);
    }
    if (variant.family == Family::Growing) {
        return Tr::tr("Take up to %1").arg(formulaOf(variant));
    }
    const QString amounts = variant.isList ? amountsOf(variant) : formulaOf(variant);
    const qsizetype comma = variant.isList ? amounts.lastIndexOf(u',') : -1;
    return comma < 0 ? Tr::tr("Take %1").arg(amounts)
                     : Tr::tr("Take %1 or %2").arg(amounts.left(comma), amounts.mid(comma + 2));
}

QString moveRuleOf(const Variant& variant) {
    switch (variant.family) {
    case Family::Subtraction:
        if (variant.isList) {
            return Tr::tr("A turn takes one of these amounts from one heap: %1.")
                .arg(amountsOf(variant));
        }
        return variant.formula.empty()
                   ? Tr::tr("A turn takes a prime number from one heap: %1").arg(amountsOf(variant))
                   : Tr::tr("A turn takes %1 from one heap, for some k ≥ 1: %2")
                         .arg(formulaOf(variant), amountsOf(variant));
    case Family::Octal:
        return octalRule(variant.code);
    case Family::Growing:
        return Tr::tr("Turns are counted from 1 over both players, and each takes from 1 up to %1. "
                      "The limits begin %2")
            .arg(formulaOf(variant), amountsOf(variant));
    case Family::UnequalSplits:
        return Tr::tr("A turn splits one heap into two of different sizes.");
    case Family::Nim:
        break;
    }
    return Tr::tr("A turn takes as many as you like from one heap, and at least one.");
}

Statement statementOf(const Variant& variant, const Limits& limits,
                      const std::optional<Statement>& original) {
    const QString ending = variant.misere
                               ? Tr::tr("The last move loses: a player with no move has won.")
                               : Tr::tr("Whoever cannot move loses.");
    Statement statement{.title = titleOf(variant),
                        .topics = topicsOf(variant),
                        .rules = joinSentences({openingOf(variant), moveRuleOf(variant), ending}),
                        .question = Tr::tr("Who can force a win?"),
                        .limits =
                            (limits.periodicity != nullptr
                                 ? Tr::tr("Heaps of up to %1, or 10¹⁸ once a period is proved")
                                 : Tr::tr("Heaps of up to %1"))
                                .arg(number(limits.largestHeap)),
                        .input = Tr::tr("One whole number, n."),
                        .output = Tr::tr("The winner: “first” or “second”.")};
    if (original) {
        statement = *original;
        // Its last sentence says who wins, which is what the misère form turns round.
        QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, statement.rules);
        sentences.toEnd();
        statement.rules = statement.rules.left(sentences.toPreviousBoundary()) + ending;
        statement.topics = Tr::tr("The last move loses");
        statement.difficulty.clear();
        statement.source.clear();
    }
    statement.title = variant.misere ? Tr::tr("%1, misère").arg(statement.title) : statement.title;
    return statement;
}

} // namespace lastmove::variants
