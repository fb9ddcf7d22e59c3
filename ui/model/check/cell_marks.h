#pragma once

#include "ui/model/check/report.h"

namespace lastmove::check {

/// From best to worst.
enum class CellMark : char { None, Right, Carried, Slip, Unreadable };

/// By Sheet::indexOf(). A cell with several answers in it gets the worst of their marks.
std::vector<CellMark> marksOf(const Report& report);

/// Why a cell has its mark; empty where the report has nothing to say of it.
QString reasonAt(CellRef cell, const Report& report, const Problem& problem);

} // namespace lastmove::check
