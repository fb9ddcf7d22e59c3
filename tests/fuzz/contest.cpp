#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "ui/model/text/contest_reader.h"
#include "ui/model/text/files.h"
#include "ui/model/text/judge.h"

namespace lastmove::fuzz {
namespace {

std::vector<Position> casesIn(const QString& text, const Game& game) {
    std::vector<Position> cases;
    readContest(text, game, [&](const Position& position) {
        require(!game.limits.refusal(position), "a case is within the limits");
        cases.push_back(position);
    });
    return cases;
}

} // namespace

void contest(const QByteArray& input) {
    const Case given(input);
    const Game& game = given.problem().game;
    QString text;
    std::vector<Position> cases;
    try {
        text = decodeText(given.body);
        require(!text.contains(u'\r') && !text.contains(QChar::Null) && text.isValidUtf16(),
                "decoded text is plain");
        cases = casesIn(text, game);
    } catch (const InputError& error) {
        requirePlaced(error, text);
        return;
    }
    require(!cases.empty(), "an input that reads has a case");
    require(casesIn(contestInput(game.contest, cases), game) == cases, "cases read back the same");
}

} // namespace lastmove::fuzz
