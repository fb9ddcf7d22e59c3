#include "ui/text/language.h"

#include "ui/text/tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace lastmove {
namespace {

QString cataloguePath(const QString& code) {
    return QStringLiteral(":/i18n/lastmove_%1.qm").arg(code);
}

QString translated(const QString& code, const char* source) {
    QTranslator catalogue;
    const QString text =
        catalogue.load(cataloguePath(code)) ? catalogue.translate("lastmove", source) : QString();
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
    for (const QString& file : QDir(":/i18n").entryList()) {
        codes << file.section(u'_', 1).section(u'.', 0, 0);
    }
    return codes;
}

QString Language::nameOf(const QString& code) {
    static constexpr const char* ownName =
        //: The name of the language of this translation, in that language.
        QT_TRANSLATE_NOOP("lastmove", "English");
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
    if (qts_.load("qtbase_" + active, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&qts_);
    }
    if (ours_.load(cataloguePath(active))) {
        QCoreApplication::installTranslator(&ours_);
    }
}

} // namespace lastmove
