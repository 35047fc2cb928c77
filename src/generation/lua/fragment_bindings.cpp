// `generation`, and the fragments that it gives a script.
#include "generator_run.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::generation {
namespace {
namespace fragments {

constexpr HandleKind kind("VoxelFragment");

void charge_for(lua_State* lua, std::int64_t cells) {
    charge(lua, cells);
    charge_memory(lua, 2 * cells);
}

content::Fragment& self(lua_State* lua) {
    return GeneratorRun::of(lua).fragments[kind.check(lua, 1)];
}

int give(lua_State* lua, content::Fragment fragment) {
    std::deque<content::Fragment>& all = GeneratorRun::of(lua).fragments;
    all.push_back(std::move(fragment));
    return kind.push(lua, all.size() - 1);
}

Cell block_at(const GeneratorRun& run, Int3 at) {
    for (auto placed = run.placed.rbegin(); placed != run.placed.rend(); ++placed) {
        const glm::i64vec3 within = glm::i64vec3(at) - glm::i64vec3(placed->corner);
        if (glm::clamp(within, glm::i64vec3(0), glm::i64vec3(placed->fragment.size() - 1)) !=
            within)
            continue;
        if (const Cell cell = placed->fragment[Int3(within)]; cell != air_cell) return cell;
    }
    return run.workshop != nullptr && run.workshop->block_at ? run.workshop->block_at(at)
                                                             : air_cell;
}

int create(lua_State* lua) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    const Int3 first = point_argument(lua, 1);
    const Int3 second = point_argument(lua, 2);
    const Int3 corner = glm::min(first, second);
    const Int3 size = glm::max(first, second) - corner + 1;
    const Int3 paid = glm::min(size, content::max_fragment_side);
    charge_for(lua, std::int64_t{paid.x} * paid.y * paid.z * (1 + std::ssize(run.placed)));
    const content::Fragment fragment(size, [&](Int3 at) { return block_at(run, corner + at); });
    return give(lua, lua_toboolean(lua, 3) != 0 ? fragment.cropped() : fragment);
}

int load(lua_State* lua) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    const std::string_view path = text_argument(lua, 1);
    const std::string bytes = run.read_existing(lua, path);
    std::optional<content::Fragment> fragment;
    try {
        fragment = content::decode_fragment(bytes, run.catalog, run.edition);
    } catch (const Error& error) {
        // At its most tightly packed, a byte is 1,000 more to read.
        charge(lua, std::ssize(bytes) * 100);
        fail(path, ": ", error.what());
    }
    charge_for(lua, fragment->volume() + std::ssize(bytes) * 100);
    return give(lua, std::move(*fragment));
}

int save(lua_State* lua) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    const content::Fragment& fragment = self(lua);
    charge_for(lua, fragment.volume());
    run.export_file(text_argument(lua, 2),
                    [&] { return content::encode_fragment(fragment, run.catalog); });
    return 0;
}

int crop(lua_State* lua) {
    content::Fragment& fragment = self(lua);
    charge_for(lua, fragment.volume());
    fragment = fragment.cropped();
    return 0;
}

int place(lua_State* lua) {
    GeneratorRun& run = GeneratorRun::of(lua);
    const content::Fragment& fragment = self(lua);
    const Int3 corner = point_argument(lua, 2);
    const content::Fragment::Turned turned(fragment, static_cast<int>(whole_argument(lua, 3, 0)),
                                           run.catalog);
    charge_for(lua, fragment.volume() + 100);
    run.placed.push_back({turned.copy(), corner});
    return 0;
}

int property(lua_State* lua) {
    const Int3 size = self(lua).size();
    if (lua_type(lua, 2) != LUA_TSTRING || text_argument(lua, 2) != "size") return 0;
    charge_memory(lua, table_bytes);
    lua_createtable(lua, 3, 0);
    for (int axis = 0; axis < 3; ++axis) {
        lua_pushinteger(lua, size[axis]);
        lua_rawseti(lua, -2, axis + 1);
    }
    return 1;
}

int assign(lua_State* /*lua*/) {
    fail("a fragment has no field that can be set");
}

constexpr auto methods =
    std::to_array<luaL_Reg>({{"crop", metered<crop>}, {"place", metered<place>}});
constexpr auto functions = std::to_array<luaL_Reg>({
    {"create_fragment", metered<create>},
    {"load_fragment", metered<load>},
    {"save_fragment", metered<save>},
});

}  // namespace fragments
}  // namespace

void define_fragments(lua_State* lua) {
    fragments::kind.define(lua, fragments::methods, metered<fragments::property>,
                           metered<fragments::assign>);
    define_table(lua, "generation", fragments::functions);
}

}  // namespace inward::generation
