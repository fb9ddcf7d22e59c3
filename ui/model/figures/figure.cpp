#include "ui/model/figures/figure.h"

#include "ui/model/figures/figures.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/sentences.h"

#include <algorithm>
#include <array>
#include <map>

namespace lastmove::course {
namespace {

struct ListedFigure {
    const char* id;
    Figure (*make)();
};

constexpr auto listedFigures = std::to_array<ListedFigure>({
    {"induction", inductionFigure},
    {"pairs", pairsFigure},
    {"bands", bandsFigure},
    {"between", betweenFigure},
    {"logs-table", logsTableFigure},
    {"gaps", gapsFigure},
    {"copying", copyingFigure},
    {"bundles", bundlesFigure},
    {"mex", mexFigure},
    {"divisor-table", divisorFigure},
    {"fibonacci-table", fibonacciFigure},
});

} // namespace

QString Frame::text(bool isSettled) const {
    return isSettled ? conclusion : joinSentences({lead, question.prompt});
}

SharedProblem illustrated(const QString& game) {
    static const Catalogue catalogue;
    return catalogue.named(game);
}

QStringList figureIds() {
    QStringList ids;
    std::ranges::transform(listedFigures, std::back_inserter(ids), &ListedFigure::id);
    return ids;
}

Figure figureNamed(const QString& id) {
    return listedFigures.at(static_cast<std::size_t>(figureIds().indexOf(id))).make();
}

QStringList figuresProvingXor() {
    return {"copying", "bundles", "mex"};
}

QStringList figuresProving(const QString& game) {
    const std::map<QString, QStringList> proofs{{"squares", {"induction"}},
                                                {"growing", {"pairs", "bands", "between"}},
                                                {"logs", {"gaps"}},
                                                {"nim", {"copying", "bundles"}}};
    return proofs.contains(game) ? proofs.at(game) : QStringList();
}

} // namespace lastmove::course
