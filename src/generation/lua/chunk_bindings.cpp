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

void push_chunk_object(lua_State* lua, Canvas& canvas, const content::AlgorithmVersions& versions) {
    const NativeAlgorithms& all = native_algorithms();
    push_object(lua, &canvas, [&] {
        for (const auto* const methods : {&all.brushes, &all.noise, &all.random})
            methods->select(versions)(lua);
        all.sculptures.select(versions).define(lua);
    });
}

}  // namespace inward::generation
