// `Heightmap`, in a generator's script.
#include <algorithm>

#include "generator_run.hpp"
#include "inward/core/error.hpp"
#include "inward/core/maths.hpp"
#include "inward/generation/noise/map_noise.hpp"

namespace inward::generation {
namespace {
namespace heightmap {

constexpr HandleKind kind("Heightmap");
constexpr int widest = 4096;

/// In Lua instructions, for 16 dots.
constexpr int quick_work = 1;
constexpr int noise_work = 8;
constexpr int slow_work = 128;

void charge_for(lua_State* lua, const Heightmap& map, int work) {
    charge(lua, std::ssize(map.values()) * work / 16);
}

GeneratorRun::Map& self(lua_State* lua) {
    return GeneratorRun::of(lua).maps[kind.check(lua, 1)];
}

/// Pays for a map of that size, before it is made.
Int2 size_arguments(lua_State* lua, int index) {
    const std::int64_t width = whole_argument(lua, index);
    const std::int64_t height = whole_argument(lua, index + 1);
    if (std::min(width, height) < 1 || std::max(width, height) > widest)
        fail("a Heightmap is from 1 to ", widest, " dots a side, not ", width, "×", height);
    charge_memory(lua, width * height * std::int64_t{sizeof(float)});
    return {width, height};
}

const Heightmap& like(lua_State* lua, int index, const Heightmap& own) {
    const Heightmap& other = GeneratorRun::of(lua).maps[kind.check(lua, index)].dots;
    if (other.width() != own.width() || other.height() != own.height()) {
        fail("a map of the wrong size: this one is ", own.width(), "×", own.height(),
             ", and the other ", other.width(), "×", other.height());
    }
    return other;
}

float float_argument(lua_State* lua, int index) {
    return static_cast<float>(number_argument(lua, index));
}

/// A map, or one number for all its dots.
class Operand {
public:
    Operand(lua_State* lua, int index, const Heightmap& own) {
        if (lua_isnumber(lua, index) != 0) {
            number_ = float_argument(lua, index);
        } else {
            dots_ = like(lua, index, own).values().data();
        }
    }

