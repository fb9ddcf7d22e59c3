// Linked with a student's C++, so that their macros and names cannot touch it. With LASTMOVE_CALLS
// it is the judge that calls their function. program_runner.h describes the lines that it marks.

#include <cstdio>

#ifndef _WIN32
#include <csignal>
#include <cstdint>
#include <sys/resource.h>
#include <unistd.h>

namespace {

std::uintptr_t stackTop = 0;
std::uintptr_t stackSize = 0;

// A full stack and a stray pointer raise the same signal, and only the address tells them apart.
void nameFault(int /*signal*/, siginfo_t* fault, void* /*context*/) {
    constexpr std::uintptr_t margin = 16 << 20;
    const std::uintptr_t depth = stackTop - reinterpret_cast<std::uintptr_t>(fault->si_addr);
    if (depth + margin > stackSize && depth < stackSize + margin) {
        [[maybe_unused]] const auto written = write(STDERR_FILENO, "stack overflow\n", 15);
    }
}

[[gnu::constructor]] void watchTheStack() {
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    stackSize = limit.rlim_cur;
    stackTop = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    static long double room[8192]; // NOLINT(modernize-avoid-c-arrays): <array> slows the compiler
    stack_t spare{};
    spare.ss_sp = room;
    spare.ss_size = sizeof room;
    sigaltstack(&spare, nullptr);
    struct sigaction action{};
    action.sa_sigaction = nameFault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}

} // namespace
#endif

#ifdef LASTMOVE_CALLS
#include <cstdlib>

bool lastmoveAnswer(int n);

int main() {
    char request[32]; // NOLINT(modernize-avoid-c-arrays): as above
    std::fputs("\036lastmove ready\n", stdout);
    std::fflush(stdout);
    while (std::fgets(request, sizeof request, stdin) != nullptr) {
        const bool wins = lastmoveAnswer(static_cast<int>(std::strtol(request, nullptr, 10)));
        std::printf("\036lastmove done %s\n", wins ? "true" : "false");
        std::fflush(stdout);
    }
}
#endif
