#pragma once

#include "solvers/core/control.h"

#include <QIODevice>
#include <QString>

#include <functional>
#include <optional>

namespace lastmove {

inline constexpr qint64 largestFileMiB = 64;

bool isKnownEncoding(const QByteArray& name);

/// The name of the encoding that a file is taken to have.
QByteArray encodingOf(const QByteArray& bytes);

/// Every kind of line ending becomes "\n". Throws InputError.
QString decodeText(const QByteArray& bytes, const QByteArray& encoding);

inline QString decodeText(const QByteArray& bytes) {
    return decodeText(bytes, encodingOf(bytes));
}

/// Reads a file, or standard input for "-". Throws InputError.
QByteArray readFile(const QString& path, const Control& control = {});

inline QString readTextFile(const QString& path, const Control& control = {}) {
    return decodeText(readFile(path, control));
}

/// Replaces a regular file whole or not at all, and writes through to a pipe or a device.
/// Returns a message if that failed.
std::optional<QString> saveFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// Whether two paths name one file, which need not exist yet. An empty path names none.
bool isSameFile(const QString& path, const QString& other);

/// A game's id as part of a file's name: itself if it is all lower-case letters, and otherwise
/// its letters and digits with a hash, so that no two games share a name.
QString fileNameFor(const QString& id);

/// Says that a file has been written, by its name.
QString exportedAs(const QString& path);

} // namespace lastmove
