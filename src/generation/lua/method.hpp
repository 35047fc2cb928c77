#pragma once

#include <cmath>

#include "chunk_bindings.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/lua/brushes.hpp"
#include "native.hpp"

namespace inward::generation {

/// What a call costs, in Lua instructions.
inline constexpr int small_call_work = 4;
inline constexpr int bulk_call_work = 1000;
inline constexpr double largest_number = 1e6;
inline constexpr std::size_t longest_usual_name = 64;

/// One call of a method. It reads the arguments in order.
class Method {
public:
    Method(lua_State* lua, int work)
        : lua_(lua), canvas_(*static_cast<Canvas*>(lua_touserdata(lua, lua_upvalueindex(1)))) {
        if (lua_isuserdata(lua, 1) == 0)
            fail("call a chunk's methods with a colon, as in chunk:fill");
        Blocks& painted = canvas_.blocks();
        if (painted.palette().size() > chunk_cells + chunk_cells / 2) painted.compact();
        charge(lua, work + std::ssize(painted.palette()) / 16);
    }

    Canvas& canvas() const { return canvas_; }
    Blocks& blocks() const { return canvas_.blocks_to_paint(); }
    bool has_more() const { return !lua_isnoneornil(lua_, next_); }

    double number(double low = -largest_number, double high = largest_number) {
        const double value = luaL_checknumber(lua_, next_);
        if (!(value >= low && value <= high)) {
            luaL_argerror(lua_, next_, concat("expected ", low, " to ", high).c_str());
        }
        ++next_;
        return value;
    }
    int whole(double low = -largest_number, double high = largest_number) {
        return static_cast<int>(std::floor(number(low, high)));
    }
    // Braces, because only they fix the order of evaluation.
    Vec3 point() { return Vec3{number(), number(), number()}; }
    Int3 cell() { return cell_at(point()); }
    Int3 offset(int reach) {
        return Int3{whole(-reach, reach), whole(-reach, reach), whole(-reach, reach)};
    }

    Cell block() {
        std::size_t length = 0;
        const char* const name = luaL_checklstring(lua_, next_++, &length);
        if (length > longest_usual_name) charge_for_reading(lua_, length);
        return canvas_.parse({name, length});
    }
    brush::Paint paint() {
        brush::Paint paint{block(), std::nullopt};
        if (has_more()) paint.only = block();
        return paint;
    }
    SeamlessNoise noise() {
        const int period = whole();
        if (!SeamlessNoise::valid_period(period)) fail("a noise's period is 2, 4, 8 or 16");
        return {canvas_.surroundings().corners, period, whole()};
    }

    int give(std::optional<Cell> cell) const {
        if (cell) {
            lua_pushstring(lua_, canvas_.catalog().name(*cell).c_str());
        } else {
            lua_pushnil(lua_);
        }
        return 1;
    }
    int give(double number) const {
        lua_pushnumber(lua_, number);
        return 1;
    }
    int give(bool truth) const {
        lua_pushboolean(lua_, static_cast<int>(truth));
        return 1;
    }

private:
    lua_State* lua_;
    Canvas& canvas_;
    int next_ = 2;
};

/// Shapes pay by the cells that they span, so that many small ones are affordable.
inline void charge_for_span(lua_State* lua, Vec3 from, Vec3 to, double margin) {
    const Vec3 size = glm::min(glm::abs(to - from) + 1.0 + 2 * margin, double{chunk_side});
    charge(lua, static_cast<int>(size.x * size.y * size.z) * bulk_call_work / chunk_cells);
}

/// Adds them to the table on top of the stack. Their Canvas lies just beneath it.
inline void define_methods(lua_State* lua, std::span<const luaL_Reg> methods) {
    for (const luaL_Reg& entry : methods) {
        lua_pushvalue(lua, -2);
        lua_pushcclosure(lua, entry.func, 1);
        lua_setfield(lua, -2, entry.name);
    }
}

/// Userdata with a hidden metatable has nowhere to keep anything from one run to the next.
template <class DefineMethods>
void push_object(lua_State* lua, void* canvas, DefineMethods&& define) {
    push_userdata(lua, 0);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, canvas);
    lua_newtable(lua);
    define();
    lua_remove(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}

}  // namespace inward::generation
