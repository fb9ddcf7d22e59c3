#include "tests/ui/model/check/written_sheets.h"

#include "tests/ui/model/check/read_back.h"
#include "ui/model/check/class_reading.h"
#include "ui/model/games/catalogue.h"

#include <array>

namespace lastmove::check {
namespace {

struct Claim {
    QString heaps;
    int turn = 0;
    bool wins = false;
};

/// A sheet as rows of cells, with what joins the cells of a row.
struct Page {
    QList<QStringList> rows;
    QString joint = " ";
    bool isTable = false;
    /// Whether one more number could make another sheet of the same form.
    bool takesNumbers = false;

    QString text() const {
        QStringList lines;
        for (const QStringList& row : rows) {
            lines << row.join(joint);
        }
        return lines.join(u'\n');
    }
};

struct Plan {
    QString game;
    std::vector<Claim> claims;
    /// For a loss, and for a win.
    QStringList spellings;
    QString heading;
    QString delimiter;
    int form = 0;

    QString answerOf(const Claim& claim) const { return spellings[claim.wins ? 1 : 0]; }
};

enum Form {
    Headed,
    Bare,
    Colons,
    Calls,
    Sentences,
    Across,
    AcrossBySpaces,
    Class,
    Lists,
    Run,
    Printed,
    Grid,
    FormCount
};

Page rowsOf(const Plan& plan) {
    Page page;
    if (plan.form == Headed) {
        page = {{{"n", plan.heading}}, plan.delimiter, true};
    }
    for (const Claim& each : plan.claims) {
        const QString answer = plan.answerOf(each);
        if (plan.form == Colons) {
            page.rows << QStringList{each.heaps + u':', answer};
        } else if (plan.form == Calls) {
            page.rows << QStringList{"dp[" + each.heaps + u']', "=", answer};
        } else if (plan.form == Sentences) {
            page.rows << QStringList{"With", each.heaps + u',',
                                     each.wins ? "the first player wins."
                                               : "the first player loses."};
        } else {
            page.rows << QStringList{each.heaps, answer};
        }
    }
    return page;
}

Page acrossOf(const Plan& plan) {
    const bool isClass = plan.form == Class;
    Page page{{{isClass ? "Name" : "n"}, {isClass ? "Ana Gil" : plan.heading}}};
    for (const Claim& each : plan.claims) {
        page.rows[0] << each.heaps;
        page.rows[1] << plan.answerOf(each);
    }
    if (plan.form != AcrossBySpaces) {
        page.joint = plan.delimiter;
        page.isTable = true;
    }
    return page;
}

Page listsOf(const Plan& plan) {
    Page page{.rows = {{"losses:"}, {"wins:"}}, .takesNumbers = true};
    for (const Claim& each : plan.claims) {
        page.rows[each.wins ? 1 : 0] << each.heaps;
    }
    return page;
}

Page runOf(const Plan& plan) {
    Page page{.rows = {{}}, .joint = plan.form == Printed ? ", " : " ", .takesNumbers = true};
    for (const Claim& each : plan.claims) {
        page.rows[0] << plan.answerOf(each);
    }
    if (plan.form == Printed) {
        page.rows[0].front().prepend(u'[');
        page.rows[0].back().append(u']');
    }
    return page;
}

Page gridOf(const Plan& plan) {
    Page page{{{"chips", "turn 1", "turn 2"}}, plan.delimiter, true};
    for (const Claim& each : plan.claims) {
        if (each.turn == 1) {
            page.rows << QStringList(each.heaps);
        }
        page.rows.back() << plan.answerOf(each);
    }
    return page;
}

Page pageOf(const Plan& plan) {
    if (plan.form == Grid) {
        return gridOf(plan);
    }
    if (plan.form >= Run) {
        return runOf(plan);
    }
    if (plan.form == Lists) {
        return listsOf(plan);
    }
    return plan.form >= Across ? acrossOf(plan) : rowsOf(plan);
}

void addClaims(Plan& plan, const Pick& pick) {
    const bool isInOrder = plan.form >= Run;
    int heap = isInOrder ? 0 : 1 + pick(20);
    for (int index = 0, count = 6 + 2 * pick(6); index < count; ++index) {
        // Each spelling occurs twice, so that one answer turned round leaves the other.
        Claim claim{QString::number(heap), 0, index < 4 ? index % 2 == 0 : pick(2) == 0};
        if (plan.form == Grid) {
            claim.turn = 1 + index % 2;
            heap += index % 2;
        } else {
            heap += isInOrder ? 1 : 1 + pick(9);
        }
        if (plan.game == u"logs") {
            claim.heaps = QString("[%1, %2]").arg(claim.heaps).arg(heap + pick(5));
        }
        plan.claims.push_back(claim);
    }
}

Plan planOf(const Pick& pick) {
    const QList<QStringList> spellings{{"L", "W"},        {"loss", "win"},     {"P", "N"},
                                       {"false", "true"}, {"no", "yes"},       {"0", "1"},
                                       {"F", "T"},        {"pierde", "gana"},  {"必败", "必胜"},
                                       {"✗", "✓"},        {"second", "first"}, {"Boaz", "Ada"}};
    Plan plan{.game = "squares", .form = pick(FormCount)};
    if (plan.form == Grid) {
        plan.game = "growing";
    } else if (plan.form <= Colons && pick(3) == 0) {
        plan.game = "logs";
    }
    plan.spellings =
        spellings[pick(static_cast<int>(spellings.size()) - (plan.game == u"squares" ? 0 : 1))];
    plan.heading = QStringList{"result", "W/L", "dp", "resultado"}[pick(4)];
    plan.delimiter = QStringList{",", ";", "\t", " | "}[pick(4)];
    addClaims(plan, pick);
    return plan;
}

QStringList claimsOf(const Plan& plan) {
    QStringList claims;
    for (const Claim& each : plan.claims) {
        const QString heaps = QString(each.heaps).remove(u' ').remove(u'[').remove(u']');
        claims << heaps + (each.turn == 0 ? QString() : u'@' + QString::number(each.turn)) +
                      (each.wins ? "=W" : "=L");
    }
    claims.sort();
    return claims;
}

/// What was marked, and whether the result tells of anything that was not.
struct Result {
    std::optional<QStringList> claims;
    bool reportsMore = false;
};

Result readAsStudent(const Problem& problem, const Sheet& sheet) {
    const ReadSheet read = readSheet(problem, sheet, {}, {});
    if (!read.reading || !read.questions.empty()) {
        return {};
    }
    const Reading& reading = *read.reading;
    return {claimsIn(reading), !reading.unmarkedRows.empty() || reading.firstNote ||
                                   reading.unanswered > 0 || !reading.unreadMoves.empty()};
}

Result readAsClass(const Problem& problem, const Sheet& sheet) {
    const ReadClass read = readClass(problem, sheet, {}, {});
    if (read.error || !read.questions.empty()) {
        return {};
    }
    Reading reading;
    for (const reader::Slot& each : read.reading.answers) {
        if (each.kind != CellRole::None) {
            (each.kind == CellRole::Grundy ? reading.values : reading.outcomes)
                .given.push_back(read.reading.givenIn(each));
        }
    }
    return {claimsIn(reading), true};
}

Result read(const Problem& problem, const QString& text, SheetOf whose) {
    try {
        const Sheet sheet = sheetFromText(text, problem, whose);
        Result result =
            whose == SheetOf::Class ? readAsClass(problem, sheet) : readAsStudent(problem, sheet);
        if (result.claims) {
            result.claims->sort();
        }
        return result;
    } catch (const AnswerError&) {
        return {};
    }
}

void addStrangeText(Page& page, const Pick& pick) {
    const bool isNumber = !page.takesNumbers && pick(2) == 0;
    const QString text =
        isNumber ? QString::number(400 + pick(99)) : QStringList{"zorp", "Quux", "怪"}[pick(3)];
    const int row = pick(static_cast<int>(page.rows.size()));
    const int column = pick(static_cast<int>(page.rows[row].size()) + 1);
    const int way = pick(3);
    if (way == 0 && !isNumber) {
        page.rows.insert(row, QStringList(text));
    } else if (way == 1 && page.rows.size() > 2) {
        for (int index = 0; QStringList & cells : page.rows) {
            const bool isHeading = page.isTable && index == 0;
            cells.insert(std::min<qsizetype>(column, cells.size()),
                         isHeading ? "Blorf" : (isNumber ? QString::number(index + 1) : text));
            ++index;
        }
    } else if (page.isTable && column < page.rows[row].size() && !isNumber) {
        page.rows[row][column] += u' ' + text;
    } else {
        page.rows[row].insert(page.isTable ? page.rows[row].size() : column, text);
    }
}

bool isPartOf(const QStringList& some, const QStringList& all) {
    return std::ranges::includes(all, some);
}

QString complaint(const char* promise, const QString& text, const Result& result) {
    return QString("%1:\n%2\nwas read as %3")
        .arg(promise, text, result.claims.value_or(QStringList("nothing")).join(u' '));
}

} // namespace

QString brokenPromise(const Catalogue& catalogue, const Pick& pick) {
    Plan plan = planOf(pick);
    const Problem& problem = *catalogue.find(plan.game);
    const SheetOf whose = plan.form == Class ? SheetOf::Class : SheetOf::Student;
    Page page = pageOf(plan);
    if (const Result result = read(problem, page.text(), whose); result.claims != claimsOf(plan)) {
        return complaint("answers are read back", page.text(), result);
    }

    addStrangeText(page, pick);
    const Result strange = read(problem, page.text(), whose);
    // A class's unreadable cell is listed, and the rest is marked.
    if (strange.claims && !(whose == SheetOf::Class ? isPartOf(*strange.claims, claimsOf(plan))
                                                    : strange.claims == claimsOf(plan))) {
        return complaint("strange text changes no answer", page.text(), strange);
    }
    // In a heading it is in plain sight, with the heading's role above it.
    if (strange.claims && !strange.reportsMore && !page.isTable && plan.form != AcrossBySpaces) {
        return complaint("strange text is reported", page.text(), strange);
    }

    plan.claims[static_cast<std::size_t>(pick(static_cast<int>(plan.claims.size())))].wins ^= true;
    const Result turned = read(problem, pageOf(plan).text(), whose);
    if (turned.claims && turned.claims != claimsOf(plan)) {
        return complaint("an answer turns round alone", pageOf(plan).text(), turned);
    }
    return {};
}

QString changedByUnknownWord(const Problem& problem, const QString& text, const Pick& pick) {
    const Result before = read(problem, text, SheetOf::Student);
    QStringList lines = text.split(u'\n');
    if (!before.claims || before.reportsMore) {
        return {};
    }
    lines[pick(static_cast<int>(lines.size()))] += " zorp";
    const Result after = read(problem, lines.join(u'\n'), SheetOf::Student);
    if (after.claims && after.claims != before.claims &&
        !(after.reportsMore && isPartOf(*after.claims, *before.claims))) {
        return complaint("an unknown word changes no answer", lines.join(u'\n'), after) +
               "\nand without it as " + before.claims->join(u' ');
    }
    return {};
}

} // namespace lastmove::check
