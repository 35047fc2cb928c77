#pragma once

#include <vector>

#include "inward/render/picture.hpp"
#include "inward/tree/view.hpp"

namespace inward::render {

struct Graphics {
    tree::Quality quality = tree::low_quality;
    /// Pixels traced across each of the window's.
    double render_scale = 1;
};

tree::Quality parse_quality(std::string_view text);
double parse_render_scale(std::string_view text);

/// The best that runs smoothly, by the frames as they come. It moves the render scale before the
/// preset.
class AutoGraphics {
public:
    AutoGraphics(bool software, int threads);

    const Graphics& graphics() const;
    /// `seconds` is the frame's work, without any wait for the screen.
    void note_frame(double seconds, Size window);

private:
    int rung_;
    int top_rung_;
    Size window_;
    /// Since they were last judged.
    std::vector<double> frames_;
    /// A rung that was too slow is not tried again for some seconds of work, and each time for
    /// more.
    int failed_rung_ = 0;
    double penalty_ = 0;
    double penalty_left_ = 0;
};

}  // namespace inward::render
