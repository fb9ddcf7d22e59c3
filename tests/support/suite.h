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

/// Each *_test.cpp puts its tests in a namespace named after the file, and ends that namespace with
/// `const Suite<ItsTests> suite;`. This lets the program's main() find them.
template <typename Tests>
struct Suite {
    Suite() noexcept {
        const std::string_view name = Tests::staticMetaObject.className();
        suites().emplace(name.substr(0, name.find(':')), [] { return std::make_unique<Tests>(); });
    }
};

} // namespace lastmove
