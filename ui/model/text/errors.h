#pragma once

#include <QString>

#include <stdexcept>

namespace lastmove {

/// An exception whose message is ready for the user, in their language.
struct WordedError : std::runtime_error {
    explicit WordedError(const QString& text) : std::runtime_error(text.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// What to tell the user about an exception that nothing expected.
QString explanationOf(const std::exception_ptr& failure);

} // namespace lastmove
