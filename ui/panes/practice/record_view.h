#pragma once

#include "ui/model/practice/practice_record.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace lastmove {

class Chip;
class Label;

/// All the scores on one game, and the way to any round of either series.
class RecordView : public QWidget {
    Q_OBJECT

public:
    RecordView();

    /// The form starts from the record's own series, seed and round.
    void showRecord(const PracticeRecord& record, bool canUndoReset);
    void retranslate();

signals:
    /// `round` counts from 0.
    void roundChosen(lastmove::SeriesNumber series, lastmove::Count seed, lastmove::Count round);
    /// To reset, or to take a reset back.
    void resetToggled();

private:
    SeriesNumber chosenSeries() const;
    void fillForm();
    void start();

    PracticeRecord record_;
    bool canUndoReset_ = false;

    Label* scoresTitle_;
    Label* scores_;
    Chip* reset_;
    Label* formTitle_;
    Label* formNote_;
    QComboBox* series_;
    Label* seedName_;
    QLineEdit* seed_;
    Label* roundName_;
    QLineEdit* round_;
    Chip* start_;
    Label* fault_;
};

} // namespace lastmove
