#pragma once

#include <QString>

#include <map>
#include <zip.h>

namespace lastmove::check {

/// Writes an archive of these parts, by name.
inline void writeZip(const QString& path, const std::map<QByteArray, QByteArray>& parts) {
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const auto size = static_cast<zip_uint64_t>(bytes.size());
        zip_file_add(archive, name.constData(),
                     zip_source_buffer(archive, bytes.constData(), size, 0), 0);
    }
    zip_close(archive);
}

} // namespace lastmove::check
