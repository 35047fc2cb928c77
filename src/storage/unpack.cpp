#include <nlohmann/json.hpp>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/storage/save_file.hpp"

namespace inward {
namespace {

std::string describe_state(const SaveState& state) {
    const SavedPlayer& player = state.player;
    const nlohmann::ordered_json facts{
        {"seed", std::to_string(static_cast<std::int64_t>(state.seed))},
        {"world", state.world},
        {"last_stamp", state.last_stamp},
        {"player",
         {{"chunk", format_path(player.chunk)},
          {"eye", {player.eye.x, player.eye.y, player.eye.z}},
          {"velocity", {player.velocity.x, player.velocity.y, player.velocity.z}},
          {"size", player.size},
          {"yaw", player.yaw},
          {"pitch", player.pitch},
          {"flying", player.flying != 0},
          {"slot", player.slot},
          {"hotbar", player.hotbar}}},
    };
    return facts.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace

std::size_t unpack_save(const SaveFile& save, const std::filesystem::path& folder) {
    std::error_code ignored;
    if (exists(folder, ignored) && !(is_directory(folder, ignored) && is_empty(folder, ignored))) {
        fail("cannot unpack into ", folder.string(), ": it exists, and is not an empty folder");
    }
    const std::vector<Pack> packs = save.packs();
    make_folders(folder / "chunks");
    write_file(folder / "world.json", describe_state(save.state()));
    for (const Pack& pack : packs) {
        for (const auto& [name, bytes] : pack.files()) {
            const std::filesystem::path file = folder / "packs" / pack.id() / name;
            make_folders(file.parent_path());
            write_file(file, bytes);
        }
    }
    std::size_t count = 0;
    save.for_each_chunk([&](const ChunkName& name, std::string_view bytes) {
        write_file(folder / "chunks" / (to_hex(name) + ".chunk"), bytes);
        ++count;
    });
    return count;
}

}  // namespace inward
