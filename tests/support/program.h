#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace lastmove {

struct Ran {
    int code = -1;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs the real executable in English, with no display.
inline Ran runWith(QProcess& process, const QString& commandLine, const QByteArray& input = {},
                   const QString& locale = "C") {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
        environment.remove(name);
    }
    environment.insert("LC_ALL", locale + ".UTF-8");
    process.setProcessEnvironment(environment);

    process.start(LASTMOVE_PROGRAM, QProcess::splitCommand(commandLine));
    process.write(input);
    process.closeWriteChannel();
    const bool exited =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

inline Ran runProgram(const QString& commandLine, const QByteArray& input = {},
                      const QString& outputFile = {}, const QString& locale = "C") {
    QProcess process;
    process.setStandardOutputFile(outputFile);
    return runWith(process, commandLine, input, locale);
}

inline QJsonObject parsedJson(const QByteArray& text) {
    return QJsonDocument::fromJson(text).object();
}

} // namespace lastmove
