#include "ui/views/rules/notation_help.h"

#include "ui/kit/theme/theme.h"
#include "ui/model/games/rules/recurrence.h"
#include "ui/model/text/tr.h"
#include "ui/model/text/typeset.h"

namespace lastmove {

QStringList keywordsOfRules() {
    return {"position", "given", "start", "to", "gain", "for", "in", "if", "and", "or", "not"};
}

QString notationHelp(const Colours& colours) {
    const std::array<std::pair<QString, QString>, 8> lines{
        {{"position n, m", Tr::tr("one or two numbers, from 0")},
         {"to (n - 1, m)", Tr::tr("a move, unless it goes below 0")},
         {"… gain a[n]", Tr::tr("the mover scores this")},
         {"… for k in 1..m", Tr::tr("one move for each k")},
         {"… if k % 2 == 1", Tr::tr("only then")},
         {"to (k) and (n - k)", Tr::tr("a split into parts")},
         {"given a; start (0, 1)", Tr::tr("a list, and where play begins")},
         {"len(a), sum(a[i:j])", Tr::tr("also min, max, abs, isqrt, xor")}}};
    QString html = "<table cellspacing='0'>";
    for (const auto& [code, meaning] : lines) {
        html += QStringLiteral("<tr><td "
                               "style='white-space:pre;padding-right:10px;font-family:\"%1\";color:"
                               "%2'>%3</td><td>%4</td></tr>")
                    .arg(fontOf(TextRole::Code).family(), colours.text.name(), code,
                         meaning.toHtmlEscaped());
    }
    return html + "</table>";
}

QString casesOf(const written::Recurrence& recurrence, const Colours& colours) {
    QString html = recurrence.opening + "<table cellspacing='0' style='margin:3px 0 3px 10px'>";
    for (const written::Recurrence::Case& each : recurrence.cases) {
        html +=
            QStringLiteral("<tr><td style='white-space:nowrap;padding:2px 22px 2px 0'>%1</td><td "
                           "style='padding:2px 0'>%2</td></tr>")
                .arg(withFormulasUnbroken(each.term), withFormulasUnbroken(each.condition));
    }
    return html + QStringLiteral("</table><div style='color:%1'>%2</div>")
                      .arg(colours.muted.name(), recurrence.closing);
}

} // namespace lastmove
