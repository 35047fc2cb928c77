#include "creatures.hpp"
#include "wayfinding.hpp"

namespace inward::sim {
namespace {

constexpr double creature_gravity = 30;
constexpr double fastest_drop = 40;
/// It keeps this far from a wall, and has arrived this near a point.
constexpr double margin = 0.3;
constexpr int ticks_between_searches = 45;

class Walk {
public:
    Walk(Life& life, Creature& creature)
        : creature_(creature),
          kind_(life.kind_of(creature)),
          cells_(life.world, *creature.at.chunk),
          footwork_(cells_, kind_, creature.up),
          up_(normal_of(creature.up)),
          at_(creature.at.offset) {}

    /// Returns how far it moves.
    Vec3 tick(int& searches) {
        const Stuff around = cells_[cell_at(at_)];
        const bool stranded =
            kind_.gait == content::CreatureKind::Gait::swim && around == Stuff::air;
        const bool sunk = around == Stuff::liquid && !footwork_.fits(cell_at(at_));
        if (around == Stuff::wall || sunk) return Vec3(up_) * 0.05;
        steer();
        if (creature_.speed > 0 && !stranded && !advance()) go_round(searches);
        if (footwork_.walks() || stranded) fall(stranded);
        return at_ - creature_.at.offset;
    }

private:
    Vec3 levelled(Vec3 way) const {
        return footwork_.walks() ? way * Vec3(1 - glm::abs(up_)) : way;
    }

    void steer() {
        std::vector<Vec3>& legs = creature_.legs;
        if (!legs.empty() && glm::length(levelled(legs.front())) < margin) {
            if (legs.size() > 1) legs[1] += legs[0];
            legs.erase(legs.begin());
        }
        const Vec3 way = levelled(legs.empty() ? creature_.goal : legs.front());
        const double distance = glm::length(way);
        double wanted = 0;
        if (creature_.pace > 0 && distance >= margin) {
            const Vec3 ahead = way / distance;
            const double aligned = glm::dot(ahead, creature_.heading);
            // Straight back, it must pick a side to turn to.
            const Vec3 toward = aligned < -0.95
                                    ? Orientation::upright(creature_.up)(Vec3(0.6, 0, 0.8)) +
                                          glm::cross(ahead, Vec3(up_)) * 2.0
                                    : ahead;
            creature_.heading =
                glm::normalize(creature_.heading + toward * (legs.empty() ? 0.14 : 0.3));
            wanted = kind_.speed * creature_.pace * std::max(aligned, 0.05);
            // Or else a quick one would circle its goal.
            wanted = std::min(wanted, 1 + 6 * distance);
        }
        creature_.speed += (wanted - creature_.speed) * 0.15;
        if (wanted == 0 && creature_.speed < 0.02) creature_.speed = 0;
    }

    /// False if it is held up.
    bool advance() {
        const Vec3 wish = levelled(creature_.heading) * (creature_.speed / ticks_per_second);
        bool held_up = false;
        for (int axis = 0; axis < 3; ++axis) {
            if (wish[axis] == 0) continue;
            const Int3 cell = cell_at(at_);
            const Int3 way = normal_of(face_towards(axis, wish[axis] > 0 ? 1 : -1));
            const double reached = at_[axis] + wish[axis];
            std::optional<Int3> next = cell;
            if (std::floor(reached + way[axis] * margin) != cell[axis])
                next = footwork_.step(cell, way);
            if (!next) {
                held_up = held_up || std::abs(creature_.heading[axis]) > 0.4;
                continue;
            }
            at_[axis] = reached;
            if (footwork_.walks() && glm::dot(Vec3(*next - cell), Vec3(up_)) > 0 &&
                cell_at(at_) != cell) {
                at_ += Vec3(up_);
                creature_.step_lag += 1;
            }
        }
        return !held_up;
    }

    void go_round(int& searches) {
        if (creature_.ticks_to_search > 0 || searches == 0) return;
        --searches;
        creature_.ticks_to_search = ticks_between_searches;
        const Vec3 goal = at_ + glm::clamp(creature_.goal, -64.0, 64.0);
        creature_.legs.clear();
        // A leg is counted from where it is when the tick began.
        Vec3 last = creature_.at.offset;
        for (const Int3 cell : footwork_.find_way(cell_at(at_), cell_at(goal)))
            creature_.legs.push_back(centre_of(cell) - std::exchange(last, centre_of(cell)));
        if (creature_.legs.empty()) creature_.pace = 0;
    }

    void fall(bool into_water) {
        const Int3 cell = cell_at(at_);
        const double over_floor = glm::dot(at_ - centre_of(cell), Vec3(up_));
        const Stuff below = cells_[cell - up_];
        const bool held = below == Stuff::wall || (below == Stuff::liquid && !into_water);
        creature_.falling =
            std::min(creature_.falling + creature_gravity / ticks_per_second, fastest_drop);
        double drop = std::min(creature_.falling / ticks_per_second, over_floor + 1);
        if (held && drop >= over_floor) {
            drop = std::max(over_floor, -0.05);
            creature_.falling = 0;
        }
        at_ -= Vec3(up_) * drop;
    }

    Creature& creature_;
    const content::CreatureKind& kind_;
    CellReader cells_;
    Footwork footwork_;
    Int3 up_;
    Vec3 at_;
};

}  // namespace

void move_creature(Life& life, Creature& creature, int& searches) {
    creature.step_lag *= 0.8;
    const double lag = creature.step_lag;
    const Vec3 moved = Walk(life, creature).tick(searches);
    creature.last_movement = moved - Vec3(normal_of(creature.up)) * (creature.step_lag - lag);
    if (moved == Vec3(0)) return;
    creature.stride += creature.speed / ticks_per_second;
    creature.goal -= moved;
    creature.home -= moved;
    if (!creature.legs.empty()) creature.legs.front() -= moved;
    if (creature.at.move(moved)) life.locate(creature);
}

void set_goal(Creature& creature, Vec3 goal, double pace) {
    if (glm::dot(goal, creature.goal) <= 0.5 * glm::length(goal) * glm::length(creature.goal))
        creature.legs.clear();
    creature.goal = goal;
    creature.pace = pace;
    creature.quarry = 0;
}

}  // namespace inward::sim
