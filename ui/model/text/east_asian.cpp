#include "ui/model/text/east_asian.h"

#include <algorithm>

namespace lastmove {
namespace {

bool isFullWidth(QChar character) {
    return character.unicode() >= 0xff01 && character.unicode() <= 0xff5e;
}

bool isIdeographicMark(QChar character) {
    return character.unicode() >= 0x3000 && character.unicode() <= 0x3011;
}

} // namespace

bool isHan(QChar character) {
    return character.unicode() >= 0x3400 && character.script() == QChar::Script_Han;
}

bool isWide(QChar character) {
    return isHan(character) || isFullWidth(character) || isIdeographicMark(character);
}

QString narrowed(QString text) {
    constexpr QStringView marks = u"\u3000、。【】";
    constexpr QStringView plain = u" ,.[]";
    for (QChar& each : text) {
        if (isFullWidth(each)) {
            each = QChar(each.unicode() - 0xff01 + u'!');
        } else if (isIdeographicMark(each) && marks.contains(each)) {
            each = plain[marks.indexOf(each)];
        }
    }
    return text;
}

qsizetype terminalWidth(QStringView text) {
    return text.size() + std::ranges::count_if(text, isWide);
}

} // namespace lastmove
