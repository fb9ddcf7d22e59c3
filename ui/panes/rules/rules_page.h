#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/games/rules/preview.h"

class QLineEdit;
class QMenu;

namespace lastmove {

class Chip;
class CodeEditor;
class JobRunner;
class Label;
class Link;

namespace charts {
class ChartView;
}

/// The editor of a game's rules, with their recurrence and their map as they are typed.
class RulesPage : public Pane {
public:
    RulesPage(SceneStore& store, FileChooser files);

    /// Asks for a file of rules. With `uses`, one that can be read goes straight to its game.
    void chooseFile(bool uses);
    void open(const QString& path, bool uses);

protected:
    void showScene() override;
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeRulesColumn();
    QWidget* makePictureCard();
    void connectControls();
    void offerStarts();
    void startFrom(const QString& text);
    void save();
    void use();
    void preview();
    void showPreview();

    FileChooser files_;
    /// The last that came, and the last two that had a recurrence and a picture.
    written::Preview latest_;
    std::optional<written::Recurrence> recurrence_;
    written::Preview pictured_;
    std::vector<Score> list_;
    QString listFault_;
    std::optional<Position> picked_;
    /// Whether answers are hidden. Empty until the page is first shown.
    std::optional<bool> hidden_;
    bool usesWhenRead_ = false;
    QString path_;

    JobRunner* jobs_;
    QMenu* menu_;
    Link* back_;
    Label* title_;
    Chip* start_;
    Chip* save_;
    Chip* use_;
    CodeEditor* editor_;
    Label* fault_;
    Label* notice_;
    Link* fold_;
    Label* help_;
    Label* recurrenceTitle_;
    Label* cases_;
    Label* pictureTitle_;
    Label* listName_;
    QLineEdit* listField_;
    charts::ChartView* map_;
    Label* legend_;
    Label* verdict_;
};

} // namespace lastmove
