#pragma once

#include "solvers/core/rules.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace lastmove::course {

/// Something that a student answers by a button or, where it has no options, by typing a number.
struct Question {
    struct Option {
        QString label;
        /// Why it is wrong. Empty for a right answer.
        QString fault;
        /// For the two buttons that W and L press.
        std::optional<Outcome> outcome;

        bool isRight() const { return fault.isEmpty(); }
    };

    QString prompt;
    std::vector<Option> options;
    /// Each tells more than the last.
    QStringList hints;
    Score number = 0;
    /// Why another number is wrong, without giving the right one away.
    std::function<QString(Score)> faultOf;

    /// A right answer, as its button shows it or as it is typed.
    QString answer() const;
};

/// The same fault, whichever of the two is chosen wrongly.
std::vector<Question::Option> winOrLoss(Outcome truth, const QString& fault);
/// A button for each number. `faultOf` is empty for those that are right.
std::vector<Question::Option> numberOptions(const std::vector<Count>& numbers,
                                            const std::function<QString(Count)>& faultOf);
std::vector<Count> numbersFrom(Count first, Count last);

} // namespace lastmove::course
