#include "ui/panes/check/questions_panel.h"

#include "ui/model/check/reading_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/check/findings_view.h"

namespace lastmove::check {

QString captionOfQuestions(std::size_t count) {
    if (count == 1) {
        return Tr::tr("One question before marking");
    }
    return Tr::tr("Questions before marking: %1").arg(number(count));
}

void showQuestion(FindingsView& findings, const std::vector<ReadingQuestion>& questions,
                  const Sheet& sheet, const Words& words,
                  const std::function<void(const QList<Setting>&)>& answer) {
    const ReadingQuestion& question = questions.front();
    findings.addText(captionOfQuestions(questions.size()), TextRole::Caption, Label::Ink::Muted);
    findings.addText(titleOf(question, sheet), TextRole::Heading);
    findings.addText(adviceOn(question), TextRole::Small);
    for (int index = 0; const ReadingChoice& choice : question.choices) {
        findings.addChoice(QStringLiteral("choice-%1").arg(++index),
                           nameOf(choice, question, words), choice.example,
                           [answer, settings = choice.settings] { answer(settings); });
    }
    findings.addGap();
    findings.addText(Tr::tr("Nothing has been marked yet."), TextRole::Body, Label::Ink::Muted);
    findings.addText(joinSentences(originOf(sheet)), TextRole::Small, Label::Ink::Muted);
}

} // namespace lastmove::check
