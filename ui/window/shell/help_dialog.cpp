#include "ui/window/shell/help_dialog.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/text/glossary.h"
#include "ui/model/text/tr.h"
#include "ui/window/shell/manual.h"

#include <QTabWidget>
#include <QTextBrowser>

namespace lastmove {
namespace {

QString section(const QString& title, const QStringList& paragraphs) {
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3>";
    for (const QString& paragraph : paragraphs) {
        html += "<p style='margin-top:2px'>" + paragraph.toHtmlEscaped() + "</p>";
    }
    return html;
}

QString guidePage() {
    QString html;
    for (const ManualEntry& entry : manualSections()) {
        html += section(entry.name, {entry.text});
    }
    return html;
}

QString keysPage() {
    QString html = "<table cellpadding='4'>";
    for (const ManualEntry& entry : manualKeys()) {
        html += "<tr><th align='left'>" + entry.name.toHtmlEscaped() + "</th><td>" +
                entry.text.toHtmlEscaped() + "</td></tr>";
    }
    return html + "</table>";
}

QString glossaryPage() {
    QString html;
    for (const Term& term : glossary()) {
        html += section(term.name, {term.definition, Tr::tr("Example: %1").arg(term.example)});
    }
    return html;
}

} // namespace

void showHelp(QWidget& parent) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("help");
    tabs->setDocumentMode(true);
    for (const auto& [title, html] : {std::pair{Tr::tr("Guide"), guidePage()},
                                      {Tr::tr("Keys"), keysPage()},
                                      {Tr::tr("Glossary"), glossaryPage()}}) {
        auto* page = new QTextBrowser;
        page->setAccessibleName(title);
        page->document()->setDocumentMargin(scaled(12));
        page->setHtml(html);
        tabs->addTab(page, title);
    }
    openReadingDialog(parent, Tr::tr("Guide and glossary"), tabs);
}

} // namespace lastmove
