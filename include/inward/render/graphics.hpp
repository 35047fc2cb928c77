#pragma once

#include <functional>

#include "inward/tree/view.hpp"

namespace inward::render {

struct Graphics {
    tree::Quality quality = tree::low_quality;
    /// Pixels traced across each of the window's.
    double render_scale = 1;
};

tree::Quality parse_quality(std::string_view text);
double parse_render_scale(std::string_view text);

/// The best that runs smoothly. `frame_seconds` tries one, and is asked for the cheapest first.
Graphics choose_graphics(int threads, const std::function<double(const Graphics&)>& frame_seconds);

}  // namespace inward::render
