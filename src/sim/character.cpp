#include "inward/sim/character.hpp"

#include <cmath>

#include "inward/core/text.hpp"

namespace inward::sim {
namespace {

bool within(double value, double limit) {
    return std::abs(value) <= limit;
}

bool up_to(int value, int most) {
    return value >= 0 && value <= most;
}

Inventory read_inventory(const changes::SavedPlayer& saved, const content::Catalog& catalog) {
    Inventory inventory(catalog);
    for (const auto& [slot, item, count] : saved.inventory) {
        if (slot >= output_slot || count == 0 || count > content::stack_limit ||
            !inventory[slot].empty())
            fail("the saved inventory is out of range in slot ", +slot);
        inventory.put(slot, {catalog.parse_item(item), count});
    }
    inventory.select(saved.slot);
    return inventory;
}

}  // namespace

Mode parse_mode(std::string_view text) {
    for (const Mode mode : {Mode::creative, Mode::survival}) {
        if (equal_ignoring_case(text, name_of(mode))) return mode;
    }
    fail("expected creative or survival, not ", quote(text));
}

std::string_view name_of(Mode mode) {
    return mode == Mode::survival ? "survival" : "creative";
}

std::vector<const Bookmark*> Character::bookmarks() const {
    std::vector<const Bookmark*> all;
    for (const Waypoint& waypoint : waypoints.all()) all.push_back(&waypoint.pose);
    if (way_back) all.push_back(&*way_back);
    if (home) all.push_back(&*home);
    return all;
}

void Character::move_bookmarks(const std::function<bool(Bookmark&)>& move) {
    waypoints.move_each(move);
    if (way_back) move(*way_back);
    if (home) move(*home);
}

Pose Character::place_of(const Bookmark& bookmark, std::string_view what) const {
    if (bookmark.carried() && std::ranges::count(inventory.parcels(), bookmark.parcel) > 0)
        fail(what, " is inside a block that you picked up; put that down first");
    return bookmark;
}

Character new_character(const content::WorldType& start, world::World& world, Mode mode) {
    Character character{{{starting_pose(start, world)}}, mode, Inventory(world.catalog())};
    character.body.flying =
        mode == Mode::creative && world.catalog().landscape_at_start(start) == nullptr;
    character.body.cushioned = true;
    if (mode == Mode::survival) return character;

    std::vector<Cell> blocks = start.hotbar.empty() ? world.catalog().placeable() : start.hotbar;
    std::erase(blocks, air_cell);
    for (int slot = 0; slot < hotbar_slots && slot < std::ssize(blocks); ++slot)
        character.inventory.put(slot, {{blocks[slot]}, content::stack_limit});
    return character;
}

changes::SavedPose to_saved(const Pose& pose) {
    return {pose.eye.chunk->path(),
            pose.eye.offset,
            pose.size,
            pose.yaw,
            pose.pitch,
            static_cast<std::uint8_t>(pose.up)};
}

bool is_sound(const changes::SavedPose& pose) {
    const int largest = pose.chunk.empty() ? 0 : size_per_level / 2 - 1;
    const int smallest = std::ssize(pose.chunk) == max_depth - 1 ? 0 : -size_per_level / 2;
    bool sound = std::ssize(pose.chunk) < max_depth && pose.size >= smallest &&
                 pose.size <= largest && within(pose.yaw, 360) && within(pose.pitch, 90) &&
                 pose.up < face_count;
    for (int axis = 0; axis < 3; ++axis)
        sound = sound && pose.eye[axis] >= 0 && pose.eye[axis] < chunk_side;
    return sound;
}

Pose from_saved(const changes::SavedPose& pose, const world::World& world) {
    return {{world.reach(pose.chunk), pose.eye}, pose.size, pose.yaw, pose.pitch, pose.up};
}

changes::SavedPlayer to_saved(const Character& character, const content::Catalog& catalog) {
    changes::SavedPlayer saved;
    saved.pose = to_saved(character.body);
    saved.velocity = character.body.velocity;
    saved.flying = character.body.flying;
    saved.cushioned = character.body.cushioned;
    saved.survival = character.survives();
    saved.health = character.vitals.health;
    saved.hunger = character.vitals.hunger;
    saved.oxygen = character.vitals.oxygen;
    saved.effort = character.vitals.effort;
    saved.slot = static_cast<std::uint8_t>(character.inventory.selected());
    for (std::uint8_t slot = 0; slot < output_slot; ++slot) {
        const auto [item, count] = character.inventory[slot];
        if (item)
            saved.inventory.push_back({slot, catalog.name(item), static_cast<std::uint8_t>(count)});
    }
    for (const auto& [name, pose] : character.waypoints.all())
        saved.waypoints.push_back({name, to_saved(pose)});
    saved.journal = character.journal.names();
    saved.followed = character.waypoints.followed();
    if (character.way_back) saved.way_back = to_saved(*character.way_back);
    return saved;
}

void expect_sound(const changes::SavedPlayer& saved, const content::Catalog& catalog) {
    constexpr double fastest = 100;
    bool sound = is_sound(saved.pose) && within(glm::length(saved.velocity), fastest) &&
                 up_to(saved.health, Vitals::full) && up_to(saved.hunger, Vitals::full) &&
                 up_to(saved.oxygen, Vitals::full_oxygen) &&
                 up_to(saved.effort, Vitals::effort_per_hunger) && saved.slot < hotbar_slots &&
                 saved.waypoints.size() <= max_waypoints &&
                 saved.journal.size() <= content::max_block_types &&
                 (!saved.way_back || is_sound(*saved.way_back));
    bool follows_a_waypoint = saved.followed.empty();
    for (const auto& [name, pose] : saved.waypoints) {
        expect_waypoint_name(name);
        sound = sound && is_sound(pose);
        follows_a_waypoint = follows_a_waypoint || name == saved.followed;
    }
    if (!sound || !follows_a_waypoint) fail("the saved player is out of range");
    read_inventory(saved, catalog);
}

Character from_saved(const changes::SavedPlayer& saved, const world::World& world) {
    Character character{{{from_saved(saved.pose, world)}},
                        saved.survival ? Mode::survival : Mode::creative,
                        read_inventory(saved, world.catalog()),
                        {saved.health, saved.hunger, saved.oxygen, saved.effort}};
    character.journal = Journal(saved.journal);
    character.body.velocity = saved.velocity;
    character.body.flying = saved.flying;
    character.body.cushioned = saved.cushioned;
    for (const auto& [name, pose] : saved.waypoints)
        character.waypoints.set(name, {from_saved(pose, world)});
    if (!saved.followed.empty()) character.waypoints.follow(saved.followed);
    if (saved.way_back) character.way_back = Bookmark{from_saved(*saved.way_back, world)};
    return character;
}

}  // namespace inward::sim
