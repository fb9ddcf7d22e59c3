#include "ui/model/games/rules/gallery.h"

#include "ui/model/games/problem.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QFile>

namespace lastmove::written {
namespace {

constexpr QLatin1String rulesPrefix("rules:");

// The comments of the gallery's files, which the translation tools cannot find there.
[[maybe_unused]] constexpr auto galleryComments = std::to_array<const char*>({
    QT_TRANSLATE_NOOP("Tr", "The divisor game"),
    QT_TRANSLATE_NOOP("Tr", "A number n is on the board. A move subtracts one of its divisors from "
                            "it, other than n itself."),
    QT_TRANSLATE_NOOP("Tr", "Wythoff’s game"),
    QT_TRANSLATE_NOOP("Tr", "A position (a, b) is two heaps of counters. A move takes any number "
                            "from one heap, or the same number from both."),
    QT_TRANSLATE_NOOP("Tr", "Fibonacci Nim"),
    QT_TRANSLATE_NOOP("Tr", "There are n counters, and a move takes from 1 to m of them. The next "
                            "move may then take up to twice as many as this one took."),
    QT_TRANSLATE_NOOP("Tr", "Euclid’s game"),
    QT_TRANSLATE_NOOP("Tr", "A position (a, b) is two numbers. A move subtracts a positive "
                            "multiple of one from the other, without going below 0."),
    QT_TRANSLATE_NOOP("Tr", "Lasker’s Nim"),
    QT_TRANSLATE_NOOP("Tr", "A move takes any number of counters from one heap, or splits one heap "
                            "in two and takes none."),
    QT_TRANSLATE_NOOP("Tr", "Coins in a row"),
    QT_TRANSLATE_NOOP("Tr", "Coins lie in a row, and a move takes the one at either end. At the "
                            "position (i, j), those from a[i] to a[j − 1] are left."),
});

QString galleryText(const QString& name) {
    QFile file(":/gallery/" + name + ".game");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return {};
    }
    const QString text = QString::fromUtf8(file.readAll());
    const Ruleset rules = rulesIn(text);
    const Heading heading = headingIn(text, rules);
    QString comments;
    for (const QString& comment : {heading.title, heading.statement}) {
        if (!comment.isEmpty()) {
            comments += "# " + Tr::tr(comment.toUtf8().constData()) + u'\n';
        }
    }
    const Stretch last = rules.heading.back();
    return comments +
           text.mid(static_cast<qsizetype>(last.offset) + static_cast<qsizetype>(last.length))
               .trimmed();
}

} // namespace

bool isWritten(const QString& id) {
    const QString name = usualFormOf(id);
    return name.startsWith(rulesPrefix) || galleryIds().contains(name);
}

QString idOfRules(const QString& text) {
    // The start stays, so that a fault's line is that of the file.
    QString kept = text;
    while (!kept.isEmpty() && kept.back().isSpace()) {
        kept.chop(1);
    }
    for (const QString& id : galleryIds()) {
        if (galleryText(id) == kept) {
            return id;
        }
    }
    return rulesPrefix + kept;
}

QString rulesTextOf(const QString& id) {
    const QString name = usualFormOf(id);
    return name.startsWith(rulesPrefix) ? name.mid(rulesPrefix.size()) : galleryText(name);
}

Ruleset rulesIn(const QString& text) {
    return readRules(narrowed(text).toStdU16String());
}

Heading headingIn(const QString& text, const Ruleset& rules) {
    QStringList comments;
    for (const Stretch comment : rules.heading) {
        comments << text.mid(static_cast<qsizetype>(comment.offset),
                             static_cast<qsizetype>(comment.length))
                        .simplified();
    }
    return {comments.value(0), joinSentences(comments.mid(1))};
}

} // namespace lastmove::written
