#include "tests/fuzz/harness.h"

#include "ui/model/games/catalogue.h"

#include <algorithm>
#include <stdexcept>

namespace lastmove::fuzz {

Case::Case(const QByteArray& input) {
    const qsizetype end = input.indexOf('\n');
    words = input.left(std::max<qsizetype>(end, 0)).split(' ');
    body = input.mid(end + 1);
}

const Problem& Case::problem() const {
    static const Catalogue catalogue;
    for (const char* id : {"growing", "logs", "nim", "kayles", "misere:logs", "misere:nim",
                           "subtract:1,3,4", "misere:subtract:2,3", "growing:2^turn"}) {
        if (has(id)) {
            static std::map<QString, SharedProblem> held;
            return *(held[id] = catalogue.named(id));
        }
    }
    return *catalogue.named("squares");
}

void require(bool holds, const char* invariant) {
    if (!holds) {
        throw std::logic_error(invariant);
    }
}

void requireShowable(const QString& message) {
    require(!message.isEmpty(), "a message is not empty");
    require(message.isValidUtf16(), "a message has no half of a character");
    require(std::ranges::none_of(message,
                                 [](QChar each) {
                                     return each != u'\n' &&
                                            each.category() == QChar::Other_Control;
                                 }),
            "a message has no control characters");
}

void requirePlaced(const InputError& error, const QString& text) {
    requireShowable(describeWithPlace(error));
    const Place& place = error.place;
    require(place.offset >= 0 && place.length >= 0 && place.offset + place.length <= text.size(),
            "an error lies within the text");
    if (place.line != 0) {
        const QStringView before = QStringView(text).first(place.offset);
        require(place.line == before.count(u'\n') + 1 &&
                    place.column == before.size() - before.lastIndexOf(u'\n'),
                "an error's line and column are those of its offset");
    }
}

} // namespace lastmove::fuzz
