#include "world_files.hpp"

#include "inward/changes/storage/save_names.hpp"
#include "inward/changes/storage/save_writer.hpp"
#include "inward/core/files.hpp"

namespace inward::game {

void prepare_to_move(const changes::SaveFile& save) {
    if (const auto& why = save.why_read_only())
        fail("cannot change ", save.path().string(), ": ", *why);
    // One that is not the save's is set aside, and stays where it is.
    save.clear_journal([](const std::string&) {});
}

void move_rescues(const std::filesystem::path& from_save, const std::filesystem::path& to_save) {
    for (const std::filesystem::path& rescue : changes::rescues_of(from_save))
        move_file(rescue, changes::next_rescue_of(to_save));
}

std::filesystem::path write_titled(const changes::SaveFile& save, const std::filesystem::path& to,
                                   const std::string& title) {
    changes::SaveUpdate update{save.state(), {}};
    update.state.title = title;
    make_folders(to.parent_path());
    changes::write_save(to, save, update);
    return to;
}

}  // namespace inward::game
