#include "ui/text/sentences.h"

#include "ui/text/east_asian.h"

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

} // namespace lastmove
