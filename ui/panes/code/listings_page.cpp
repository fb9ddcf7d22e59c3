#include "ui/panes/code/listings_page.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/code_editor.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/code/listing.h"
#include "ui/model/code/source_shape.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFrame>
#include <QGuiApplication>

#include <algorithm>

namespace lastmove {

ListingsPage::ListingsPage(SceneStore& store)
    : Pane(store),
      method_(new QComboBox),
      language_(new QComboBox),
      whole_(new QCheckBox),
      copy_(new Chip),
      note_(new Label(TextRole::Small, Label::Ink::Muted)),
      source_(new CodeEditor) {
    method_->setObjectName("code-method");
    language_->setObjectName("code-language");
    whole_->setObjectName("whole-program");
    copy_->setObjectName("copy");
    note_->setObjectName("note");
    source_->setObjectName("source");
    method_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    copy_->setSolid(true);
    source_->makeReadOnly();
    auto* choices = new FlowLayout;
    for (QWidget* each : std::initializer_list<QWidget*>{method_, language_, whole_, copy_}) {
        choices->addWidget(each);
    }
    auto* card = new Card;
    column(this, 0, 0)->addWidget(card);
    QBoxLayout* layout = column(card, 12, 6);
    layout->addLayout(choices);
    layout->addWidget(note_);
    layout->addWidget(source_, 1);

    const auto choose = [this] {
        this->store().edit([&](Scene& edited) {
            edited.codeMethod = method_->currentData().toString();
            edited.codeLanguage = language_->currentData().toString();
        });
    };
    connect(method_, &QComboBox::activated, this, choose);
    connect(language_, &QComboBox::activated, this, choose);
    connect(whole_, &QCheckBox::clicked, this, &ListingsPage::retranslate);
    connect(copy_, &Chip::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(source_->toPlainText());
        note_->say(Tr::tr("Copied."));
    });
}

void ListingsPage::showScene() {
    if (!shown_ || std::get<0>(*shown_) != scene().game) {
        whole_->setChecked(judgeFunctionOf(problem()).isEmpty());
    }
    if (refreshes(shown_, std::tie(scene().game, scene().codeMethod, scene().codeLanguage,
                                   scene().hideAnswers))) {
        retranslate();
    }
}

void ListingsPage::resizeEvent(QResizeEvent* /*event*/) {
    // A listing has up to 100 letters to a line.
    const double widest =
        QFontMetricsF(fontOf(TextRole::LargeCode)).horizontalAdvance(QString(100, u'0'));
    setTextRole(*source_, width() >= widest + scaled(70) ? TextRole::LargeCode : TextRole::Code);
}

QString ListingsPage::note() const {
    if (scene().hideAnswers) {
        return Tr::tr("Turn off “Hide answers” to see the code.");
    }
    if (hasGeneratedListing(problem())) {
        return Tr::tr("This Python program is made from the game’s rules. It is much slower than "
                      "the solver on large positions.");
    }
    const bool judgeCalls = !judgeFunctionOf(problem()).isEmpty();
    QString form = Tr::tr("This is the form to submit to the judge.");
    if (judgeCalls && whole_->isChecked()) {
        form = Tr::tr("This form runs on your own computer. The judge takes the one without input "
                      "and output.");
    } else if (!judgeCalls && !whole_->isChecked()) {
        form = Tr::tr("The judge needs the form with input and output.");
    }
    return joinSentences(
        {form,
         Tr::tr("Every listing gives right answers, but a slow method may run out of time at the "
                "contest’s limit.")});
}

void ListingsPage::retranslate() {
    const Game& game = problem().game;
    const std::vector<CodeLanguage> languages = languagesOf(problem());
    if (languages.empty()) {
        return;
    }
    language_->clear();
    for (const CodeLanguage& each : languages) {
        language_->addItem(each.name, each.id);
    }
    method_->clear();
    for (const Method* each : listedMethodsOf(problem())) {
        const MethodText text = problem().words->method(each->id);
        if (!scene().hideAnswers || !text.isTrick) {
            method_->addItem(text.name, QString::fromStdString(each->id));
        }
    }
    method_->setVisible(method_->count() > 1);
    language_->setVisible(language_->count() > 1);
    method_->setCurrentIndex(std::max(0, method_->findData(scene().codeMethod)));
    language_->setCurrentIndex(std::max(0, language_->findData(scene().codeLanguage)));
    method_->setAccessibleName(Tr::tr("Method"));
    language_->setAccessibleName(Tr::tr("Programming language"));
    source_->setAccessibleName(Tr::tr("Code"));
    whole_->setText(Tr::tr("With input and output"));
    copy_->setText(Tr::tr("Copy"));
    const Method& method = *game.method(method_->currentData().toString().toStdString());
    const CodeLanguage& language =
        languages.at(static_cast<std::size_t>(language_->currentIndex()));
    source_->setLanguage(keywordsOf(language), language.comment);
    source_->setPlainText(scene().hideAnswers
                              ? QString()
                              : listingOf(problem(), method, language, whole_->isChecked()));
    copy_->setEnabled(!source_->document()->isEmpty());
    setTextRole(*note_, scene().hideAnswers ? TextRole::Lead : TextRole::Small);
    note_->say(note());
}

} // namespace lastmove
