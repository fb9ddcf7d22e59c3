#pragma once

#include "ui/model/course/course.h"
#include "ui/model/lessons/beats.h"

namespace lastmove::course {

/// One thing that a screen asks, with its picture before and after. A table has one for each cell.
struct Stop {
    QString lead;
    Question question;
    Beat posed;
    Beat settled;
    QString conclusion;
};

/// Never empty. `exhibit` is that of the screen's slide.
std::vector<Stop> stopsOn(const Screen& screen, const Exhibit& exhibit);

} // namespace lastmove::course
