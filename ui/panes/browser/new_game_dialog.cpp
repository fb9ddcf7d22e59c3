#include "ui/panes/browser/new_game_dialog.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/page_choice.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/games/variants/presenter.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/scene_store.h"
#include "ui/model/text/tr.h"
#include "ui/panes/browser/octal_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedLayout>

namespace lastmove {
namespace {

class NewGameDialog : public QDialog {
public:
    NewGameDialog(QWidget& parent, SceneStore& store) : QDialog(&parent), store_(store) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("New game"));
        amounts_->setObjectName("amounts");
        limit_->setObjectName("limit");
        gallery_->setObjectName("gallery");
        misere_->setObjectName("new-misere");
        preview_->setObjectName("preview");
        preview_->setAlignment(Qt::AlignTop);
        preview_->setMinimumHeight(scaled(110));
        for (const QString& id : variants::galleryIds()) {
            gallery_->addItem(variants::titleOf(variants::readName(id)), id);
        }
        addPage(*amounts_, Tr::tr("The amounts that a move may take: a list such as 1, 3, 4; a "
                                  "formula in k such as k*k*k; or the word primes."));
        addPage(*octal_, Tr::tr("Type an octal code, or tick what a move may do."));
        addPage(*limit_,
                Tr::tr("The most that a turn may take, as a formula in turn, such as 2*turn."));
        addPage(*gallery_, Tr::tr("Four classic games."));
        family_->setNames({Tr::tr("Subtraction set"), Tr::tr("Octal code"), Tr::tr("Limit by turn"),
                           Tr::tr("Gallery")});
        buttons_->button(QDialogButtonBox::Ok)->setText(Tr::tr("Add the game"));
        QPushButton* write = buttons_->addButton(Tr::tr("Any other game: write its rules…"),
                                                 QDialogButtonBox::ResetRole);
        write->setObjectName("write-rules");
        write->setAutoDefault(false);
        connect(write, &QPushButton::clicked, this, [this] {
            reject();
            store_.showPage(Page::Rules);
        });
        QBoxLayout* layout = column(this, 16, 10);
        layout->addWidget(family_);
        layout->addLayout(pages_);
        layout->addWidget(misere_);
        layout->addWidget(preview_, 1);
        layout->addWidget(new ProgressStrip(*reading_));
        layout->addWidget(buttons_);

        connect(family_, &PageChoice::chosen, this, &NewGameDialog::showFamily);
        connect(amounts_, &QLineEdit::textEdited, this, &NewGameDialog::showRules);
        connect(limit_, &QLineEdit::textEdited, this, &NewGameDialog::showRules);
        connect(octal_, &OctalEditor::edited, this, &NewGameDialog::showRules);
        connect(gallery_, &QComboBox::activated, this, &NewGameDialog::showRules);
        connect(misere_, &QCheckBox::clicked, this, &NewGameDialog::showRules);
        connect(this, &QDialog::finished, reading_, &JobRunner::drop);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons_, &QDialogButtonBox::accepted, this, &NewGameDialog::addGame);
        connect(reading_, &JobRunner::becameSlow, this, [this] { preview_->clear(); });
        showFamily({});
        amounts_->selectAll();
        resize(QSize(scaled(600), scaled(460)).boundedTo(parent.size()));
    }

private:
    void addPage(QWidget& field, const QString& help) {
        auto* page = new QWidget;
        auto* label = new Label(TextRole::Body, Label::Ink::Muted);
        label->setText(help);
        field.setAccessibleName(help);
        QBoxLayout* layout = column(page, 0, 6);
        layout->addWidget(label);
        layout->addWidget(&field);
        layout->addStretch();
        page->setFocusProxy(&field);
        pages_->addWidget(page);
    }

    void showFamily(const QString& family) {
        pages_->setCurrentIndex(family_->showChosen(family));
        pages_->currentWidget()->setFocus();
        showRules();
    }

    QString id() const {
        const QStringList ids{"subtract:" + amounts_->text(), "octal:" + octal_->code(),
                              "growing:" + limit_->text(), gallery_->currentData().toString()};
        return withMisere(ids[pages_->currentIndex()], misere_->isChecked());
    }

    using Reading = std::variant<Variant, GameError>;

    void showRules() {
        variant_.reset();
        addsWhenRead_ = false;
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(true);
        reading_->start(
            [name = id()](const Control& control) -> Reading {
                try {
                    return variants::readName(name, control);
                } catch (const GameError& error) {
                    return error;
                }
            },
            [this](const Reading& reading) { showReading(reading); });
    }

    void showReading(const Reading& reading) {
        if (const auto* error = std::get_if<GameError>(&reading)) {
            showPreview(error->message(), false);
            return;
        }
        variant_ = std::get<Variant>(reading);
        const Statement statement = variants::statementOf(*variant_, {}, std::nullopt);
        showPreview(statement.title + u'\n' + statement.rules, true);
        if (addsWhenRead_) {
            addGame();
        }
    }

    void showPreview(const QString& text, bool readable) {
        preview_->setText(text);
        preview_->setInk(readable ? Label::Ink::Text : Label::Ink::Error);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(readable);
    }

    void addGame() {
        // Enter can follow the last keystroke sooner than its reading does.
        addsWhenRead_ = !variant_;
        if (variant_) {
            store_.openProblem(store_.catalogue().add(*variant_));
            accept();
        }
    }

    SceneStore& store_;
    std::optional<Variant> variant_;
    bool addsWhenRead_ = false;
    JobRunner* reading_ = new JobRunner(this);
    PageChoice* family_ = new PageChoice("family-", {"subtract", "octal", "growing", "gallery"});
    QStackedLayout* pages_ = new QStackedLayout;
    QLineEdit* amounts_ = new QLineEdit("1, 3, 4");
    OctalEditor* octal_ = new OctalEditor;
    QLineEdit* limit_ = new QLineEdit("2*turn");
    QComboBox* gallery_ = new QComboBox;
    QCheckBox* misere_ = new QCheckBox(Tr::tr("Misère: last move loses"));
    Label* preview_ = new Label;
    QDialogButtonBox* buttons_ =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void openNewGameDialog(QWidget& parent, SceneStore& store) {
    (new NewGameDialog(parent, store))->open();
}

} // namespace lastmove
