#include "ui/kit/widgets/system_keys.h"

#include <QList>

namespace lastmove {

QKeySequence onMac(const QKeySequence& keys) {
    const Qt::Key key = keys[0].key();
    const Qt::KeyboardModifiers held = keys[0].keyboardModifiers();
    // These hide and minimise a window.
    if (held == Qt::ControlModifier && (key == Qt::Key_H || key == Qt::Key_M)) {
        return Qt::CTRL | Qt::SHIFT | key;
    }
    // Option with an arrow moves by words, and with a digit it types a sign such as # or [.
    if (held == Qt::AltModifier && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        return Qt::CTRL | (key == Qt::Key_Left ? Qt::Key_BracketLeft : Qt::Key_BracketRight);
    }
    if (held == Qt::AltModifier && key >= Qt::Key_0 && key <= Qt::Key_9) {
        return Qt::CTRL | Qt::ALT | key;
    }
    return keys;
}

QString nameOfKeys(const QString& portable) {
    QList<QKeySequence> keys = QKeySequence::listFromString(portable);
    for (QKeySequence& each : keys) {
        each = onThisSystem(each);
    }
    return QKeySequence::listToString(keys, QKeySequence::NativeText);
}

} // namespace lastmove
