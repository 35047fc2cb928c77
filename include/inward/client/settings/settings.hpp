// What a player chooses once for all worlds, and the TOML text that holds it.
#pragma once

#include <span>
#include <string>
#include <variant>

#include "inward/client/settings/keys.hpp"

namespace inward::client {

struct Settings {
    bool operator==(const Settings&) const = default;

    std::string quality = "auto";
    /// Zero leaves it to the game.
    double render_scale = 0;
    double view_distance = 100;
    double field_of_view = 70;
    bool full_screen = false;
    bool reduced_motion = false;
    double volume = 70;
    double sensitivity = 100;
    bool invert = false;
    double zoom_speed = 1;
    Bindings keys;
};

/// Describes one field, for the file, the screen and the console alike.
struct Preference {
    struct Number {
        double Settings::*value;
        double low;
        double high;
        /// Of a slider. The file may hold anything between.
        double step;
        std::string_view unit;
    };
    struct Flag {
        bool Settings::*value;
    };
    struct Word {
        std::string Settings::*value;
        std::span<const std::string_view> options;
    };

    std::string text_in(const Settings& settings) const;
    /// An Error says what was expected.
    void set(Settings& settings, std::string_view text) const;

    std::string_view name;
    std::string_view label;
    std::string_view help;
    std::variant<Number, Flag, Word> field;
};

std::span<const Preference> preferences();
const Preference& preference_named(std::string_view name);

/// What the text leaves out has its default. An Error names `file` and the line.
Settings parse_settings(std::string_view text, const std::string& file);
/// It keeps the comments that a player has written in `earlier`, each by its setting.
std::string format_settings(const Settings& settings, std::string_view earlier = {});
/// `base`, with whatever differs between `before` and `after`.
Settings with_changes(Settings base, const Settings& before, const Settings& after);

}  // namespace inward::client
