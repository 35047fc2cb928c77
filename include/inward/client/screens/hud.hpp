#pragma once

#include <optional>

#include "inward/client/screens/screens.hpp"
#include "inward/render/scene.hpp"

namespace inward::client {

/// What is under the crosshair.
struct Aimed {
    BlockId type{};
    /// What its script has written on it.
    std::string label{};
    bool has_use = false;
    /// If it is a part.
    std::string name{};
};

/// What lies over the world during play.
class Hud {
public:
    explicit Hud(const PlayContext& context) : context_(context) {}

    void pass(double seconds);
    void flash_for_harm() { harm_ = 1; }
    void paint(const Painter& painter, const render::Scene& scene,
               const std::optional<Aimed>& aimed, std::string_view hint) const;

private:
    const PlayContext& context_;
    /// From 0 to 1: how red the edges are, and how dark.
    double harm_ = 0;
    double tunnel_ = 0;
};

}  // namespace inward::client
