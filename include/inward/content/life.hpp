// What packs say of play: what blocks do, and which creatures there are. None of it is ground, so
// the last edition that defines a name has its way.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "inward/content/items.hpp"
#include "inward/core/grid.hpp"

namespace inward::content {

/// The low bits of a variant, by which a block with a behaviour may differ in looks.
inline constexpr std::uint32_t form_bits = 255;
inline constexpr int widest_region = 7;

/// A Lua file that returns a table of hooks.
struct Script {
    explicit operator bool() const { return !file.empty(); }

    std::size_t edition = 0;
    /// Among the catalog's.
    std::size_t pack = 0;
    std::string file;
};

/// What a block type does in play.
struct Conduct {
    /// Its edition is the one that all of this comes from, even if it has no file.
    Script behaviour;
    /// The ticks from a change beside it to its `neighbour` hook.
    int delay = 1;
    std::string title;
    /// Scripts tell blocks of a sort by this, whichever pack they are from.
    std::string group;
    /// What breaking it gives, if not itself.
    std::optional<std::vector<Stack>> drops;
    /// The least speed of its kind of tool that breaks it where it was generated.
    double needs = 1;
    /// Survival can neither break nor carry it.
    bool fixed = false;
    /// It is only a piece of other blocks, so the palette leaves it out.
    bool hidden = false;
    /// How many blocks its region reaches each way, and the factor on gravity there.
    std::optional<int> region;
    double gravity = 1;
    /// Its place among the catalog's.
    std::optional<std::size_t> creature;
};

/// A box of a creature's cells that swings as one.
struct Limb {
    Int3 low{0};
    Int3 high{0};
    Vec3 pivot{0};
    int axis = 0;
    /// Each way.
    double degrees = 0;
    /// In turns.
    double phase = 0;
    /// Swings a second. With 0 it keeps step with the walk.
    double rate = 0;
};

/// Which chunks a kind of creature is born in, and where in them.
struct Haunt {
    std::vector<BlockId> lives_in;
    /// If there are any, one must be an ancestor of that, between so many levels up.
    std::vector<BlockId> within;
    int least_levels = 1;
    int most_levels = 1;
    /// What it begins on, if that matters.
    std::vector<BlockId> on;
    /// One chunk in so many has a group, of up to so many.
    int rarity = 1;
    int group = 1;
};

struct CreatureKind {
    enum class Gait { walk, fly, swim, drift };

    /// That of the block which is its body.
    std::string name;
    BlockId block{};
    Script mind;
    Gait gait = Gait::walk;
    /// In the blocks of its own level, and those a second.
    double size = 1;
    double speed = 1;
    int health = 1;
    std::string team;
    /// In seconds, or 0 for no end.
    double lifetime = 0;
    Haunt haunt;
    std::vector<Limb> limbs;
};

/// The script of a pack as a whole.
struct PackScript {
    Script script;
    /// The summary of each console command, by the name of its hook.
    std::map<std::string, std::string> commands;
    /// The hook that each letter's key runs.
    std::map<char, std::string> keys;
};

}  // namespace inward::content
