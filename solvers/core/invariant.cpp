#include "solvers/core/invariant.h"

#include <string>

namespace lastmove {
namespace {

// The folders above the file are those of whoever built the program.
std::string placeOf(std::source_location where) {
    const std::string path = where.file_name();
    return path.substr(path.find_last_of("/\\") + 1) + ':' + std::to_string(where.line());
}

} // namespace

BrokenInvariant::BrokenInvariant(const char* claim, std::source_location where)
    : std::logic_error(placeOf(where) + ": expected that " + claim) {}

} // namespace lastmove
