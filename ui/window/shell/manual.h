#pragma once

#include <QString>

#include <vector>

namespace lastmove {

struct ManualEntry {
    QString name;
    QString text;
};

// The guide that F1 opens: the short, translated form of docs/user-guide.md.

std::vector<ManualEntry> manualSections();
std::vector<ManualEntry> manualKeys();

} // namespace lastmove
