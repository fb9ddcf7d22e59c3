#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace lastmove {

using MakeSuite = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program, each under the name of its file.
inline std::map<std::string, MakeSuite>& suites() {
    static std::map<std::string, MakeSuite> all;
    return all;
}

/// Each *_test.cpp ends with one of these, which lets the program's main() find its tests.
template <typename Tests>
struct Suite {
    /// A file's tests are in a namespace that is named after it.
    Suite() noexcept {
        const std::string_view name = Tests::staticMetaObject.className();
        suites().emplace(name.substr(0, name.find(':')), [] { return std::make_unique<Tests>(); });
    }
};

} // namespace lastmove
