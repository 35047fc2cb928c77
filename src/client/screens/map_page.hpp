#pragma once

#include "inward/client/screens/screens.hpp"
#include "inward/generation/terrain/planet_map.hpp"

namespace inward::client {

/// The planet that the player is on or near, with the player, the waypoints and the start.
class MapPage {
public:
    /// The planet must not be null.
    MapPage(const PlayContext& context, const world::NodeRef& planet);

    /// `side` is a column for buttons.
    void compose(Gui& gui, Rect rect, Rect side);

private:
    struct Mark {
        std::string name;
        sim::Coordinates coordinates;
    };

    void choose_spot(Gui& gui, Rect picture);
    void paint_marks(const Painter& paint, Rect picture) const;
    glm::vec2 point_of(sim::Coordinates coordinates, Rect picture) const;

    const PlayContext& context_;
    std::string title_;
    generation::PlanetMap map_;
    render::gl::Image texture_;
    std::optional<sim::Coordinates> player_;
    /// The way that the player faces, on the picture.
    glm::vec2 heading_{0, -1};
    std::vector<Mark> waypoints_;
    std::optional<sim::Coordinates> chosen_;
};

}  // namespace inward::client
