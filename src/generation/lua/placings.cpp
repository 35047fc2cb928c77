// Reads what `place_structures` and `place_structures_wide` return.
#include "generator_run.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::generation {
namespace {

constexpr int most_placings = 1 << 16;
constexpr int widest_line = 128;

/// The items of the list on top of the stack.
class PlacingReader {
public:
    explicit PlacingReader(lua_State* lua)
        : lua_(lua),
          run_(GeneratorRun::of(lua)),
          landscape_(*run_.landscape),
          base_(lua_gettop(lua)) {
        constexpr int most_items = 6;
        if (!lua_istable(lua, base_)) fail("expected a list, not a ", luaL_typename(lua, base_));
        for (int item = 1; item <= most_items; ++item) lua_rawgeti(lua, base_, item);
    }

    Placing read(Int3 origin) const {
        if (lua_type(lua_, base_ + 1) != LUA_TSTRING)
            fail("it must begin with a structure's name, ':line' or ':block'");
        const std::string_view name = text_argument(lua_, base_ + 1);
        return name == ":line" ? line() : name == ":block" ? block() : structure(name, origin);
    }

private:
    int whole(int item, int otherwise) const {
        if (!lua_isnil(lua_, base_ + item) && lua_isnumber(lua_, base_ + item) == 0)
            fail("its item ", item, " is not a number");
        return static_cast<int>(whole_argument(lua_, base_ + item, otherwise));
    }

    Int3 point(int item) const {
        return point_argument(lua_, base_ + item, !landscape_.full_precision);
    }

    /// By its number, or by its name.
    Cell cell(int item) const {
        if (lua_type(lua_, base_ + item) == LUA_TSTRING)
            return run_.catalog.parse(text_argument(lua_, base_ + item), run_.edition);
        if (lua_type(lua_, base_ + item) != LUA_TNUMBER)
            fail("its item ", item, " is not a block's number");
        const double number = lua_tonumber(lua_, base_ + item);
        const std::optional<BlockId> type = run_.catalog.numbered(number, run_.edition);
        if (!type) fail("unknown block: none has the number ", number);
        return {*type};
    }

    /// For the blocks that it may set in one column.
    void charge_for_box(glm::dvec3 size) const {
        size = glm::min(size, glm::dvec3(chunk_side, content::landscape_height, chunk_side));
        charge(lua_, static_cast<std::int64_t>(size.x * size.y * size.z));
    }

    Placing structure(std::string_view name, Int3 origin) const {
        const std::optional<std::size_t> found = landscape_.find_structure(name);
        if (!found) fail("structures.toml has no structure ", quote(name));
        Placing placing;
        placing.structure = *found;
        // Anything farther is out of every column's reach.
        placing.from = origin + glm::clamp(point(2), -(1 << 16), 1 << 16);
        placing.turns = whole(3, 0) & 3;
        placing.priority = whole(4, 1);
        charge_for_box(landscape_.structures[*found].fragment.size());
        return placing;
    }

    Placing line() const {
        Placing placing;
        placing.kind = Placing::Kind::line;
        placing.block = cell(2);
        placing.from = point(3);
        placing.to = point(4);
        placing.radius = whole(5, -1);
        if (placing.radius < 0 || placing.radius > widest_line)
            fail("a line's radius is from 0 to ", widest_line);
        placing.priority = whole(6, 0);
        charge_for_box(glm::abs(Vec3(placing.to) - Vec3(placing.from)) +
                       (2.0 * placing.radius + 1));
        return placing;
    }

    Placing block() const {
        Placing placing;
        placing.kind = Placing::Kind::block;
        placing.block = cell(2);
        placing.from = point(3);
        placing.turns = whole(4, 0) & 3;
        placing.priority = whole(5, 0);
        charge_for_box(run_.catalog[placing.block].shape.size);
        return placing;
    }

    lua_State* lua_;
    const GeneratorRun& run_;
    const content::Landscape& landscape_;
    int base_;
};

}  // namespace

std::vector<Placing> read_placings(lua_State* lua, Int3 origin) {
    const int list = lua_gettop(lua);
    if (lua_isnil(lua, list)) return {};
    if (!lua_istable(lua, list))
        fail("it must return a list of placements, not a ", luaL_typename(lua, list));
    const int count = length_of(lua, list);
    if (count > most_placings) fail("over the limit of ", most_placings, " placements");
    std::vector<Placing> placings;
    placings.reserve(count);
    for (int number = 1; number <= count; ++number) {
        lua_rawgeti(lua, list, number);
        try {
            placings.push_back(PlacingReader(lua).read(origin));
        } catch (const Error& error) {
            fail("placement ", number, ": ", error.what());
        }
        lua_settop(lua, list);
    }
    return placings;
}

}  // namespace inward::generation
