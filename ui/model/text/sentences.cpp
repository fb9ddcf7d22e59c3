#include "ui/model/text/sentences.h"

#include "ui/model/text/east_asian.h"
#include "ui/model/text/tr.h"

namespace lastmove {
namespace {

bool endsInWidePunctuation(QStringView text) {
    // Chinese shares its closing quotes with English, so the mark inside them decides.
    while (text.endsWith(u'”') || text.endsWith(u'’')) {
        text.chop(1);
    }
    return !text.isEmpty() && text.back().isPunct() && isWide(text.back());
}

} // namespace

QString joinSentences(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        if (!text.isEmpty() && !sentence.isEmpty() && !endsInWidePunctuation(text)) {
            text += u' ';
        }
        text += sentence;
    }
    return text;
}

QString joinTitles(const QString& subject, const QString& part) {
    return Tr::tr("%1: %2", "a game and a heading").arg(subject, part);
}

} // namespace lastmove
