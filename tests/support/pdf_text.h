// Reads PDFs back with Poppler.
#pragma once

#include <QProcess>

namespace lastmove {

inline QByteArray printedBy(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    // Poppler complains here of a damaged file.
    return process.readAllStandardOutput() + process.readAllStandardError();
}

inline QString copiedFrom(const QString& path) {
    return QString::fromUtf8(printedBy("pdftotext", {"-raw", "-enc", "UTF-8", path, "-"}));
}

} // namespace lastmove
