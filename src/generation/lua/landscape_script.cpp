#include "inward/generation/lua/landscape_script.hpp"

#include "generator_run.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"
#include "library.hpp"

namespace inward::generation {
namespace {

constexpr std::string_view generator_library =
#include "generator_library.lua"
    ;

/// Fifty times a chunk's.
constexpr Allowance column_allowance{100'000'000, std::int64_t{800} << 20, std::int64_t{3} << 30,
                                     std::chrono::seconds(20), "a column"};

/// Each has a stream of `math.random` in each column.
enum class Stage : std::uint32_t { loading, parameters, heights, structures, wide_structures };

void define_generator_functions(lua_State* lua, const content::AlgorithmVersions& versions) {
    native_algorithms().heightmaps.select(versions)(lua);
    define_fragments(lua);
    define_pack_functions(lua);
}

void set_global(lua_State* lua, const char* name) {
    push_run_table(lua, RunTable::globals);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void push_global(lua_State* lua, const char* name) {
    push_run_table(lua, RunTable::globals);
    lua_pushstring(lua, name);
    lua_rawget(lua, -2);
    lua_remove(lua, -2);
}

void set_text_global(lua_State* lua, const char* name, const std::string& text) {
    give_text(lua, text);
    set_global(lua, name);
}

int floor_divided(int number, int by) {
    return number / by - (number % by < 0 ? 1 : 0);
}

/// Where a script is asked for a map, in its own dots.
struct MapRequest {
    MapRequest(Int2 corner, const content::Landscape::Resolution& resolution)
        : blocks_per_dot(resolution.blocks_per_dot),
          first(floor_divided(corner.x, blocks_per_dot), floor_divided(corner.y, blocks_per_dot)),
          dots(chunk_side / blocks_per_dot + 1) {}

    MapRequest(Int2 corner, const content::Landscape::Resolution& resolution, int spacing,
               int count)
        : MapRequest(corner, resolution) {
        dots = count;
        stride = static_cast<float>(spacing) / static_cast<float>(blocks_per_dot);
    }

    int blocks_per_dot;
    Int2 first;
    int dots;
    float stride = 1;
};

Heightmap by_block(const Heightmap& map, const content::Landscape::Resolution& resolution) {
    const int side = chunk_side + resolution.blocks_per_dot;
    return map.resized(side, side, resolution.interpolation, chunk_side);
}

/// The functions that a script has defined.
class Callbacks {
public:
    Callbacks(lua_State* lua, Int2 corner, Random& stream)
        : lua_(lua),
          run_(GeneratorRun::of(lua)),
          landscape_(*run_.landscape),
          corner_(corner),
          stream_(stream) {}

    LandscapeMaps maps(const MapRequest& of_parameters, const MapRequest& of_heights) {
        LandscapeMaps maps{{}, Heightmap(of_heights.dots, of_heights.dots)};
        if (landscape_.parameter_count > 0 &&
            begin("generate_biome_parameters", Stage::parameters)) {
            push_request(of_parameters);
            maps.parameters = call_for_maps(landscape_.parameter_count, of_parameters.dots);
        }
        maps.parameters.resize(landscape_.parameter_count,
                               Heightmap(of_parameters.dots, of_parameters.dots));
        if (!begin("generate_heightmap", Stage::heights)) return maps;

        push_request(of_heights);
        lua_createtable(lua_, content::max_biome_parameters, 0);
        int count = 0;
        for (const int input : landscape_.height_inputs) {
            push_heightmap(lua_,
                           maps.parameters[input].resized(of_heights.dots, of_heights.dots,
                                                          landscape_.height_maps.interpolation));
            lua_rawseti(lua_, -2, ++count);
        }
        if (count == 0) lua_pop(lua_, 1);
        maps.heights = std::move(call_for_maps(1, of_heights.dots).front());
        maps.heights.clamp();
        return maps;
    }

    /// With no `heights`, the wide ones.
    std::vector<Placing> placings(const Heightmap* heights) {
        const bool wide = heights == nullptr;
        if (!begin(wide ? "place_structures_wide" : "place_structures",
                   wide ? Stage::wide_structures : Stage::structures))
            return {};
        // The example in VoxelCore's manual reads `h` where it means `d`.
        push_global(lua_, "h");
        if (lua_isnil(lua_, -1) && !wide) {
            lua_pushinteger(lua_, chunk_side);
            set_global(lua_, "h");
        }
        lua_pop(lua_, 1);
        for (const int number : {corner_.x, corner_.y, chunk_side, chunk_side})
            lua_pushinteger(lua_, number);
        if (!wide) push_heightmap(lua_, *heights);
        lua_pushinteger(lua_, content::landscape_height);
        lua_call(lua_, lua_gettop(lua_) - 1, 1);
        try {
            return read_placings(lua_, {corner_.x, 0, corner_.y});
        } catch (const Error& error) {
            reject(error.what());
        }
    }

private:
    /// Leaves the function alone on the stack, if there is one.
    bool begin(const char* name, Stage stage) {
        name_ = name;
        lua_settop(lua_, 0);
        push_global(lua_, name);
        if (lua_isnil(lua_, 1)) return false;
        if (!lua_isfunction(lua_, 1)) fail(name, " is not a function");
        lua_pushvalue(lua_, 1);
        lua_getinfo(lua_, ">S", &definition_);
        Sandbox::of(lua_).forget_seed();
        stream_ = Random(hash_of(run_.seed, corner_.x, corner_.y, stage).low);
        return true;
    }

    [[noreturn]] void reject(std::string_view cause) const {
        fail(definition_.source + 1, ":", definition_.linedefined, ": ", name_, ": ", cause);
    }

    void push_request(const MapRequest& request) const {
        run_.stride = request.stride;
        for (const int number :
             {request.first.x, request.first.y, request.dots, request.dots, request.blocks_per_dot})
            lua_pushinteger(lua_, number);
    }

    std::vector<Heightmap> call_for_maps(int count, int dots) const {
        lua_call(lua_, lua_gettop(lua_) - 1, LUA_MULTRET);
        if (lua_gettop(lua_) != count) {
            reject(concat("it must return ", counted(count, "map"),
                          count > 1 ? ", as biome-parameters says" : "", ", not ",
                          lua_gettop(lua_)));
        }
        std::vector<Heightmap> maps;
        for (int index = 1; index <= count; ++index) {
            const Heightmap* const map = to_heightmap(lua_, index);
            if (map == nullptr)
                reject(concat("it must return a Heightmap, not a ", luaL_typename(lua_, index)));
            if (map->width() != dots || map->height() != dots) {
                reject(concat("a map of the wrong size: it returned ", map->width(), "×",
                              map->height(), " when asked for ", dots, "×", dots));
            }
            maps.push_back(*map);
        }
        return maps;
    }

    lua_State* lua_;
    GeneratorRun& run_;
    const content::Landscape& landscape_;
    Int2 corner_;
    Random& stream_;
    const char* name_ = "";
    lua_Debug definition_{};
};

}  // namespace

struct LandscapeScript::State {
    State(const content::Catalog& packs, std::size_t number)
        : catalog(packs),
          edition(number),
          sandbox(catalog.edition(edition), catalog.algorithms(catalog.set_of(edition)),
                  define_generator_functions) {
        sandbox.add_to_library("core:library", generator_library);
        native_algorithms().libraries.select(catalog.algorithms(catalog.set_of(edition)))(sandbox);
        sandbox.draw_from([this]() -> Random& { return stream; });
    }

