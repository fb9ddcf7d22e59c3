#include "ui/panes/browser/octal_editor.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>

namespace lastmove {

OctalEditor::OctalEditor()
    : code_(new QLineEdit("0.77")),
      splitsOnly_(new QCheckBox(Tr::tr("A move may split a heap without taking anything"))) {
    code_->setObjectName("octal-code");
    setFocusProxy(code_);
    code_->setAccessibleName(Tr::tr("Octal code"));
    const QStringList results{Tr::tr("leaving nothing"), Tr::tr("leaving one heap"),
                              Tr::tr("leaving two heaps")};
    auto* grid = new QGridLayout;
    for (std::size_t take = 1; take <= takesShown; ++take) {
        auto* name = oneLineLabel(TextRole::Strong);
        name->setText(Tr::tr("Take %1").arg(take));
        grid->addWidget(name, static_cast<int>(take), 0);
        for (int bit = 0; QCheckBox * &box : boxes_.at(take - 1)) {
            box = new QCheckBox(results[bit]);
            box->setObjectName(QStringLiteral("take-%1-%2").arg(take).arg(bit));
            box->setAccessibleDescription(name->text());
            setTextRole(*box, TextRole::Small);
            connect(box, &QCheckBox::clicked, this, &OctalEditor::writeCode);
            grid->addWidget(box, static_cast<int>(take), ++bit);
        }
    }
    setTextRole(*splitsOnly_, TextRole::Small);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addWidget(code_);
    layout->addLayout(grid);
    layout->addWidget(splitsOnly_);
    connect(splitsOnly_, &QCheckBox::clicked, this, &OctalEditor::writeCode);
    connect(code_, &QLineEdit::textEdited, this, &OctalEditor::tickBoxes);
    tickBoxes();
}

QString OctalEditor::code() const {
    return code_->text().trimmed();
}

void OctalEditor::tickBoxes() {
    const QString digits = code().section(u'.', 1).leftJustified(takesShown, u'0');
    splitsOnly_->setChecked(code().startsWith(u'4'));
    for (qsizetype place = 0; const auto& boxes : boxes_) {
        const auto digit = static_cast<unsigned>(std::max(0, digits[place++].digitValue()));
        for (std::size_t bit = 0; bit < boxes.size(); ++bit) {
            boxes.at(bit)->setChecked((digit >> bit & 1U) != 0);
        }
    }
    emit edited();
}

// Digits past the boxes stay as they were typed.
void OctalEditor::writeCode() {
    QString digits;
    for (const auto& boxes : boxes_) {
        digits +=
            QString::number((boxes[0]->isChecked() ? 1 : 0) + (boxes[1]->isChecked() ? 2 : 0) +
                            (boxes[2]->isChecked() ? 4 : 0));
    }
    digits += code().section(u'.', 1).mid(takesShown);
    while (digits.size() > 1 && digits.endsWith(u'0')) {
        digits.chop(1);
    }
    code_->setText((splitsOnly_->isChecked() ? "4." : "0.") + digits);
    emit edited();
}

} // namespace lastmove
