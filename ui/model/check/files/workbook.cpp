// The parts and their relationships are those of ECMA-376.

#include "ui/model/check/files/workbook.h"

#include "ui/model/check/answer_error.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

using Cause = AnswerError::Cause;

constexpr int mostRows = 1'048'576;
constexpr int mostColumns = 16'384;
constexpr const char* usualWorkbookPart = "xl/workbook.xml";

/// Calls visit(xml) at the start of each element of a part.
template <typename Visit>
void eachElement(Archive& archive, const QString& part, Visit visit) {
    QXmlStreamReader xml(archive.unpack(part));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            archive.control().throwIfStopped();
            visit(xml);
        } else if (xml.isDTD()) {
            // Its entities could expand without limit, and no spreadsheet writes one.
            xml.raiseError();
        }
    }
    if (xml.hasError()) {
        throw AnswerError(Cause::BadWorkbook);
    }
}

/// Whatever its namespace.
QString attribute(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& each : xml.attributes()) {
        if (each.name() == name) {
            return each.value().toString();
        }
    }
    return {};
}

bool isSet(const QXmlStreamReader& xml, QStringView flag) {
    const QString value = attribute(xml, flag);
    return value == u'1' || value == u"true";
}

/// The parts that one part refers to, by id and by the last word of their type.
QHash<QString, QString> relationsOf(Archive& archive, const QString& part) {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + part.mid(folder.size()) + ".rels";
    QHash<QString, QString> parts;
    if (!archive.has(list)) {
        return parts;
    }
    eachElement(archive, list, [&](const QXmlStreamReader& xml) {
        const QString target = attribute(xml, u"Target");
        const QString found =
            target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(folder + target);
        parts.insert(attribute(xml, u"Id"), found);
        parts.insert(attribute(xml, u"Type").section(u'/', -1), found);
    });
    return parts;
}

/// "_x000D_" stands for a character that XML cannot hold.
QString unescaped(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x")) {
        return text.trimmed();
    }
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        plain += QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    plain += text.mid(done);
    if (!plain.isValidUtf16()) {
        throw AnswerError(Cause::BadWorkbook);
    }
    return plain.replace("\r\n", "\n").replace(u'\r', u'\n').remove(QChar::Null).trimmed();
}

/// The text within a string or cell element, without formulas and phonetic guides.
QString valueWithin(QXmlStreamReader& xml, int depth = 0) {
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t" || xml.name() == u"v") {
            text += xml.readElementText();
        } else if (depth < 2 && (xml.name() == u"is" || xml.name() == u"r")) {
            text += valueWithin(xml, depth + 1);
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
}

/// "AB12" is in column 27.
std::optional<int> columnIn(const QString& reference) {
    const auto digit = std::ranges::find_if(reference, [](QChar each) { return each.isDigit(); });
    return columnOfLetter(QStringView(reference.begin(), digit));
}

bool isDateFormat(int id, QString code) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.)");
    static const QRegularExpression dayOrYear("[dDyY]|mmm");
    const bool builtIn =
        (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return builtIn || code.remove(literal).contains(dayOrYear);
}

class Workbook {
public:
    explicit Workbook(Archive& archive) : archive_(archive) {
        const QString part = relationsOf(archive, {}).value("officeDocument", usualWorkbookPart);
        const QHash<QString, QString> parts = relationsOf(archive, part);
        eachElement(archive, part, [&](const QXmlStreamReader& xml) {
            if (xml.name() == u"workbookPr" && isSet(xml, u"date1904")) {
                dayZero_ = QDate(1904, 1, 1);
            } else if (xml.name() == u"sheet") {
                // The state may be "hidden" or "veryHidden".
                tabs_.push_back({attribute(xml, u"name"), parts.value(attribute(xml, u"id")),
                                 attribute(xml, u"state").endsWith(u"idden")});
            }
        });
        std::erase_if(tabs_, [](const Tab& tab) { return tab.part.contains("chartsheets/"); });
        if (parts.contains("sharedStrings")) {
            readStrings(parts["sharedStrings"]);
        }
        if (parts.contains("styles")) {
            readStyles(parts["styles"]);
        }
    }

