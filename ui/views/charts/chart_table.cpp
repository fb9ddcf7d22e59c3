#include "ui/views/charts/chart_table.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QLocale>

#include <cmath>

namespace lastmove::charts {
namespace {

QString valueOn(const Axis& axis, double value) {
    if (value != std::floor(value)) {
        return QLocale().toString(value, 'f', 2);
    }
    const auto whole = static_cast<Count>(value);
    return axis.label ? axis.label(whole) : number(whole);
}

} // namespace

DataTable tableOf(const std::shared_ptr<const ChartData>& data) {
    const ChartText text = data->text();
    return {
        text.title, {text.xTitle, text.yTitle, Tr::tr("Meaning")}, data->size, [data](Count index) {
            const Mark mark = data->mark(index);
            return QStringList{valueOn(data->x, mark.x), valueOn(data->y, mark.y),
                               data->probe(index).text.replace(u'\n', u' ')};
        }};
}

} // namespace lastmove::charts
