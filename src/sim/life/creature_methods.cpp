// What a script can do with a creature, or with the player. docs/creatures.md describes each.
#include "creatures.hpp"
#include "hook_run.hpp"
#include "wayfinding.hpp"

namespace inward::sim {
namespace {
namespace creature_library {

using generation::MethodCall;

constexpr double farthest_sense = 64;
/// One is larger than another from this many times its size, and beneath notice from that many.
constexpr double larger_by = 1.25;
constexpr double unnoticed_by = 40;

Creature* creature_at(Life& life, int index) {
    return index > 0 ? &life.state.creatures[index - 1] : nullptr;
}

/// Whoever a method is called on. Its lengths are in the blocks of that one's own level.
struct Self {
    explicit Self(MethodCall& of) : call(of), run(HookRun::of(of)) { life.frame(); }

    /// An Error for the player.
    Creature& own() const {
        if (creature == nullptr) fail("only a creature can do that, and not the player");
        return *creature;
    }
    Being being() const { return {life, creature}; }
    double scale() const { return creature != nullptr ? creature->chunk_place.scale : 1; }
    const world::Position& position() const {
        return creature != nullptr ? creature->at : life.player().eye;
    }
    /// To the next argument.
    Vec3 way_to_other() const {
        return (Being(life, creature_at(life, call.handle(creature_handle))).place -
                being().place) /
               scale();
    }
    double pace(double usual) const { return call.has_more() ? call.number(0, 3) : usual; }

    void go(Vec3 goal, double at_pace, std::uint32_t quarry = 0) const {
        run.change_later([&all = life.state.creatures, index = &own() - life.state.creatures.data(),
                          goal, at_pace, quarry] {
            set_goal(all[index], goal, at_pace);
            all[index].quarry = quarry;
        });
    }

    /// Somewhere about, and back toward its home if it has strayed.
    Vec3 stroll(double range) const {
        const Creature& one = own();
        Random random(scramble(life.state.calls) ^ one.number);
        const Vec3 up(normal_of(one.up));
        Vec3 way = Vec3{random.fraction(), random.fraction(), random.fraction()} * 2.0 - 1.0;
        way -= up * (0.7 * glm::dot(way, up));
        way += one.heading * 0.4 + one.home * (glm::length(one.home) / (4 * range * range));
        if (life.kind_of(one).gait == content::CreatureKind::Gait::fly) way += up * lift(range);
        return glm::length(way) > 1e-3 ? glm::normalize(way) * range : way;
    }

    /// What keeps a flier about half its range over the ground.
    double lift(double range) const {
        CellReader cells(life.world, *own().at.chunk);
        int clear = 0;
        while (clear < range &&
               cells[cell_at(own().at.offset) - normal_of(own().up) * (clear + 1)] == Stuff::air)
            ++clear;
        return 0.7 - 1.1 * clear / range;
    }

