#include "ui/model/practice/practice_record.h"

#include "ui/model/platform/logging.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/json.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <exception>

namespace lastmove {
namespace {

constexpr int storedVersion = 1;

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

QJsonObject levelJson(const LevelRecord& level) {
    QJsonObject scores;
    for (std::size_t kind = 0; const QString& id : exerciseKindIds()) {
        const PracticeScore& score = level.scores.at(kind++);
        scores[id] = QJsonObject{{"right", toJson(score.right)}, {"asked", toJson(score.asked)}};
    }
    return {{"next", toJson(level.next)}, {"streak", toJson(level.streak)}, {"scores", scores}};
}

LevelRecord levelIn(const QJsonValue& json) {
    LevelRecord level{countIn(json["next"]), countIn(json["streak"])};
    for (std::size_t kind = 0; const QString& id : exerciseKindIds()) {
        const QJsonValue score = json["scores"][id];
        const Count asked = countIn(score["asked"]);
        level.scores.at(kind++) = {countIn(score["right"], asked), asked};
    }
    return level;
}

PracticeRecord recordIn(const QJsonValue& json) {
    const qsizetype chosen = exerciseLevelIds().indexOf(json["level"].toString());
    require(chosen >= 0 && json["levels"].isObject(), "the level or its scores are missing");
    PracticeRecord record{{static_cast<ExerciseLevel>(chosen), countIn(json["seed"])}};
    for (std::size_t level = 0; const QString& id : exerciseLevelIds()) {
        const QJsonValue stored = json["levels"][id];
        record.levels.at(level++) = stored.isUndefined() ? LevelRecord() : levelIn(stored);
    }
    return record;
}

} // namespace

void LevelRecord::add(ExerciseKind kind, bool right) {
    PracticeScore& score = scores.at(static_cast<std::size_t>(kind));
    ++score.asked;
    score.right += right ? 1U : 0U;
    streak = right ? streak + 1 : 0;
    ++next;
}

PracticeScore LevelRecord::total() const {
    PracticeScore sum;
    for (const PracticeScore& score : scores) {
        sum.right += score.right;
        sum.asked += score.asked;
    }
    return sum;
}

void PracticeRecord::setSeed(Count seed) {
    if (seed != series.seed) {
        series.seed = seed;
        for (LevelRecord& level : levels) {
            level.next = 0;
        }
    }
}

QByteArray storedPractice(const PracticeRecords& records) {
    QJsonObject games;
    for (const auto& [game, record] : records) {
        QJsonObject levels;
        for (std::size_t index = 0; const QString& id : exerciseLevelIds()) {
            if (const LevelRecord& level = record.levels.at(index++); level != LevelRecord()) {
                levels[id] = levelJson(level);
            }
        }
        games[game] = QJsonObject{
            {"level", exerciseLevelIds().at(static_cast<qsizetype>(record.series.level))},
            {"seed", toJson(record.series.seed)},
            {"levels", levels}};
    }
    return QJsonDocument(QJsonObject{{"version", storedVersion}, {"games", games}}).toJson();
}

std::variant<PracticeRecords, StoreFault> readPractice(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json["version"].toDouble() > storedVersion) {
        return StoreFault::Newer;
    }
    try {
        require(json["version"].toInt() == storedVersion && json["games"].isObject(),
                "the version or the games are missing");
        const QJsonObject games = json["games"].toObject();
        PracticeRecords records;
        for (const QString& game : games.keys()) {
            records[game] = recordIn(games[game]);
        }
        return records;
    } catch (const DamagedPractice& error) {
        qCInfo(logFiles) << "the practice file is damaged:" << error.what();
        return StoreFault::Damaged;
    }
}

} // namespace lastmove
