#include "ui/text/files.h"

#include "ui/text/east_asian.h"
#include "ui/text/input_error.h"
#include "ui/text/tr.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <cstdio>

namespace lastmove {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Without a mark, UTF-16 shows in the zero byte beside the first character.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

// Qt 6.4 converts this only through ICU, which not every build has.
QString fromWindows1252(const QByteArray& bytes) {
    const QString from0x80 = QStringLiteral("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ");
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (const int index = character.unicode() - 0x80; index >= 0 && index < from0x80.size()) {
            character = from0x80[index];
        }
    }
    return text;
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (encoding == QStringConverter::Utf8 && decoder.hasError()) {
        const std::optional<QString> chinese = fromGb18030(bytes);
        text = chinese ? *chinese : fromWindows1252(bytes);
    } else if (encoding != QStringConverter::Utf8 && bytes.size() % 2 != 0) {
        throw InputError(InputError::Cause::NotText);
    }
    // Qt lets half a character through from UTF-16 and UTF-32, and then no pattern matches.
    if (text.contains(QChar::Null) || !text.isValidUtf16()) {
        throw InputError(InputError::Cause::NotText);
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

QByteArray readFile(const QString& path) {
    constexpr qint64 largest = largestFileMiB << 20;
    QFile file(path);
    if (!(path == u'-' ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw InputError(InputError::Cause::Unreadable, {}, file.errorString());
    }
    // A pipe has no size, so the limit is also watched while reading.
    QByteArray bytes;
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        bytes += piece;
        if (file.size() > largest || bytes.size() > largest) {
            throw InputError(InputError::Cause::FileTooLarge);
        }
    }
    if (file.error() != QFileDevice::NoError) {
        throw InputError(InputError::Cause::Unreadable, {}, file.errorString());
    }
    return bytes;
}

std::optional<QString> saveFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // In Qt 6.4, commit() does not notice that its own flush has met a full disk.
        if (file.flush() && file.commit()) {
            return std::nullopt;
        }
    }
    return Tr::tr("“%1” could not be written: %2.").arg(path, file.errorString());
}

QString fileNameFor(const QString& id) {
    static const QRegularExpression plain("\\A[a-z]+\\z");
    static const QRegularExpression unsafe("[^a-z0-9]+");
    if (id.contains(plain)) {
        return id;
    }
    return QString(id).replace(unsafe, "_").left(40) + u'_' +
           QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
}

} // namespace lastmove
