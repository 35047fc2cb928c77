#pragma once

#include "played_world.hpp"

namespace inward::app {

/// Photographs, the mode for composing them, and the commands that draw.
class PhotoMode {
public:
    explicit PhotoMode(PlayedWorld& world);

    bool active() const { return world_.view.streams_finely; }
    void toggle();
    /// Which of the camera's dials the wheel turns, from 0. Any other number is ignored.
    void choose_dial(int number);
    void turn_dial(int notches);
    void take_picture();

    /// In place of the game's own frame. While the view is still, it gathers a photograph.
    void draw(double seconds);
    bool at_rest() const { return rays_ >= converged_rays; }
    void paint() const;

private:
    static constexpr int converged_rays = 96;

    enum class Dial { lens, time, exposure, focus, blur };

    struct Dials {
        bool operator==(const Dials&) const = default;

        /// The world's own clock is left as it is.
        double hour = 12;
        double stops = 0;
        /// In body heights. With none, the middle of the picture is sharp.
        std::optional<double> focus{};
        int blur = 0;
    };

    bool view_has_changed();
    void gather(double seconds);
    void start_gathering();
    double focus() const { return dials_.focus.value_or(range_at_centre_); }
    render::Picture finish_picture();

    PlayedWorld& world_;
    Dial dial_ = Dial::lens;
    Dials dials_;
    std::tuple<Dials, double, render::Size, client::Settings, Vec3, double, double, world::Node*,
               std::size_t, std::string_view>
        last_seen_;
    int frames_still_ = 0;
    double range_at_centre_ = 1;
    /// Those that each pixel has, and the rows that a frame has time for.
    double rays_ = 0;
    /// Those of the small draft, which comes first.
    double draft_rays_ = 0;
    double rows_ = 16;
};

}  // namespace inward::app
