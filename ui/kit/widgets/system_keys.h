#pragma once

#include <QKeySequence>

namespace lastmove {

/// What stands on a Mac for keys that are named as on a PC. Qt itself makes Cmd of Ctrl.
QKeySequence onMac(const QKeySequence& keys);

inline QKeySequence onThisSystem(const QKeySequence& keys) {
#ifdef Q_OS_MACOS
    return onMac(keys);
#else
    return keys;
#endif
}

/// Keys such as "Alt+Left; Alt+Right", as this system has and writes them.
QString nameOfKeys(const QString& portable);

} // namespace lastmove
