#include "chunk_bindings.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"
#include "method.hpp"

namespace inward::generation {
namespace {

/// With no arguments a fraction; with two, a whole number between them.
int draw(lua_State* lua, Random& random, int first_argument) {
    if (lua_isnoneornil(lua, first_argument)) {
        lua_pushnumber(lua, random.fraction());
        return 1;
    }
    const double low = luaL_checknumber(lua, first_argument);
    const double high = luaL_checknumber(lua, first_argument + 1);
    if (!(-largest_number <= low && low <= high && high <= largest_number)) {
        fail("a random range runs from low to high, within a million of zero");
    }
    lua_pushinteger(lua, random.between(static_cast<int>(low), static_cast<int>(high)));
    return 1;
}

namespace method {

int set(lua_State* lua) {
    Method call(lua, small_call_work);
    const Int3 cell = call.cell();
    const brush::Paint paint = call.paint();
    if (inside_chunk(cell) && (!paint.only || call.blocks()[Step(cell)] == *paint.only)) {
        call.blocks().set(Step(cell), paint.block);
    }
    return 0;
}

int get(lua_State* lua) {
    Method call(lua, small_call_work);
    const Int3 cell = call.cell();
    return call.give(inside_chunk(cell) ? std::optional(call.canvas().blocks()[Step(cell)])
                                        : std::nullopt);
}

int top(lua_State* lua) {
    Method call(lua, small_call_work);
    const int x = call.whole(0, chunk_side - 1);
    const int z = call.whole(0, chunk_side - 1);
    int y = chunk_side - 1;
    while (y >= 0 && call.canvas().blocks()[Step(x, y, z)] == air_cell) --y;
    return call.give(static_cast<double>(y));
}

int fill(lua_State* lua) {
    Method call(lua, bulk_call_work);
    const brush::Paint paint = call.paint();
    if (paint.only) {
        brush::box(call.blocks(), Int3(0), Int3(chunk_side - 1), paint);
    } else {
        call.blocks() = Blocks(paint.block);
    }
    return 0;
}

int box(lua_State* lua) {
    Method call(lua, small_call_work);
    const Int3 corner = call.cell();
    const Int3 opposite_corner = call.cell();
    charge_for_span(lua, corner, opposite_corner, 0);
    brush::box(call.blocks(), corner, opposite_corner, call.paint());
    return 0;
}

template <bool HasTwoEnds>
int line(lua_State* lua) {
    Method call(lua, small_call_work);
    const Vec3 from = call.point();
    const Vec3 to = HasTwoEnds ? call.point() : from;
    const double radius = call.number(0);
    charge_for_span(lua, from, to, radius);
    brush::line(call.blocks(), from, to, radius, call.paint());
    return 0;
}

int scatter(lua_State* lua) {
    Method call(lua, bulk_call_work);
    const double chance = call.number(0, 1);
    brush::scatter(call.blocks(), chance, call.canvas().random(), call.paint());
    return 0;
}

int noise(lua_State* lua) {
    Method call(lua, bulk_call_work);
    const SeamlessNoise field = call.noise();
    const double low = call.number();
    const double high = call.number();
    brush::noise(call.blocks(), field, low, high, call.paint());
    return 0;
}

int noise_at(lua_State* lua) {
    Method call(lua, small_call_work);
    const SeamlessNoise field = call.noise();
    const Int3 cell = call.cell();
    if (!inside_chunk(cell)) fail("noise_at takes a cell inside the chunk, 0 to 15");
    return call.give(static_cast<double>(field.at(Step(cell))));
}

int sprout(lua_State* lua) {
    Method call(lua, bulk_call_work);
    const double chance = call.number(0, 1);
    const Cell ground = call.block();
    brush::sprout(call.blocks(), ground, chance, call.canvas().random(), {call.block(), air_cell});
    return 0;
}

int coat(lua_State* lua) {
    Method call(lua, bulk_call_work);
    const int depth = call.whole(0, chunk_side);
    const Cell cover = call.block();
    const Cell above = call.canvas().neighbour({0, 1, 0});
    brush::coat(call.blocks(), cover, above, depth, call.paint());
    return 0;
}

int maze(lua_State* lua) {
    Method call(lua, bulk_call_work);
    brush::maze(call.blocks(), call.canvas().random(), call.paint());
    return 0;
}

int erode(lua_State* lua) {
    Method call(lua, 4 * bulk_call_work);
    const SeamlessNoise field = call.noise();
    const double least = call.number(-brush::deepest_erosion, brush::deepest_erosion);
    const double most = call.number(0, brush::deepest_erosion);
    // The brush reads the neighbours itself. A trace shows those that matter most.
    for (int face = 0; face < face_count; ++face) call.canvas().exposed(normal_of(face));
    brush::erode(call.blocks(), call.canvas().surroundings().neighbours, call.canvas().catalog(),
                 field, least, most);
    return 0;
}

int block(lua_State* lua) {
    const Method call(lua, small_call_work);
    return call.give(call.canvas().own_block());
}

int placed(lua_State* lua) {
    const Method call(lua, small_call_work);
    return call.give(call.canvas().surroundings().placed);
}

int neighbour(lua_State* lua) {
    Method call(lua, small_call_work);
    return call.give(call.canvas().neighbour(call.offset(neighbourhood_radius)));
}

int exposed(lua_State* lua) {
    Method call(lua, small_call_work);
    return call.give(call.canvas().exposed(call.offset(neighbourhood_radius)));
}

int ancestor(lua_State* lua) {
    Method call(lua, small_call_work);
    return call.give(call.canvas().ancestor(call.whole(1, known_ancestors) - 1));
}

int realm(lua_State* lua) {
    const Method call(lua, small_call_work);
    const std::optional<RealmPlace>& place = call.canvas().realm();
    if (!place) return 0;
    const Cell realm_block = call.canvas().surroundings().realm_block(*place);
    give_text(lua, call.canvas().catalog().landscape_in(realm_block.type)->name);
    for (int axis = 0; axis < 3; ++axis) lua_pushinteger(lua, place->corner[axis]);
    return 4;
}

int random(lua_State* lua) {
    return draw(lua, Method(lua, small_call_work).canvas().random(), 2);
}

int draw_shared(lua_State* lua) {
    return draw(lua, *static_cast<Random*>(lua_touserdata(lua, lua_upvalueindex(1))), 1);
}

int shared(lua_State* lua) {
    Method call(lua, small_call_work);
    const Int3 side = call.offset(1);
    const Int3 size = glm::abs(side);
    if (size.x + size.y + size.z != 1)
        fail("shared takes the direction of one face, such as 1, 0, 0");
    // A face belongs to the chunk on its positive side.
    const Int3 owner = glm::max(side, 0);
    const std::uint64_t seed =
        call.canvas().surroundings().corners[corner_index(owner.x, owner.y, owner.z)];
    new (lua_newuserdata(lua, sizeof(Random)))
        Random(scramble(seed + corner_index(size.x, size.y, size.z)));
    lua_pushcclosure(lua, guarded<draw_shared>, 1);
    return 1;
}

}  // namespace method

constexpr auto brush_methods = std::to_array<luaL_Reg>({
    {"set", guarded<method::set>},
    {"get", guarded<method::get>},
    {"top", guarded<method::top>},
    {"fill", guarded<method::fill>},
    {"box", guarded<method::box>},
    {"sphere", guarded<method::line<false>>},
    {"line", guarded<method::line<true>>},
    {"scatter", guarded<method::scatter>},
    {"sprout", guarded<method::sprout>},
    {"coat", guarded<method::coat>},
    {"maze", guarded<method::maze>},
    {"erode", guarded<method::erode>},
    {"block", guarded<method::block>},
    {"placed", guarded<method::placed>},
    {"neighbour", guarded<method::neighbour>},
    {"exposed", guarded<method::exposed>},
    {"ancestor", guarded<method::ancestor>},
    {"realm", guarded<method::realm>},
});
constexpr auto noise_methods = std::to_array<luaL_Reg>(
    {{"noise", guarded<method::noise>}, {"noise_at", guarded<method::noise_at>}});
constexpr auto random_methods = std::to_array<luaL_Reg>(
    {{"random", guarded<method::random>}, {"shared", guarded<method::shared>}});

}  // namespace

void define_brush_methods(lua_State* lua) {
    define_methods(lua, brush_methods);
}

void define_noise_methods(lua_State* lua) {
    define_methods(lua, noise_methods);
}

void define_random_methods(lua_State* lua) {
    define_methods(lua, random_methods);
}

void Canvas::begin(const Surroundings& surroundings, ScriptTrace* trace) {
    surroundings_ = &surroundings;
    trace_ = trace;
    interior_ = {Blocks(air_cell), true};
    sculpture_.reset();
    random_ = chunk_stream(surroundings.seed);
}

void Canvas::begin_sculpture(int levels) {
    if (interior_.sculpture) fail("a chunk can be sculpted only once");
    interior_.blocks.compact();
    interior_.sculpture = sculpture_ =
        std::make_shared<Sculpture>(Sculpture{levels, random().bits(), interior_.blocks});
}

Sculpture& Canvas::sculpture() const {
    if (!sculpture_) fail("shapes can be added only inside the function that sculpt is given");
    return *sculpture_;
}

void Canvas::finish_sculpture() {
    interior_.blocks = native_algorithms()
                           .sculptures.select(versions_for(surroundings(), catalog_))
                           .paint(sculpture(), {}, catalog_);
    sculpture_.reset();
}

Blocks& Canvas::blocks_to_paint() {
    if (sculpture_) fail("paint whole cells before or after sculpt, and not inside it");
    return interior_.blocks;
}

Interior Canvas::finish() {
    interior_.blocks.compact();
    return std::move(interior_);
}

Cell Canvas::parse(std::string_view name) {
    constexpr std::size_t remembered = 32;
    for (const auto& [known, cell] : recent_names_) {
        if (known == name) return cell;
    }
    Cell cell;
    try {
        cell = catalog_.parse(name, edition_);
    } catch (const Error&) {
        // A script that tries a name and catches the error must go on failing after an upgrade or
        // an import, so the type of another edition is known only where it lies around.
        const std::optional<BlockId> type = type_around(lower_case(name.substr(0, name.find('#'))));
        if (!type) throw;
        return catalog_.parse_in_set(name, catalog_[*type].set);
    }
    if (recent_names_.size() == remembered) recent_names_.clear();
    recent_names_.emplace_back(name, cell);
    return cell;
}

std::optional<BlockId> Canvas::type_around(std::string_view name) {
    for (const Cell cell : surroundings().neighbours.values) {
        if (catalog_[cell].name == name) return cell.type;
    }
    for (const std::optional<Cell>& cell : surroundings().ancestors) {
        if (cell && catalog_[*cell].name == name) return cell->type;
    }
    return std::nullopt;
}

const Surroundings& Canvas::surroundings() {
    interior_.same_everywhere = false;
    return *surroundings_;
}

Random& Canvas::random() {
    interior_.same_everywhere = false;
    if (trace_ != nullptr && trace_->draws.size() < ScriptTrace::most_draws)
        trace_->draws.push_back(stream_position(surroundings_->seed, random_));
    return random_;
}

Cell Canvas::own_block() const {
    if (trace_ != nullptr) trace_->own_block = true;
    return surroundings_->block();
}

Cell Canvas::neighbour(Int3 offset) {
    if (trace_ != nullptr) trace_->neighbours.set(Neighbourhood::index(offset));
    return surroundings().neighbours[offset];
}

bool Canvas::exposed(Int3 offset) {
    if (trace_ != nullptr) trace_->exposed.set(Neighbourhood::index(offset));
    return catalog_[surroundings().neighbours[offset]].fluid();
}

std::optional<Cell> Canvas::ancestor(int nth) {
    if (trace_ != nullptr) trace_->ancestors.set(nth);
    return surroundings().ancestors[nth];
}

const std::optional<RealmPlace>& Canvas::realm() {
    if (trace_ != nullptr) trace_->realm = true;
    return surroundings().realm;
}

void push_chunk_object(lua_State* lua, Canvas& canvas, const content::AlgorithmVersions& versions) {
    const NativeAlgorithms& all = native_algorithms();
    push_object(lua, &canvas, [&] {
        for (const auto* const methods : {&all.brushes, &all.noise, &all.random})
            methods->select(versions)(lua);
        all.sculptures.select(versions).define(lua);
    });
}

}  // namespace inward::generation
