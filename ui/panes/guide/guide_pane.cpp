#include "ui/panes/guide/guide_pane.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"

#include <QToolButton>

namespace lastmove {
namespace {

QString paragraphs(const QStringList& texts) {
    QString html;
    for (const QString& text : texts) {
        html += "<p style='margin:0 0 8px 0;line-height:115%'>" + text + "</p>";
    }
    return html;
}

QString formulas(const QStringList& lines, const Colours& colours) {
    QString html;
    for (const QString& line : lines) {
        html += QStringLiteral("<p style='margin:0 0 8px 16px;font-weight:600;color:%1'>%2</p>")
                    .arg(colours.win.ink.name(), line.toHtmlEscaped());
    }
    return html;
}

} // namespace

GuidePane::GuidePane(SceneStore& store)
    : Pane(store), intro_(new Label(TextRole::Body, Label::Ink::Muted)) {
    auto* page = new QWidget;
    QBoxLayout* layout = column(page, 0, 8);
    intro_->setMargin(4);
    layout->addWidget(intro_);
    for (const QString id : {"idea", "recurrence", "proof", "cost", "wrong-rules"}) {
        const Section section{id, new QToolButton, new Label(TextRole::Lead)};
        section.header->setObjectName("fold-" + id);
        section.body->setObjectName("text-" + id);
        section.header->setAutoRaise(true);
        section.header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        section.header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        section.header->setCursor(Qt::PointingHandCursor);
        section.body->setContentsMargins(24, 0, 8, 0);
        setTextRole(*section.header, TextRole::Heading);
        connect(section.header, &QToolButton::clicked, this, [this, id] {
            this->store().edit([&](Scene& edited) {
                if (edited.unfolded.erase(id) == 0) {
                    edited.unfolded.insert(id);
                }
            });
        });
        auto* card = new Card;
        QBoxLayout* inside = column(card, 10, 4);
        inside->addWidget(section.header);
        inside->addWidget(section.body);
        layout->addWidget(card);
        sections_.push_back(section);
    }
    layout->addStretch();
    column(this, 0, 0)->addWidget(scrolling(page));
}

void GuidePane::retranslate() {
    const Guide guide = problem().guide();
    const std::array<std::pair<QString, QString>, 5> texts{
        {{Tr::tr("The idea"), paragraphs(guide.idea)},
         {Tr::tr("The recurrence"),
          formulas(guide.formulas, coloursOf(*this)) + paragraphs(guide.recurrence)},
         {Tr::tr("Why it is right"), paragraphs(guide.proof)},
         {Tr::tr("What it costs"), paragraphs(guide.cost)},
         {Tr::tr("Tempting wrong rules"), paragraphs(guide.wrongRules)}}};
    intro_->setText(Tr::tr("Try the problem first. Then open one section at a time, as a hint."));
    for (std::size_t index = 0; const Section& section : sections_) {
        const bool open = scene().unfolded.contains(section.id);
        const auto& [title, body] = texts.at(index++);
        section.header->setText(title);
        section.header->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        section.body->setRichText(body);
        section.body->setVisible(open);
    }
}

} // namespace lastmove
