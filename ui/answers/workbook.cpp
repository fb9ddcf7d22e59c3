#include "ui/answers/workbook.h"

#include "ui/answers/answer_error.h"
#include "ui/text/files.h"

#include <QDir>
#include <QXmlStreamReader>

#include <memory>
#include <zip.h>

namespace lastmove {
namespace {

using Cause = AnswerError::Cause;

constexpr qsizetype mostRows = 1'048'576;
constexpr qsizetype mostColumns = 16'384;

class Archive {
public:
    explicit Archive(const QByteArray& bytes) {
        zip_source_t* source = zip_source_buffer_create(
            bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
        zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!zip_) {
            zip_source_free(source);
            throw AnswerError(Cause::BadWorkbook);
        }
    }

    /// Calls visit(xml) at the start of each element of a part.
    template <typename Visit>
    void eachElement(const QString& part, Visit visit) {
        QXmlStreamReader xml(unpack(part));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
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

private:
    // Counts the bytes as they come, since the sizes that an archive declares may be false.
    QByteArray unpack(const QString& part) {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen(zip_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
        QByteArray bytes;
        QByteArray piece(1 << 16, Qt::Uninitialized);
        for (zip_int64_t size = 1; size > 0; bytes.append(piece.constData(), size)) {
            size =
                file ? zip_fread(file.get(), piece.data(), static_cast<zip_uint64_t>(piece.size()))
                     : -1;
            room_ -= size;
            if (size < 0 || room_ < 0) {
                throw AnswerError(size < 0 ? Cause::BadWorkbook : Cause::WorkbookTooLarge);
            }
        }
        return bytes;
    }

    std::unique_ptr<zip_t, void (*)(zip_t*)> zip_{nullptr, zip_discard};
    qint64 room_ = largestFileMiB << 20;
};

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
qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        column =
            letter >= u'A' && letter <= u'Z' ? column * 26 + letter.unicode() - u'A' + 1 : column;
    }
    return column - 1;
}

QString cellText(QXmlStreamReader& xml, const QStringList& shared) {
    const QString type = xml.attributes().value("t").toString();
    const QString value = valueWithin(xml);
    if (type == u's' && !value.isEmpty()) {
        if (value.toLongLong() < 0 || value.toLongLong() >= shared.size()) {
            throw AnswerError(Cause::BadWorkbook);
        }
        return shared[value.toLongLong()].trimmed();
    }
    if (type == u'b' && !value.isEmpty()) {
        return value == u'0' ? "FALSE" : "TRUE";
    }
    return value.trimmed();
}

Sheet readCells(Archive& archive, const QString& part, const QStringList& shared) {
    Sheet sheet;
    CellRef at{-1, -1};
    qsizetype cells = 0;
    archive.eachElement(part, [&](QXmlStreamReader& xml) {
        const QString reference = xml.attributes().value("r").toString();
        if (xml.name() == u"row") {
            at = {reference.isEmpty() ? at.row + 1 : reference.toInt() - qsizetype{1}, -1};
        } else if (xml.name() == u"c") {
            at.column = reference.isEmpty() ? at.column + 1 : columnOf(reference);
            if (at.row < 0 || at.row >= mostRows || at.column < 0 || at.column >= mostColumns) {
                throw AnswerError(Cause::BadWorkbook);
            }
            if (const QString text = cellText(xml, shared); !text.isEmpty()) {
                cells += std::max<qsizetype>(0, at.column + 1 - sheet.rows.value(at.row).size());
                if (cells > mostCells) {
                    throw AnswerError(Cause::TooManyAnswers);
                }
                sheet.set(at, text);
            }
        }
    });
    return sheet;
}

/// The first that shows as a tab, whatever its part is called.
QString firstSheetId(Archive& archive) {
    QString id;
    archive.eachElement("xl/workbook.xml", [&](const QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        // The state may be "hidden" or "veryHidden".
        if (xml.name() != u"sheet" || attributes.value("state").endsWith(u"idden")) {
            return;
        }
        for (const QXmlStreamAttribute& attribute : attributes) {
            if (id.isEmpty() && attribute.name() == u"id") {
                id = attribute.value().toString();
            }
        }
    });
    return id;
}

QStringList sharedStringsIn(Archive& archive, const QString& part) {
    QStringList shared;
    if (!part.isEmpty()) {
        archive.eachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                shared << valueWithin(xml);
            }
        });
    }
    return shared;
}

} // namespace

bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4");
}

Sheet readWorkbook(const QByteArray& bytes) {
    Archive archive(bytes);
    const QString sheetId = firstSheetId(archive);
    QString sheetPart;
    QString stringsPart;
    archive.eachElement("xl/_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString target = attributes.value("Target").toString();
        const QString part =
            target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
        sheetPart = attributes.value("Id") == sheetId ? part : sheetPart;
        stringsPart = attributes.value("Type").endsWith(u"/sharedStrings") ? part : stringsPart;
    });
    return readCells(archive, sheetPart, sharedStringsIn(archive, stringsPart));
}

} // namespace lastmove
