// All that differs between versions of Dear ImGui. From 1.92 it keeps its letters' texture itself.
#pragma once

#include <bit>
#include <cstdint>

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

namespace inward::client::imgui {

/// It is a pointer in some versions, and a number in others.
inline ImTextureID texture_id(unsigned texture) {
    return std::bit_cast<ImTextureID>(std::uint64_t{texture});
}

inline float size_of(const ImFont& font) {
#if IMGUI_VERSION_NUM >= 19200
    return font.LegacySize;
#else
    return font.FontSize;
#endif
}

inline void upload_fonts() {
    // The first call makes the shaders, and before 1.92 a texture with them.
    ImGui_ImplOpenGL3_NewFrame();
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

}  // namespace inward::client::imgui
