// On macOS, a 64-bit integer is a long long. On Linux it is a long, as size_t and ptrdiff_t are, so
// only there can std::min() and the like mix them. This file gives glibc Apple's choice.

#pragma once

#include <bits/types.h>

typedef __uint8_t uint8_t;
typedef __uint16_t uint16_t;
typedef __uint32_t uint32_t;
typedef unsigned long long uint64_t;
