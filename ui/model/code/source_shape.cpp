#include "ui/model/code/source_shape.h"

#include "ui/model/games/problem.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace lastmove {
namespace {

bool hasPattern(const QString& code, const QString& pattern) {
    return code.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

} // namespace

QStringList judgeFunctionOf(const Problem& problem) {
    QFile file(QStringLiteral(":/listings/%1/function.txt").arg(problem.id()));
    return file.open(QIODevice::ReadOnly)
               ? QString::fromLatin1(file.readAll()).simplified().split(u' ')
               : QStringList();
}

QString submittedPartOf(const QString& text) {
    static const QRegularExpression marked(R"(@lc code=start.*\n((?s:.*?))[^\n]*@lc code=end)");
    const QRegularExpressionMatch match = marked.match(text);
    if (!match.hasMatch()) {
        return text;
    }
    return QString(text.left(match.capturedStart(1)).count(u'\n'), u'\n') + match.captured(1);
}

QString codeOnly(const QString& text, const QString& language) {
    static const QString quoted = R"re("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')re";
    static const QRegularExpression inPython(R"re(#.*|(?s:""".*?"""|'''.*?''')|)re" + quoted);
    static const QRegularExpression inOthers(R"re(//.*|(?s:/\*.*?\*/)|)re" + quoted);
    QString code = text;
    for (const QRegularExpressionMatch& match :
         (language == u"py" ? inPython : inOthers).globalMatch(text)) {
        std::replace_if(
            code.begin() + match.capturedStart(), code.begin() + match.capturedEnd(),
            [](QChar each) { return each != u'\n'; }, u' ');
    }
    return code;
}

SourceShape shapeOf(const QString& text, const QString& language, const Problem& problem) {
    const QString code = codeOnly(text, language);
    static const QRegularExpression solution(
        R"((?s)^(?:.*\b(?:class|struct)\s+\KSolution\b|.*?\b(?:class|struct)\s+\KSolution\w+))");
    SourceShape shape{.solutionClass = solution.match(code).captured()};
    for (const QString& name : judgeFunctionOf(problem)) {
        if (shape.function.isEmpty() && hasPattern(code, "\\b" + name + R"(\s*[(=])")) {
            shape.function = name;
        }
    }
    if (language == u"py") {
        shape.hasMain = true;
        shape.readsInput = hasPattern(code, R"(\binput\s*\(|\bstdin\b|\b(open|read)\s*\(\s*0)");
    } else {
        shape.hasMain = hasPattern(code, R"(\bmain\s*\()");
        shape.readsInput = hasPattern(
            code,
            R"(\b(cin\s*(>>|[,)]|\.\s*(get|read))|scanf|getchar|stdin|(System|FileDescriptor)\s*\.\s*in\b))");
    }
    return shape;
}

QString languageOfFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"cc" || suffix == u"cxx") {
        return "cpp";
    }
    return QStringList{"py", "cpp", "java"}.contains(suffix) ? suffix : QString();
}

QString languageOfText(const QString& text) {
    const QString code = codeOnly(text, "cpp");
    if (hasPattern(code,
                   R"(^\s*#include\b|\bpublic\s*:|\bstd::|^\s*(bool|int) \w+\s*\(.*\)\s*\{)") &&
        !hasPattern(code, R"(\bboolean\b|\bSystem\.)")) {
        return "cpp";
    }
    if (hasPattern(code, R"(^\s*(def|class) \w+.*:\s*(#.*)?$|\binput\(\))")) {
        return "py";
    }
    return hasPattern(code, R"(\bboolean\b|\bSystem\.|^import java)") ? "java" : QString();
}

} // namespace lastmove
