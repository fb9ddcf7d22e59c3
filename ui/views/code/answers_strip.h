#pragma once

#include "ui/kit/widgets/picture_file.h"
#include "ui/model/code/program_findings.h"

#include <QWidget>

namespace lastmove {

/// A program's answers on the small inputs, each over the true one, with the first slip ringed. It
/// wraps, and shows only the two rows nearest that slip.
class AnswersStrip : public QWidget {
public:
    explicit AnswersStrip(std::vector<AnswerCell> cells);

    /// With all the rows.
    Picture picture(const QString& title) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<AnswerCell> cells_;
};

} // namespace lastmove
