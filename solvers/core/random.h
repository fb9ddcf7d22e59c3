#pragma once

#include <lastmove/position.h>

namespace lastmove {

/// Steele, Lea and Flood's SplitMix64. The standard distributions differ between platforms, and
/// a seed must give the same numbers everywhere and for good.
class Random {
public:
    explicit Random(Count seed) : state_(seed) {}

    Count next() {
        Count mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `count` − 1. The remainder's bias is far too small to notice.
    Count below(Count count) { return next() % count; }

private:
    Count state_;
};

} // namespace lastmove
