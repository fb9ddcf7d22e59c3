// A sheet that was printed on one system is marked on another by dealing it again, so every
// compiler must deal what tests/fixtures/ pins. Those files are worded with Qt; these are digests
// of the same dealers' data.

#include "solvers/core/random.h"
#include "solvers/games/catalogue.h"
#include "solvers/games/variants/variant_game.h"
#include "solvers/practice/worksheet_dealing.h"
#include "tests/portable/results.h"

using namespace lastmove;

namespace {

class Digest {
public:
    void add(const std::vector<Exercise>& exercises) {
        for (const Exercise& exercise : exercises) {
            add(static_cast<Count>(exercise.kind));
            add(exercise.position);
            for (const ExerciseCell& cell : exercise.cells) {
                add(cell.position);
                add(cell.shown);
                add(static_cast<Count>(cell.role));
            }
        }
    }

    Count value() const { return value_; }

private:
    void add(Count number) { value_ = Random(value_ ^ number).next(); }

    void add(const Position& position) {
        for (const Count heap : position.heaps) {
            add(heap);
        }
        add(position.turn);
    }

    Count value_ = 0;
};

template <typename Deal>
Count digestOf(Deal deal) {
    std::vector<Game> games = makeGames();
    for (const auto* name : {u"nim", u"kayles", u"misere:kayles", u"subtract:1,3,4"}) {
        games.push_back(gameOf(readVariant(name)));
    }
    Digest digest;
    for (const Game& game : games) {
        for (const auto level : {ExerciseLevel::Easy, ExerciseLevel::Medium, ExerciseLevel::Hard}) {
            for (const Count seed : {Count{1}, Count{4821}, largestSeed}) {
                deal(digest, game, ExerciseSeries{level, seed});
            }
        }
    }
    return digest.value();
}

Count digestOfRounds(SeriesNumber number) {
    return digestOf([&](Digest& digest, const Game& game, ExerciseSeries series) {
        series.number = number;
        for (Count round = 0; round < 3; ++round) {
            digest.add(exerciseRound(game, series, round, {}));
        }
    });
}

Count digestOfWorksheets() {
    return digestOf([](Digest& digest, const Game& game, ExerciseSeries series) {
        series.number = SeriesNumber::Two;
        const WorksheetPlan plan{usualKinds(series.level)};
        for (const auto& version : dealVersions(game, series, plan, 10, {}).versions) {
            digest.add(version);
        }
    });
}

} // namespace

int main() try {
    return report({{"rounds of series 1", digestOfRounds(SeriesNumber::One) == 0xa30d10c56a8e0772},
                   {"rounds of series 2", digestOfRounds(SeriesNumber::Two) == 0xbfd01556970c913d},
                   {"worksheets of series 2", digestOfWorksheets() == 0x35eb39d843542305}});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
