#include "ui/model/code/source_run.h"

#include "ui/model/code/bounded_process.h"
#include "ui/model/code/source_recipe.h"
#include "ui/model/text/files.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/tr.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace lastmove {
namespace {

constexpr std::chrono::seconds longestCompile{60};
constexpr qsizetype longestSource = 1 << 20;

void writeFiles(const SourceRecipe& recipe, const QTemporaryDir& folder) {
    for (const auto& [name, text] : recipe.files) {
        const QByteArray bytes = text.toUtf8() + '\n';
        if (const auto failure =
                saveFile(folder.filePath(name), [&](QIODevice& file) { file.write(bytes); })) {
            throw WordedError(*failure);
        }
    }
}

int lineNamedIn(const QString& message, const SourceRecipe& recipe, const StudentSource& source) {
    for (const QRegularExpression& pattern : recipe.linePatterns) {
        if (const QRegularExpressionMatch match = pattern.match(message); match.hasMatch()) {
            // A missing brace is noticed only past the end.
            const auto lines =
                static_cast<int>(source.text.count(u'\n')) + (source.text.endsWith(u'\n') ? 0 : 1);
            return std::min(match.captured(1).toInt(), lines);
        }
    }
    return 0;
}

/// Finds the line that a message is about, and words the message in terms of the student's file.
void placeFault(ProgramReport& report, QString& message, const SourceRecipe& recipe,
                const StudentSource& source) {
    report.line = lineNamedIn(message, recipe, source);
    message = recipe.tidy(message);
    if (!source.name.isEmpty()) {
        message.replace(recipe.ownFile, source.name);
    }
}

ProcessOutput outputOf(const QStringList& command, const QString& folder, const Control& control) {
    BoundedProcess process(command, folder);
    process.closeInput();
    return process.await(longestCompile, control);
}

/// Empty if there is no compiler that works.
std::optional<ProcessOutput> compileIn(const QString& folder, const SourceRecipe& recipe,
                                       const Control& control) {
    if (recipe.compile.isEmpty()) {
        return std::nullopt;
    }
    try {
        ProcessOutput compiled = outputOf(recipe.compile, folder, control);
        // Windows and macOS come with stand-ins for Python and the compilers, which only say where
        // to get the real ones. That is no fault of the student's source.
        const bool isStandIn =
            compiled.exitCode != 0 && !compiled.errors.contains(recipe.ownFile) &&
            outputOf({recipe.compile.front(), recipe.versionOption}, folder, control).exitCode != 0;
        return isStandIn ? std::nullopt : std::optional(std::move(compiled));
    } catch (const NotStarted&) {
        return std::nullopt;
    }
}

} // namespace

StudentSource readSource(const QString& path) {
    StudentSource source{.language = languageOfFile(path),
                         .name = printable(QFileInfo(path).fileName())};
    if (source.language.isEmpty()) {
        throw WordedError(Tr::tr("A source file’s name must end in .py, .cpp or .java."));
    }
    try {
        source.text = readTextFile(path);
    } catch (const InputError& error) {
        throw WordedError(describe(error));
    }
    if (source.text.size() > longestSource) {
        throw WordedError(Tr::tr("The source is longer than the limit of 1 MiB."));
    }
    return source;
}

ProgramReport testSource(const Problem& problem, const StudentSource& source,
                         std::chrono::milliseconds timeout, const Control& control) {
    using enum ProgramObstacle;
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw WordedError(Tr::tr("No temporary folder could be made to compile in: %1.")
                              .arg(folder.errorString()));
    }
    const QString text = submittedPartOf(source.text);
    const SourceShape shape = shapeOf(text, source.language, problem);
    SourceRecipe recipe = recipeFor(text, source.language, shape, problem, folder.path());
    writeFiles(recipe, folder);
    const std::optional<ProcessOutput> compiled = compileIn(folder.path(), recipe, control);
    if (!compiled) {
        return {.obstacle = NoCompiler, .subject = source.language};
    }
    if (compiled->end != ProcessOutput::End::Exited) {
        return {.obstacle = SlowCompiler};
    }
    ProgramReport report;
    if (compiled->exitCode != 0) {
        report = {.obstacle = CompileError, .obstacleText = compiled->errors};
        placeFault(report, report.obstacleText, recipe, source);
    }
    if (report.line == 0 && !shape.hasMain && !shape.isCalled()) {
        return {.obstacle = NothingToRun};
    }
    if (report.obstacle) {
        return report;
    }
    if (recipe.printsExecutable) {
        recipe.program.command.prepend(compiled->output.trimmed().section(u'\n', -1));
    }
    recipe.program.folder = folder.path();
    recipe.program.timeout = timeout;
    report = testProgram(problem, recipe.program, control);
    placeFault(report, report.failure.errors, recipe, source);
    return report;
}

} // namespace lastmove
