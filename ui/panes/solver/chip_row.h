#pragma once

#include "ui/kit/theme/theme.h"

#include <QPointer>
#include <QWidget>

namespace lastmove {

class Chip;

/// One line of choices. Those that do not fit are behind a last chip, which lists them all.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    ChipRow();

    /// `footnote` ends the full list.
    void setChoices(const QStringList& choices, std::optional<Outcome> outcome,
                    const QString& footnote = {});

    /// Room for the first choice, and for the way to the others.
    QSize minimumSizeHint() const override;
    QSize sizeHint() const override;

signals:
    void chosen(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void openList();

    QStringList choices_;
    QString footnote_;
    std::vector<Chip*> chips_;
    Chip* more_;
    QPointer<QWidget> popup_;
};

} // namespace lastmove
