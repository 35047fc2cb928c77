// What a script can do with a block. docs/behaviours.md describes each.
#include "hook_run.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/collision.hpp"
#include "inward/sim/life/handling.hpp"
#include "inward/sim/life/yield.hpp"
#include "waking.hpp"

namespace inward::sim {
namespace {
namespace block_library {

using generation::MethodCall;

constexpr int farthest_beside = 64;
constexpr int longest_wait = 1 << 30;
constexpr int work_of_a_write = 60;

/// The block that a method is called on.
struct Self {
    explicit Self(MethodCall& of) : call(of), run(HookRun::of(of)), ref(CellRef::from(of.self())) {}

    Cell cell() const { return draft.cell(ref); }
    const content::BlockType& type() const { return life.catalog[cell()]; }
    world::Position centre() const { return {draft.chunk_node(ref), centre_of(ref.step.xyz())}; }

    Int3 offset(int reach) const {
        return run.axes(
            Int3{call.whole(-reach, reach), call.whole(-reach, reach), call.whole(-reach, reach)});
    }
    void give(std::optional<CellRef> other) const {
        call.charge(static_cast<int>(draft.pages() - pages) * work_of_a_page);
        if (other) call.give(handle_of(*other));
    }
    std::uint32_t variant() const { return static_cast<std::uint32_t>(call.number(0, UINT32_MAX)); }
    Cell named() const {
        Cell cell = life.catalog.parse(call.text());
        if (call.has_more()) cell.variant = variant();
        return cell.type == BlockId::air ? air_cell : cell;
    }

    /// So that mining it later gives no more than it would have.
    BlockState state_to_keep() const {
        BlockState state = BlockState::from(draft.state(ref));
        if (!draft.placed(ref) && !type().fluid() &&
            is_barren(life.world, *draft.chunk_node(ref), {ref.step, false, 0, {}}))
            state.yield = BlockState::Yield::nothing;
        return state;
    }

    void write(CellRef at, const Draft::Write& write, std::string state,
               bool quietly = false) const {
        run.expect_changes_allowed();
        call.charge(work_of_a_write);
        if (draft.chunk_node(at)->depth() >= max_depth)
            fail("this is the limit of ", max_depth, " levels");
        const Cell before = draft.cell(at);
        draft.write(at, write);
        draft.set_state(at, std::move(state));
        if (!quietly)
            run.change_later([&life = life, &draft = draft, at, before] {
                wake_around(life, draft, at, before);
            });
    }

    /// The same block in another cell.
    void change_to(Cell cell, Orientation turn, bool quietly) const {
        const Draft::Write* const earlier = draft.written(ref);
        Draft::Write next = earlier != nullptr ? *earlier : Draft::Write();
        next.cell = cell;
        if (next.keeps) next.keeps = turn * *next.keeps;
        BlockState state = state_to_keep();
        if (cell == air_cell && !state.items.empty())
            fail("a block that holds items cannot become air");
        write(ref, next, cell == air_cell ? "" : state.bytes(), quietly);
    }

