#pragma once

#include <QFile>
#include <QProcess>

#include <algorithm>

namespace lastmove {

/// A figure such as "VmRSS" from Linux's /proc; 0 elsewhere.
inline double megabytesOf(const QString& process, const QString& figure) {
    QFile status("/proc/" + process + "/status");
    if (!status.open(QIODevice::ReadOnly)) {
        return 0;
    }
    return QString(status.readAll()).section(figure + u':', 1).section("kB", 0, 0).toDouble() /
           1000;
}

struct Finished {
    QByteArray output;
    /// As last seen while it ran.
    double peakMegabytes = 0;
};

inline Finished runToEnd(const QStringList& arguments) {
    QProcess process;
    process.start(LASTMOVE_PROGRAM, arguments);
    double peak = 0;
    while (!process.waitForFinished(2) && process.state() != QProcess::NotRunning) {
        peak = std::max(peak, megabytesOf(QString::number(process.processId()), "VmHWM"));
    }
    return {process.readAll(), peak};
}

} // namespace lastmove
