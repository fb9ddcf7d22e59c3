#include "solvers/formula/formula.h"

namespace lastmove {

const char* FormulaError::what() const noexcept {
    switch (cause) {
    case Cause::Empty:
        return "the formula is empty";
    case Cause::TooLong:
        return "the formula is too long";
    case Cause::TooDeep:
        return "the formula is nested too deeply";
    case Cause::Unexpected:
        return "the formula has a sign out of place";
    case Cause::EndsEarly:
        return "the formula ends too early";
    case Cause::Unclosed:
        return "a bracket in the formula is never closed";
    case Cause::SingleEquals:
        return "the formula has = where == belongs";
    case Cause::NotWhole:
        return "a number in the formula is not whole";
    case Cause::UnknownName:
        return "the formula has an unknown name";
    case Cause::WrongArguments:
        return "a function has the wrong number of arguments";
    case Cause::NoCollection:
        return "the formula has no list or range after in";
    case Cause::Overflow:
        return "the formula overflows";
    case Cause::DivisionByZero:
        return "the formula divides by zero";
    case Cause::NegativePower:
        return "the formula has a negative power";
    case Cause::NegativeRoot:
        return "the formula takes the root of a negative number";
    case Cause::IndexOutside:
        return "an index in the formula is outside the list";
    case Cause::ListMisused:
        return "the formula uses a list as a number, or a number as a list";
    case Cause::ZeroStep:
        break;
    }
    return "a range in the formula has a step of zero";
}

} // namespace lastmove
