// A target hands any bytes to one reader. It returns if the reader reads or refuses them properly,
// and otherwise throws or crashes.

#pragma once

#include <QByteArray>

#include <array>

namespace lastmove::fuzz {

void positions(const QByteArray& input);
void contest(const QByteArray& input);
void answers(const QByteArray& input);
void sheets(const QByteArray& input);
void workbooks(const QByteArray& input);
void rules(const QByteArray& input);
void notation(const QByteArray& input);
void lessons(const QByteArray& input);

struct Target {
    /// Also its folder in cases/.
    const char* name;
    void (*run)(const QByteArray& input);
};

inline constexpr auto targets = std::to_array<Target>({{"positions", positions},
                                                       {"contest", contest},
                                                       {"answers", answers},
                                                       {"sheets", sheets},
                                                       {"workbooks", workbooks},
                                                       {"rules", rules},
                                                       {"notation", notation},
                                                       {"lessons", lessons}});

} // namespace lastmove::fuzz
