// What the functions of a generator's script share for the length of one run.
#pragma once

#include <deque>

#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/recent.hpp"
#include "inward/generation/lua/landscape_script.hpp"
#include "native.hpp"

namespace inward::generation {

/// Fixed, so that a record, which keeps only some of the files, meets the same limits.
inline constexpr int file_search_work = 1000;

struct GeneratorRun {
    struct Map {
        Heightmap dots;
        std::int32_t noise_seed = 1337;
    };

    static GeneratorRun& of(lua_State* lua) {
        return *static_cast<GeneratorRun*>(Sandbox::of(lua).context());
    }

    /// Keeps a file for `export:NAME`. In play it only checks the name.
    void export_file(std::string_view path, const std::function<std::string()>& make_bytes) const;
    /// Of `pack:NAME` or `export:NAME`. Nothing if there is no such file.
    std::optional<std::string> read(lua_State* lua, std::string_view path) const;
    std::string read_existing(lua_State* lua, std::string_view path) const;

    const content::Catalog& catalog;
    std::size_t edition = 0;
    /// Outlasts the run, since a script reads the same files for every column.
    Recent<content::Datum>& combined_files;
    /// Null in the console.
    const content::Landscape* landscape = nullptr;
    WorldSeed seed{};
    Workshop* workshop = nullptr;
    /// How far apart the dots of noise are, in those that the script thinks of.
    float stride = 1;
    /// Scripts hold their places in these lists.
    std::deque<Map> maps{};
    std::deque<content::Fragment> fragments{};
    /// What `fragment:place` has done. A landscape's script places into empty space of its own.
    std::vector<Workshop::Placed> placed{};
};

/// A kind of userdata. Each value holds its place in a list of the run's.
class HandleKind {
public:
    constexpr explicit HandleKind(const char* name) : name_(name) {}

    /// Once for each state. `property` is asked for any key that is not a method.
    void define(lua_State* lua, std::span<const luaL_Reg> members, lua_CFunction property,
                lua_CFunction assign) const;
    int push(lua_State* lua, std::size_t place) const;
    std::optional<std::size_t> find(lua_State* lua, int index) const;
    std::size_t check(lua_State* lua, int index) const;

private:
    const char* name_;
};

/// Each of these adds to the library, which is on top of the stack.
void define_heightmaps(lua_State* lua);
void define_fragments(lua_State* lua);
void define_pack_functions(lua_State* lua);
/// `random`, `utf8`, `mat4` and the rest, to a sandbox that has those functions.
void add_voxelcore_libraries(Sandbox& sandbox);

int push_heightmap(lua_State* lua, Heightmap map);
/// Null if the value is something else.
const Heightmap* to_heightmap(lua_State* lua, int index);

/// Of a list of three numbers, each truncated. With `rounded`, each is first made a float.
Int3 point_argument(lua_State* lua, int index, bool rounded = false);

/// Reads the list of placements on top of the stack. Structures count from `origin`.
std::vector<Placing> read_placings(lua_State* lua, Int3 origin);

}  // namespace inward::generation
