// A recursive search in words, which are the same for every game.

#pragma once

#include "solvers/steps/search_trace.h"
#include "ui/model/games/steps/narrator.h"

#include <QString>

namespace lastmove::steps {

/// "win(30)"
QString callName(const SearchTrace& search, const SearchTrace::Call& call, const Words& words);
std::vector<CodeLine> searchCode(const SearchTrace& search);
/// Every step but the answer.
Narration narrateSearch(const SearchTrace& search, Cursor cursor, const Words& words);
QString searchConclusion(Outcome outcome, const QString& mover, const QString& winner);
/// The calls that the search takes with the memo, and without.
QString callTotals(const SearchTrace& search);

} // namespace lastmove::steps
