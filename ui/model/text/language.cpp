#include "ui/model/text/language.h"

#include "ui/model/text/tr.h"

#include <QDir>
#include <QHash>
#include <QLocale>
#include <QResource>

namespace lastmove {
namespace {

QString cataloguePath(const QString& code) {
    return QStringLiteral(":/i18n/lastmove_%1.qm").arg(code);
}

// Unpacked once, as reading one sheet looks up dozens of lists of words.
QByteArray catalogueBytes(const QString& code) {
    static const QHash<QString, QByteArray> all = [] {
        QHash<QString, QByteArray> unpacked;
        for (const QString& each : Language::available()) {
            unpacked.insert(each, QResource(cataloguePath(each)).uncompressedData());
        }
        return unpacked;
    }();
    return all.value(code);
}

QString translated(const QString& code, const char* source) {
    const QByteArray bytes = catalogueBytes(code);
    QTranslator catalogue;
    const bool loaded = catalogue.load(reinterpret_cast<const uchar*>(bytes.constData()),
                                       static_cast<int>(bytes.size()));
    const QString text = loaded ? catalogue.translate("Tr", source) : QString();
    return text.isEmpty() ? QString(source) : text;
}

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (const QString code = Language::match(wanted); !code.isEmpty()) {
            return code;
        }
    }
    return QStringLiteral("en");
}

} // namespace

QStringList Language::available() {
    QStringList codes;
    for (const QString& file : QDir(":/i18n").entryList({"lastmove_*"})) {
        codes << file.section(u'_', 1).section(u'.', 0, 0);
    }
    return codes;
}

QString Language::nameOf(const QString& code) {
    static constexpr const char* ownName =
        //: The name of the language of this translation, in that language.
        QT_TRANSLATE_NOOP("Tr", "English");
    return translated(code, ownName);
}

QStringList Language::inEvery(const char* source) {
    QStringList texts;
    for (const QString& code : available()) {
        texts << translated(code, source);
    }
    return texts;
}

QString Language::match(const QString& code) {
    const QLocale::Language wanted = QLocale(code).language();
    for (const QString& each : available()) {
        if (QLocale(each).language() == wanted) {
            return each;
        }
    }
    return {};
}

void Language::use(const QString& code) {
    chosen_ = match(code);
    const QString active = chosen_.isEmpty() ? systemLanguage() : chosen_;
    QCoreApplication::removeTranslator(&ours_);
    QCoreApplication::removeTranslator(&qts_);
    QLocale::setDefault(QLocale(active));
    if (qts_.load("qtbase_" + active, ":/i18n")) {
        QCoreApplication::installTranslator(&qts_);
    }
    if (ours_.load(cataloguePath(active))) {
        QCoreApplication::installTranslator(&ours_);
    }
}

} // namespace lastmove
