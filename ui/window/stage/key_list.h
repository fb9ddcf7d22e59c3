#pragma once

class QWidget;

namespace lastmove {

/// Every key of the stage, as a page that covers the slide.
QWidget* makeKeyList();

} // namespace lastmove
