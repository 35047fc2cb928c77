// The one visual style of everything over the world.
#pragma once

#include <cstdint>

namespace inward::client {

/// 0xRRGGBBAA in sRGB.
using Ink = std::uint32_t;

enum class Type { small, body, bold, heading, logo };

namespace look {

inline constexpr Ink text = 0xf4f6fcff;
inline constexpr Ink faint = 0xaeb9d4ff;
inline constexpr Ink disabled = 0x6c7694ff;
inline constexpr Ink accent = 0xffd060ff;
inline constexpr Ink on_accent = 0x241c08ff;
inline constexpr Ink alarm = 0xff8a78ff;

inline constexpr Ink night = 0x0a0c16ff;
inline constexpr Ink veil = 0x0a0c1680;
inline constexpr Ink tag = 0x101422dc;
inline constexpr Ink panel = 0x161b2ef6;
inline constexpr Ink well = 0x0c1020ff;
inline constexpr Ink raised = 0x2e3a5eff;
inline constexpr Ink lit = 0x42548aff;

inline constexpr float rounding = 7;
inline constexpr float row = 42;
inline constexpr float slot = 54;

constexpr Ink faded(Ink ink, double share) {
    return (ink & ~0xffU) | static_cast<Ink>((ink & 0xffU) * share);
}

}  // namespace look
}  // namespace inward::client
