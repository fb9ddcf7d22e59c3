#pragma once

#include "solvers/core/control.h"
#include "ui/model/text/files.h"

#include <QStringList>

#include <memory>

struct zip;

namespace lastmove::check::reader {

bool isZip(const QByteArray& bytes);

/// The files in a zip archive, up to the size of one input file in all. Throws AnswerError.
class Archive {
public:
    /// Both must outlive it.
    Archive(const QByteArray& bytes, const Control& control);

    /// For whoever reads its files.
    const Control& control() const { return control_; }

    QStringList names() const;
    bool has(const QString& name) const;
    QByteArray unpack(const QString& name);

private:
    const Control& control_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    qint64 room_ = largestFileMiB << 20;
};

} // namespace lastmove::check::reader
