#include "ui/model/check/student_feedback.h"

#include "solvers/practice/grading.h"
#include "ui/model/check/class_text.h"
#include "ui/model/check/findings.h"
#include "ui/model/check/worksheets/written_answer.h"
#include "ui/model/games/reasons.h"
#include "ui/model/practice/exercise_feedback.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/practice/working.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove::check {
namespace {

/// Someone's text on one line of bounded length, with nothing in it that cannot be printed.
QString tidied(const QString& text, qsizetype longest) {
    const QList<uint> points = text.left(4 * longest).simplified().toUcs4();
    QString line;
    for (const char32_t point : points.mid(0, longest)) {
        // Some scripts need joiners, which are not printable by themselves.
        if (QChar::isPrint(point) || point == U'\u200c' || point == U'\u200d') {
            line += QChar::fromUcs4(point);
        }
    }
    return points.size() > longest ? line + u'…' : line;
}

/// "W (Ada wins)", or a Grundy value.
QString valueInWords(const ClassQuestion& question, Count value, const Words& words) {
    if (question.kind == CellRole::Grundy) {
        return number(value);
    }
    const Outcome outcome = winIf(value != 0);
    return Tr::tr("%1 (%2)", "a letter for a win or a loss, and who wins")
        .arg(letterOf(outcome), words.headline(question.position, outcome));
}

QString blanksInWords(const Exercise& table) {
    QStringList entries;
    for (const ExerciseCell& cell : table.cells) {
        if (cell.role == ExerciseCell::Role::Blank) {
            entries << cellText(table.values, cell.truth);
        }
    }
    return entries.join(u' ');
}

QString detailsOf(const StudentMarks& student, const ClassReport& report, const Problem& problem) {
    QStringList details{problem.statement().title};
    if (student.version) {
        details << Tr::tr("Version %1 · %2")
                       .arg(number(*student.version), nameOf(report.worksheet->order.series.level));
    }
    for (const QString& each : {student.id, student.email}) {
        if (!each.isEmpty() && each != identityOf(student)) {
            details << tidied(each, 80);
        }
    }
    return details.join(" · ");
}

QString scoreInWords(const StudentMarks& student) {
    QStringList sentences{Tr::tr("%1 of %2 right.", nullptr, plural(student.right))
                              .arg(number(student.right), number(student.asked))};
    if (const Count blank = student.blank(); blank > 0) {
        sentences
            << Tr::tr("%1 question(s) had no answer.", nullptr, plural(blank)).arg(number(blank));
    }
    if (student.unreadable > 0) {
        sentences << Tr::tr("%1 answer(s) could not be read, and had no mark.", nullptr,
                            plural(student.unreadable))
                         .arg(number(student.unreadable));
    }
    if (student.likelierVersion) {
        sentences << Tr::tr("These answers fit version %1 far better, so the version may have been "
                            "mistyped.")
                         .arg(number(*student.likelierVersion));
    }
    return joinSentences(sentences);
}

bool isFirstSlipOf(const StudentMarks& student, const StudentAnswer& answer) {
    return answer.isWrong() && answer.question == student.firstSlip;
}

} // namespace

QString nameOf(AnswerMark mark) {
    switch (mark) {
    case AnswerMark::Right:
        return Tr::tr("right", "the mark of an answer");
    case AnswerMark::Wrong:
        return Tr::tr("wrong", "the mark of an answer");
    case AnswerMark::Carried:
        return Tr::tr("follows from an earlier slip");
    case AnswerMark::Unread:
        return Tr::tr("could not be read");
    case AnswerMark::Blank:
        break;
    }
    return Tr::tr("no answer");
}

QString signOf(AnswerMark mark) {
    switch (mark) {
    case AnswerMark::Right:
        return "✓";
    case AnswerMark::Wrong:
    case AnswerMark::Carried:
        return "✗";
    case AnswerMark::Unread:
        return "?";
    case AnswerMark::Blank:
        break;
    }
    return "–";
}

const Exercise* FeedbackWriter::exerciseOf(const StudentMarks& student, std::size_t place) const {
    if (!student.version) {
        return nullptr;
    }
    return &report_.worksheet->versions.at(*student.version - 1).at(place);
}

QString FeedbackWriter::correctAnswerTo(std::size_t question) {
    const ClassQuestion& asked = report_.questions[question];
    QString& text = corrections_[question];
    if (!text.isEmpty()) {
        return text;
    }
    if (asked.kind != CellRole::Move) {
        text = valueInWords(asked, asked.correct, *problem_.words);
        return text;
    }
    const auto best = problem_.game.solver->bestMove(asked.position, {});
    text = asked.correct != 0 && best ? choiceText(asked.position, *best) : Tr::tr("no move wins");
    return text;
}

