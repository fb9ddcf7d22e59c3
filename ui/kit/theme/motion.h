#pragma once

namespace lastmove {

/// Whether things glide to their new place, for the whole application. Off, they jump.
bool animationsOn();
void setAnimationsOn(bool on);

} // namespace lastmove
