#pragma once

#include "ui/kit/widgets/label.h"
#include "ui/model/check/finding.h"

#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace lastmove::check {

/// A scrolling column of findings, each with a way into the explainer.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    FindingsView();

    void clear();
    void addText(const QString& text, TextRole role = TextRole::Body,
                 Label::Ink ink = Label::Ink::Text);
    void addFinding(const Finding& finding, Label::Ink titleInk = Label::Ink::Text);
    /// With a picture to its left.
    void addFinding(const Finding& finding, QWidget* picture);
    void addWidget(QWidget* widget);
    void addButton(const QString& name, const QString& text, std::function<void()> act);
    /// A large button, whose texts wrap.
    void addChoice(const QString& name, const QString& text, const QString& detail,
                   std::function<void()> act);
    void addGap();
    /// Returns false where there is none.
    bool focusFirstChoice();
    /// It scrolls below the findings, and stays when they are cleared.
    void setFooter(QWidget* footer);

signals:
    void explainAsked(const lastmove::Position& position);

private:
    QBoxLayout* list_;
    QBoxLayout* page_;
    QScrollArea* scroller_;
    QWidget* firstChoice_ = nullptr;
};

} // namespace lastmove::check
