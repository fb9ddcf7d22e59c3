#pragma once

#include "ui/kit/widgets/containers.h"
#include "ui/model/games/steps/narrator.h"

namespace lastmove {

/// The method's pseudocode, with the current line marked.
class CodeView : public Card {
public:
    CodeView();

    void showCode(std::vector<steps::CodeLine> code, std::optional<steps::StepKind> step);

    int heightForAll() const;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<steps::CodeLine> code_;
    std::optional<std::size_t> current_;
};

} // namespace lastmove
