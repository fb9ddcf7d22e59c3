#pragma once

#include <QStringList>
#include <QTranslator>

namespace lastmove {

/// Installs our catalogue and Qt's for one language at a time, and sets how numbers are written.
class Language {
public:
    /// The codes of the catalogues that are built in.
    static QStringList available();
    /// A language's name for itself.
    static QString nameOf(const QString& code);
    /// A source string, and each of its translations.
    static QStringList inEvery(const char* source);
    /// The catalogue for a code such as "es_MX", or an empty string.
    static QString match(const QString& code);

    /// An empty code follows the system. Unknown languages get English.
    void use(const QString& code);
    /// The code that was last asked for.
    const QString& chosen() const { return chosen_; }

private:
    QString chosen_;
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace lastmove
