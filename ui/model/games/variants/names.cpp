#include "ui/model/games/rules/gallery.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/formula_errors.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/language.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

namespace lastmove::variants {
namespace {

bool isByTurn(const QString& variable) {
    return variable == u"turn";
}

/// For a formula as it is written in class, such as 2n + 1. Empty for any other fault.
QString algebraAdvice(const VariantError& error, const QString& variable) {
    static const QRegularExpression term(R"(\A(\d*)([a-z]|turn)\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const FormulaError& fault = error.formula.value();
    const auto match = term.match(
        QString::fromStdU16String(error.found)
            .mid(static_cast<qsizetype>(fault.offset), static_cast<qsizetype>(fault.length)));
    const QString factor = match.captured(1);
    const QString letter = match.captured(2);
    // A letter that is merely out of place may be a word, as in the Spanish “1 o 2”.
    if (!match.hasMatch() ||
        (factor.isEmpty() && fault.cause != FormulaError::Cause::UnknownName)) {
        return {};
    }
    QStringList advice;
    if (!(isByTurn(variable) ? QStringList{"turn", "t"} : QStringList{"k"})
             .contains(letter, Qt::CaseInsensitive)) {
        advice << (isByTurn(variable)
                       ? Tr::tr("“%1” is not known here. Write the formula with the word turn.")
                       : Tr::tr("“%1” is not known here. Write the formula with the letter k."))
                      .arg(letter);
    }
    if (!factor.isEmpty()) {
        advice << Tr::tr("To multiply, write %1.").arg(printable(factor) + u'*' + variable);
    }
    return joinSentences(advice);
}

QString describeFormula(const VariantError& error, const QString& variable) {
    const FormulaError& fault = error.formula.value();
    const QString advice = algebraAdvice(error, variable);
    const QString cause = advice.isEmpty()
                              ? causeOf(fault, QString::fromStdU16String(error.found), variable)
                              : advice;
    const QString column = QString::number(fault.offset + 1);
    return error.at > 0 ? Tr::tr("Column %1 of the rule, at %2: %3")
                              .arg(column, variable + " = " + number(error.at), cause)
                        : Tr::tr("Column %1 of the rule: %2").arg(column, cause);
}

/// A set that is no plain list is read as a formula, and fails as one even if it is “1 to 3”.
bool wasNotMeantAsFormula(const VariantError& error, const QString& variable) {
    using enum VariantError::Cause;
    static const QRegularExpression letterK("(?<![a-z])k(?![a-z])",
                                            QRegularExpression::CaseInsensitiveOption);
    const bool failedAsFormula =
        error.cause == BelowOne || error.cause == DoesNotGrow ||
        (error.cause == BadFormula && algebraAdvice(error, variable).isEmpty());
    return failedAsFormula && !isByTurn(variable) &&
           !QString::fromStdU16String(error.found).contains(letterK);
}

QString howToWriteASet() {
    return Tr::tr("List every amount, separated by commas, as in 1, 3, 4. For an endless set, "
                  "write a formula in k, such as k*k, or the word primes.");
}

QString describeAmount(const QString& found) {
    const QString fault =
        Tr::tr("“%1” is not a legal amount. Amounts are whole numbers from 1 to the limit of %2.")
            .arg(found, number(Variant::largestHeap));
    // “1-3” and “...” stand for several amounts.
    const bool isShorthand = found.lastIndexOf(u'-') > 0 || found.count(u'.') > 1;
    return isShorthand ? joinSentences({fault, howToWriteASet()}) : fault;
}

QString describeFault(const VariantError& error, const QString& variable) {
    const QString found = printable(QString::fromStdU16String(error.found));
    if (wasNotMeantAsFormula(error, variable)) {
        return joinSentences(
            {Tr::tr("“%1” is neither a list nor a formula in k.").arg(found), howToWriteASet()});
    }
    switch (error.cause) {
        using enum VariantError::Cause;
    case UnknownGame:
        return Tr::tr("There is no game “%1”. Name one of: %2.")
            .arg(found, "squares, growing, logs, nim, kayles, dawson, grundy, " +
                            written::galleryIds().join(", ") +
                            ", subtract:…, octal:…, growing:…, rules:…, FILE.game");
    case NoAmount:
        return Tr::tr("The set has no legal amount. It needs at least one from 1 to %1.")
            .arg(number(Variant::largestHeap));
    case BadAmount:
        return describeAmount(found);
    case TooManyAmounts:
        return Tr::tr("The list has too many amounts. The limit is %1.")
            .arg(number(Variant::mostAmounts));
    case BadFormula:
        return describeFormula(error, variable);
    case BelowOne:
        return Tr::tr("“%1” is below 1 at %2 = %3, and a move must take at least 1.")
            .arg(found, variable, number(error.at));
    case DoesNotGrow:
        return Tr::tr("“%1” does not grow: it is no larger at k = %2 than at k = %3.")
            .arg(found, number(error.at), number(error.at - 1));
    case Shrinks:
        return Tr::tr("“%1” does not grow: it is smaller on turn %2 than on turn %3. A limit may "
                      "stay the same, but not shrink.")
            .arg(found, number(error.at), number(error.at - 1));
    case BadCode:
        return Tr::tr("“%1” is not an octal code. One starts with “0.” or “4.”, as in 0.137.")
            .arg(found);
    case BadDigit:
        return Tr::tr("“%1”, in place %2 after the point, is not an octal digit. Use 0 to 7.")
            .arg(found, number(error.at));
    case TooManyDigits:
        return Tr::tr("The code has too many digits. The limit is %1 after the point.")
            .arg(Variant::mostDigits);
    case NoMove:
        break;
    }
    return Tr::tr("The code “%1” allows no move at all.").arg(found);
}

/// "subtract:1,3,4" for "subtract:Take 1, 3 or 4", which is how the game's own title puts it.
QString withPlainList(const QString& name) {
    const QString family = "subtract:";
    if (!name.contains(family)) {
        return name;
    }
    //: The words of “Take 1, 3 or 4” and “1, 3 and 4”.
    constexpr const char* listWords = QT_TRANSLATE_NOOP("Tr", "take or and");
    static const QRegularExpression joiners(
        QStringLiteral("(?:%1|、)(?= *\\d)")
            .arg(Language::inEvery(listWords).join(u' ').replace(u' ', u'|')),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression numbersOnly(R"(\A[\d, {}]*\d[\d, {}]*\z)");
    const qsizetype start = name.indexOf(family) + family.size();
    const QString list = name.mid(start).replace(joiners, " ");
    return list.contains(numbersOnly) ? name.left(start) + list : name;
}

} // namespace

Variant readName(const QString& name, const Control& control) {
    const QString plain = withPlainList(narrowed(name));
    try {
        return readVariant(plain.toStdU16String(), control);
    } catch (const VariantError& error) {
        throw GameError(
            describeFault(error, withMisere(plain, false).startsWith("growing:") ? "turn" : "k"));
    }
}

} // namespace lastmove::variants
