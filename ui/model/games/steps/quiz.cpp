#include "ui/model/games/steps/quiz.h"

#include "ui/model/games/problem.h"
#include "ui/model/games/steps/search_narration.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <set>
#include <span>

namespace lastmove::steps {
namespace {

using Asks = Question::Asks;
using Shows = Question::Shows;

// Past this many moves, listing them all would test patience.
constexpr std::size_t mostMovesAsked = 8;
constexpr std::size_t firstFew = 3;

Question exactly(Asks asks, Shows shows, const QString& prompt, Count value,
                 const QString& reason) {
    return {asks, shows, prompt, {value}, [=](const std::vector<Count>& given) {
                return Feedback{given == std::vector{value}, reason};
            }};
}

std::vector<Count> listOf(const std::set<Count>& cells) {
    return {cells.begin(), cells.end()};
}

std::set<Count> columnsRead(const Step& step, std::size_t options) {
    std::set<Count> columns;
    for (const Option& option : std::span(step.options).first(options)) {
        for (const Cell read : option.reads) {
            columns.insert(read.column);
        }
    }
    return columns;
}

/// `alsoRight` is another fair reading of the prompt.
Question cellsQuestion(const QString& prompt, const std::set<Count>& cells,
                       const std::set<Count>& alsoRight, const QString& reason) {
    return {Asks::Cells, Shows::Cell, prompt, listOf(cells), [=](const std::vector<Count>& given) {
                const std::set<Count> named(given.begin(), given.end());
                if (named == cells || named == alsoRight) {
                    return Feedback{true, reason};
                }
                std::vector<Count> extra;
                std::vector<Count> missed;
                std::ranges::set_difference(named, cells, std::back_inserter(extra));
                std::ranges::set_difference(cells, named, std::back_inserter(missed));
                const QString slip =
                    extra.empty() ? Tr::tr("You left out %1.").arg(typedHeaps(missed))
                                  : Tr::tr("%1 is not one of them.").arg(number(extra.front()));
                return Feedback{false, joinSentences({slip, reason})};
            }};
}

bool splitsAHeap(const Step& step) {
    return std::ranges::any_of(step.options,
                               [](const Option& option) { return option.reads.size() > 1; });
}

/// Many splits take the same amount, so no few of them are “the smallest”.
bool hasMovesToName(const Step& step) {
    return step.options.size() <= mostMovesAsked || !splitsAHeap(step);
}

Question readsQuestion(const Step& step) {
    const bool all = step.options.size() <= mostMovesAsked;
    const std::size_t count = all ? step.options.size() : firstFew;
    const std::set<Count> cells = columnsRead(step, count);
    const QString heap = number(step.cell.column);
    const QString moves = joined(
        count, count, ", ", [&](std::size_t index) { return moveLabel(step.options[index].move); });
    const QString sizes = joined(count, count, ", ", [&](std::size_t index) {
        return QString::number(step.options[index].reads.front().column);
    });
    if (step.kind == StepKind::Mark) {
        return cellsQuestion((all ? Tr::tr("Which cells of the table does %1 mark?")
                                  : Tr::tr("Which are the first three cells that %1 marks?"))
                                 .arg(heap),
                             cells, cells,
                             Tr::tr("It marks the cells one move above it: %1.").arg(sizes));
    }
    const std::set<Count> alsoRight = all ? columnsRead(step, step.tried) : cells;
    if (splitsAHeap(step)) {
        return cellsQuestion(
            Tr::tr("Which sizes of piece can one move from %1 leave? Name them all.").arg(heap),
            cells, alsoRight,
            Tr::tr("The moves leave pieces of these sizes: %1.").arg(typedHeaps(listOf(cells))));
    }
    return cellsQuestion(
        (all ? Tr::tr("What can one move from %1 leave? Name every size.")
             : Tr::tr("What do the three smallest moves from %1 leave?"))
            .arg(heap),
        cells, alsoRight,
        Tr::tr("The move(s) %1 leave %2.", nullptr, plural(count)).arg(moves, sizes));
}

Question runQuestion(const Step& step) {
    const Move& smallest = step.options.front().move;
    const Move& largest = step.options.back().move;
    const std::set<Count> ends{leftBy(largest), leftBy(smallest)};
    return cellsQuestion(
        Tr::tr("The moves from %1 reach a run of cells. Which are its first and last?")
            .arg(number(step.cell.column)),
        ends, ends,
        Tr::tr("The largest move, %1, leaves %2. The smallest, %3, leaves %4.")
            .arg(moveLabel(largest), number(leftBy(largest)), moveLabel(smallest),
                 number(leftBy(smallest))));
}

QString numberPrompt(const Table& table, Cell cell) {
    const Row row = table.row(cell.row);
    if (row.kind == RowKind::RunningXor) {
        return Tr::tr("What is the XOR of the values that are filled in so far?");
    }
    if (row.kind == RowKind::Grundy) {
        return Tr::tr("What is g(%1)?").arg(argumentsOf(table, cell));
    }
    if (row.kind == RowKind::Scores) {
        return Tr::tr("What is v(%1)?").arg(argumentsOf(table, cell));
    }
    return Tr::tr("What number goes in the outlined place?");
}

std::vector<Question> cellQuestions(const Problem& problem, const Trace& trace, const Quiz& quiz) {
    const auto said = [&](Cursor cursor) {
        return problem.narrator->narrate(trace, cursor, *problem.words).sentences;
    };
    const auto concluding = [&](Cursor evidence) {
        return joinSentences({said(evidence).front(), said(quiz.last).front()});
    };
    const Step step = trace.step(quiz.last);
    const Step opening = trace.step(quiz.first);
    const Count value = trace.table().entry(step.cell).value;
    const QString winOrLoss = Tr::tr("Is it a win or a loss for the player about to move?");
    if (opening.kind == StepKind::FindBand) {
        return {exactly(Asks::Number, Shows::Nothing,
                        Tr::tr("On turn t, band m starts at m(t + m). Which m is the last to start "
                               "at or below the pile?"),
                        opening.cell.column / 2, joinSentences(said(quiz.first))),
                exactly(Asks::Outcome, Shows::Nothing, winOrLoss, value,
                        concluding(trace.next(quiz.first)))};
    }
    if (step.kind == StepKind::Mark) {
        return {
            exactly(Asks::Outcome, Shows::Cell, winOrLoss, value, joinSentences(said(quiz.first))),
            readsQuestion(step)};
    }
    std::vector<Question> questions;
    QString reason = joinSentences(said(quiz.last));
    const bool hasMoves = opening.kind == StepKind::Try || opening.kind == StepKind::CountLosses;
    if (hasMoves) {
        if (opening.kind == StepKind::CountLosses) {
            questions.push_back(runQuestion(step));
        } else if (trace.rules().heaps && hasMovesToName(step)) {
            questions.push_back(readsQuestion(step));
        }
        if (step.kind == StepKind::Win || opening.kind == StepKind::CountLosses) {
            reason = concluding(trace.previous(quiz.last));
        }
    }
    const Shows shows = hasMoves || step.kind == StepKind::Fold ? Shows::Arrows : Shows::Cell;
    const Row row = trace.table().row(step.cell.row);
    if (row.holdsOutcomes()) {
        questions.push_back(exactly(Asks::Outcome, shows, winOrLoss, value, reason));
    } else if (const std::optional<Score> score = trace.table().entry(step.cell).score) {
        questions.push_back(exactly(Asks::Score, shows, numberPrompt(trace.table(), step.cell),
                                    static_cast<Count>(*score), reason));
    } else {
        questions.push_back(
            exactly(Asks::Number, shows, numberPrompt(trace.table(), step.cell), value, reason));
    }
    return questions;
}

Question searchQuestion(const Problem& problem, const SearchTrace& search, Cursor cursor) {
    const Words& words = *problem.words;
    const std::vector<SearchTrace::Call> stack = search.momentAt(cursor).stack;
    const QStringList said = problem.narrator->narrate(search, cursor, words).sentences;
    if (const std::optional<Score> score = search.worthOf(stack.back()).score;
        score && cursor.step > 0) {
        return exactly(Asks::Score, Shows::Cell,
                       Tr::tr("%1 can now return. What is its value?")
                           .arg(callName(search, stack.back(), words)),
                       static_cast<Count>(*score), joinSentences(said));
    }
    if (cursor.step > 0) {
        return exactly(Asks::Outcome, Shows::Cell,
                       Tr::tr("%1 can now return. Is it a win or a loss?")
                           .arg(callName(search, stack.back(), words)),
                       search.outcomeOf(stack.back()) == Outcome::Win ? 1 : 0, joinSentences(said));
    }
    const Position& wanted = search.positionOf(stack.back());
    QString prompt =
        search.search().largestFirst
            ? Tr::tr("%1 tries its moves from the largest down. What does the next one leave?")
            : Tr::tr("%1 tries its moves from the smallest up, first heap first. What does the "
                     "next one leave?");
    if (!search.rules().heaps) {
        prompt =
            Tr::tr("%1 tries its moves in the order of the rules. What does the next one leave?");
    }
    return {Asks::Position, Shows::Cell,
            prompt.arg(callName(search, stack[stack.size() - 2], words)), wanted.heaps,
            [wanted, keyOf = search.search().keyOf, reason = said.front(),
             withTurn = problem.game.turnMatters](const std::vector<Count>& given) {
                // The calls are written with their turn, so an answer may be too.
                const bool asCall = withTurn && given == std::vector{wanted.heaps[0], wanted.turn};
                return Feedback{asCall || (!given.empty() && keyOf({given, wanted.turn}) == wanted),
                                reason};
            }};
}

} // namespace

QString markOf(const Feedback& feedback) {
    if (!feedback.right) {
        return Tr::tr("Here is the answer.");
    }
    return *feedback.right ? "✓ " + Tr::tr("Right.") : "✗ " + Tr::tr("Not quite.");
}

Quiz quizAt(const Problem& problem, const Run& run, Cursor cursor) {
    Quiz quiz{cursor, cursor};
    if (run.kindAt(cursor) == StepKind::Answer) {
        return quiz;
    }
    if (const auto* trace = dynamic_cast<const Trace*>(&run)) {
        quiz = {{cursor.cell, 0}, trace->conclusionOf(cursor.cell)};
        quiz.questions = cellQuestions(problem, *trace, quiz);
    } else if (cursor != Cursor()) {
        quiz.questions = {searchQuestion(problem, dynamic_cast<const SearchTrace&>(run), cursor)};
    }
    return quiz;
}

} // namespace lastmove::steps
