#include "ui/kit/widgets/opened_files.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace lastmove {
namespace {

class FileOpener : public QObject {
public:
    FileOpener(QObject& owner, std::function<void(const QString&)> open)
        : QObject(&owner), open_(std::move(open)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        open_(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    std::function<void(const QString&)> open_;
};

} // namespace

void onFileOpened(QObject& owner, std::function<void(const QString& path)> open) {
    QCoreApplication::instance()->installEventFilter(new FileOpener(owner, std::move(open)));
}

} // namespace lastmove
