// What every fuzzer shares. Each NAME_fuzzer.cpp defines the entry point, and becomes a program.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "support/namespaces.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace inward::test {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Stops the fuzzer, which then keeps the input that broke the promise.
inline void require(bool kept, std::string_view promise) {
    if (kept) return;
    std::cerr << "broken: " << promise << '\n';
    std::abort();
}

}  // namespace inward::test
