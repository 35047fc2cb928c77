// Plays survival with the commands that keys and screens give. It may see the whole world, but
// never jumps or is given anything.
#pragma once

#include <deque>

#include "inward/sim/life/handling.hpp"
#include "support/playing.hpp"

namespace inward::test {

class Adventurer : public Playing {
public:
    using Wanted = std::function<bool(Cell)>;

    explicit Adventurer(int seed) : Playing("inward:cosmos", seed) {
        setup.mode = Mode::survival;
        restart();
    }

    Life& life() const { return game().simulation().life(); }
    std::string hint() const {
        return life().state.hud.empty() ? "" : life().state.hud.begin()->second;
    }
    int level() const { return game().simulation().levels_down(); }

    void press(const std::string& line) const {
        const Reply reply = console().start(line).value();
        BOOST_TEST_REQUIRE(succeeded(reply), line << ": " << to_line(reply) << " at: " << hint());
        while (game().simulation().autopilot_running()) console().tick({}, {});
        BOOST_TEST_REQUIRE(!game().character().vitals.dead(), "dead at: " << hint());
    }
    void wait(int ticks) const { press(concat("hold none ", ticks)); }
    void tap(const std::string& key) const {
        press("hold " + key + " 2");
        wait(110);
    }
    void go_home() const {
        if (level() != 0) press("home");
        wait(60);
    }

    int count_of(const std::string& name) const {
        return slot_of(name) ? game().character().inventory[*slot_of(name)].count : 0;
    }
    void hold(const std::string& name) const {
        BOOST_TEST_REQUIRE(slot_of(name).has_value(), "no " << name << " at: " << hint());
        if (*slot_of(name) >= hotbar_slots) press(concat("move ", *slot_of(name), " 8"));
        press(concat("select ", *slot_of(name) + 1));
    }

    Wanted any(const std::string& name) const {
        return [type = game().catalog().parse("inward:" + name).type](Cell cell) {
            return cell.type == type;
        };
    }
    Cell at(Int3 cell) const {
        return Vicinity(game().world(), player().eye.chunk).block(cell).cell;
    }

    /// In the coordinates of the eye's chunk, the nearest first.
    std::vector<Int3> find(const Wanted& wanted, int radius = 28) const {
        Vicinity vicinity(game().world(), player().eye.chunk);
        const Int3 eye = cell_at(player().eye.offset);
        const Int3 reach(radius, std::min(radius, 12), radius);
        std::vector<Int3> found;
        for_each_cell(eye - reach, eye + reach, [&](Int3 cell) {
            if (wanted(vicinity.block(cell).cell)) found.push_back(cell);
        });
        std::ranges::stable_sort(found, {}, [&](Int3 cell) {
            return glm::distance(centre_of(cell), player().eye.offset);
        });
        return found;
    }

    void look_at(Vec3 point) const {
        Pose pose = player();
        pose.look_along(point - pose.eye.offset);
        press(concat("look ", pose.yaw, ' ', pose.pitch));
    }

    /// Aims at one that is in sight and in reach, if any is. `aside` is from its middle.
    bool aim_at(const Wanted& wanted, Vec3 aside = Vec3(0)) const {
        const std::optional<Vec3> point =
            sight_of(wanted, find(wanted, 8), player().eye.offset, aside, 8);
        if (point) look_at(*point);
        return point.has_value();
    }

    /// Walks until one is in sight, and aims at it.
    void approach(const Wanted& wanted, Vec3 aside = Vec3(0)) const {
        for (int attempt = 0; attempt < 4; ++attempt) {
            const std::vector<Int3> cells = find(wanted);
            walk_until([&](Int3 feet) {
                return sight_of(wanted, cells, centre_of(feet) + Vec3(0, 1.1, 0), aside, 4.5)
                    .has_value();
            });
            if (aim_at(wanted, aside)) return;
        }
        BOOST_FAIL("cannot come near it at: " << hint());
    }

    /// Straight toward a point, for so many ticks at most.
    void head_for(Vec3 point, int ticks, bool jumping = false) const {
        const NodeRef chunk = player().eye.chunk;
        for (; ticks > 0; ticks -= 2) {
            const Vec3 target =
                point + Vec3(offset_between(*player().eye.chunk, *chunk, 8).value() * chunk_side);
            if (glm::length((target - player().eye.offset) * Vec3(1, 0, 1)) < 0.25) return;
            look_at(target);
            press(jumping ? "hold forward,jump 2" : "hold forward 2");
        }
    }