    Sheet read(const QString& name) {
        QStringList names;
        for (const Tab& tab : tabs_) {
            names << tab.name;
        }
        for (const Tab& tab : tabs_) {
            if (name.isEmpty() ? tab.hidden : tab.name.compare(name, Qt::CaseInsensitive) != 0) {
                continue;
            }
            Sheet sheet = readCells(tab.part);
            if (sheet.cellCount() > 0 || !name.isEmpty()) {
                sheet.origin.sheetName = tab.name;
                sheet.origin.sheetNames = names;
                return sheet;
            }
        }
        if (tabs_.empty()) {
            throw AnswerError(Cause::BadWorkbook);
        }
        AnswerError error(name.isEmpty() ? Cause::NoAnswers : Cause::NoSuchSheet, name);
        error.names = names;
        throw AnswerError(error);
    }

private:
    struct Tab {
        QString name;
        QString part;
        bool hidden;
    };

    void readStrings(const QString& part) {
        eachElement(archive_, part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                strings_ << unescaped(valueWithin(xml));
            }
        });
    }

    void readStyles(const QString& part) {
        QHash<int, QString> codes;
        std::optional<int> style;
        eachElement(archive_, part, [&](const QXmlStreamReader& xml) {
            const int format = attribute(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt") {
                codes.insert(format, attribute(xml, u"formatCode"));
            } else if (xml.name() == u"cellXfs") {
                style = 0;
            } else if (xml.name() == u"xf" && style) {
                if (isDateFormat(format, codes.value(format))) {
                    dateStyles_.insert(*style);
                }
                ++*style;
            }
        });
    }

    QString textOf(QXmlStreamReader& cell) const {
        const QString type = attribute(cell, u"t");
        const bool isDate = dateStyles_.contains(attribute(cell, u"s").toInt());
        const QString value = valueWithin(cell);
        if (value.isEmpty()) {
            return {};
        }
        if (type == u's') {
            if (value.toLongLong() < 0 || value.toLongLong() >= strings_.size()) {
                throw AnswerError(Cause::BadWorkbook);
            }
            return strings_[value.toLongLong()];
        }
        if (type == u'b') {
            return value == u'0' ? "FALSE" : "TRUE";
        }
        const double day = value.toDouble();
        if (isDate && (type.isEmpty() || type == u'n') && day >= 1 && day < 1e6) {
            return dayZero_.addDays(static_cast<qint64>(day)).toString(Qt::ISODate);
        }
        return unescaped(value);
    }

    static void put(Sheet& sheet, CellRef cell, const QString& text) {
        const bool inOrder = cell.row >= sheet.rowCount() - 1 &&
                             cell.column >= sheet.widthOf(cell.row) && cell.row >= 0;
        if (!inOrder || cell.row >= mostRows || cell.column >= mostColumns) {
            throw AnswerError(Cause::BadWorkbook);
        }
        while (sheet.rowCount() <= cell.row) {
            sheet.startRow(sheet.rowCount() + 1);
        }
        while (sheet.widthOf(cell.row) < cell.column) {
            sheet.append({});
        }
        sheet.append(text);
    }

    Sheet readCells(const QString& part) {
        Sheet sheet;
        CellRef at{-1, -1};
        bool hidden = false;
        eachElement(archive_, part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                const QString number = attribute(xml, u"r");
                const int line = number.isEmpty() ? at.row + 2 : number.toInt();
                at = {std::clamp(line, 0, mostRows + 1) - 1, -1};
                hidden = isSet(xml, u"hidden");
            } else if (xml.name() == u"c") {
                at.column = columnIn(attribute(xml, u"r")).value_or(at.column + 1);
                if (const QString text = textOf(xml); !text.isEmpty()) {
                    put(sheet, at, text);
                    if (std::exchange(hidden, false)) {
                        sheet.origin.hiddenLines << at.row + 1;
                    }
                }
            }
        });
        return sheet;
    }

    Archive& archive_;
    std::vector<Tab> tabs_;
    QStringList strings_;
    QSet<int> dateStyles_;
    QDate dayZero_{1899, 12, 30};
};

} // namespace

bool isWorkbook(const Archive& archive) {
    return archive.has("_rels/.rels") || archive.has(usualWorkbookPart);
}

Sheet readWorkbook(Archive& archive, const QString& sheetName) {
    return Workbook(archive).read(sheetName);
}

} // namespace lastmove::check::reader
