#include "ui/model/lessons/slide_listing.h"

#include "ui/model/games/problem.h"
#include "ui/model/scene/scene.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

/// Each ends at a blank line where one is near, so that a function stays whole.
QStringList pagesOfSource(const QString& source) {
    static const QRegularExpression gap("\n{3,}");
    QStringList lines = QString(source).replace(gap, "\n\n").trimmed().split(u'\n');
    QStringList pages;
    while (lines.size() > SlideListing::mostLines) {
        const qsizetype blank = lines.lastIndexOf(QString(), SlideListing::mostLines);
        const bool breaksAtBlank = blank >= SlideListing::mostLines / 3;
        const qsizetype length = breaksAtBlank ? blank : SlideListing::mostLines;
        pages << lines.first(length).join(u'\n');
        lines = lines.mid(breaksAtBlank ? length + 1 : length);
    }
    return pages << lines.join(u'\n');
}

} // namespace

SlideListing listingForSlide(const Problem& problem, const Scene& scene) {
    const std::vector<CodeLanguage> languages = languagesOf(problem);
    const std::vector<const Method*> methods = listedMethodsOf(problem);
    const auto chosenLanguage = std::ranges::find(languages, scene.codeLanguage, &CodeLanguage::id);
    const auto chosenMethod =
        std::ranges::find(methods, scene.codeMethod.toStdString(), &Method::id);
    const CodeLanguage& language =
        chosenLanguage == languages.end() ? languages.front() : *chosenLanguage;
    const Method& method = chosenMethod == methods.end() ? *methods.front() : **chosenMethod;

    // The heading says what the opening comment does, in the language of the class.
    QStringList lines = listingOf(problem, method, language, false).split(u'\n');
    while (!lines.isEmpty() && lines.front().startsWith(language.comment)) {
        lines.removeFirst();
    }
    const MethodText text = problem.words->method(method.id);
    return {language, QStringList{text.name, text.cost, language.name}.join(" · "),
            pagesOfSource(lines.join(u'\n'))};
}

} // namespace lastmove