    void run(GeneratorRun& context, const std::string& location,
             const std::function<void(lua_State*)>& body) {
        stream = Random(hash_of(context.seed, Stage::loading).low);
        sandbox.set_context(&context);
        sandbox.run(location, column_allowance, [&] {
            lua_pushnumber(sandbox.lua(), static_cast<double>(context.seed));
            set_global(sandbox.lua(), "SEED");
            body(sandbox.lua());
        });
    }

    void with_callbacks(const Realm& realm, Int2 corner,
                        const std::function<void(Callbacks&)>& use) {
        const content::Landscape& landscape = realm.landscape;
        const content::Pack& pack = catalog.packs()[landscape.pack];
        GeneratorRun context{catalog,    edition,    combined_files,
                             &landscape, realm.seed, realm.workshop};
        sandbox.trace_next_run(realm.trace);
        run(context, pack.locate(landscape.script()), [&](lua_State* lua) {
            set_text_global(lua, "PACK_ID", pack.id());
            set_text_global(lua, "__DIR__", pack.id() + ':' + landscape.folder);
            set_text_global(lua, "__FILE__", pack.id() + ':' + landscape.script());
            if (landscape.has_script) sandbox.push_module(pack.id() + ':' + landscape.script());
            Callbacks callbacks(lua, corner, stream);
            use(callbacks);
        });
    }

