#pragma once

#include "solvers/steps/table.h"

class QPainter;
class QRectF;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

/// The values 0, 1, 2, … light up as the step sees them; the first still dark is the mex.
void paintMexStrip(QPainter& painter, const Step& step, const QRectF& strip,
                   const Colours& colours);

} // namespace lastmove::steps
