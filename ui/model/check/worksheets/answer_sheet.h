#pragma once

#include "ui/model/check/sheet.h"
#include "ui/model/practice/worksheet.h"

// The sheet on which a teacher types a class's answers to a worksheet. Its first row says how to
// deal the questions again:
//
//   Last Move answer sheet,game=squares,level=easy,seed=7,series=1,check=5f3a,versions=3
//   name,version,Q1,Q2,…
//
// Each value follows its name in one cell, so that a spreadsheet cannot round a long seed.
namespace lastmove::check {

/// In UTF-8 and untranslated.
QByteArray blankAnswerSheet(const Worksheet& worksheet);
/// A message if the file is an answer sheet that somebody has begun to fill in.
std::optional<QString> refusalToReplace(const QString& path, const Problem& problem);
/// Returns a message if the file could not be written, or must not be replaced.
std::optional<QString> saveAnswerSheet(const Worksheet& worksheet, const QString& path);

/// The sign between the cells, if the text is an answer sheet. To count signs would not do, since
/// the entries of its tables may be parted by another.
std::optional<char> delimiterOfAnswerSheet(const QString& text);
/// Even one whose first row is damaged.
bool isAnswerSheet(const Sheet& sheet);
/// Whether it has an answer sheet's headings, but not the row that stood above them.
bool lacksFirstRow(const Sheet& sheet);
/// The id of the game that it names; empty for any other sheet.
QString gameOfAnswerSheet(const Sheet& sheet);

struct AnswerSheetHead {
    int row = 0;
    WorksheetOrder order;
};

/// It must be an answer sheet. Throws AnswerError.
AnswerSheetHead readAnswerSheetHead(const Sheet& sheet, const Problem& problem);

} // namespace lastmove::check
