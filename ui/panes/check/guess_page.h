#pragma once

#include "solvers/check/guess.h"
#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

class QComboBox;
class QLineEdit;

namespace lastmove::charts {
class ChartView;
}

namespace lastmove {
class JobRunner;
class Label;
} // namespace lastmove

namespace lastmove::check {

class FindingsView;
class WorkBook;

/// Tests a rule as it is typed, and draws it over the pattern map.
class GuessPage : public Pane {
public:
    GuessPage(SceneStore& store, WorkBook& book, const FileChooser& files);

protected:
    void showScene() override;
    void retranslate() override;

private:
    struct Tested {
        GuessResult result;
        std::shared_ptr<const charts::ChartData> map;
    };

    static Tested testWithMap(const Problem& problem, const Guess& guess, const Control& control);
    void testRule();
    void findBareMap();
    void showResult();
    void showLegend();
    void showError(const FormulaError& error, const std::optional<Position>& at);

    WorkBook& book_;
    /// The scene may have moved on to another while this page was hidden.
    SharedProblem shown_;
    std::variant<std::monostate, FormulaError, Tested> result_;
    /// The wins and losses alone, to look at while there is no rule that reads.
    std::shared_ptr<const charts::ChartData> bareMap_;
    JobRunner* jobs_;
    QComboBox* meaning_;
    QLineEdit* rule_;
    Label* pointer_;
    Label* help_;
    FindingsView* findings_;
    Label* mapDetail_;
    charts::ChartView* map_;
    Label* legend_;
};

} // namespace lastmove::check
