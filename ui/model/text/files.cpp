#include "ui/model/text/files.h"

#include "ui/model/platform/logging.h"
#include "ui/model/platform/platform.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/tr.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringConverter>

#include <cstdio>
#include <unicode/ucnv.h>

namespace lastmove {
namespace {

// Qt knows the legacy encodings only where it was built with ICU, and its own builds for macOS
// are not.
std::optional<QString> decoded(const QByteArray& bytes, const QByteArray& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.constData(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    QString text(bytes.size(), Qt::Uninitialized);
    const auto size = static_cast<std::int32_t>(bytes.size());
    const std::int32_t length =
        ucnv_toUChars(converter.getAlias(), reinterpret_cast<UChar*>(text.data()), size,
                      bytes.constData(), size, &status);
    if (U_FAILURE(status) != 0) {
        return std::nullopt;
    }
    text.truncate(length);
    if (text.startsWith(QChar::ByteOrderMark)) {
        text.remove(0, 1);
    }
    return text;
}

} // namespace

bool isKnownEncoding(const QByteArray& name) {
    return !name.isEmpty() && decoded({}, name).has_value();
}

// Libraries cannot tell these apart in a short sheet. In Chinese, bytes above 127 come in pairs,
// while in “Ibáñez” they stand within a word.
QByteArray encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return QStringConverter::nameForEncoding(*marked);
    }
    if (const qsizetype zero = bytes.indexOf('\0'); zero >= 0) {
        return zero % 2 == 0 ? "UTF-16BE" : "UTF-16LE";
    }
    if (bytes.isValidUtf8()) {
        return "UTF-8";
    }
    static const QRegularExpression pair(R"([\x80-\xff]{2})");
    static const QRegularExpression withinWord(R"([A-Za-z][\x80-\xff]++[A-Za-z])");
    const QString shape = QString::fromLatin1(bytes);
    if (shape.contains(pair) && !shape.contains(withinWord) && decoded(bytes, "GB18030")) {
        return "GB18030";
    }
    return "Windows-1252";
}

QString decodeText(const QByteArray& bytes, const QByteArray& encoding) {
    std::optional<QString> text = decoded(bytes, encoding);
    // Some encodings let half a character through, and then no pattern matches.
    if (!text || text->contains(QChar::Null) || !text->isValidUtf16()) {
        throw InputError(InputError::Cause::NotText);
    }
    text->replace("\r\n", "\n").replace(u'\r', u'\n');
    return std::move(*text);
}

QByteArray readFile(const QString& path, const Control& control) {
    constexpr qint64 largest = largestFileMiB << 20;
    QFile file(path);
    if (!(path == u'-' ? file.open(stdin, QIODevice::ReadOnly) : openWithoutWaiting(file))) {
        throw InputError(InputError::Cause::Unreadable, {}, file.errorString());
    }
    const auto nextPiece = [&] {
        do {
            control.throwIfStopped();
        } while (!awaitBytes(file));
        return file.read(1 << 20);
    };
    // A pipe has no size, so the limit is also watched while reading.
    QByteArray bytes;
    for (QByteArray piece; !(piece = nextPiece()).isEmpty();) {
        bytes += piece;
        if (file.size() > largest || bytes.size() > largest) {
            throw InputError(InputError::Cause::FileTooLarge);
        }
    }
    if (file.error() != QFileDevice::NoError) {
        throw InputError(InputError::Cause::Unreadable, {}, file.errorString());
    }
    qCDebug(logFiles) << "read" << bytes.size() << "bytes from" << path;
    return bytes;
}

std::optional<QString> saveFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    // QSaveFile renames a new file over its target, which would replace a pipe or a device.
    const QFileInfo target(path);
    const bool isStream = target.exists() && !target.isFile() && !target.isDir();
    QFile stream(path);
    QSaveFile whole(path);
    QFileDevice& file = isStream ? static_cast<QFileDevice&>(stream) : whole;
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // In Qt 6.4, commit() does not notice that its own flush has met a full disk.
        const bool isWritten = file.error() == QFileDevice::NoError && file.flush();
        if (isWritten && (isStream || whole.commit())) {
            qCDebug(logFiles) << "wrote" << path;
            return std::nullopt;
        }
    }
    qCInfo(logFiles) << "could not write" << path << file.errorString();
    return Tr::tr("“%1” could not be written: %2.").arg(path, file.errorString());
}

bool isSameFile(const QString& path, const QString& other) {
    if (path.isEmpty() || other.isEmpty()) {
        return false;
    }
    const QFileInfo first(path);
    const QFileInfo second(other);
    // Qt takes any two files that do not exist to be equal.
    return first.exists() ? first == second : first.absoluteFilePath() == second.absoluteFilePath();
}

QString exportedAs(const QString& path) {
    return Tr::tr("Exported as “%1”.").arg(QFileInfo(path).fileName());
}

QString fileNameFor(const QString& id) {
    static const QRegularExpression plain("\\A[a-z]+\\z");
    static const QRegularExpression unsafe("[^a-z0-9]+");
    if (id.contains(plain)) {
        return id;
    }
    // Rules are known by their title, and a list is left to the hash.
    static const QRegularExpression ofRules(
        R"(\A(?:misere:)?(?:given:[^:]*:)?(?:rules:\W*(.*)|(?<=:)(\w+)\z))");
    const QRegularExpressionMatch written = ofRules.match(id);
    const bool isWritten = written.hasMatch() && (id.contains("rules:") || id.contains("given:"));
    QString readable = id;
    if (isWritten) {
        readable = QString(written.captured(1) + written.captured(2)).toLower();
    }
    return readable.replace(unsafe, "_").left(40) + u'_' +
           QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
}

} // namespace lastmove
