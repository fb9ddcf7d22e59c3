#include "ui/views/practice/worksheet_pdf.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/paper.h"
#include "ui/model/games/words.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/practice/working.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/practice/cell_grid.h"

#include <QFontMetricsF>

#include <algorithm>

namespace lastmove {
namespace {

/// Sets the versions of one part. Nothing depends on colour, as worksheets get photocopied.
class WorksheetSetter {
public:
    WorksheetSetter(Paper& paper, const Worksheet& worksheet, bool isKey)
        : paper_(paper),
          problem_(worksheet.problem),
          isKey_(isKey),
          guidesAnswers_(worksheet.order.isPlanned() && !isKey),
          indent_(scaled(worksheet.length() < 10 ? 22 : 30)) {}

    void setHead(const QString& title, const QString& edition,
                 const std::vector<Exercise>& questions) {
        paper_.write(title, TextRole::Headline);
        paper_.write(edition, TextRole::Small);
        if (!isKey_) {
            const QRectF line = paper_.take(scaled(30));
            const double split = 0.68 * line.width();
            setBlank(line.adjusted(0, 0, split - line.width() - scaled(14), 0), Tr::tr("Name:"));
            setBlank(line.adjusted(split, 0, 0, 0), Tr::tr("Date:"));
            paper_.take(scaled(10));
            paper_.write(joinSentences({problem_.statement().rules,
                                        Tr::tr("Both play as well as they can.")}),
                         TextRole::Small);
        }
        QStringList legend{lettersLegend()};
        // A move in this form has only one reading on the answer sheet.
        if (guidesAnswers_ &&
            std::ranges::count(questions, ExerciseKind::WinningMove, &Exercise::kind) > 0) {
            legend << Tr::tr("Write a move as “size before → what is left”.");
        }
        paper_.write(joinSentences(legend), TextRole::Small);
        const QRectF rule = paper_.take(scaled(4));
        paper_.painter().fillRect(QRectF(0, rule.center().y(), rule.width(), 1), ink_);
    }

    void setItem(Count place, const Exercise& exercise) {
        const Working working = isKey_ ? workingOf(problem_, exercise) : Working();
        const QString prompt = promptOf(problem_, exercise);
        const QString note = isKey_ ? QString() : notesOn(exercise);
        const QString& answer = working.answer;
        const QString steps = working.steps.join(u'\n');

        const CellGrid grid = layOutCells(exercise, *problem_.words, paper_.width() - indent_,
                                          QSizeF(scaled(26), scaled(isKey_ ? 21 : 25)));
        const double gap = scaled(9);
        const double room = !isKey_ && exercise.cells.empty() ? scaled(37) : 0;
        paper_.keepTogether(gap + room + grid.height +
                            paper_.heightOf(prompt, TextRole::Body, indent_) +
                            paper_.heightOf(note, TextRole::Small, indent_) +
                            paper_.heightOf(answer, TextRole::Strong, indent_) +
                            paper_.heightOf(steps, TextRole::Small, indent_));
        const double top = paper_.take(gap).bottom();
        drawFitted(paper_.painter(), QRectF(0, top, indent_, scaled(20)), number(place) + u'.',
                   fontOf(TextRole::Strong), ink_, Qt::AlignLeft | Qt::AlignTop);
        paper_.write(prompt, TextRole::Body, indent_);
        paper_.write(note, TextRole::Small, indent_);
        setTable(exercise, grid);
        if (room > 0) {
            setAnswerLine(exercise, paper_.take(room));
        }
        paper_.write(answer, TextRole::Strong, indent_);
        paper_.write(steps, TextRole::Small, indent_);
    }

private:
    QString notesOn(const Exercise& exercise) const {
        const bool isCircled = guidesAnswers_ && exercise.kind == ExerciseKind::WrongCell;
        return joinSentences(
            {isCircled ? Tr::tr("Circle the wrong cell.") : QString(), noteOn(problem_, exercise)});
    }

    void setBlank(const QRectF& box, const QString& label) {
        const QFont font = fontOf(TextRole::Small);
        drawFitted(paper_.painter(), box, label, font, ink_, Qt::AlignLeft | Qt::AlignBottom);
        const double start = box.left() + QFontMetricsF(font).horizontalAdvance(label) + scaled(6);
        paper_.painter().fillRect(QRectF(start, box.bottom() - scaled(3), box.right() - start, 0.6),
                                  ink_);
    }

    void setAnswerLine(const Exercise& exercise, QRectF line) {
        line.adjust(indent_, 0, 0, -scaled(6));
        const double split = line.left() + 0.36 * line.width();
        setBlank(QRectF(line.topLeft(), QPointF(split - scaled(14), line.bottom())),
                 exercise.kind == ExerciseKind::WhoWins ? Tr::tr("Answer:") : Tr::tr("Move:"));
        setBlank(QRectF(QPointF(split, line.top()), line.bottomRight()), Tr::tr("Reason:"));
    }

