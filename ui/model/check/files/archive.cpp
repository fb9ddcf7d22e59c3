#include "ui/model/check/files/archive.h"

#include "ui/model/check/answer_error.h"

#include <zip.h>

namespace lastmove::check::reader {

using Cause = AnswerError::Cause;

bool isZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4");
}

Archive::Archive(const QByteArray& bytes, const Control& control)
    : control_(control), zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(
        bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    if (source != nullptr) {
        zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    }
    if (!zip_) {
        zip_source_free(source);
        throw AnswerError(Cause::BadWorkbook);
    }
}

QStringList Archive::names() const {
    QStringList found;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
        found << QString::fromUtf8(zip_get_name(zip_.get(), static_cast<zip_uint64_t>(index), 0));
    }
    return found;
}

bool Archive::has(const QString& name) const {
    return zip_name_locate(zip_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QByteArray Archive::unpack(const QString& name) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen(zip_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    if (!file) {
        const bool locked = zip_error_code_zip(zip_get_error(zip_.get())) == ZIP_ER_NOPASSWD;
        throw AnswerError(locked ? Cause::LockedWorkbook : Cause::BadWorkbook);
    }
    // The bytes are counted as they come, since the sizes that an archive declares may be false.
    QByteArray bytes;
    QByteArray piece(1 << 16, Qt::Uninitialized);
    for (zip_int64_t size = 1; size > 0; bytes.append(piece.constData(), size)) {
        control_.throwIfStopped();
        size = zip_fread(file.get(), piece.data(), static_cast<zip_uint64_t>(piece.size()));
        room_ -= size;
        if (size < 0 || room_ < 0) {
            throw AnswerError(size < 0 ? Cause::BadWorkbook : Cause::WorkbookTooLarge);
        }
    }
    return bytes;
}

} // namespace lastmove::check::reader
