#include "ui/model/text/number_word.h"

#include "solvers/core/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

using Cause = InputError::Cause;

Count times(Count a, Count b) {
    return b != 0 && a > unlimited / b ? unlimited : a * b;
}

Count valueOfDigits(QStringView digits) {
    Count value = 0;
    for (const QChar digit : digits) {
        value = times(value, 10);
        value += std::min(static_cast<Count>(digit.digitValue()), unlimited - value);
    }
    return value;
}

Count power(Count base, Count exponent) {
    Count value = 1;
    for (Count i = 0; i < std::min<Count>(exponent, 64); ++i) {
        value = times(value, base);
    }
    return value;
}

// Shifts the decimal point in the text, as a double would round 18 digits.
std::optional<Count> wholeValue(const QRegularExpressionMatch& decimal) {
    QString digits = decimal.captured("whole").remove(u'_').remove(u'\'');
    const auto exponent = static_cast<qsizetype>(
        std::min<Count>(valueOfDigits(decimal.capturedView(u"exponent")), Count{1} << 30));
    const qsizetype point =
        digits.size() + (decimal.capturedView(u"sign") == u'-' ? -exponent : exponent);
    digits += decimal.capturedView(u"fraction");
    const qsizetype kept = std::clamp<qsizetype>(point, 0, digits.size());
    if (valueOfDigits(QStringView(digits).mid(kept)) != 0) {
        return std::nullopt;
    }
    return times(valueOfDigits(QStringView(digits).left(kept)),
                 power(10, static_cast<Count>(std::max<qsizetype>(point - kept, 0))));
}

QRegularExpression wholeWord(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

Count valueOfWord(QStringView word, Place place) {
    if (!word.isEmpty() && std::ranges::all_of(word, [](QChar each) { return each.isDigit(); })) {
        return valueOfDigits(word);
    }
    static const auto negative = wholeWord(R"([-−–][\d.].*)");
    static const auto dotted = wholeWord(R"([1-9]\d{0,2}(\.\d{3})+)");
    static const auto raised = wholeWord(
        R"((?:(?<factor>\d+)[*×·])?(?<base>\d+)(?|(?:\^|\*\*)(?<exponent>\d+)|(?<exponent>[⁰¹²³⁴-⁹]+)))");
    static const auto decimal = wholeWord(
        R"(\+?(?=\.?\d)(?<whole>\d+(?:[_']\d+)*)?(?:\.(?<fraction>\d+))?(?:[eE](?<sign>[+-])?(?<exponent>\d+))?)");

    const QString text = word.toString();
    if (negative.match(text).hasMatch()) {
        throw InputError(Cause::Negative, place, text);
    }
    if (dotted.match(text).hasMatch()) {
        const QString digits = QString(text).remove(u'.');
        if (text.count(u'.') > 1) {
            return valueOfDigits(digits);
        }
        InputError error(Cause::Ambiguous, place, text);
        error.readings << digits;
        if (text.endsWith(".000")) {
            error.readings << text.chopped(4);
        }
        throw InputError(error);
    }
    if (const auto match = raised.match(text); match.hasMatch()) {
        const QStringView factor = match.capturedView(u"factor");
        return times(factor.isEmpty() ? 1 : valueOfDigits(factor),
                     power(valueOfDigits(match.capturedView(u"base")),
                           valueOfDigits(match.capturedView(u"exponent"))));
    }
    const auto match = decimal.match(text);
    if (const std::optional<Count> value = match.hasMatch() ? wholeValue(match) : std::nullopt) {
        return *value;
    }
    throw InputError(match.hasMatch() ? Cause::NotWhole : Cause::NotANumber, place, text);
}

} // namespace lastmove
