#pragma once

#include "ui/answers/report_text.h"
#include "ui/widgets/label.h"

#include <QWidget>

class QBoxLayout;

namespace lastmove {

/// A scrolling column of findings, each with a way into the explainer.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    FindingsView();

    void clear();
    void addText(const QString& text, TextRole role = TextRole::Body,
                 Label::Ink ink = Label::Ink::Text);
    void addFinding(const Finding& finding, Label::Ink titleInk = Label::Ink::Text);
    void addButton(const QString& name, const QString& text, std::function<void()> act);

signals:
    void explainAsked(const lastmove::Position& position);

private:
    QBoxLayout* list_;
};

} // namespace lastmove
