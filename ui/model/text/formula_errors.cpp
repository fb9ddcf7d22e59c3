#include "ui/model/text/formula_errors.h"

#include "ui/model/text/input_error.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString causeOf(const FormulaError& error, const QString& formula, const QString& variables) {
    const QString found = printable(
        formula.mid(static_cast<qsizetype>(error.offset), static_cast<qsizetype>(error.length)));
    switch (error.cause) {
        using enum FormulaError::Cause;
    case Empty:
        return Tr::tr("The rule is empty. It can use: %1.").arg(variables);
    case TooLong:
        return Tr::tr("The rule is too long. The limit is %1 characters.")
            .arg(number(Formula::longestText));
    case TooDeep:
        return Tr::tr("The rule is nested too deeply. The limit is %1 levels.")
            .arg(Formula::deepestNesting);
    case Unexpected:
        return Tr::tr("“%1” does not belong here. Check for a missing operator or operand.")
            .arg(found);
    case EndsEarly:
        return Tr::tr("The rule ends where a number or a name should follow.");
    case Unclosed:
        return Tr::tr("This bracket is never closed.");
    case SingleEquals:
        return Tr::tr("To compare two values, write “==”.");
    case NotWhole:
        return Tr::tr("“%1” is not a whole number. Use one without a fraction.").arg(found);
    case UnknownName:
        return Tr::tr("“%1” is not known here. The variables are %2, and the functions are isqrt, "
                      "abs, min, max and xor.")
            .arg(found, variables);
    case WrongArguments:
        return Tr::tr("“%1” has the wrong arguments. In brackets, isqrt and abs take one; min, max "
                      "and xor take two or more.")
            .arg(found);
    case NoCollection:
        return Tr::tr("After “in”, list the values in brackets, as in (1, 3, 4), or give a range, "
                      "as in range(1, 10) or range(1, 10, 2).");
    case Overflow:
        return Tr::tr("“%1” overflows. The limit of a value is 2⁶³ − 1.").arg(found);
    case DivisionByZero:
        return Tr::tr("“%1” is a division by zero.").arg(found);
    case NegativePower:
        return Tr::tr("“%1” has a negative exponent, which gives no whole number.").arg(found);
    case NegativeRoot:
        return Tr::tr("“%1” is given a negative number.").arg(found);
    case IndexOutside:
        return Tr::tr("“%1” asks for the index %2, which is outside the list.")
            .arg(found, signedNumber(error.index));
    case ListMisused:
        return Tr::tr("A list is not a number.");
    case ZeroStep:
        return Tr::tr("The step of a range cannot be 0.");
    }
    return {};
}

} // namespace lastmove
