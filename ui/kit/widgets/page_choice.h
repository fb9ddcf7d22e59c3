#pragma once

#include <QWidget>

#include <vector>

namespace lastmove {

class Chip;

/// A row of buttons for the pages of a tab.
class PageChoice : public QWidget {
    Q_OBJECT

public:
    /// Each button is named by the prefix and its id.
    PageChoice(const QString& prefix, QStringList ids);

    void setNames(const QStringList& names);
    /// Marks a page, or the first if the id is unknown, and returns its index.
    int showChosen(const QString& id);
    void offer(const QString& id, bool isOffered);

signals:
    void chosen(const QString& id);

private:
    QStringList ids_;
    std::vector<Chip*> chips_;
};

} // namespace lastmove
