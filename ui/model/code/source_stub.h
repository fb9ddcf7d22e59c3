#pragma once

#include "ui/model/code/source_shape.h"

namespace lastmove {

/// An empty solution: the judge's signature, or else a program that reads the input. It is the same
/// in every language of the interface, so that an untouched one can be recognised.
QString stubOf(const Problem& problem, const QString& language);

/// Whether a text is blank, or an untouched stub in any language.
bool isUnwritten(const QString& text, const Problem& problem);

} // namespace lastmove
