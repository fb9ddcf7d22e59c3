#pragma once

#include "ui/model/check/report.h"

namespace lastmove::check {

/// "47 is a win, by cutting 16"
struct OneAnswer {
    Position position;
    Outcome outcome = Outcome::Win;
    /// As it was typed; it may be empty.
    QString move;
    std::optional<Count> grundy;
};

struct MarkedAnswer {
    std::optional<Report> report;
    /// Why there is none. Without this too, the move could not be read.
    std::optional<AnswerError> error;
};

/// Marks it as a sheet of one row, so that it gets the same marks and reasons as any other.
MarkedAnswer markAnswer(const Problem& problem, const OneAnswer& answer, const Control& control);

} // namespace lastmove::check
