#include "ui/kit/widgets/legend.h"

#include "ui/model/games/words.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString legendEntry(const QString& symbol, const QColor& ink, const QColor& ground,
                    const QString& meaning) {
    // Lines may break between entries, and not within one.
    return QStringLiteral("<span style='white-space:nowrap'><b style='color:%1;background:%2'>"
                          "&nbsp;%3&nbsp;</b>&nbsp;%4</span>&nbsp;&nbsp;&nbsp; ")
        .arg(ink.name(), ground.name(), symbol.toHtmlEscaped(), meaning);
}

QString outcomeLegend(const Colours& colours, const QString& winSymbol, const QString& lossSymbol) {
    return legendEntry(winSymbol, colours.win.ink, colours.win.soft,
                       Tr::tr("the player about to move <a href=\"term:win\">wins</a>")) +
           legendEntry(lossSymbol, colours.loss.ink, colours.loss.soft,
                       Tr::tr("the player about to move <a href=\"term:loss\">loses</a>"));
}

QString marksLegend(const Colours& colours, const Rules& rules) {
    if (!rules.scores) {
        return outcomeLegend(colours, letterOf(Outcome::Win), letterOf(Outcome::Loss));
    }
    return legendEntry("3", colours.win.ink, colours.win.soft,
                       Tr::tr("the player about to move ends 3 ahead")) +
           legendEntry("−3", colours.loss.ink, colours.loss.soft, Tr::tr("ends 3 behind")) +
           legendEntry("0", colours.neutral.ink, colours.neutral.soft, Tr::tr("ends level"));
}

} // namespace lastmove