    MethodCall& call;
    HookRun& run;
    Life& life = run.life;
    Creature* creature = creature_at(life, call.self());
};

std::string_view team_of(const Life& life, const Creature* creature) {
    return creature != nullptr ? std::string_view(life.kind_of(*creature).team) : "player";
}

void nearest(MethodCall& call) {
    const Self self(call);
    const std::string_view sort = call.text();
    const Being own = self.being();
    const double range = call.number(0, farthest_sense) * self.scale();
    const std::string_view team = team_of(self.life, self.creature);
    double least = range * range;
    std::optional<generation::HookHandle> found;
    const auto consider = [&](const Creature* other, Vec3 place) {
        const double squared = glm::dot(place - own.place, place - own.place);
        if (squared > least || other == self.creature) return;
        const double times = Being(self.life, other).size / own.size;
        const bool stranger = team.empty() || team_of(self.life, other) != team;
        const bool fits = sort == "larger" ? stranger && times >= larger_by
                          : sort == "smaller"
                              ? stranger && times * larger_by <= 1 && times * unnoticed_by > 1 &&
                                    (other == nullptr || other->birth != 0 || self.own().birth == 0)
                          : sort == "kin"
                              ? other != nullptr && other->kind == self.own().kind && times == 1
                              : sort == team_of(self.life, other);
        if (!fits) return;
        least = squared;
        found = other != nullptr ? handle_of(self.life, *other) : player_handle;
    };
    if (!self.life.character.vitals.dead()) consider(nullptr, Being(self.life, nullptr).place);
    for (const Creature& other : self.life.state.creatures) {
        if (other.near && other.health > 0) consider(&other, other.place());
    }
    if (found) call.give(*found);
}

void sees(MethodCall& call) {
    const Self self(call);
    const Vec3 way = self.way_to_other();
    const double distance = glm::length(way);
    CellReader cells(self.life.world, *self.position().chunk);
    bool clear = distance <= farthest_sense;
    // The last block may be the one that the other is in.
    for (int step = 1; clear && step < 2 * (distance - 1); ++step) {
        call.charge(2);
        clear =
            cells[cell_at(self.position().offset + way * (step / (2 * distance)))] != Stuff::wall;
    }
    call.give(clear);
}

void flock(MethodCall& call) {
    const Self self(call);
    const double range = call.number(1, farthest_sense);
    const Creature& own = self.own();
    Vec3 pull(0);
    int kin = 0;
    for (const Creature& other : self.life.state.creatures) {
        if (other.kind != own.kind || &other == &own || !other.near || other.health == 0 ||
            other.chunk_place.scale != self.scale())
            continue;
        const Vec3 way = (other.place() - own.place()) / self.scale();
        const double squared = glm::dot(way, way);
        if (squared > range * range) continue;
        // Reynolds's three rules: keep together, keep alike, and keep apart.
        const double room = self.life.kind_of(own).size * 1.5;
        pull += way / range + other.heading - way * (2 * room / (squared + 0.1));
        ++kin;
    }
    const Vec3 way = self.stroll(range) + (kin > 0 ? pull * (2 * range / kin) : Vec3(0));
    self.go(way * (range / std::max(glm::length(way), 1.0)), self.pace(0.7));
}

void chase(MethodCall& call) {
    const Self self(call);
    const Creature* const other = creature_at(self.life, call.handle(creature_handle));
    const Vec3 way = (Being(self.life, other).place - self.being().place) / self.scale();
    self.go(way, self.pace(1), other != nullptr ? other->number : player_number);
}

void flee(MethodCall& call) {
    constexpr double flight = 8;
    const Self self(call);
    const Vec3 way = self.way_to_other();
    const bool flies = self.life.kind_of(self.own()).gait == content::CreatureKind::Gait::fly;
    const Vec3 away = glm::length(way) > 1e-6 ? -glm::normalize(way) : self.own().heading;
    self.go((away + Vec3(normal_of(self.own().up)) * (flies ? 0.7 : 0)) * flight, self.pace(1));
}

void go_to(MethodCall& call) {
    const Self self(call);
    const CellRef ref = CellRef::from(call.handle(block_handle));
    const std::optional<ChunkPlace> place =
        self.life.frame().locate(*self.run.draft.chunk_node(ref));
    if (place)
        self.go(((*place)(centre_of(ref.step.xyz())) - self.being().place) / self.scale(),
                self.pace(0.7));
}

void rest(MethodCall& call) {
    constexpr double highest_flight = 32;
    const Self self(call);
    const bool lands = self.life.kind_of(self.own()).gait == content::CreatureKind::Gait::fly;
    CellReader cells(self.life.world, *self.own().at.chunk);
    const Int3 down = -normal_of(self.own().up);
    Int3 perch = cell_at(self.own().at.offset);
    for (int drop = 0; lands && drop < highest_flight && cells[perch + down] == Stuff::air; ++drop)
        perch += down;
    self.go(lands ? centre_of(perch) + Vec3(down) * 0.25 - self.own().at.offset : Vec3(0),
            lands ? 0.5 : 0);
}

void hurt(MethodCall& call) {
    const Self self(call);
    const int points = call.whole(0, 1000);
    const std::string how = call.has_more() ? shown_text(call.text()) : "You were hurt";
    self.run.change_later([&life = self.life, index = call.self(), points, how] {
        Creature* const creature = creature_at(life, index);
        if (creature == nullptr) return life.harm_player(points, how);
        // What the player keeps is the player's to lose.
        creature->health = std::max(creature->health - points,
                                    creature->birth == 0 ? std::min(creature->health, 1) : 0);
        creature->ticks_hurt = ticks_of_a_hurt;
        if (creature->health == 0)
            life.burst({creature->at, life.catalog[life.kind_of(*creature).block].colour, 14});
    });
}

void set_state(MethodCall& call) {
    const Self self(call);
    self.run.change_now(self.own().data) = kept_table(call);
}

void block(MethodCall& call) {
    const Self self(call);
    const Vec3 down = self.creature != nullptr
                          ? Vec3(0)
                          : self.life.player().upward() * (0.6 * self.being().size);
    Draft& draft = self.run.draft;
    const std::optional<CellRef> ref = draft.beside(draft.at(*self.position().chunk, Step(0)),
                                                    cell_at(self.position().offset - down));
    if (ref) call.give(handle_of(*ref));
}

constexpr auto methods = std::to_array<generation::HandleMethod>({
    {"kind",
     [](MethodCall& call) {
         const Self self(call);
         call.give(self.creature != nullptr
                       ? std::string_view(self.life.kind_of(*self.creature).name)
                       : "player");
     }},
    {"team",
     [](MethodCall& call) {
         const Self self(call);
         call.give(team_of(self.life, self.creature));
     }},
    {"size", [](MethodCall& call) { call.give(Self(call).being().size); }},
    {"health",
     [](MethodCall& call) {
         const Self self(call);
         call.give(static_cast<double>(
             self.creature != nullptr ? self.creature->health : self.life.character.vitals.health));
     }},
    {"wounded", [](MethodCall& call) { call.give(Self(call).own().ticks_hurt > 0); }},
    {"busy",
     [](MethodCall& call) {
         const Creature& own = Self(call).own();
         call.give(own.pace > 0 && own.speed > 0);
     }},
    {"chasing", [](MethodCall& call) { call.give(Self(call).own().quarry != 0); }},
    {"distance", [](MethodCall& call) { call.give(glm::length(Self(call).way_to_other())); }},
    {"wander",
     [](MethodCall& call) {
         const Self self(call);
         const Vec3 goal = self.stroll(call.number(1, farthest_sense));
         self.go(goal, self.pace(0.4));
     }},
    {"remove",
     [](MethodCall& call) {
         const Self self(call);
         self.run.change_now(self.own().health) = 0;
     }},
    {"state", [](MethodCall& call) { call.give(generation::TableText{Self(call).own().data}); }},
    {"set_state", set_state},
    {"nearest", nearest},
    {"sees", sees},
    {"flock", flock},
    {"chase", chase},
    {"flee", flee},
    {"go_to", go_to},
    {"rest", rest},
    {"hurt", hurt},
    {"block", block},
});

}  // namespace creature_library
}  // namespace

std::span<const generation::HandleMethod> creature_methods() {
    return creature_library::methods;
}

}  // namespace inward::sim
