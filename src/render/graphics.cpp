#include "inward/render/graphics.hpp"

#include <span>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::render {

tree::Quality parse_quality(std::string_view text) {
    const auto* const found =
        std::ranges::find(tree::qualities, lower_case(text), &tree::Quality::name);
    if (found == tree::qualities.end()) fail("expected low, medium or high, not ", quote(text));
    return *found;
}

double parse_render_scale(std::string_view text) {
    const double scale = parse_finite(text).value_or(0);
    if (scale < 0.25 || scale > 2)
        fail("expected a render scale from 0.25 to 2, not ", quote(text));
    return scale;
}

Graphics choose_graphics(int threads, const std::function<double(const Graphics&)>& frame_seconds) {
    // Half of a frame at 60 Hz, since other views cost more than the first.
    constexpr double smooth_seconds = 1.0 / 120;
    // Fewer could not stream that much detail in a dive.
    constexpr int threads_for_high = 4;
    constexpr std::array<Graphics, 5> rungs{{{tree::low_quality, 0.5},
                                             {tree::low_quality, 0.75},
                                             {tree::low_quality, 1},
                                             {tree::medium_quality, 1},
                                             {tree::high_quality, 1}}};
    Graphics best = rungs.front();
    for (const Graphics& rung :
         std::span(rungs).first(rungs.size() - (threads < threads_for_high ? 1 : 0))) {
        if (frame_seconds(rung) > smooth_seconds) break;
        best = rung;
    }
    return best;
}

}  // namespace inward::render
