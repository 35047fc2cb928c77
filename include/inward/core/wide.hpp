#pragma once

#include <cstdint>

// Marks a hot function that GCC compiles twice, with all that it calls: for any x86-64, and for one
// with AVX2. The loader picks one. Both round alike. It must not throw, which GCC 12 mishandles.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__AVX2__) && \
    !defined(__SANITIZE_THREAD__) && !defined(INWARD_SCALAR)
#define INWARD_WIDE [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define INWARD_WIDE
#endif
