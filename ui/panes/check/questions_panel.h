#pragma once

#include "ui/model/check/reading_question.h"

#include <functional>

namespace lastmove {
class Words;
}

namespace lastmove::check {

class FindingsView;

/// Writes the first of the questions into the findings, with a card for each of its choices. The
/// others wait, as its answer may settle them too.
void showQuestion(FindingsView& findings, const std::vector<ReadingQuestion>& questions,
                  const Sheet& sheet, const Words& words,
                  const std::function<void(const QList<Setting>&)>& answer);

/// "One question before marking"
QString captionOfQuestions(std::size_t count);

} // namespace lastmove::check
