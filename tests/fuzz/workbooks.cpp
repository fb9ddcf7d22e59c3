// A case holds either a whole archive, or the XML of its parts with a form feed between them. The
// second kind is zipped here, since a mutated archive seldom gets past its checksums.

#include "tests/fuzz/marking.h"
#include "tests/fuzz/targets.h"
#include "ui/model/check/files/archive.h"

#include <array>
#include <zip.h>

namespace lastmove::fuzz {

using namespace check;

namespace {

struct Part {
    const char* name;
    /// For a case that has fewer parts.
    const char* usual;
};

constexpr auto parts = std::to_array<Part>(
    {{"xl/sheet.xml", ""},
     {"xl/strings.xml", "<sst><si><t>W</t></si><si><t>L</t></si></sst>"},
     {"xl/workbook.xml", R"(<workbook><sheet id="a"/></workbook>)"},
     {"xl/_rels/workbook.xml.rels",
      R"(<all><one Id="a" Target="sheet.xml"/><one Type="/sharedStrings" Target="strings.xml"/></all>)"}});

QByteArray zipped(QByteArrayList contents) {
    while (contents.size() < std::ssize(parts)) {
        contents << parts.at(static_cast<std::size_t>(contents.size())).usual;
    }
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    zip_source_keep(buffer);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const QByteArray& xml = contents.at(static_cast<qsizetype>(index));
        zip_file_add(
            archive, parts[index].name,
            zip_source_buffer(archive, xml.constData(), static_cast<zip_uint64_t>(xml.size()), 0),
            0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_stat_t written;
    require(zip_close(archive) == 0 && zip_source_stat(buffer, &written) == 0 &&
                zip_source_open(buffer) == 0,
            "the parts are zipped");
    QByteArray bytes(static_cast<qsizetype>(written.size), Qt::Uninitialized);
    zip_source_read(buffer, bytes.data(), written.size);
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

} // namespace

void workbooks(const QByteArray& input) {
    const Case given(input);
    markFile(given, reader::isZip(given.body) ? given.body : zipped(given.body.split('\f')));
}

} // namespace lastmove::fuzz