StudentFeedback::Line FeedbackWriter::lineOn(const StudentMarks& student, std::size_t place) {
    const StudentAnswer& answer = student.answers[place];
    const ClassQuestion& question = report_.questions[answer.question];
    const Exercise* exercise = exerciseOf(student, place);
    StudentFeedback::Line line{answer.mark, nameOf(question, *problem_.words),
                               tidied(report_.sheet.at(answer.cell), 60),
                               correctAnswerTo(answer.question)};
    const ExerciseKind kind = exercise != nullptr ? exercise->kind : ExerciseKind::WhoWins;
    if (kind == ExerciseKind::FillTable) {
        line.question = nameOf(kind);
        line.correct = blanksInWords(*exercise);
    } else if (kind == ExerciseKind::WrongCell) {
        line.question = nameOf(kind);
        line.correct = heapsLabel(exercise->position);
    } else if (kind == ExerciseKind::WinningMove) {
        // It is the one that the reason names.
        line.correct =
            choiceText(exercise->position, winningMovesOf(problem_.game, *exercise).front());
    } else if (answer.value && question.kind != CellRole::Move) {
        // A bare “yes” would mean nothing without the form's own heading.
        line.given = valueInWords(question, *answer.value, *problem_.words);
    }
    if (exercise != nullptr) {
        line.question = Tr::tr("Q%1 · %2", "the number of a question, and what it asks")
                            .arg(number(place + 1), line.question);
    }
    if (answer.mark == AnswerMark::Blank) {
        line.given = nameOf(answer.mark);
    } else if (answer.mark == AnswerMark::Right) {
        line.correct.clear();
    }
    return line;
}

QString FeedbackWriter::reasonOnForm(const StudentAnswer& answer) {
    const ClassQuestion& question = report_.questions[answer.question];
    if (question.kind == CellRole::Move) {
        const MoveClaim& claim = report_.reading.moves.at(answer.value.value()).claim;
        const Finding finding = findingOn(claim, markMove(problem_.game, claim, {}), problem_);
        return joinTitles(finding.title, finding.reason);
    }
    QString& reason = reasons_[answer.question];
    if (reason.isEmpty()) {
        reason = question.kind == CellRole::Grundy ? whyGrundy(problem_, question.position)
                                                   : whyOutcome(problem_, question.position);
    }
    return reason;
}

QString FeedbackWriter::reasonOnWorksheet(const StudentAnswer& answer,
                                          const Exercise& exercise) const {
    const ExerciseLevel level = report_.worksheet->order.series.level;
    const Words& words = *problem_.words;
    const bool claimsNoMove = answer.value == reader::claimOfNoMove;
    if (exercise.kind == ExerciseKind::WinningMove && answer.value && !claimsNoMove) {
        return feedbackOn(problem_, level, exercise, ExerciseAnswer{*answer.value}).sentence;
    }
    // With no answer, the reason is about the exercise's position.
    Exercise atSlip = exercise;
    QStringList lead;
    if (exercise.kind == ExerciseKind::FillTable) {
        atSlip.position = report_.questions[answer.question].position;
        lead << (answer.value ? Tr::tr("Your table first goes wrong at %1.")
                              : Tr::tr("Your table has no entry for %1."))
                    .arg(words.describe(atSlip.position));
    } else if (exercise.kind == ExerciseKind::WrongCell) {
        lead << workingOf(problem_, exercise).answer;
    } else if (claimsNoMove) {
        lead << Tr::tr("There is a winning move.");
    } else if (exercise.kind == ExerciseKind::WinningMove) {
        lead << Tr::tr("%1 has no such move.").arg(words.mover(exercise.position.turn))
             << words.moveRule(exercise.position);
    }
    return joinSentences(lead << feedbackOn(problem_, level, atSlip, std::nullopt).sentence);
}

QString FeedbackWriter::reasonFor(const StudentMarks& student, std::size_t place) {
    const StudentAnswer& answer = student.answers[place];
    const Exercise* exercise = exerciseOf(student, place);
    const QString reason =
        exercise != nullptr ? reasonOnWorksheet(answer, *exercise) : reasonOnForm(answer);
    const bool isCarried = answer.mark == AnswerMark::Carried;
    return joinSentences(
        {reason,
         isCarried ? Tr::tr("Your step was sound, but it built on an earlier slip.") : QString()});
}

void FeedbackWriter::addLines(StudentFeedback& feedback, const StudentMarks& student,
                              std::size_t mostLines) {
    const bool listsAll = student.answers.size() <= mostLines;
    int reasonsLeft = 12;
    for (std::size_t place = 0; place < student.answers.size(); ++place) {
        const StudentAnswer& answer = student.answers[place];
        const bool isFirst = !feedback.firstSlip && isFirstSlipOf(student, answer);
        const bool isListed =
            listsAll || (answer.mark != AnswerMark::Right && feedback.lines.size() < mostLines / 2);
        if (isFirst) {
            feedback.firstSlip =
                Finding{joinTitles(Tr::tr("First slip"), lineOn(student, place).question),
                        reasonFor(student, place), report_.questions[answer.question].position};
        }
        if (!isListed) {
            continue;
        }
        StudentFeedback::Line& line = feedback.lines.emplace_back(lineOn(student, place));
        if (answer.isWrong() && !isFirst && reasonsLeft-- > 0) {
            line.reason = reasonFor(student, place);
        }
    }
    if (!listsAll && student.right < student.asked) {
        feedback.leftOut =
            Tr::tr("Only answers that are not right are listed: %1 of %2.")
                .arg(number(feedback.lines.size()), number(student.asked - student.right));
    }
}

StudentFeedback FeedbackWriter::feedbackFor(const StudentMarks& student, std::size_t mostLines) {
    StudentFeedback feedback{tidied(nameOf(student), 120), detailsOf(student, report_, problem_),
                             scoreInWords(student)};
    addLines(feedback, student, mostLines);
    if (const std::optional<std::string>& mistake = student.diagnosis) {
        if (!lessons_.contains(*mistake)) {
            lessons_.emplace(*mistake, lessonOn(*mistake, problem_));
        }
        feedback.lesson = lessons_.at(*mistake);
    }
    return feedback;
}

} // namespace lastmove::check
