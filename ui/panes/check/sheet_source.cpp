#include "ui/panes/check/sheet_source.h"

#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/text/tr.h"

#include <QFileInfo>
#include <QMenu>

namespace lastmove::check {

std::variant<Sheet, AnswerError> sheetFrom(const SheetSource& source, const Problem& problem,
                                           SheetOf whose, const Control& control) {
    try {
        Sheet sheet = source.path.isEmpty()
                          ? sheetFromText(source.text, problem, whose, control)
                          : sheetFromFile(source.path, problem, whose, source.options, control);
        if (sheet.rowCount() == 0) {
            return AnswerError(AnswerError::Cause::NoAnswers);
        }
        return sheet;
    } catch (const AnswerError& error) {
        return error;
    }
}

ClassSource classFrom(const SheetSource& source, const SharedProblem& open,
                      const Catalogue& catalogue, const Control& control) {
    ClassSource read{sheetFrom(source, *open, SheetOf::Class, control), open};
    const auto* sheet = std::get_if<Sheet>(&read.sheet);
    const QString game = sheet != nullptr ? gameOfAnswerSheet(*sheet) : QString();
    if (!game.isEmpty()) {
        const SharedProblem named = catalogue.find(game, control);
        // The marking says what is wrong with any other name.
        if (named && named->game.rules.heaps) {
            read.problem = named;
        }
    }
    return read;
}

QString fileNameOf(const QString& path) {
    return printable(QFileInfo(path).fileName());
}

QString otherReadingsOf(const SheetOrigin& origin) {
    if (origin.sheetNames.size() > 1) {
        return Tr::tr("Sheet…");
    }
    if (!origin.encoding.isEmpty()) {
        return Tr::tr("Encoding…");
    }
    return {};
}

void fillSourceMenu(QMenu& menu, const SheetOrigin& origin,
                    const std::function<void(const FileOptions&)>& choose) {
    const auto add = [&](QString text, const FileOptions& options, bool isCurrent) {
        QAction* action =
            menu.addAction(text.replace(u'&', "&&"), &menu, [choose, options] { choose(options); });
        action->setCheckable(true);
        action->setChecked(isCurrent);
    };
    menu.clear();
    for (const QString& name : origin.sheetNames) {
        add(printable(name), {.sheetName = name}, name == origin.sheetName);
    }
    if (origin.encoding.isEmpty()) {
        return;
    }
    for (const auto& [encoding, text] : {std::pair{"Windows-1252", Tr::tr("Western European (%1)")},
                                         {"Windows-1250", Tr::tr("Central European (%1)")},
                                         {"Windows-1251", Tr::tr("Cyrillic (%1)")},
                                         {"GB18030", Tr::tr("Simplified Chinese (%1)")},
                                         {"Big5", Tr::tr("Traditional Chinese (%1)")},
                                         {"Shift_JIS", Tr::tr("Japanese (%1)")},
                                         {"EUC-KR", Tr::tr("Korean (%1)")}}) {
        const QString name = QString::fromLatin1(encoding);
        add(text.arg(name), {.encoding = encoding},
            origin.encoding.compare(name, Qt::CaseInsensitive) == 0);
    }
}

} // namespace lastmove::check
