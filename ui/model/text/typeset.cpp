#include "ui/model/text/typeset.h"

#include <QRegularExpression>

namespace lastmove {

QString withFormulasUnbroken(QString text) {
    for (const QString sign : {"−", "+", "⊕", "=", "≤", "≥", "&lt;", "&gt;"}) {
        text.replace(u' ' + sign + u' ', QChar::Nbsp + sign + QChar::Nbsp);
    }
    return text.replace("mod ", "mod\u00a0");
}

QString typesetRich(const QString& html) {
    // A variable is a lone letter that is no word in any of our languages, or stands within a
    // formula. Tags and entities are skipped, and so are “e.g.” and the plural in “1s”.
    static const QRegularExpression variable(
        R"(<[^>]*>(*SKIP)(?!)|(?:&\w+;|\b1s|\b(?i:e\.g|i\.e|p\. ej)\.)(*SKIP)(?!)|(?<![A-Za-zÀ-ÿ’'])((?<!&lt;|&lt;/)b|[cdgijkmnpqrstvxN]|a(?=[₁ₙ]))"
        R"(|(?<=[−+=≤≥;·] |·)[aeouy](?! \w)|(?<=[(\[])[aeouy](?! \w)|[aeouy](?=\[| [−+=≤≥])|a(?=[,.:;)]|$))(?![A-Za-zÀ-ÿ]))");
    static const QRegularExpression withinBrackets(R"( (?=[\d,. …]{1,40}\]))");
    // A comma between the numbers of a position, as in (a, b − k).
    static const QRegularExpression withinPair(
        R"((?<=[\w>\]]),\K (?=(?:<i>|</i>|[\w\x{a0}−+·]){1,40}\)))");
    static const QRegularExpression withinFloor("(?<!<)/(?=[^⌊⌋]*⌋)");
    return withFormulasUnbroken(QString(html).replace(variable, "<i>\\1</i>"))
        .replace(withinFloor, "/\u2060")
        .replace(withinBrackets, QString(QChar::Nbsp))
        .replace(withinPair, QString(QChar::Nbsp));
}

QString typeset(const QString& text) {
    return typesetRich(text.toHtmlEscaped());
}

} // namespace lastmove
