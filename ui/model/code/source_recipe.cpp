#include "ui/model/code/source_recipe.h"

#include "ui/model/platform/platform.h"
#include "ui/model/text/files.h"

#include <QDir>
#include <QStandardPaths>

namespace lastmove {
namespace {

using enum Program::Talk;

QString runnerSource(const QString& name) {
    return readTextFile(":/runners/" + name);
}

/// The first of these that is installed, with the arguments. Empty if none is.
QStringList commandOf(const QStringList& names, const QStringList& arguments) {
    for (const QString& name : names) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return QStringList{path} + arguments;
        }
    }
    return {};
}

SourceRecipe pythonRecipe(const QString& text, const SourceShape& shape, const QStringList& names) {
    const QStringList start{"-X", "utf8", "-B", "runner.py"};
    QStringList mode{"whole"};
    if (shape.isCalled()) {
        mode = QStringList{"call"} + names;
    } else if (!names.isEmpty()) {
        mode << "supplied";
    }
    return {.files = {{"solution.py", text}, {"runner.py", runnerSource("runner.py")}},
            .ownFile = "solution.py",
            .compile = commandOf(pythonNames(), start + QStringList{"check"}),
            .program = {.command = start + mode,
                        .talk = shape.isCalled() ? Returns : Serves,
                        .hasDeepStack = true},
            .printsExecutable = true,
            // The innermost frame comes last.
            .linePatterns = {QRegularExpression(R"((?s).*solution\.py", line (\d+))")}};
}

/// The file that is compiled: the student's, between the judge's includes and its call.
QString cppJudge(const SourceShape& shape) {
    QString judge;
    if (!shape.function.isEmpty()) {
        const QString headers =
            "algorithm array bitset cassert climits cmath cstdint cstdio cstdlib "
            "cstring deque functional iostream limits list map memory numeric "
            "optional queue set sstream stack string tuple unordered_map "
            "unordered_set utility vector";
        judge =
            "#include <" + headers.split(u' ').join(">\n#include <") + ">\nusing namespace std;\n";
    }
    if (!shape.isCalled()) {
        return judge + "#include \"solution.cpp\"\n";
    }
    // Contest code often defines int as a macro, and never signed.
    return judge + "#define main lastmoveUnusedMain\n#include \"solution.cpp\"\n" +
           QStringLiteral("bool lastmoveAnswer(signed n) { return %1%2(n); }\n")
               .arg(shape.solutionClass.isEmpty() ? QString() : shape.solutionClass + "().",
                    shape.function);
}

SourceRecipe cppRecipe(const QString& text, const SourceShape& shape, const QString& folder) {
    QStringList arguments{"-std=gnu++2a", "-O2", "-w", "-pipe", "-pthread", "-DONLINE_JUDGE"};
    arguments << deepStackLinkOptions() << "-o" << "solution.exe" << "judge.cpp" << "runner.cpp";
    if (shape.isCalled()) {
        arguments << "-DLASTMOVE_CALLS";
    }
    const auto withoutJudge = [](QString message) {
        static const QRegularExpression included(R"(In file included from judge\.cpp:.*\n)");
        return message.remove(included);
    };
    return {.files = {{"solution.cpp", text},
                      {"judge.cpp", cppJudge(shape)},
                      {"runner.cpp", runnerSource("runner.cpp")}},
            .ownFile = "solution.cpp",
            .compile = commandOf({"g++", "clang++", "c++"}, arguments),
            .program = {.command = {QDir(folder).filePath("solution.exe")},
                        .talk = shape.isCalled() ? Returns : Plain,
                        .hasDeepStack = true},
            // An error within a template, or in our call, only mentions the student's line.
            .linePatterns = {QRegularExpression(R"(solution\.cpp:(\d+):\d+: (fatal )?error)"),
                             QRegularExpression(R"(solution\.cpp:(\d+):\d+:)")},
            .tidy = withoutJudge};
}

/// Without its package, which would need folders, and in a class if it is a bare method.
QString asJavaUnit(QString text, const QString& code) {
    static const QRegularExpression package(R"(^\s*\Kpackage\s+[\w.]+;)");
    static const QRegularExpression type(R"(\b(class|interface|enum)\s+\w)");
    static const QRegularExpression imports(R"((?s)^(.*\bimport\s[^;]*;)?)");
    if (const QRegularExpressionMatch match = package.match(code); match.hasMatch()) {
        text.replace(match.capturedStart(), match.capturedLength(),
                     QString(match.capturedLength(), u' '));
    }
    if (!code.contains(type)) {
        text.insert(imports.match(code).capturedEnd(), "class Solution { ").append("\n}");
    }
    return text;
}

/// Java wants a public class in a file of its name.
QString publicClassIn(const QString& code) {
    static const QRegularExpression declared(
        R"(\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum)\s+(\w+))",
        QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : declared.globalMatch(code)) {
        const QStringView before = QStringView(code).left(match.capturedStart());
        if (before.count(u'{') == before.count(u'}')) {
            return match.captured(1);
        }
    }
    return "Solution";
}

QStringList javaMode(const QString& code, const SourceShape& shape, const QStringList& names) {
    if (shape.isCalled()) {
        return QStringList{"call", "Solution"} + names;
    }
    // Such a program goes round the streams that the runner replaces.
    return {code.contains("FileDescriptor") ? "once" : "whole", publicClassIn(code), "main"};
}

SourceRecipe javaRecipe(const QString& text, const SourceShape& shape, const QStringList& names) {
    const QString code = codeOnly(text, "java");
    const QString own = publicClassIn(code) + ".java";
    // On the first line, so that no line's number changes.
    const QString imports = names.isEmpty()
                                ? ""
                                : "import java.util.*; import java.util.function.*; import "
                                  "java.util.stream.*; import java.util.concurrent.*; import "
                                  "java.math.*; import java.io.*; ";
    const auto withoutImports = [imports](QString message) {
        const QRegularExpression quoted(QRegularExpression::escape(imports) +
                                        QStringLiteral("(.*\n) {%1}").arg(imports.size()));
        return message.replace(quoted, "\\1");
    };
    const QStringList compile = commandOf(
        {"javac"}, {"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8",
                    "-nowarn", "-proc:none", "-cp", ".", own, "LastMoveRunner.java"});
    // Another Java on the path may be too old for these classes.
    const QFileInfo compiler(QFileInfo(compile.value(0)).canonicalFilePath());
    const QString java = QStandardPaths::findExecutable("java", {compiler.path()});
    const QStringList mode = javaMode(code, shape, names);
    const std::map<QString, Program::Talk> talks{
        {"call", Returns}, {"whole", Serves}, {"once", SaysReady}};
    return {.files = {{own, imports + asJavaUnit(text, code)},
                      {"LastMoveRunner.java", runnerSource("LastMoveRunner.java")}},
            .ownFile = own,
            .compile = compile,
            .versionOption = "-version",
            .program = {.command = QStringList{java.isEmpty() ? "java" : java, "-XX:+UseSerialGC",
                                               "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp",
                                               ".", "LastMoveRunner"} +
                                   mode,
                        .talk = talks.at(mode.front())},
            .linePatterns = {QRegularExpression(QRegularExpression::escape(own) + R"(:(\d+))")},
            .tidy = withoutImports};
}

} // namespace

SourceRecipe recipeFor(const QString& text, const QString& language, const SourceShape& shape,
                       const Problem& problem, const QString& folder) {
    if (language == u"py") {
        return pythonRecipe(text, shape, judgeFunctionOf(problem));
    }
    if (language == u"cpp") {
        return cppRecipe(text, shape, folder);
    }
    return javaRecipe(text, shape, judgeFunctionOf(problem));
}

} // namespace lastmove
