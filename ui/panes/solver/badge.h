#pragma once

#include "ui/kit/theme/theme.h"

#include <QWidget>

namespace lastmove {

/// The verdict as one large letter: W, L, or a question mark.
class Badge : public QWidget {
public:
    Badge();

    void setOutcome(std::optional<Outcome> outcome);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Outcome> outcome_;
};

} // namespace lastmove
