#include "ui/model/practice/practice_file.h"

#include "ui/model/platform/logging.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/json.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <exception>

namespace lastmove {
namespace {

constexpr int storedVersion = 2;

struct DamagedPractice : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void require(bool sound, const char* fault) {
    if (!sound) {
        throw DamagedPractice(fault);
    }
}

Count countIn(const QJsonValue& value, Count most = largestSeed) {
    const qint64 read = value.toInteger(-1);
    require(read >= 0 && std::cmp_less_equal(read, most), "a count is missing or out of range");
    return static_cast<Count>(read);
}

QJsonArray arrayIn(const QJsonValue& value) {
    require(value.isArray(), "a list is missing");
    return value.toArray();
}

bool flagIn(const QJsonValue& value) {
    require(value.isBool(), "true or false is missing");
    return value.toBool();
}

std::vector<Count> countsIn(const QJsonValue& value) {
    std::vector<Count> counts;
    for (const QJsonValue each : arrayIn(value)) {
        counts.push_back(countIn(each));
    }
    return counts;
}

QJsonObject levelJson(const LevelRecord& level) {
    QJsonObject scores;
    for (std::size_t kind = 0; const QString& id : exerciseKindIds()) {
        const PracticeScore& score = level.scores.at(kind++);
        scores[id] = QJsonObject{{"right", toJson(score.right)}, {"asked", toJson(score.asked)}};
    }
    QJsonArray tries;
    for (const FirstTry& each : level.tries) {
        tries << QJsonObject{{"right", each.right},
                             {"answer", each.answer ? toJson(*each.answer) : QJsonValue()}};
    }
    QJsonArray scratch;
    for (const auto& [cell, value] : level.scratch) {
        scratch << QJsonObject{{"grundy", cell.grundy},
                               {"heaps", toJson(cell.heaps)},
                               {"turn", toJson(cell.turn)},
                               {"value", toJson(value)}};
    }
    return {{"next", toJson(level.next)},
            {"streak", toJson(level.streak)},
            {"scores", scores},
            {"tries", tries},
            {"scratch", scratch}};
}

QJsonObject seriesJson(const SeriesRecord& series) {
    QJsonObject levels;
    for (std::size_t index = 0; const QString& id : exerciseLevelIds()) {
        if (const LevelRecord& level = series.levels.at(index++); level != LevelRecord()) {
            levels[id] = levelJson(level);
        }
    }
    return {{"seed", toJson(series.seed)}, {"levels", levels}};
}

LevelRecord scoresIn(const QJsonValue& json) {
    LevelRecord level{countIn(json["next"]), countIn(json["streak"])};
    for (std::size_t kind = 0; const QString& id : exerciseKindIds()) {
        const QJsonValue score = json["scores"][id];
        const Count asked = countIn(score["asked"]);
        level.scores.at(kind++) = {countIn(score["right"], asked), asked};
    }
    return level;
}

void readRound(LevelRecord& level, const QJsonValue& json, Count roundLength) {
    for (const QJsonValue each : arrayIn(json["tries"])) {
        level.tries.push_back({flagIn(each["right"])});
        if (!each["answer"].isNull()) {
            level.tries.back().answer = countsIn(each["answer"]);
        }
    }
    const Count inRound = level.next == 0 ? 0 : (level.next - 1) % roundLength + 1;
    require(level.tries.size() <= inRound, "a round has more answers than questions");
    for (const QJsonValue each : arrayIn(json["scratch"])) {
        const ScratchCell cell{flagIn(each["grundy"]), countsIn(each["heaps"]),
                               countIn(each["turn"])};
        level.scratch[cell] = countIn(each["value"], cell.grundy ? largestScratchValue : 1);
    }
}

SeriesRecord seriesIn(const QJsonValue& json, SeriesNumber number, int version) {
    require(json["levels"].isObject(), "the scores are missing");
    SeriesRecord series{countIn(json["seed"])};
    for (std::size_t index = 0; const QString& id : exerciseLevelIds()) {
        LevelRecord& level = series.levels.at(index++);
        const QJsonValue stored = json["levels"][id];
        if (stored.isUndefined()) {
            continue;
        }
        level = scoresIn(stored);
        if (version > 1) {
            readRound(level, stored, ExerciseSeries{.number = number}.roundLength());
        }
    }
    return series;
}

PracticeRecord practiceRecordIn(const QJsonValue& json, int version) {
    const qsizetype level = exerciseLevelIds().indexOf(json["level"].toString());
    require(level >= 0, "the level is missing");
    PracticeRecord record{static_cast<ExerciseLevel>(level)};
    if (version == 1) {
        record.of(SeriesNumber::One) = seriesIn(json, SeriesNumber::One, version);
        return record;
    }
    const int chosen = json["series"].toInt();
    require(chosen == 1 || chosen == 2, "the chosen series is missing");
    record.chosen = static_cast<SeriesNumber>(chosen - 1);
    record.bySeries = {seriesIn(json["series-1"], SeriesNumber::One, version),
                       seriesIn(json["series-2"], SeriesNumber::Two, version)};
    return record;
}

} // namespace

QByteArray storedPractice(const PracticeRecords& records) {
    QJsonObject games;
    for (const auto& [game, record] : records) {
        games[game] =
            QJsonObject{{"level", exerciseLevelIds().at(static_cast<qsizetype>(record.level))},
                        {"series", static_cast<int>(record.chosen) + 1},
                        {"series-1", seriesJson(record.of(SeriesNumber::One))},
                        {"series-2", seriesJson(record.of(SeriesNumber::Two))}};
    }
    return QJsonDocument(QJsonObject{{"version", storedVersion}, {"games", games}}).toJson();
}

std::variant<PracticeRecords, StoreFault> readPractice(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json["version"].toDouble() > storedVersion) {
        return StoreFault::Newer;
    }
    try {
        const int version = json["version"].toInt();
        require(version >= 1 && json["games"].isObject(), "the version or the games are missing");
        const QJsonObject games = json["games"].toObject();
        PracticeRecords records;
        for (const QString& game : games.keys()) {
            records[game] = practiceRecordIn(games[game], version);
        }
        return records;
    } catch (const DamagedPractice& error) {
        qCInfo(logFiles) << "the practice file is damaged:" << error.what();
        return StoreFault::Damaged;
    }
}

} // namespace lastmove
