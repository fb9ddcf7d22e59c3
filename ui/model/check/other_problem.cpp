#include "ui/model/check/other_problem.h"

#include "ui/model/check/reading_options.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check {
namespace {

QString topOf(const Sheet& sheet) {
    constexpr int mostColumns = 50;
    constexpr qsizetype longestCell = 200;
    QString text;
    for (int row = 0; row < std::min(sheet.rowCount(), mostRowsOfHeadings); ++row) {
        for (int column = 0; column < std::min(sheet.widthOf(row), mostColumns); ++column) {
            text.append(sheet.view({row, column}).left(longestCell)).append(u' ');
        }
    }
    return text;
}

} // namespace

const Problem* otherProblemIn(const Sheet& sheet, const Problem& open, const Catalogue& catalogue) {
    // Ada, Jane and John are left out, as a class may well have them.
    static const std::map<QString, QRegularExpression> wordsOf{
        {"squares",
         QRegularExpression(R"((?i)\b(metres?|meters?|metros?|spools?|boaz|cable duel)\b|\d ?米)")},
        {"growing", QRegularExpression(R"((?i)\b(chips?|fichas|growing game)\b|筹码)")},
        {"logs",
         QRegularExpression(R"((?i)\b(logs|troncos|errorgorn|maomao90|log chopping)\b|圆木)")}};
    // Any other game may count in any unit.
    if (!wordsOf.contains(usualFormOf(open.id()))) {
        return nullptr;
    }
    const QString top = topOf(sheet);
    std::vector<const Problem*> named;
    for (const Problem& each : catalogue.problems()) {
        if (const auto words = wordsOf.find(each.id());
            words != wordsOf.end() && top.contains(words->second)) {
            named.push_back(&each);
        }
    }
    return named.size() == 1 && named.front()->id() != usualFormOf(open.id()) ? named.front()
                                                                              : nullptr;
}

QString warningOf(const Problem& other, const Problem& open) {
    return Tr::tr("This sheet seems to be about “%1”, but it is being read for “%2”.")
        .arg(other.statement().title, open.statement().title);
}

QString offerToMarkFor(const Problem& other) {
    return Tr::tr("Mark it for “%1”").arg(other.statement().title);
}

} // namespace lastmove::check
