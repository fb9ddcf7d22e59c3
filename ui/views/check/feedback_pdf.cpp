#include "ui/views/check/feedback_pdf.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/widgets/paper.h"
#include "ui/model/check/student_feedback.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"

#include <QFontMetricsF>

#include <array>

namespace lastmove::check {
namespace {

/// Sets one student's feedback. Nothing depends on colour, as it is printed in black.
class FeedbackSetter {
public:
    explicit FeedbackSetter(Paper& paper) : paper_(paper) {}

    void set(const StudentFeedback& feedback) {
        paper_.setFooter(feedback.name);
        used_ = 0;
        write(feedback.name, TextRole::Headline);
        write(feedback.details, TextRole::Small);
        rule();
        write(feedback.score, TextRole::Heading);
        for (const std::optional<Finding>& finding : {feedback.firstSlip, feedback.lesson}) {
            if (finding) {
                take(scaled(6));
                write(finding->title, TextRole::Strong);
                write(finding->reason, TextRole::Body);
            }
        }
        take(scaled(10));
        if (!feedback.lines.empty()) {
            setLines(feedback.lines);
        }
        write(feedback.leftOut, TextRole::Small);
    }

private:
    QRectF take(double height) {
        paper_.keepTogether(height);
        used_ += height;
        return paper_.take(height);
    }

    void write(const QString& text, TextRole role, double indent = 0) {
        used_ += paper_.heightOf(text, role, indent);
        paper_.write(text, role, indent);
    }

    void rule() {
        const QRectF room = take(scaled(8));
        paper_.painter().fillRect(QRectF(0, room.top() + scaled(2), room.width(), 0.8), ink_);
    }

    /// A sign, a question, an answer and its correction, side by side.
    void setRow(const std::array<QString, 4>& texts, const QFont& font) {
        const QRectF row = take(rowHeight_);
        const std::array<double, 5> edges{0, indent_, 0.48 * row.width(), 0.75 * row.width(),
                                          row.width()};
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const QRectF box(edges.at(index), row.top(),
                             edges.at(index + 1) - edges.at(index) - scaled(6), row.height());
            if (!texts.at(index).isEmpty()) {
                // Type shrinks a little to fit, but stays legible.
                const QString text = QFontMetricsF(font).elidedText(texts.at(index), Qt::ElideRight,
                                                                    1.5 * box.width());
                drawFitted(paper_.painter(), box, text, font, ink_,
                           Qt::AlignLeft | Qt::AlignVCenter);
            }
        }
    }

    void setLines(const std::vector<StudentFeedback::Line>& lines) {
        setRow({QString(), Tr::tr("Question"), Tr::tr("Your answer"), Tr::tr("Right answer")},
               fontOf(TextRole::Caption));
        rule();
        // What fits on the shorter of the two sizes of paper. Reasons give way to stay within it.
        double spare = scaled(860) - used_ - static_cast<double>(lines.size()) * rowHeight_;
        for (const StudentFeedback::Line& line : lines) {
            setRow({signOf(line.mark), line.question, line.given, line.correct},
                   fontOf(TextRole::Body));
            const double height = paper_.heightOf(line.reason, TextRole::Small, 2 * indent_);
            if (height > 0 && height <= spare) {
                spare -= height;
                paper_.write(line.reason, TextRole::Small, 2 * indent_);
            }
        }
    }

    Paper& paper_;
    /// Of this student's first page.
    double used_ = 0;
    double indent_ = scaled(22);
    double rowHeight_ = scaled(21);
    QColor ink_ = coloursOf(Theme::Light).text;
};

} // namespace

std::optional<QString> saveFeedback(const ClassReport& report, const Problem& problem,
                                    QPageSize::PageSizeId size, const QString& path,
                                    const QString& source, const Control& control) {
    if (isSameFile(path, source)) {
        return Tr::tr("The feedback would replace the class’s answers. Choose another file.");
    }
    // A worksheet is listed whole. A form with more questions than fit on a page is not.
    const std::size_t mostLines = report.worksheet ? mostWorksheetQuestions : 30;
    Paper paper(Tr::tr("Feedback: %1").arg(problem.statement().title), size);
    FeedbackWriter writer(report, problem);
    FeedbackSetter setter(paper);
    for (std::size_t done = 0; const StudentMarks& student : report.students) {
        control.report(static_cast<double>(done) / static_cast<double>(report.students.size()));
        if (done++ > 0) {
            paper.newPage();
        }
        setter.set(writer.feedbackFor(student, mostLines));
    }
    return paper.save(path);
}

} // namespace lastmove::check
