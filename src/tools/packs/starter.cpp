#include "inward/tools/packs/starter.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

constexpr std::string_view template_id = "starter";

std::string id_for(const std::filesystem::path& folder) {
    constexpr std::size_t longest = 60;
    const std::filesystem::path whole = (absolute(folder) / "x").lexically_normal().parent_path();
    std::string id;
    for (const char letter : lower_case(whole.filename().string())) {
        if (content::is_identifier({&letter, 1})) {
            id += letter;
        } else if (!id.empty() && !id.ends_with('_')) {
            id += '_';
        }
    }
    id.resize(std::min(id.find_last_not_of('_') + 1, longest));
    if (id.empty()) return "mine";
    return id == "core" || id == "inward" ? concat("my_", id) : id;
}

std::string with_id(std::string text, const std::string& id) {
    for (std::size_t at = 0; (at = text.find(template_id, at)) != std::string::npos;
         at += id.size())
        text.replace(at, template_id.size(), id);
    return text;
}

}  // namespace

std::string start_pack(const std::filesystem::path& folder, const content::Resources& resources) {
    if (!entries_of(folder).empty())
        fail("cannot start a pack in ", folder.string(), ": the folder is not empty");
    std::string id = id_for(folder);
    const content::Pack pattern = content::read_pack(resources.folder() / "packs" / template_id);
    make_folders(folder / ".lua");
    for (const auto& [name, text] : pattern.files())
        write_new_file(folder / name, with_id(text, id));
    // Hidden files are no part of a pack. These are for the Lua language server.
    for (const char* const stubs : {"inward.lua", "life.lua"})
        write_new_file(folder / ".lua" / stubs,
                       read_file(resources.folder() / "lua" / stubs, content::max_pack_bytes));
    write_new_file(
        folder / ".luarc.json",
        "{\n  \"runtime.version\": \"LuaJIT\",\n  \"workspace.library\": [\".lua\"]\n}\n");
    return id;
}

}  // namespace inward::tools