    void setTable(const Exercise& exercise, const CellGrid& grid) {
        QPainter& painter = paper_.painter();
        painter.save();
        painter.translate(indent_, paper_.take(grid.height).top());
        paintCaptions(painter, grid, ink_);
        for (std::size_t index = 0; const ExerciseCell& cell : exercise.cells) {
            const QRectF& box = grid.boxes[index++];
            const bool blank = cell.role == ExerciseCell::Role::Blank;
            const bool stressed = isKey_ && (blank || cell.shown != cell.truth);
            painter.setPen(QPen(ink_, blank || stressed ? 1.6 : 0.6));
            painter.drawRect(box);
            if (isKey_ || !blank) {
                drawFitted(painter, box, cellText(exercise.values, cell.shown),
                           fontOf(stressed ? TextRole::Strong : TextRole::Body), ink_);
            }
            if (stressed && !blank) {
                painter.drawEllipse(box.adjusted(2, 2, -2, -2));
            }
        }
        painter.restore();
    }

    Paper& paper_;
    const Problem& problem_;
    bool isKey_;
    bool guidesAnswers_;
    double indent_;
    QColor ink_ = coloursOf(Theme::Light).text;
};

QString titleOfPart(const Worksheet& worksheet, WorksheetPart part) {
    const QString title =
        worksheet.heading.isEmpty() ? worksheet.problem.statement().title : worksheet.heading;
    return part == WorksheetPart::Key ? Tr::tr("Answer key: %1").arg(title) : title;
}

/// In series 2 the seed is on the key alone, since a student could deal the key from it.
QString editionOf(const Worksheet& worksheet, WorksheetPart part, Count version) {
    const ExerciseSeries& series = worksheet.order.series;
    const QString level = nameOf(series.level);
    const QString seed = QString::number(series.seed);
    if (!worksheet.order.isPlanned()) {
        return Tr::tr("Version %1 · %2 · seed %3").arg(number(version), level, seed);
    }
    QString edition = Tr::tr("Version %1 · %2").arg(number(version), level);
    if (part == WorksheetPart::Key) {
        edition = Tr::tr("Version %1 · %2 · series 2 · seed %3").arg(number(version), level, seed);
    }
    if (!worksheet.heading.isEmpty()) {
        edition.prepend(worksheet.problem.statement().title + " · ");
    }
    return edition;
}

/// `version` counts from 1.
void setVersion(Paper& paper, const Worksheet& worksheet, WorksheetPart part, Count version) {
    const bool isKey = part == WorksheetPart::Key;
    const QString title = titleOfPart(worksheet, part);
    const QString edition = editionOf(worksheet, part, version);
    WorksheetSetter setter(paper, worksheet, isKey);
    paper.setFooter(worksheet.heading.isEmpty() ? title + " · " + edition : edition);
    const std::vector<Exercise>& questions = worksheet.versions.at(version - 1);
    setter.setHead(title, edition, questions);
    for (Count place = 1; const Exercise& exercise : questions) {
        setter.setItem(place++, exercise);
    }
    // The rest of what it takes to deal these sheets again.
    if (const WorksheetPlan& plan = worksheet.order.plan; isKey && worksheet.order.isPlanned()) {
        ExerciseKinds kinds = plan.kinds;
        std::erase_if(kinds, [&](ExerciseKind each) { return !worksheet.offered.contains(each); });
        paper.take(scaled(9));
        paper.write(adviceOnTyping(), TextRole::Small);
        paper.write(Tr::tr("Questions chosen: %1, of the kinds %2.")
                        .arg(number(plan.questions), namesOf(kinds)),
                    TextRole::Small);
    }
}

} // namespace

std::optional<QString> saveWorksheet(const Worksheet& worksheet, WorksheetPart part,
                                     QPageSize::PageSizeId size, const QString& path,
                                     const Control& control) {
    Paper paper(titleOfPart(worksheet, part), size);
    const Count versions = worksheet.versions.size();
    for (Count done = 0; done < versions; ++done) {
        control.report(static_cast<double>(done) / static_cast<double>(versions));
        if (done > 0) {
            paper.newPage();
        }
        setVersion(paper, worksheet, part, done + 1);
    }
    return paper.save(path);
}

void paintFirstPage(QImage& page, const Worksheet& worksheet, QPageSize::PageSizeId size) {
    Paper paper(titleOfPart(worksheet, WorksheetPart::Questions), size, page);
    setVersion(paper, worksheet, WorksheetPart::Questions, 1);
    paper.finish();
}

} // namespace lastmove
