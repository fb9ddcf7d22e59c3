#pragma once

#include "ui/games/narrator.h"
#include "ui/widgets/containers.h"

namespace lastmove {

/// The method's pseudocode, whole, with the current line marked.
class CodeView : public Card {
public:
    CodeView();

    void showCode(std::vector<CodeLine> code, std::optional<StepKind> step);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<CodeLine> code_;
    std::optional<std::size_t> current_;
};

} // namespace lastmove
