#include "ui/model/code/source_stub.h"

#include "ui/model/code/listing.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/files.h"

namespace lastmove {

QString stubOf(const Problem& problem, const QString& language) {
    const Contest& contest = problem.game.contest;
    const QStringList names = judgeFunctionOf(problem);
    QString form = contest.layout == Contest::Layout::CountedLists ? "lists" : "number";
    if (!names.isEmpty()) {
        form = "function";
    }
    return readTextFile(QStringLiteral(":/stubs/%1.%2.txt").arg(form, language))
        .replace("{function}", names.value(0))
        .replace("{win}", QString::fromStdString(contest.answers[0]))
        .replace("{loss}", QString::fromStdString(contest.answers[1]));
}

bool isUnwritten(const QString& text, const Problem& problem) {
    return text.trimmed().isEmpty() ||
           std::ranges::any_of(codeLanguages(), [&](const CodeLanguage& language) {
               return text == stubOf(problem, language.id);
           });
}

} // namespace lastmove
