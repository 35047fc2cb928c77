// The one visual style of everything over the world. Sizes are for a window 720 pixels high.
#pragma once

#include <string_view>

#include <imgui.h>

#include "inward/render/atlas.hpp"

namespace inward::look {

inline constexpr float design_height = 720;
inline constexpr float text_size = 17;

inline constexpr ImU32 ink = IM_COL32(244, 246, 252, 255);
inline constexpr ImU32 faint_ink = IM_COL32(190, 200, 220, 255);
inline constexpr ImU32 accent = IM_COL32(255, 208, 96, 255);
inline constexpr ImU32 alarm = IM_COL32(255, 138, 120, 255);
inline constexpr ImU32 panel = IM_COL32(16, 20, 34, 170);

void apply_style();

inline ImVec2 screen() {
    return ImGui::GetIO().DisplaySize;
}

/// Text on a rounded panel. `pivot` says which point of the panel lies at `at`. Returns its height.
float label(ImVec2 at, ImVec2 pivot, std::string_view text, ImU32 colour = ink, float scale = 1);

/// Starts a window in the middle of the screen. End it with ImGui::End.
void begin_panel(const char* name);
void text(std::string_view text, ImU32 colour = ink);

/// A block as a small cube.
void block_icon(ImDrawList& list, ImVec2 centre, float radius, Cell cell, const Atlas& atlas,
                const Catalog& catalog);

/// `inward:stone` as `stone`.
std::string_view short_name(const BlockType& type);

}  // namespace inward::look
