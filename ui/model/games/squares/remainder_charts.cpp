#include "ui/model/games/squares/loss_charts.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <numeric>

namespace lastmove::squares {
namespace {

struct Classes {
    Classes(const Explored& explored, Count modulus) : counts(modulus), firsts(modulus) {
        for (const Count loss : explored.losses()) {
            if (counts[loss % modulus]++ == 0) {
                firsts[loss % modulus] = loss;
            }
        }
    }

    std::vector<Count> counts;
    std::vector<Count> firsts;
};

charts::ChartData barsOf(const Classes& classes) {
    const std::vector<Count>& counts = classes.counts;
    return {
        .shape = charts::ChartData::Shape::Bars,
        .x = {.last = real(counts.size() - 1), .labelEach = true},
        .y = {.last = real(std::ranges::max(counts))},
        .size = counts.size(),
        .mark =
            [counts](Count index) {
                return charts::Mark{real(index), real(counts[index]), Outcome::Loss, 0,
                                    counts[index]};
            },
        .probe =
            [counts, firsts = classes.firsts](Count index) {
                if (counts[index] == 0) {
                    return charts::Probe{
                        Tr::tr("No loss here has remainder %1.").arg(number(index))};
                }
                return charts::Probe{
                    Tr::tr("Losses with remainder %1: %2. The first is %3.")
                        .arg(number(index), number(counts[index]), number(firsts[index])),
                    Position{{firsts[index]}}};
            },
        .csvHeader = "remainder,losses",
        .csvRow = [counts](Count index) { return charts::csvLine({index, counts[index]}); },
    };
}

QString remainderFinding(const std::vector<Count>& counts, const QString& otherwise) {
    std::vector<Count> ranked(counts.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, std::greater(), [&](Count each) { return counts[each]; });
    const Count total = std::accumulate(counts.begin(), counts.end(), Count{0});
    if (counts.size() < 4 || 4 * (counts[ranked[0]] + counts[ranked[1]]) < 3 * total) {
        return otherwise;
    }
    const auto [low, high] = std::minmax(ranked[0], ranked[1]);
    return Tr::tr("Most losses are %1 or %2 mod %3")
        .arg(number(low), number(high), number(counts.size()));
}

// A digit with one loss is only a surprise among many.
QString digitFinding(const Classes& classes, const QString& otherwise) {
    std::optional<Count> lone;
    for (Count digit = 0; digit < classes.counts.size(); ++digit) {
        if (classes.counts[digit] == 1 &&
            (!lone || classes.firsts[digit] < classes.firsts[*lone])) {
            lone = digit;
        }
    }
    if (std::ranges::max(classes.counts) < 100) {
        return otherwise;
    }
    if (lone) {
        return Tr::tr("Only one loss here ends in %1: %2")
            .arg(number(*lone), number(classes.firsts[*lone]));
    }
    const auto rarest = std::ranges::min_element(classes.counts);
    return Tr::tr("The rarest last digit is %1").arg(rarest - classes.counts.begin());
}

} // namespace

charts::ChartData remainders(const Explored& explored, const charts::ChartRequest& request) {
    const Classes classes(explored, static_cast<Count>(request.setting));
    charts::ChartData data = barsOf(classes);
    data.text = [counts = classes.counts, last = explored.solved] {
        const QString title = Tr::tr("Losses by remainder");
        const QString range = Tr::tr("Spools up to %1.").arg(number(last));
        return charts::ChartText{
            remainderFinding(counts, title),       range,           title, range,
            Tr::tr("n mod %1").arg(counts.size()), Tr::tr("losses")};
    };
    return data;
}

charts::ChartData lastDigits(const Explored& explored, const charts::ChartRequest& /*request*/) {
    const Classes classes(explored, 10);
    charts::ChartData data = barsOf(classes);
    data.csvHeader = "digit,losses";
    data.text = [classes, last = explored.solved] {
        const QString title = Tr::tr("Losses by last digit");
        const QString range = Tr::tr("Spools up to %1.").arg(number(last));
        return charts::ChartText{digitFinding(classes, title), range,           title, range,
                                 Tr::tr("last digit"),         Tr::tr("losses")};
    };
    return data;
}

} // namespace lastmove::squares
