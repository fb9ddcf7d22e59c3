#pragma once

#include "tests/ui/model/check/read_back.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/text/language.h"

#include <QTest>

namespace lastmove::check {

/// A test that reads one student's texts, with its messages in English.
class SheetTrial : public QObject {
protected:
    SheetTrial() { language_.use("en"); }

    const Problem& problemOf(const QString& game) const { return *catalogue_.find(game); }

    QString read(const QString& game, const QString& text,
                 const QList<Setting>& settings = {}) const {
        const Problem& problem = problemOf(game);
        return readBack(
            problem, [&] { return sheetFromText(text, problem, SheetOf::Student); },
            ReadingOptions().with(settings));
    }

    /// Reports every form that is read otherwise, not just the first. A question or an error need
    /// only start as expected.
    void expect(const QString& game, const QString& wanted,
                std::initializer_list<const char*> texts,
                const QList<Setting>& settings = {}) const {
        const bool isStart = wanted.startsWith(u'?') || wanted.startsWith(u'!');
        for (const char* text : texts) {
            const QString result = read(game, text, settings);
            if (isStart ? !result.startsWith(wanted) : result != wanted) {
                QTest::qFail(qPrintable(QString(text).replace(u'\n', "⏎") + "  gave  " + result),
                             __FILE__, __LINE__);
            }
        }
    }

private:
    Language language_;
    Catalogue catalogue_;
};

} // namespace lastmove::check
