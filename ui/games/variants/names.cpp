#include "ui/games/variants/presenter.h"
#include "ui/text/east_asian.h"
#include "ui/text/formula_errors.h"
#include "ui/text/input_error.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace lastmove::variants {
namespace {

QString describeFormula(const VariantError& error, const QString& variable) {
    const QString formula = QString::fromStdU16String(error.found);
    const QString cause = causeOf(*error.formula, formula, variable);
    const QString column = QString::number(error.formula->offset + 1);
    return error.at > 0 ? Tr::tr("Column %1 of the rule, at %2: %3")
                              .arg(column, variable + " = " + number(error.at), cause)
                        : Tr::tr("Column %1 of the rule: %2").arg(column, cause);
}

QString describeFault(const VariantError& error, const QString& variable) {
    const QString found = printable(QString::fromStdU16String(error.found));
    switch (error.cause) {
        using enum VariantError::Cause;
    case UnknownGame:
        return Tr::tr("There is no game “%1”. Name one of: %2.")
            .arg(found, "squares, growing, logs, nim, kayles, dawson, grundy, subtract:…, octal:…, "
                        "growing:…");
    case NoAmount:
        return Tr::tr("The set has no legal amount. It needs at least one from 1 to %1.")
            .arg(number(Variant::largestHeap));
    case BadAmount:
        return Tr::
            tr("“%1” is not a legal amount. Amounts are whole numbers from 1 to the limit of %2.")
                .arg(found, number(Variant::largestHeap));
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
        return Tr::tr("The code has too many digits. The limit is %1.").arg(Variant::mostDigits);
    case NoMove:
        break;
    }
    return Tr::tr("The code “%1” allows no move at all.").arg(found);
}

} // namespace

Variant readName(const QString& name) {
    try {
        return readVariant(narrowed(name).toStdU16String());
    } catch (const VariantError& error) {
        throw GameError(describeFault(error, name.contains("growing:") ? "turn" : "k"));
    }
}

} // namespace lastmove::variants
