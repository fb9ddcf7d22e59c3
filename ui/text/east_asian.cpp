#include "ui/text/east_asian.h"

#include <QRegularExpression>
#include <QStringDecoder>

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
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (const QChar each = text.at(at); isFullWidth(each)) {
            text[at] = QChar(each.unicode() - 0xff01 + u'!');
        } else if (isIdeographicMark(each) && marks.contains(each)) {
            text[at] = plain[marks.indexOf(each)];
        }
    }
    return text;
}

QString spacedOut(const QString& text) {
    // “1、” numbers a question, “第1题” does too, and “第2回合” is turn 2.
    static const QRegularExpression item(R"(\A(\d+)、(?!\d))");
    static const QRegularExpression ordinal(R"(第 *(\d+) *(回合|轮|题))");
    static const QRegularExpression afterMark(R"((?<=[。，、：；！？．]))");
    static const QRegularExpression edge(
        R"((?<=\p{Han})(?=[0-9A-Za-z\[])|(?<=[0-9A-Za-z\]])(?=\p{Han}))");
    QString spaced = QString(text).replace(item, "\\1. ").replace(ordinal, " \\2 \\1 ");
    return narrowed(spaced.replace(afterMark, " ")).replace(edge, " ").simplified();
}

QStringList hanWordsIn(const QString& word, const std::function<bool(const QString&)>& isKnown) {
    if (std::ranges::none_of(word, isHan) || isKnown(word)) {
        return {word};
    }
    constexpr qsizetype longestWord = 8;
    QStringList words;
    bool afterUnknown = false;
    for (qsizetype at = 0; at < word.size();) {
        qsizetype length = isHan(word[at]) ? std::min(longestWord, word.size() - at) : 0;
        while (length > 0 && !isKnown(word.mid(at, length))) {
            --length;
        }
        if (length == 0 && afterUnknown && isHan(word[at]) == isHan(word[at - 1])) {
            words.back() += word[at];
        } else {
            words << word.mid(at, std::max<qsizetype>(length, 1));
        }
        afterUnknown = length == 0;
        at += std::max<qsizetype>(length, 1);
    }
    return words;
}

qsizetype terminalWidth(QStringView text) {
    return text.size() + std::ranges::count_if(text, isWide);
}

// Common characters are two bytes, both above 0xA0. Western accents seldom come in such pairs.
std::optional<QString> fromGb18030(const QByteArray& bytes) {
    const auto byteAt = [&](qsizetype at) {
        return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    };
    qsizetype common = 0;
    qsizetype others = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (byteAt(at) >= 0x80) {
            ++(byteAt(at) > 0xa0 && byteAt(at + 1) > 0xa0 ? common : others);
            ++at;
        }
    }
    QStringDecoder decoder("GB18030");
    if (common < 2 || common < 5 * others || !decoder.isValid()) {
        return std::nullopt;
    }
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

} // namespace lastmove
