#include "ui/model/check/class_csv.h"

#include "ui/model/text/files.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QIODevice>

#include <algorithm>

namespace lastmove::check {
namespace {

// A spreadsheet would run a cell that starts with a sign as a formula, even between quotes.
QString textField(QString text) {
    if (!text.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.front())) {
        text.prepend(u'\'');
    }
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar each) { return QStringView(u",;\"\n").contains(each); });
    return needsQuotes ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
}

QString slipField(const ClassQuestion& question) {
    const Position& position = question.position;
    const QString heaps = typedHeaps(position.heaps);
    if (question.kind == CellRole::Grundy) {
        return "g(" + heaps + u')';
    }
    return (question.kind == CellRole::Move ? "move " : "") +
           (position.heaps.size() == 1 ? heaps : u'[' + heaps + u']') +
           (position.turn == 1 ? QString() : " turn " + QString::number(position.turn));
}

} // namespace

QByteArray classCsv(const ClassReport& report) {
    QString csv =
        "name,right,checked,first_slip,likely_mistake,carried,unreadable,row,asked,id,email\n";
    for (const StudentMarks& student : report.students) {
        QStringList matches;
        for (const std::string& id : student.matches) {
            matches << QString::fromStdString(id);
        }
        const QStringList fields{textField(identityOf(student)),
                                 QString::number(student.right),
                                 QString::number(student.checked),
                                 student.firstSlip
                                     ? textField(slipField(report.questions[*student.firstSlip]))
                                     : QString(),
                                 textField(matches.join(u' ')),
                                 QString::number(student.carried),
                                 QString::number(student.unreadable),
                                 QString::number(student.row + 1),
                                 QString::number(student.asked),
                                 textField(student.id),
                                 textField(student.email)};
        csv += fields.join(u',') + u'\n';
    }
    return csv.toUtf8();
}

std::optional<QString> saveClassCsv(const ClassReport& report, const QString& path,
                                    const QString& source) {
    if (isSameFile(path, source)) {
        return Tr::tr("The marks would replace the class’s answers. Choose another file.");
    }
    return saveFile(path, [&](QIODevice& file) { file.write("\xEF\xBB\xBF" + classCsv(report)); });
}

} // namespace lastmove::check