    float operator[](std::size_t at) const { return dots_ != nullptr ? dots_[at] : number_; }

private:
    float number_ = 0;
    const float* dots_ = nullptr;
};

template <auto Function, int Work = quick_work>
int unary(lua_State* lua) {
    Heightmap& map = self(lua).dots;
    charge_for(lua, map, Work);
    for (float& value : map.values()) value = static_cast<float>(Function(value));
    return 0;
}

template <auto Function, int Work = quick_work>
int binary(lua_State* lua) {
    Heightmap& map = self(lua).dots;
    const Operand other(lua, 2, map);
    charge_for(lua, map, Work);
    const std::span<float> values = map.values();
    for (std::size_t at = 0; at < values.size(); ++at) values[at] = Function(values[at], other[at]);
    return 0;
}

float sum(float a, float b) {
    return a + b;
}
float difference(float a, float b) {
    return a - b;
}
float product(float a, float b) {
    return a * b;
}
float lesser(float a, float b) {
    return b < a ? b : a;
}
float greater(float a, float b) {
    return a < b ? b : a;
}
float magnitude(float a) {
    return std::abs(a);
}
float whole_below(float a) {
    return std::floor(a);
}
float whole_above(float a) {
    return std::ceil(a);
}
float nearest_whole(float a) {
    return std::round(a);
}

int mixin(lua_State* lua) {
    Heightmap& map = self(lua).dots;
    const Operand other(lua, 2, map);
    const Operand share(lua, 3, map);
    charge_for(lua, map, quick_work);
    const std::span<float> values = map.values();
    for (std::size_t at = 0; at < values.size(); ++at)
        values[at] = values[at] * (1 - share[at]) + other[at] * share[at];
    return 0;
}

template <MapNoise::Kind Kind>
int noise(lua_State* lua) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    GeneratorRun::Map& map = self(lua);
    MapNoise noise{Kind, map.noise_seed};
    luaL_checktype(lua, 2, LUA_TTABLE);
    for (int axis = 0; axis < 2; ++axis) {
        lua_rawgeti(lua, 2, axis + 1);
        if (lua_type(lua, -1) != LUA_TNUMBER) fail("a noise's offset is a list of two numbers");
        noise.offset[axis] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
    noise.scale = float_argument(lua, 3);
    noise.octaves = static_cast<int>(std::max<std::int64_t>(whole_argument(lua, 4, 1), 0));
    if (noise.octaves > max_octaves) fail("a noise has at most ", max_octaves, " octaves");
    if (!lua_isnoneornil(lua, 5)) noise.multiplier = float_argument(lua, 5);
    if (!lua_isnoneornil(lua, 6)) noise.shift_x = &like(lua, 6, map.dots);
    if (!lua_isnoneornil(lua, 7)) noise.shift_y = &like(lua, 7, map.dots);
    noise.stride = run.stride;
    noise.full_precision = run.landscape != nullptr && run.landscape->full_precision;
    if (noise.full_precision) {
        noise.seed = static_cast<std::int32_t>(
            scramble(scramble(static_cast<std::uint64_t>(run.seed)) + noise.seed));
    }
    charge_for(lua, map.dots, noise_work * (noise.octaves + 1));
    add_noise(noise, map.dots);
    return 0;
}

int resize(lua_State* lua) {
    Heightmap& map = self(lua).dots;
    const Int2 size = size_arguments(lua, 2);
    const std::string_view name = lua_isnoneornil(lua, 4) ? "" : text_argument(lua, 4);
    map = map.resized(size.x, size.y, parse_interpolation(name).value_or(Interpolation::nearest));
    charge_for(lua, map, slow_work);
    return 0;
}

int crop(lua_State* lua) {
    Heightmap& map = self(lua).dots;
    const std::int64_t x = whole_argument(lua, 2);
    const std::int64_t y = whole_argument(lua, 3);
    const Int2 size = size_arguments(lua, 4);
    if (x < 0 || y < 0 || x + size.x > map.width() || y + size.y > map.height())
        fail("the crop reaches outside the map, which is ", map.width(), "×", map.height());
    map = map.cropped(static_cast<int>(x), static_cast<int>(y), size.x, size.y);
    return 0;
}

/// As in VoxelCore, an x beyond the row reads on in the next.
int at(lua_State* lua) {
    const Heightmap& map = self(lua).dots;
    const std::int64_t x = whole_argument(lua, 2);
    const std::int64_t y = whole_argument(lua, 3);
    const std::int64_t index = y * map.width() + x;
    if (index < 0 || index >= std::ssize(map.values()))
        fail(x, ", ", y, " is outside the map, which is ", map.width(), "×", map.height());
    return give_number(lua, canonical(map.values()[index]));
}

int dump(lua_State* lua) {
    const Heightmap& map = self(lua).dots;
    charge_for(lua, map, slow_work);
    GeneratorRun::of(lua).export_file(text_argument(lua, 2), [&] {
        content::Image image{map.width(), map.height(), {}};
        for (const float value : map.values()) {
            const auto grey = static_cast<std::uint8_t>(
                value > -1 ? std::min(value * 0.5F + 0.5F, 1.0F) * 255 : 0);
            image.texels.push_back({grey, grey, grey, 255});
        }
        return content::encode_png(image);
    });
    return 0;
}

int property(lua_State* lua) {
    const Heightmap& map = self(lua).dots;
    const std::string_view key = lua_type(lua, 2) == LUA_TSTRING ? text_argument(lua, 2) : "";
    return key == "width"    ? give_number(lua, map.width())
           : key == "height" ? give_number(lua, map.height())
                             : 0;
}

int assign(lua_State* lua) {
    if (text_argument(lua, 2) != "noiseSeed") fail("of a Heightmap, only noiseSeed can be set");
    const double seed = number_argument(lua, 3);
    self(lua).noise_seed =
        std::abs(seed) < 0x1p63 ? static_cast<std::int32_t>(static_cast<std::int64_t>(seed)) : 0;
    return 0;
}

int create(lua_State* lua) {
    const Int2 size = size_arguments(lua, 1);
    return push_heightmap(lua, {size.x, size.y});
}

constexpr auto methods = std::to_array<luaL_Reg>({
    {"abs", metered<unary<magnitude>>},
    {"add", metered<binary<sum>>},
    {"at", metered<at>},
    {"ceil", metered<unary<whole_above>>},
    {"cellnoise", metered<noise<MapNoise::Kind::cellular>>},
    {"cos", metered<unary<portable::cos, slow_work>>},
    {"crop", metered<crop>},
    {"dump", metered<dump>},
    {"floor", metered<unary<whole_below>>},
    {"max", metered<binary<greater>>},
    {"min", metered<binary<lesser>>},
    {"mixin", metered<mixin>},
    {"mul", metered<binary<product>>},
    {"noise", metered<noise<MapNoise::Kind::simplex>>},
    {"pow", metered<binary<portable::pow_float, slow_work>>},
    {"resize", metered<resize>},
    {"round", metered<unary<nearest_whole>>},
    {"sin", metered<unary<portable::sin, slow_work>>},
    {"sub", metered<binary<difference>>},
    {"tan", metered<unary<portable::tan, slow_work>>},
});

}  // namespace heightmap
}  // namespace

void define_heightmaps(lua_State* lua) {
    heightmap::kind.define(lua, heightmap::methods, metered<heightmap::property>,
                           metered<heightmap::assign>);
    lua_pushcfunction(lua, metered<heightmap::create>);
    lua_setfield(lua, -2, "Heightmap");
}

int push_heightmap(lua_State* lua, Heightmap map) {
    std::deque<GeneratorRun::Map>& maps = GeneratorRun::of(lua).maps;
    maps.push_back({std::move(map)});
    return heightmap::kind.push(lua, maps.size() - 1);
}

const Heightmap* to_heightmap(lua_State* lua, int index) {
    const std::optional<std::size_t> place = heightmap::kind.find(lua, index);
    return place ? &GeneratorRun::of(lua).maps[*place].dots : nullptr;
}

}  // namespace inward::generation
