#include "ui/kit/theme/motion.h"

#include <QCoreApplication>
#include <QVariant>

namespace lastmove {
namespace {

constexpr const char* stillProperty = "withoutAnimation";

} // namespace

bool animationsOn() {
    return !QCoreApplication::instance()->property(stillProperty).toBool();
}

void setAnimationsOn(bool on) {
    QCoreApplication::instance()->setProperty(stillProperty, !on);
}

} // namespace lastmove
