#pragma once

#include <QWidget>

namespace lastmove {
class Chip;
class Label;
} // namespace lastmove

namespace lastmove::check {

class WorkBook;

/// Says what has gone wrong in loading or storing typed work, and is hidden while nothing has.
class WorkNotice : public QWidget {
public:
    explicit WorkNotice(WorkBook& book);

    /// Only a page that keeps work has a use for it. The book must then be open.
    void setWanted(bool wanted);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showTrouble();

    WorkBook& book_;
    bool isWanted_ = false;
    Label* trouble_;
    Chip* takeOver_;
};

} // namespace lastmove::check
