#include "ui/model/code/listing.h"

#include "solvers/games/rules/rules_solver.h"
#include "ui/model/code/python_program.h"
#include "ui/model/code/source_shape.h"
#include "ui/model/games/problem.h"
#include "ui/model/games/rules/gallery.h"

#include <QFile>
#include <QIODevice>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <algorithm>
#include <set>

namespace lastmove {
namespace {

QString sourceOf(const QString& game, const QString& name, const CodeLanguage& language) {
    QFile file(QStringLiteral(":/listings/%1/%2.%3").arg(game, name, language.id));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

/// The class through which a judge calls the function. A Java method is in one already.
QString judgeClassOf(const Problem& problem, const CodeLanguage& language) {
    const QStringList names = judgeFunctionOf(problem);
    if (names.isEmpty() || language.id == u"java") {
        return {};
    }
    if (language.id == u"py") {
        return QStringLiteral(
                   "class Solution:\n    def %1(self, n: int) -> bool:\n        return %2(n)")
            .arg(names.front(), names.back());
    }
    return QStringLiteral("class Solution {\npublic:\n    bool %1(int n) { return ::%1(n); }\n};")
        .arg(names.front());
}

// Java wants its imports first, and they look best there in the others too.
QString withImportsFirst(const QStringList& parts, const QString& gap) {
    static const QRegularExpression importLine(R"(^(#include|import|from) .*\n)",
                                               QRegularExpression::MultilineOption);
    std::set<QString> imports;
    QStringList bodies;
    for (QString part : parts) {
        for (const QRegularExpressionMatch& match : importLine.globalMatch(part)) {
            imports.insert(match.captured().trimmed());
        }
        bodies << part.remove(importLine).trimmed();
    }
    QStringList lines(imports.begin(), imports.end());
    std::ranges::stable_partition(lines,
                                  [](const QString& line) { return !line.startsWith("from"); });
    return (lines.isEmpty() ? QString() : lines.join(u'\n') + gap) + bodies.join(gap) + u'\n';
}

// Some judges compile as ASCII, and refuse anything else even in a comment.
QString asAscii(QString text) {
    static const QRegularExpression other("[^ -~]");
    text.replace(u'²', "^2")
        .replace(u'³', "^3")
        .replace("√n", " sqrt n")
        .replace(u'−', u'-')
        .replace(u'·', u'*')
        .replace(u'’', u'\'');
    return text.normalized(QString::NormalizationForm_D).remove(other).simplified();
}

python::Recursion recursionFor(const Game& game) {
    using enum python::Recursion;
    if (game.rules.scores) {
        return Score;
    }
    if (game.written ? !game.written->rules().splits() : game.turnMatters) {
        return Outcome;
    }
    return game.rules.misere ? MisereParts : Grundy;
}

QString generatedListing(const Problem& problem, const Method& method, bool wholeProgram) {
    const Game& game = problem.game;
    const Ruleset rules = game.written ? game.written->rules() : readRules(problem.notation);
    // Python would take "coding:" in a first line for the name of the file's encoding.
    const QString title =
        asAscii(written::headingIn(QString::fromStdU16String(rules.text), rules).title)
            .replace("coding:", "coding :")
            .replace("coding=", "coding =");
    const MethodText text = problem.words->method(method.id);
    return (title.isEmpty() ? QString() : QString("# " + title + u'\n')) +
           QStringLiteral("# %1: %2\n\n").arg(asAscii(text.name), asAscii(text.cost)) +
           withImportsFirst(python::programOf(rules, recursionFor(game), game, wholeProgram),
                            "\n\n\n");
}

} // namespace

std::vector<CodeLanguage> codeLanguages() {
    return {{"cpp", "C++", "//"}, {"py", "Python", "#"}, {"java", "Java", "//"}};
}

QStringList keywordsOf(const CodeLanguage& language) {
    const QString shared = "break class continue else for if return try while ";
    const QString curly = "case catch char do double false float int long new private public "
                          "static switch this true void ";
    if (language.id == u"py") {
        return (shared + "False None True and as assert def del elif except from global import in "
                         "is lambda nonlocal not or pass raise with yield")
            .split(u' ');
    }
    const QString own =
        language.id == u"cpp"
            ? "#define #include auto bool const constexpr namespace struct typedef unsigned using"
            : "boolean byte extends final implements import null throws var";
    return (shared + curly + own).split(u' ');
}

std::vector<CodeLanguage> languagesOf(const Problem& problem) {
    std::vector<CodeLanguage> languages = codeLanguages();
    std::erase_if(languages, [&](const CodeLanguage& each) {
        return hasGeneratedListing(problem) ? each.id != u"py" : !hasListings(problem);
    });
    return languages;
}

std::vector<const Method*> listedMethodsOf(const Problem& problem) {
    const Game& game = problem.game;
    if (hasGeneratedListing(problem)) {
        return {
            game.method(recursionFor(game) == python::Recursion::Grundy ? "grundy" : "recursion")};
    }
    std::vector<const Method*> methods;
    if (hasListings(problem)) {
        for (const Method& each : game.methods) {
            methods.push_back(&each);
        }
    }
    return methods;
}

QString listingOf(const Problem& problem, const Method& method, const CodeLanguage& language,
                  bool wholeProgram) {
    if (hasGeneratedListing(problem)) {
        const bool isListed = language.id == u"py" && method.id == listedMethodsOf(problem)[0]->id;
        return isListed ? generatedListing(problem, method, wholeProgram) : QString();
    }
    QStringList parts{sourceOf(problem.id(), QString::fromStdString(method.id), language)};
    if (parts.front().isEmpty()) {
        return {};
    }
    if (!wholeProgram) {
        parts << judgeClassOf(problem, language);
        parts.removeAll(QString());
    } else if (language.id == u"java") {
        // `java FILE` runs the first class.
        parts.prepend(sourceOf(problem.id(), "main", language));
    } else {
        parts << sourceOf(problem.id(), "main", language);
    }
    const MethodText text = problem.words->method(method.id);
    return QStringLiteral("%1 %2: %3\n%1 %4\n\n")
               .arg(language.comment, asAscii(text.name), asAscii(text.cost), asAscii(text.idea)) +
           withImportsFirst(parts, language.id == u"py" ? "\n\n\n" : "\n\n");
}

bool hasListings(const Problem& problem) {
    return hasGeneratedListing(problem) ||
           !sourceOf(problem.id(), "main", codeLanguages().front()).isEmpty();
}

bool hasGeneratedListing(const Problem& problem) {
    return problem.game.written || !problem.notation.empty();
}

} // namespace lastmove
