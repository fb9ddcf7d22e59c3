#include "ui/model/text/input_error.h"

#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

QString ambiguity(const QString& found, const QStringList& readings) {
    if (readings.size() == 1) {
        return Tr::tr("“%1” could be the whole number %2, or the fraction %1. If you mean the "
                      "whole number, type %2.")
            .arg(found, readings[0]);
    }
    return Tr::tr("“%1” could mean “%2” or “%3”. Type the one that you mean.")
        .arg(found, readings[0], readings[1]);
}

} // namespace

QString printable(const QString& found) {
    constexpr qsizetype longest = 32;
    // By code points, so that the cut never falls within one. Each takes at most two units.
    const QList<uint> points = QStringView(found).left(2 * longest + 2).toUcs4();
    QString text;
    for (const char32_t point : points.mid(0, longest)) {
        text += QChar::fromUcs4(QChar::isPrint(point) ? point : U'\ufffd');
    }
    return points.size() > longest ? text + u'…' : text;
}

QString describe(const InputError& error) {
    const QString found = printable(error.found);
    switch (error.cause) {
        using enum InputError::Cause;
    case Empty:
        return Tr::tr("The input is empty. Give a whole number, such as 30.");
    case EmptyList:
        return Tr::tr("The list is empty. Give whole numbers, such as 4, 5, 1, 3.");
    case ListTooLarge:
        return Tr::tr("With “%1” the list is too large. Without their signs, its numbers may add "
                      "up to the limit of 4·10¹⁸.")
            .arg(found);
    case Unpaired:
        return Tr::tr(
            "Give one number in each field. For several parts side by side, give as many in each.");
    case NoContestInput:
        return Tr::tr("The input is empty. It needs at least one case, in the contest’s format.");
    case NotANumber:
        return Tr::tr("“%1” is not a number. Use digits, such as 30.").arg(found);
    case Negative:
        return Tr::tr("“%1” is negative. Use a whole number without a minus sign.").arg(found);
    case NotWhole:
        return Tr::tr("“%1” is not a whole number. Use one without a fraction.").arg(found);
    case Ambiguous:
        return ambiguity(found, error.readings);
    case LoneThousands:
        return Tr::tr("“%1” looks like the thousands of the number before it. Write that number "
                      "without separators.")
            .arg(found);
    case UnclosedBracket:
        return Tr::tr("This “%1” is never closed. Close the list, or check that it was not cut "
                      "off.")
            .arg(found);
    case StrayBracket:
        return Tr::tr("This “%1” does not belong here. Write a list as [2, 4, 2, 1].").arg(found);
    case SecondList:
        return Tr::tr("“%1” starts a second list. A position is one list of numbers.").arg(found);
    case OneNumberWanted:
        return Tr::tr("“%1” is one number too many. Give a single number.").arg(found);
    case PastLimit:
        return describe(error.refusal, found);
    case ZeroCount:
        return Tr::tr("This count is 0, but it must be at least 1.");
    case ListDisagrees:
        return Tr::tr("This count is %1, but its list has %2 number(s). Correct the count or the "
                      "list.",
                      nullptr, plural(error.actual))
            .arg(found, number(error.actual));
    case CasesMissing:
        return Tr::tr("This announces %1 case(s), but the input ends after %2. It may have been "
                      "cut off.",
                      nullptr, plural(error.announced))
            .arg(found, number(error.actual));
    case AfterLastCase:
        return Tr::tr("“%1” comes after the last case. The input announces only %2.")
            .arg(found, number(error.announced));
    case Unreadable:
        return Tr::tr("The file cannot be read: %1.").arg(error.found);
    case FileTooLarge:
        return Tr::tr("The file is too large. The limit is %1 MiB.").arg(largestFileMiB);
    case NotText:
        return Tr::tr("This is not a text file. Save it as plain text and try again.");
    }
    return {};
}

const char* InputError::what() const noexcept {
    said = describeWithPlace(*this).toUtf8();
    return said.constData();
}

QString describeWithPlace(const InputError& error) {
    if (error.place.line == 0) {
        return describe(error);
    }
    return Tr::tr("Line %1, column %2: %3")
        .arg(QString::number(error.place.line), QString::number(error.place.column),
             describe(error));
}

} // namespace lastmove
