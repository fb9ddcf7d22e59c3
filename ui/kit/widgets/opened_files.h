#pragma once

#include <QObject>

#include <functional>

namespace lastmove {

/// Finder passes a file as an event to the running application, and never as an argument.
/// `open` gets each such file for as long as `owner` lives.
void onFileOpened(QObject& owner, std::function<void(const QString& path)> open);

} // namespace lastmove
