#include "app/console.h"

#include "app/command.h"
#include "ui/model/check/finding.h"
#include "ui/model/platform/terminal.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cerrno>
#include <cstdio>

namespace lastmove {
namespace {

void toStderr(const QString& text) {
    std::fputs(text.toUtf8().constData(), stderr);
}

[[noreturn]] void failToWrite() {
    const int cause = errno;
    // A reader that has seen enough, such as `head`, needs no message.
    throw Failure(cause == EPIPE
                      ? QString()
                      : Tr::tr("The output could not be written: %1.").arg(qt_error_string(cause)),
                  ExitCode::NotWritten);
}

} // namespace

void print(const QByteArray& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size) {
        failToWrite();
    }
}

void printLine(const QString& line) {
    print(line.toUtf8() + '\n');
}

void printJson(const QJsonObject& json) {
    print(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void printFinding(const check::Finding& finding) {
    printLine(u'\n' + finding.title + "\n  " + finding.reason);
}

void flushOutput() {
    if (std::fflush(stdout) != 0) {
        failToWrite();
    }
}

void printNote(const QString& message) {
    toStderr("lastmove: " + message + u'\n');
}

TerminalProgress::TerminalProgress() {
    sinceShown_.start();
}

TerminalProgress::~TerminalProgress() {
    if (width_ > 0) {
        toStderr(u'\r' + QString(width_, u' ') + u'\r');
    }
}

Control TerminalProgress::control() {
    if (!stderrIsTerminal()) {
        return {};
    }
    return {{}, [this](double shareDone) {
                if (sinceShown_.hasExpired(250)) {
                    sinceShown_.start();
                    const QString line =
                        Tr::tr("Working… %1%").arg(static_cast<int>(100 * shareDone));
                    width_ = std::max(width_, terminalWidth(line));
                    toStderr(u'\r' + line + QString(width_ - terminalWidth(line), u' '));
                }
            }};
}

} // namespace lastmove
