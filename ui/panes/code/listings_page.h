#pragma once

#include "ui/kit/widgets/pane.h"

#include <tuple>

class QCheckBox;
class QComboBox;

namespace lastmove {

class Chip;
class Label;
class CodeEditor;

/// Each method's source in each language, to copy into a judge.
class ListingsPage : public Pane {
public:
    explicit ListingsPage(SceneStore& store);

protected:
    void showScene() override;
    void retranslate() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString note() const;
    std::optional<std::tuple<QString, QString, QString, bool>> shown_;
    QComboBox* method_;
    QComboBox* language_;
    QCheckBox* whole_;
    Chip* copy_;
    Label* note_;
    CodeEditor* source_;
};

} // namespace lastmove
