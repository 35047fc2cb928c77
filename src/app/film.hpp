// A flight to a waypoint as a moving picture, which ffmpeg encodes.
#pragma once

#include "inward/game/commands/console.hpp"
#include "inward/render/renderer.hpp"

namespace inward::app {

struct Film {
    std::string waypoint;
    std::filesystem::path file;
    render::Size size;
    Replace replace = Replace::no;
};

/// The player makes the flight, and ends at the waypoint. Returns the number of frames.
int film_flight(const Film& film, game::Console& console, render::Renderer& renderer,
                const Progress& progress);

game::Command film_command(game::Console& console, std::function<render::Renderer&()> renderer);

}  // namespace inward::app
