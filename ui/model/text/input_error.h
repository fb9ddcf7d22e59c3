#pragma once

#include <lastmove/solve.h>

#include <QStringList>

#include <exception>

namespace lastmove {

/// A stretch of a text. Line and column count from 1; line 0 stands for the text as a whole.
struct Place {
    qsizetype line = 0;
    qsizetype column = 0;
    qsizetype offset = 0;
    qsizetype length = 0;
};

/// What is wrong with something that a person typed or opened. Readers throw it.
struct InputError : std::exception {
    enum class Cause {
        Empty,
        EmptyList,
        ListTooLarge,
        Unpaired,
        NoContestInput,
        NotANumber,
        Negative,
        NotWhole,
        Ambiguous,
        LoneThousands,
        UnclosedBracket,
        StrayBracket,
        SecondList,
        OneNumberWanted,
        PastLimit,
        ZeroCount,
        ListDisagrees,
        CasesMissing,
        AfterLastCase,
        Unreadable,
        FileTooLarge,
        NotText,
    };

    explicit InputError(Cause why, Place where = {}, QString text = {})
        : cause(why), place(where), found(std::move(text)) {}

    const char* what() const noexcept override;

    Cause cause;
    Place place;
    /// The text at fault, or the system's reason why a file is unreadable.
    QString found;
    /// Ambiguous: what could be typed in its place.
    QStringList readings;
    /// ListDisagrees and CasesMissing: how many were announced, and how many there are.
    Count announced = 0;
    Count actual = 0;
    Refusal refusal;
    /// Keeps the text that what() returns. Most errors are never worded, so it is made on demand.
    mutable QByteArray said;
};

/// Someone's text for a message: whatever it holds, one short line that a terminal shows as it is.
QString printable(const QString& found);

/// The cause and what to do about it, without the place.
QString describe(const InputError& error);
/// The same, after its line and column.
QString describeWithPlace(const InputError& error);

/// A result, or why there is none.
template <typename Value>
using Parsed = std::variant<Value, InputError>;

template <typename Read>
auto attempt(Read read) -> Parsed<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        return error;
    }
}

} // namespace lastmove
