#pragma once

#include "ui/model/practice/practice_record.h"
#include "ui/model/text/stored_file.h"

#include <QByteArray>

#include <variant>

namespace lastmove {

QByteArray storedPractice(const PracticeRecords& records);
/// Version 1 knew only series 1, so that is where its seeds, places and scores go.
std::variant<PracticeRecords, StoreFault> readPractice(const QByteArray& bytes);

} // namespace lastmove