    MethodCall& call;
    HookRun& run;
    CellRef ref;
    Life& life = run.life;
    Draft& draft = run.draft;
    std::size_t pages = draft.pages();
};

bool meets_player(Life& life, Draft& draft, CellRef ref) {
    const std::optional<ChunkPlace> place = life.frame().locate(*draft.chunk_node(ref));
    if (!place) return false;
    const Box body = box_of(life.player());
    const Vec3 corner(ref.step.xyz());
    return glm::all(glm::lessThan(glm::max((*place)(corner), body.low),
                                  glm::min((*place)(corner + 1.0), body.high)));
}

/// Nothing that the player has made or stored would go with it.
bool can_go(const Self& self, CellRef ref) {
    const Cell cell = self.draft.cell(ref);
    return cell != realm_cell && !self.draft.built(ref) &&
           BlockState::from(self.draft.state(ref)).items.empty();
}

void beside(MethodCall& call) {
    const Self self(call);
    self.give(self.draft.beside(self.ref, self.offset(farthest_beside)));
}

void inside(MethodCall& call) {
    const Self self(call);
    const Step own(Int3{call.whole(0, chunk_side - 1), call.whole(0, chunk_side - 1),
                        call.whole(0, chunk_side - 1)});
    self.give(self.draft.inside(self.ref, self.run.axes(own)));
}

void outside(MethodCall& call) {
    const Self self(call);
    self.give(self.draft.outside(self.ref));
}

void give_vector(MethodCall& call, Int3 vector) {
    for (int axis = 0; axis < 3; ++axis) call.give(static_cast<double>(vector[axis]));
}

void position(MethodCall& call) {
    const Self self(call);
    give_vector(call, self.run.axes.inverse()(self.ref.step).xyz());
}

void facing(MethodCall& call) {
    const Self self(call);
    const Int3 front = -self.type().shape.axes(self.cell().variant)[2];
    give_vector(call, self.run.axes.inverse()(self.draft.orientation(self.ref)(front)));
}

void find(MethodCall& call) {
    const Self self(call);
    const content::Catalog& catalog = self.life.catalog;
    const BlockId wanted = catalog.parse(call.text()).type;
    const Int3 face = call.has_more() ? self.offset(1) : Int3(0);
    const int page = self.draft.inside(self.ref, Step()).page;
    std::vector<generation::HookHandle> found;
    int looked_at = 0;
    for_each_cell(glm::max(face, 0) * (chunk_side - 1), (1 + glm::min(face, 0)) * (chunk_side - 1),
                  [&](Int3 cell) {
                      ++looked_at;
                      if (catalog[self.draft.cell({page, Step(cell)})].namesake == wanted)
                          found.push_back(handle_of({page, Step(cell)}));
                  });
    // The root's order would tell a script how its block lies.
    std::ranges::sort(found, {}, [&](generation::HookHandle one) {
        return self.run.axes.inverse()(CellRef::from(one.index).step);
    });
    call.charge(looked_at / 4);
    self.give(std::nullopt);
    call.give_list(found);
}

void set(MethodCall& call) {
    const Self self(call);
    const Cell cell = self.named();
    const bool walls_in = self.life.catalog[cell].matter == content::Matter::solid &&
                          self.type().matter != content::Matter::solid &&
                          meets_player(self.life, self.draft, self.ref);
    const bool allowed = can_go(self, self.ref) && !walls_in;
    if (allowed && !self.type().fluid())
        self.run.change_later([&world = self.life.world] { world.forget_redo(); });
    if (allowed) self.write(self.ref, {cell}, "");
    call.give(allowed);
}

void become(MethodCall& call) {
    const Self self(call);
    const Cell former = self.cell();
    const Cell cell = self.named();
    if (former.type < BlockId::first_from_packs && former != air_cell)
        fail(self.type().name, " cannot become another block");
    self.change_to(cell, {}, false);
    if (!call.has_more()) return;
    const Update update{self.draft.chunk_node(self.ref), self.ref.step, Update::Kind::revert,
                        cell.type, former};
    self.run.change_later([&state = self.life.state, update, ticks = call.whole(1, longest_wait)] {
        state.updates.add(update, state.now + ticks);
    });
}

void show(MethodCall& call) {
    const Self self(call);
    const Cell cell{self.cell().type, self.variant()};
    if (cell == self.cell() || cell.type < BlockId::first_from_packs) return;
    Orientation turn;
    if (call.flag()) {
        // Its own x and z change places. In a block that is turned by a quarter, so do their signs.
        const Orientation swap((self.cell().variant & 1) == 0 ? 5 * 8 : 5 * 8 + 5);
        const Orientation lying = self.draft.orientation(self.ref);
        turn = lying * swap * lying.inverse();
    }
    self.change_to(cell, turn, true);
}

void move_to(MethodCall& call) {
    const Self self(call);
    const CellRef to = CellRef::from(call.handle(block_handle));
    Draft& draft = self.draft;
    if (draft.chunk_node(to)->depth() != draft.chunk_node(self.ref)->depth())
        fail("a block can move only on its own level");
    const bool allowed = to != self.ref && self.cell() != realm_cell && draft.is_fluid(to) &&
                         can_go(self, to) && !meets_player(self.life, draft, to) &&
                         !self.life.player().eye.chunk->is_within(*draft.node(self.ref));
    call.give(allowed);
    if (!allowed) return;
    const Draft::Write* const earlier = draft.written(self.ref);
    const std::optional<CellRef> from =
        earlier != nullptr && !earlier->keeps ? earlier->from : self.ref;
    if (draft.built(self.ref)) {
        self.run.change_later(
            [&life = self.life, left = draft.node(self.ref), come = draft.node(to)] {
                life.character.move_bookmarks([&](Bookmark& bookmark) {
                    return bookmark.follow_move(*left, *come, life.world);
                });
            });
    }
    self.write(to, {self.cell(), std::nullopt, from}, self.state_to_keep().bytes());
    self.write(self.ref, {air_cell, std::nullopt}, "");
}

void state(MethodCall& call) {
    const Self self(call);
    call.give(generation::TableText{BlockState::from(self.draft.state(self.ref)).data});
}

void set_state(MethodCall& call) {
    const Self self(call);
    self.run.expect_changes_allowed();
    BlockState state = BlockState::from(self.draft.state(self.ref));
    state.data = kept_table(call);
    call.charge(work_of_a_write);
    self.draft.set_state(self.ref, state.bytes());
}

void after(MethodCall& call) {
    const Self self(call);
    const Update update{self.draft.chunk_node(self.ref), self.ref.step, Update::Kind::tick,
                        self.cell().type};
    self.run.change_later([&state = self.life.state, update, ticks = call.whole(1, longest_wait)] {
        state.updates.add(update, state.now + ticks);
    });
}

void wake_up(MethodCall& call) {
    const Self self(call);
    self.run.change_later([&run = self.run, ref = self.ref] { wake(run.life, run.draft, ref); });
}

void calm(MethodCall& call) {
    const Self self(call);
    self.run.change_later([&run = self.run, ref = self.ref] {
        run.life.state.updates.cancel(*run.draft.chunk_node(ref), ref.step,
                                      Update::Kind::neighbour);
    });
}

void sound(MethodCall& call) {
    using Kind = PlayEvent::Kind;
    static const std::map<std::string_view, Kind> kinds{
        {"break", Kind::breaking},  {"chime", Kind::craft},   {"click", Kind::click},
        {"fanfare", Kind::arrival}, {"knock", Kind::placing}, {"note", Kind::note},
        {"splash", Kind::splash},   {"thud", Kind::landing}};
    const Self self(call);
    const auto kind = kinds.find(call.text());
    if (kind == kinds.end())
        fail("the sounds are break, chime, click, fanfare, knock, note, splash and thud");
    const PlayEvent event{kind->second, self.cell(), call.has_more() ? call.number(-36, 36) : 0};
    self.run.show_later([&life = self.life, at = self.centre(), event] { life.sound(at, event); });
}

void particles(MethodCall& call) {
    const Self self(call);
    const std::string_view text = call.text();
    const std::optional<content::Colour> colour = content::parse_colour(text);
    if (!colour) fail("expected a colour such as \"#80c040\", not ", quote(text));
    const Burst burst{self.centre(), *colour, call.has_more() ? call.whole(1, 200) : 12, true};
    self.run.show_later([&life = self.life, burst] { life.burst(burst); });
}

void spawn(MethodCall& call) {
    const Self self(call);
    const std::string_view name = call.text();
    const std::optional<std::size_t> kind =
        self.life.catalog.conduct(self.life.catalog.parse(name).type).creature;
    if (!kind) fail(quote(name), " is no creature");
    call.charge(work_of_a_call);
    self.run.change_later([&life = self.life, kind = *kind, block = self.draft.node(self.ref)] {
        if (life.state.creatures.size() < max_awake_creatures)
            spawn_creature(life, kind, *block).barren = true;
    });
}

void creatures(MethodCall& call) {
    const Self self(call);
    const double range = call.number(0, farthest_beside);
    const std::optional<ChunkPlace> place =
        self.life.frame().locate(*self.draft.chunk_node(self.ref));
    std::vector<generation::HookHandle> found;
    for (const Creature& creature : self.life.state.creatures) {
        if (place && creature.near && creature.health > 0 &&
            glm::distance(creature.place(), (*place)(self.centre().offset)) <= range * place->scale)
            found.push_back(handle_of(self.life, creature));
    }
    call.charge(static_cast<int>(self.life.state.creatures.size()));
    call.give_list(found);
}

constexpr auto methods = std::to_array<generation::HandleMethod>({
    {"name", [](MethodCall& call) { call.give(std::string_view(Self(call).type().name)); }},
    {"variant",
     [](MethodCall& call) { call.give(static_cast<double>(Self(call).cell().variant)); }},
    {"group",
     [](MethodCall& call) {
         const Self self(call);
         call.give(std::string_view(self.life.catalog.conduct(self.cell().type).group));
     }},
    {"solid",
     [](MethodCall& call) { call.give(Self(call).type().matter == content::Matter::solid); }},
    {"free",
     [](MethodCall& call) {
         const Self self(call);
         call.give(self.cell() == air_cell && !self.draft.built(self.ref));
     }},
    {"placed",
     [](MethodCall& call) {
         const Self self(call);
         call.give(self.draft.placed(self.ref));
     }},
    {"built",
     [](MethodCall& call) {
         const Self self(call);
         call.give(self.draft.built(self.ref));
     }},
    {"beside", beside},
    {"inside", inside},
    {"outside", outside},
    {"position", position},
    {"facing", facing},
    {"find", find},
    {"set", set},
    {"become", become},
    {"show", show},
    {"move_to", move_to},
    {"state", state},
    {"set_state", set_state},
    {"after", after},
    {"wake", wake_up},
    {"calm", calm},
    {"sound", sound},
    {"particles", particles},
    {"spawn", spawn},
    {"creatures", creatures},
});

}  // namespace block_library
}  // namespace

std::span<const generation::HandleMethod> block_methods() {
    return block_library::methods;
}

}  // namespace inward::sim
