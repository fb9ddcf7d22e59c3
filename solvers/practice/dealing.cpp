#include "solvers/practice/dealing.h"

#include "solvers/check/positions.h"
#include "solvers/practice/dealt_questions.h"

#include <utility>

namespace lastmove {
namespace {

using Hand = std::vector<Exercise>;

/// Shuffles the decks once, from the seed and the level alone, and deals one round from them.
class Dealer {
public:
    Dealer(const Game& game, const ExerciseSeries& series, Count round, const Control& control)
        : key_(Random(Random(~series.seed).next() + static_cast<Count>(series.level)).next()),
          round_(round),
          draw_{game, series.level, scopeOf(game, series.level, control), control, Random(key_)} {
        const bool sums = asksAboutSums(draw_);
        const bool grundy = usesGrundyValues(game, series.level);
        const bool hard = series.level == ExerciseLevel::Hard;
        fillValues_ = tableValues(draw_, ExerciseKind::FillTable);
        wrongValues_ = tableValues(draw_, ExerciseKind::WrongCell);
        usual_ = positionDecks(draw_, sums);
        toFill_ = tableDeck(draw_, fillValues_);
        toSpoil_ = tableDeck(draw_, wrongValues_);
        if (grundy) {
            mexes_ = mexDeck(draw_);
        }
        if (grundy && hard && !sums) {
            closing_ = positionDecks(draw_, true);
        }
        firstLap_ = draw_.random.below(1'000);
        draw_.random = Random(Random(key_ + round).next());
    }

    Hand deal(RoundPlan plan) {
        plan = fitted(plan);
        // At Hard, a game of one heap ends its round with a sum of each kind.
        const bool closes = !closing_.choices.empty() && !closing_.losses.empty();
        const Count lastWho = closes && plan.whoWins > 1 ? 1 : 0;
        const Count lastMoves = closes && plan.winningMoves > 1 ? 1 : 0;
        Hand hand = positions(usual_, plan.whoWins - lastWho, plan.winningMoves - lastMoves);

        Hand tables;
        addTables(tables, ExerciseKind::FillTable, fillValues_, toFill_, plan.tablesToFill);
        addTables(tables, ExerciseKind::WrongCell, wrongValues_, toSpoil_, plan.wrongCells);
        addTables(tables, ExerciseKind::Mex, check::AnswerKind::Grundy, mexes_, plan.mexes);
        // The tables are spread evenly between the other questions.
        const std::size_t between = hand.size();
        for (std::size_t index = 0; index < tables.size(); ++index) {
            const std::size_t place = index + (index + 2) * between / (tables.size() + 2);
            hand.insert(hand.begin() + static_cast<std::ptrdiff_t>(place), tables[index]);
        }
        std::ranges::move(positions(closing_, lastWho, lastMoves), std::back_inserter(hand));
        return hand;
    }

private:
    /// Hands on the questions that a deck is too small for.
    RoundPlan fitted(RoundPlan plan) const {
        const auto spare = [](Count& wanted, const Deck& deck) {
            const Count kept = std::min<Count>(wanted, deck.size());
            return std::exchange(wanted, kept) - kept;
        };
        const Count moves = spare(plan.winningMoves, usual_.choices);
        plan.wrongCells += moves / 2;
        plan.whoWins += moves - moves / 2;
        plan.tablesToFill += spare(plan.mexes, mexes_);
        plan.whoWins += spare(plan.tablesToFill, toFill_);
        plan.whoWins += spare(plan.wrongCells, toSpoil_);
        return plan;
    }

    void sortBySize(Hand& hand) const {
        std::ranges::stable_sort(hand, {}, [&](const Exercise& each) {
            return check::sizeOf(draw_.game, cardOf(each));
        });
    }

    void addTables(Hand& hand, ExerciseKind kind, check::AnswerKind values, const Deck& deck,
                   Count count) {
        Hand dealt;
        for (Count index = 0; index < count; ++index) {
            const Count place = round_ * count + index;
            dealt.push_back(questionAbout(draw_, kind, values, deck[place % deck.size()],
                                          firstLap_ + place / deck.size()));
        }
        sortBySize(dealt);
        std::ranges::move(dealt, std::back_inserter(hand));
    }

    /// Deals from `start` on until the hand has `size` questions, or the deck has no new position.
    void fillHand(Hand& hand, Count size, ExerciseKind kind, const Deck& deck, Count start) {
        for (Count step = 0; step < deck.size() && hand.size() < size; ++step) {
            const Position& card = deck[(start + step) % deck.size()];
            if (std::ranges::count(hand, card, &Exercise::position) == 0) {
                hand.push_back(questionAbout(draw_, kind, check::AnswerKind::Outcomes, card, 0));
            }
        }
    }

    /// The plainest kind of question comes first. Where the smallest position asks for a move, a
    /// larger one asks for it instead, so that the sizes still rise.
    void openWithWhoWins(Hand& hand, const Deck& choices) {
        const auto larger = std::ranges::find_if(hand, [&](const Exercise& each) {
            return each.kind == ExerciseKind::WhoWins &&
                   std::ranges::count(choices, each.position) > 0;
        });
        if (larger != hand.end() && hand.front().kind == ExerciseKind::WinningMove) {
            *larger = questionAbout(draw_, ExerciseKind::WinningMove, larger->values,
                                    larger->position, 0);
            hand.front() = {ExerciseKind::WhoWins, hand.front().position};
        }
        const auto opener = std::ranges::find(hand, ExerciseKind::WhoWins, &Exercise::kind);
        if (opener != hand.end()) {
            std::rotate(hand.begin(), opener, opener + 1);
        }
    }

    Hand positions(const PositionDecks& decks, Count who, Count moves) {
        // Two rounds in a row ask about as many wins as losses. So neither is a good guess, and a
        // round knows where the decks stand without dealing all those before it.
        const Count pair = round_ / 2;
        const Count toss = Random(~key_ + pair).next();
        const Count firstWins = who < 2 ? toss % (who + 1) : 1 + toss % (who - 1);
        Count wins = firstWins;
        Count winsDealt = pair * (who + 2 * moves);
        Count lossesDealt = pair * who;
        if (round_ % 2 == 1) {
            wins = who - firstWins;
            winsDealt += firstWins + moves;
            lossesDealt += who - firstWins;
        }
        const Count size = who + moves;
        const Deck& winning = decks.choices.size() >= size ? decks.choices : decks.wins;
        Hand hand;
        fillHand(hand, moves, ExerciseKind::WinningMove, decks.choices, winsDealt);
        fillHand(hand, moves + wins, ExerciseKind::WhoWins, winning, winsDealt + moves);
        fillHand(hand, size, ExerciseKind::WhoWins, decks.losses, lossesDealt);
        fillHand(hand, size, ExerciseKind::WhoWins, decks.wins, winsDealt);
        // Only a game with too few positions, or with no move at all, is still short.
        if (hand.empty() && size > 0) {
            hand.push_back({ExerciseKind::WhoWins, {{draw_.game.limits.smallestHeap}}});
        }
        for (std::size_t again = 0; hand.size() < size; ++again) {
            hand.push_back({ExerciseKind::WhoWins, hand[again].position});
        }
        sortBySize(hand);
        openWithWhoWins(hand, decks.choices);
        return hand;
    }

    Count key_;
    Count round_;
    ExerciseDraw draw_;
    check::AnswerKind fillValues_ = check::AnswerKind::Outcomes;
    check::AnswerKind wrongValues_ = check::AnswerKind::Outcomes;
    PositionDecks usual_;
    PositionDecks closing_;
    Deck toFill_;
    Deck toSpoil_;
    Deck mexes_;
    /// So that seeds differ in which cell of a table is wrong.
    Count firstLap_ = 0;
};

} // namespace

std::vector<Exercise> dealRound(const Game& game, const ExerciseSeries& series, RoundPlan plan,
                                Count round, const Control& control) {
    return Dealer(game, series, round, control).deal(plan);
}

} // namespace lastmove
