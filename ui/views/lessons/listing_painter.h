#pragma once

#include <QtGlobal>

class QPainter;
class QRectF;

namespace lastmove {

struct Colours;
struct SlideListing;

/// One page under the listing's heading, at a size that suits all of its pages.
void paintListing(QPainter& painter, const QRectF& area, const SlideListing& listing,
                  qsizetype page, const Colours& colours);

} // namespace lastmove