    /// By the shortest way that it could also come back by.
    void walk_until(const std::function<bool(Int3 feet)>& arrived) const {
        const NodeRef chunk = player().eye.chunk;
        Vicinity vicinity(game().world(), chunk);
        const auto solid = [&](Int3 cell) {
            return vicinity.type(vicinity.block(cell).cell).matter == Matter::solid;
        };
        const Int3 up(0, 1, 0);
        std::vector<std::pair<Int3, std::size_t>> reached{
            {cell_at(player().eye.offset - Vec3(0, 1.2, 0)), 0}};
        std::set<std::array<int, 3>> seen;
        std::size_t at = 0;
        for (; at < reached.size() && at < 6000 && !arrived(reached[at].first); ++at) {
            for (const int face : {0, 1, 4, 5}) {
                for (const int rise : {0, 1, -1}) {
                    const Int3 from = reached[at].first;
                    const Int3 next = from + normal_of(face) + up * rise;
                    if (solid(next - up) && !solid(next) && !solid(next + up) &&
                        (rise == 0 || !solid((rise > 0 ? from : next) + 2 * up)) &&
                        !any("lava")(vicinity.block(next - up).cell) &&
                        seen.insert({next.x, next.y, next.z}).second)
                        reached.emplace_back(next, at);
                }
            }
        }
        std::deque<Int3> way;
        for (; at < reached.size() && at < 6000 && at != 0; at = reached[at].second)
            way.push_front(reached[at].first);
        for (const Int3 cell : way) {
            const Vec3 target = centre_of(
                cell + offset_between(*player().eye.chunk, *chunk, 8).value() * chunk_side);
            head_for(target + Vec3(0, 1, 0), 60, target.y - 0.9 > box_of(player()).low.y);
        }
        wait(20);
    }

    /// What is aimed at, until it has one more of an item.
    void mine_for(const std::string& name) const {
        const int before = count_of(name);
        for (int tick = 0; tick < 600 && count_of(name) == before; ++tick)
            console().tick({Action::break_block}, {});
        wait(2);
    }

    /// Where it floats: drifts toward the nearest until one is in reach.
    void float_to(const Wanted& wanted) const {
        for (int attempt = 0; attempt < 30 && !aim_at(wanted); ++attempt) {
            const std::vector<Int3> cells = find(wanted, 14);
            BOOST_TEST_REQUIRE(!cells.empty(), "there is none at: " << hint());
            look_at(centre_of(cells[attempt % std::min<std::size_t>(cells.size(), 3)]));
            press(attempt % 2 == 0 ? "hold forward 30" : "hold right,jump 20");
        }
    }

    /// Null if none is near.
    const Creature* nearest(const std::string& kind) const {
        life().frame();
        const Creature* best = nullptr;
        const auto distance = [&](const Creature& one) {
            return glm::distance(one.place(), player().eye.offset);
        };
        for (const Creature& one : life().state.creatures) {
            if (life().kind_of(one).name == "inward:" + kind &&
                (best == nullptr || distance(one) < distance(*best)))
                best = &one;
        }
        return best;
    }

private:
    std::optional<int> slot_of(const std::string& name) const {
        for (int slot = 0; slot < first_crafting_slot; ++slot) {
            const std::string held = game().catalog().name(game().character().inventory[slot].item);
            if (held.substr(0, held.find_first_of("@#")) == "inward:" + name) return slot;
        }
        return std::nullopt;
    }

    std::optional<Vec3> sight_of(const Wanted& wanted, std::span<const Int3> cells, Vec3 eye,
                                 Vec3 aside, double reach) const {
        Vicinity vicinity(game().world(), player().eye.chunk);
        for (const Int3 cell : cells.first(std::min<std::size_t>(cells.size(), 300))) {
            const Vec3 point = centre_of(cell) + aside;
            if (glm::distance(point, eye) > reach || point == eye) continue;
            const std::optional<RayHit> hit =
                cast_ray(vicinity, {eye, glm::normalize(point - eye), 8});
            if (hit && wanted(vicinity.block(hit->block()).cell) &&
                (aside == Vec3(0) || hit->block() == cell))
                return point;
        }
        return std::nullopt;
    }
};

}  // namespace inward::test
