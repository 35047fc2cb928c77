// All that life's next tick depends on, besides the world and the player. A save keeps all of it.
#pragma once

#include <set>

#include "inward/sim/life/creature.hpp"
#include "inward/sim/life/update_queue.hpp"

namespace inward::sim {

inline constexpr std::size_t max_awake_creatures = 10'000;
inline constexpr std::size_t max_hud_lines = 6;
inline constexpr std::size_t max_panel_buttons = 6;
/// Of any one text that a script shows.
inline constexpr std::size_t max_shown_bytes = 2000;

/// A small screen that a script has opened.
struct Panel {
    std::string title;
    std::string text;
    std::vector<std::string> buttons;
    /// What its line for typing begins with, if it has one.
    std::optional<std::string> field;
    /// It shows so many of its block's slots.
    std::int32_t slots = 0;
    /// Whose `answer` hook a button goes to: the block's, or with none the pack's.
    world::NodeRef block;
    std::string pack;

    /// All but its block.
    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& title& text& buttons& field& slots& pack;
    }
};

/// A block that the player touches, or whose region they are in.
struct Contact {
    bool operator==(const Contact&) const = default;

    world::NodeRef block;
    bool region = false;
};

struct PackState {
    /// Its script's table, as JSON.
    std::string data;
    std::uint64_t next_update = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& data& next_update;
    }
};

/// The round of the chunks near the player, in which creatures are found.
struct Rounds {
    /// The eye's block when it last began.
    world::NodeRef from;
    std::int32_t next = 0;
    std::int32_t left = 0;
    /// The chunks whose creatures have woken.
    std::vector<world::NodeRef> homes;
};

struct LifeState {
    /// The ticks in which the world was not still.
    std::uint64_t now = 0;
    bool still = false;
    /// Seeds each hook's random numbers.
    std::uint64_t calls = 0;
    UpdateQueue updates;

    std::vector<Creature> creatures;
    std::uint32_t last_number = player_number;
    /// The place of the next to think.
    std::uint32_t thinker = 0;
    /// The births of those that the player has taken or killed.
    std::set<std::uint64_t> gone;
    Rounds rounds;

    std::vector<Contact> contacts;
    /// The number of the creature that the player is about to shrink into, or 0.
    std::uint32_t entering = 0;
    /// The place key has used something, and places nothing until it is let go.
    bool hand_busy = false;
    std::uint64_t next_blow = 0;

    /// By id.
    std::map<std::string, PackState> packs;
    /// By a name of the script's choosing.
    std::map<std::string, std::string> hud;
    std::optional<Panel> panel;
};

/// Places are given from the eye's chunk, so that depth costs nothing.
std::string encode_life(const LifeState& state, const world::Node& eye_chunk,
                        const content::Catalog& catalog);
/// An Error if the bytes are damaged.
LifeState decode_life(std::string_view bytes, world::Node& eye_chunk,
                      const content::Catalog& catalog);

/// Of all that moves or waits. It is the same after a save and a load.
Hash hash_life(const LifeState& state);

}  // namespace inward::sim
