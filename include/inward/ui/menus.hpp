#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <SFML/Window/Keyboard.hpp>

#include "inward/render/atlas.hpp"

namespace inward {

/// A question with a button and a key for each answer.
struct Menu {
    struct Choice {
        std::string label;
        sf::Keyboard::Key key;
        std::function<void()> act;
    };

    /// The choice whose button was clicked, if any was.
    const Choice* compose() const;
    const Choice* for_key(sf::Keyboard::Key key) const;

    std::string title;
    std::vector<Choice> choices;
    bool lists_controls = false;
};

/// Every block that can be placed. Returns the one that was clicked.
std::optional<Cell> compose_palette(const Catalog& catalog, const Atlas& atlas);

}  // namespace inward
