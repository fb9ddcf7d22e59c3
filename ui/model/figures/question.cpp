#include "ui/model/figures/question.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <numeric>

namespace lastmove::course {

QString Question::answer() const {
    const auto right = std::ranges::find_if(options, &Option::isRight);
    return right != options.end() ? right->label : signedNumber(number);
}

std::vector<Question::Option> winOrLoss(Outcome truth, const QString& fault) {
    const bool wins = truth == Outcome::Win;
    return {{Tr::tr("Win (W)"), wins ? QString() : fault, Outcome::Win},
            {Tr::tr("Loss (L)"), wins ? fault : QString(), Outcome::Loss}};
}

std::vector<Question::Option> numberOptions(const std::vector<Count>& numbers,
                                            const std::function<QString(Count)>& faultOf) {
    std::vector<Question::Option> options;
    options.reserve(numbers.size());
    for (const Count each : numbers) {
        options.push_back({number(each), faultOf(each)});
    }
    return options;
}

std::vector<Count> numbersFrom(Count first, Count last) {
    std::vector<Count> numbers(last + 1 - first);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

} // namespace lastmove::course