    const content::Catalog& catalog;
    std::size_t edition;
    Recent<content::Datum> combined_files{8};
    Random stream{0};
    Sandbox sandbox;
};

LandscapeScript::LandscapeScript(const content::Catalog& catalog, std::size_t edition,
                                 Reporter print)
    : state_(std::make_unique<State>(catalog, edition)) {
    state_->sandbox.print_to(std::move(print));
}

LandscapeScript::~LandscapeScript() = default;

LandscapeMaps LandscapeScript::survey(const Realm& realm, Int2 column,
                                      std::vector<Placing>& placings) {
    const content::Landscape& landscape = realm.landscape;
    const Int2 corner = column * chunk_side;
    LandscapeMaps maps;
    state_->with_callbacks(realm, corner, [&](Callbacks& script) {
        maps = script.maps({corner, landscape.biome_maps}, {corner, landscape.height_maps});
        for (Heightmap& map : maps.parameters) map = by_block(map, landscape.biome_maps);
        maps.heights = by_block(maps.heights, landscape.height_maps);
        placings = script.placings(&maps.heights);
    });
    return maps;
}

std::vector<Placing> LandscapeScript::placings(const Realm& realm, Int2 column,
                                               const Heightmap& heights) {
    std::vector<Placing> placings;
    state_->with_callbacks(realm, column * chunk_side,
                           [&](Callbacks& script) { placings = script.placings(&heights); });
    return placings;
}

std::vector<Placing> LandscapeScript::wide_placings(const Realm& realm, Int2 column) {
    std::vector<Placing> placings;
    state_->with_callbacks(realm, column * chunk_side,
                           [&](Callbacks& script) { placings = script.placings(nullptr); });
    return placings;
}

LandscapeMaps LandscapeScript::overview(const Realm& realm, Int2 corner, int spacing, int dots) {
    LandscapeMaps maps;
    state_->with_callbacks(realm, corner, [&](Callbacks& script) {
        maps = script.maps({corner, realm.landscape.biome_maps, spacing, dots},
                           {corner, realm.landscape.height_maps, spacing, dots});
    });
    return maps;
}

std::string LandscapeScript::run_line(std::string_view code, WorldSeed seed, Workshop& workshop) {
    constexpr const char* name = "lua";
    try {
        state_->sandbox.add_script(name, concat("return ", code));
    } catch (const Error&) {
        state_->sandbox.add_script(name, code);
    }
    GeneratorRun context{state_->catalog, state_->edition, state_->combined_files, nullptr, seed,
                         &workshop};
    std::string result;
    state_->run(context, name, [&](lua_State* lua) {
        state_->sandbox.push_result(name);
        if (lua_isnil(lua, -1)) return;
        push_as_text(lua, lua_gettop(lua));
        result = text_argument(lua, -1);
    });
    workshop.placed = std::move(context.placed);
    return result;
}

}  // namespace inward::generation
