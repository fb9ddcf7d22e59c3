#include "ui/model/figures/figure.h"

#include "ui/model/figures/figures.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <array>
#include <map>

namespace lastmove::course {
namespace {

struct ListedFigure {
    const char* id;
    const char* title;
    std::vector<Frame> (*frames)();
};

constexpr auto listedFigures = std::to_array<ListedFigure>({
    {"induction", QT_TRANSLATE_NOOP("Tr", "Why the table is right"), inductionFrames},
    {"pairs", QT_TRANSLATE_NOOP("Tr", "John controls each pair of turns"), pairsFrames},
    {"bands", QT_TRANSLATE_NOOP("Tr", "Pairs build the bands"), bandsFrames},
    {"between", QT_TRANSLATE_NOOP("Tr", "Between two bands"), betweenFrames},
    {"logs-table", QT_TRANSLATE_NOOP("Tr", "A table of small positions"), logsTableFrames},
    {"gaps", QT_TRANSLATE_NOOP("Tr", "Every gap is chopped once"), gapsFrames},
    {"copying", QT_TRANSLATE_NOOP("Tr", "Equal heaps cancel out"), copyingFrames},
    {"bundles", QT_TRANSLATE_NOOP("Tr", "Copying, bundle by bundle"), bundlesFrames},
    {"mex", QT_TRANSLATE_NOOP("Tr", "A spool acts as a Nim heap"), mexFrames},
    {"divisor-table", QT_TRANSLATE_NOOP("Tr", "The table of the divisor game"), divisorFrames},
    {"fibonacci-table", QT_TRANSLATE_NOOP("Tr", "The table of Fibonacci Nim"), fibonacciFrames},
});

const ListedFigure& listedFigure(const QString& id) {
    return listedFigures.at(static_cast<std::size_t>(figureIds().indexOf(id)));
}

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

QString titleOfFigure(const QString& id) {
    return Tr::tr(listedFigure(id).title);
}

Figure figureNamed(const QString& id) {
    return {titleOfFigure(id), listedFigure(id).frames()};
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
