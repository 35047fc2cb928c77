// `file`, `json`, `toml` and `block`: how a generator's script reads the packs.
#include "generator_run.hpp"
#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::generation {
namespace {
namespace pack_library {

/// For each byte that is parsed.
constexpr int parsing_work = 4;

// The parser limits the depth.
int give_datum(lua_State* lua, const content::Datum& datum) {
    luaL_checkstack(lua, 3, "nested data");
    if (const auto* const truth = std::get_if<bool>(&datum.value)) {
        lua_pushboolean(lua, static_cast<int>(*truth));
    } else if (const auto* const number = std::get_if<double>(&datum.value)) {
        lua_pushnumber(lua, canonical(*number));
    } else if (const auto* const text = std::get_if<std::string>(&datum.value)) {
        give_text(lua, *text);
    } else if (const auto* const list = std::get_if<content::Datum::List>(&datum.value)) {
        charge_memory(lua, table_bytes + 8 * std::ssize(*list));
        lua_createtable(lua, static_cast<int>(list->size()), 0);
        for (int at = 0; at < std::ssize(*list); ++at) {
            give_datum(lua, (*list)[at]);
            lua_rawseti(lua, -2, at + 1);
        }
    } else if (const auto* const fields = std::get_if<content::Datum::Fields>(&datum.value)) {
        charge_memory(lua, table_bytes);
        lua_newtable(lua);
        for (const auto& [key, field] : *fields) {
            give_text(lua, key);
            give_datum(lua, field);
            lua_rawset(lua, -3);
        }
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

content::PackList packs_with(lua_State* lua, std::string_view name) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    content::PackList packs;
    charge(lua, file_search_work);
    for (const content::Pack& pack : run.catalog.edition(run.edition)) {
        Sandbox::of(lua).trace_file(pack.id(), name);
        if (!pack.has(name)) continue;
        packs.push_back(&pack);
        charge(lua, parsing_work * std::ssize(pack.text(name)));
    }
    return packs;
}

enum class Combining { list, object, deep_object };

/// The file that the first argument names. It is paid for even if it is known.
template <class Combine>
int give_combined(lua_State* lua, Combining manner, Combine&& combine) {
    const std::string_view name = text_argument(lua, 1);
    const content::PackList packs = packs_with(lua, name);
    return give_datum(
        lua, *GeneratorRun::of(lua).combined_files.find(hash_of(hash_text(name), manner),
                                                        [&] { return combine(packs, name); }));
}

int combined_list(lua_State* lua) {
    return give_combined(lua, Combining::list, content::read_combined_list);
}

int combined_object(lua_State* lua) {
    const bool deeply = lua_toboolean(lua, 2) != 0;
    return give_combined(lua, deeply ? Combining::deep_object : Combining::object,
                         [&](const content::PackList& packs, std::string_view name) {
                             return content::read_combined_object(packs, name, deeply);
                         });
}

int read(lua_State* lua) {
    return give_text(lua,
                     clean_text(GeneratorRun::of(lua).read_existing(lua, text_argument(lua, 1))));
}

int exists(lua_State* lua) {
    lua_pushboolean(
        lua, static_cast<int>(GeneratorRun::of(lua).read(lua, text_argument(lua, 1)).has_value()));
    return 1;
}

template <content::Datum (*Parse)(std::string_view, const std::string&)>
int parse(lua_State* lua) {
    const std::string_view text = text_argument(lua, 1);
    charge(lua, parsing_work * std::ssize(text));
    return give_datum(lua, Parse(text, "the text"));
}

int block_index(lua_State* lua) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    const std::string_view name = text_argument(lua, 1);
    charge_for_reading(lua, 4 * name.size());
    return give_number(
        lua, run.catalog.number_of(run.catalog.parse(name, run.edition).type, run.edition));
}

int block_name(lua_State* lua) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    const std::optional<BlockId> type = run.catalog.numbered(number_argument(lua, 1), run.edition);
    return type ? give_text(lua, run.catalog[*type].name) : 0;
}

int read_raw(lua_State* lua) {
    return give_text(lua, GeneratorRun::of(lua).read_existing(lua, text_argument(lua, 1)));
}

int installed_packs(lua_State* lua) {
    const GeneratorRun& run = GeneratorRun::of(lua);
    content::Datum::List ids;
    for (const content::Pack& pack : run.catalog.edition(run.edition))
        ids.push_back({pack.id(), nullptr, 0, ""});
    return give_datum(lua, {ids, nullptr, 0, ""});
}

constexpr auto further_libraries = std::to_array<std::string_view>({
#include "libraries/bytes.lua"
    ,
#include "libraries/geometry.lua"
    ,
#include "libraries/data.lua"
});

constexpr auto file_functions = std::to_array<luaL_Reg>({
    {"exists", metered<exists>},
    {"isfile", metered<exists>},
    {"read", metered<read>},
    {"read_combined_list", metered<combined_list>},
    {"read_combined_object", metered<combined_object>},
});
constexpr auto json_functions =
    std::to_array<luaL_Reg>({{"parse", metered<parse<content::parse_json_datum>>}});
constexpr auto toml_functions =
    std::to_array<luaL_Reg>({{"parse", metered<parse<content::parse_toml_datum>>}});
constexpr auto block_functions =
    std::to_array<luaL_Reg>({{"index", metered<block_index>}, {"name", metered<block_name>}});

}  // namespace pack_library
}  // namespace

void add_voxelcore_libraries(Sandbox& sandbox) {
    using namespace pack_library;
    lua_State* const lua = sandbox.lua();
    push_original_library(lua);
    define_table(lua, "pack",
                 std::to_array<luaL_Reg>({{"get_installed", metered<installed_packs>}}));
    lua_getfield(lua, -1, "file");
    define_functions(lua, std::to_array<luaL_Reg>({{"read_raw", metered<read_raw>}}));
    lua_pop(lua, 2);
    for (const std::string_view source : further_libraries)
        sandbox.add_to_library("core:library", source);
}

void define_pack_functions(lua_State* lua) {
    define_table(lua, "block", pack_library::block_functions);
    define_table(lua, "file", pack_library::file_functions);
    define_table(lua, "json", pack_library::json_functions);
    define_table(lua, "toml", pack_library::toml_functions);
}

}  // namespace inward::generation
