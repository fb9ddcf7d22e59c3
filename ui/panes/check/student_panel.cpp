#include "ui/panes/check/student_panel.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/views/check/findings_view.h"
#include "ui/views/practice/answer_marks.h"

#include <QBoxLayout>

namespace lastmove::check {
namespace {

constexpr std::size_t mostAnswersShown = 200;

QString cellOfHtml(const QString& text, const QColor& ink, const QString& attributes = {}) {
    return QStringLiteral("<td style='color: %1' %2>%3</td>")
        .arg(ink.name(), attributes, text.toHtmlEscaped());
}

QString answersAsHtml(const std::vector<StudentFeedback::Line>& lines, const Colours& colours) {
    QString html = "<table width='100%' cellspacing='0' cellpadding='3'><tr><td></td>";
    for (const QString& heading : {Tr::tr("Question"), Tr::tr("Answer"), Tr::tr("Right answer")}) {
        html += cellOfHtml(heading, colours.muted);
    }
    html += "</tr>";
    for (const StudentFeedback::Line& line : lines) {
        const bool isMarked = line.mark != AnswerMark::Blank && line.mark != AnswerMark::Unread;
        const QColor ink =
            isMarked ? answerInk(line.mark == AnswerMark::Right, colours) : colours.muted;
        html += "<tr>" + cellOfHtml(signOf(line.mark), ink) +
                cellOfHtml(line.question, colours.text) + cellOfHtml(line.given, ink) +
                cellOfHtml(line.correct, colours.text) + "</tr>";
        if (!line.reason.isEmpty()) {
            html +=
                "<tr><td></td>" + cellOfHtml(line.reason, colours.muted, "colspan='3'") + "</tr>";
        }
    }
    return html + "</table>";
}

/// The same for a screen reader, with each mark in words.
QString answersReadAloud(const std::vector<StudentFeedback::Line>& lines) {
    QStringList rows;
    for (const StudentFeedback::Line& line : lines) {
        QStringList parts{line.question, line.given, nameOf(line.mark), line.correct, line.reason};
        parts.removeDuplicates();
        parts.removeAll(QString());
        rows << parts.join("; ");
    }
    return rows.join(u'\n');
}

} // namespace

StudentPanel::StudentPanel()
    : jobs_(new JobRunner(this)),
      name_(new Label(TextRole::Heading)),
      close_(new Chip),
      findings_(new FindingsView) {
    setObjectName("student");
    name_->setObjectName("student-name");
    // A long name with no spaces must not widen the window.
    name_->setMinimumWidth(1);
    close_->setObjectName("whole-class");
    QBoxLayout* header = row(nullptr, 0, 8);
    header->addWidget(name_, 1);
    header->addWidget(close_, 0, Qt::AlignTop);
    QBoxLayout* layout = column(this, 0, 4);
    layout->addLayout(header);
    layout->addWidget(new ProgressStrip(*jobs_));
    layout->addWidget(findings_, 1);
    connect(close_, &Chip::clicked, this, &StudentPanel::closeAsked);
    connect(findings_, &FindingsView::explainAsked, this, &StudentPanel::explainAsked);
    // The last student's answers must not pass for this one's.
    connect(jobs_, &JobRunner::becameSlow, this, [this] {
        name_->clear();
        findings_->clear();
    });
}

void StudentPanel::showStudent(const std::shared_ptr<const ClassReport>& report,
                               const Problem& problem, std::size_t student) {
    close_->setText(Tr::tr("Whole class"));
    jobs_->start(
        [report, problem, student](const Control& /*control*/) {
            return FeedbackWriter(*report, problem)
                .feedbackFor(report->students.at(student), mostAnswersShown);
        },
        [this](const StudentFeedback& feedback) { showFeedback(feedback); });
}

void StudentPanel::showFeedback(const StudentFeedback& feedback) {
    name_->setText(feedback.name);
    findings_->clear();
    findings_->addText(feedback.details, TextRole::Small, Label::Ink::Muted);
    findings_->addText(feedback.score, TextRole::Strong);
    if (feedback.firstSlip) {
        findings_->addFinding(*feedback.firstSlip, Label::Ink::Error);
    }
    if (feedback.lesson) {
        findings_->addFinding({feedback.lesson->title, feedback.lesson->reason});
    }
    if (!feedback.lines.empty()) {
        auto* answers = new Label(TextRole::Small);
        answers->setObjectName("student-answers");
        answers->setAccessibleName(answersReadAloud(feedback.lines));
        findings_->addGap();
        findings_->addWidget(answers);
        answers->setRichText(answersAsHtml(feedback.lines, coloursOf(*this)));
    }
    findings_->addText(feedback.leftOut, TextRole::Small, Label::Ink::Muted);
}

} // namespace lastmove::check
