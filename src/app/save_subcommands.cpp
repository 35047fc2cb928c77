// inward save: tools for saves.
#include <iostream>

#include "cli.hpp"
#include "inward/changes/storage/loose_files.hpp"
#include "inward/changes/storage/save_names.hpp"
#include "inward/core/text.hpp"
#include "inward/game/worlds/upgrade.hpp"
#include "inward/tools/saves/check.hpp"
#include "inward/tools/saves/salvage.hpp"

namespace inward::app {
namespace {

namespace fs = std::filesystem;

struct SaveArguments {
    OptionalPath from;
    OptionalPath to;
    bool interiors = false;
};

std::string describe_packs(const std::vector<content::Edition>& editions) {
    std::vector<std::string> lists;
    for (const content::Edition& edition : editions) {
        std::vector<std::string_view> ids;
        for (const content::Pack& pack : edition) ids.emplace_back(pack.id());
        lists.push_back(join(ids, ", "));
    }
    return join(lists, "; then ");
}

/// Every tool says so if it finds a journal that is not the save's.
std::unique_ptr<changes::SaveFile> open_save(const fs::path& path) {
    auto save = std::make_unique<changes::SaveFile>(path);
    save->clear_journal(complain);
    return save;
}

int info(const changes::SaveFile& save) {
    const fs::path& path = save.path();
    const changes::WorldFacts& facts = save.facts();
    const changes::SaveState& state = save.state();
    std::vector<std::string> algorithms;
    for (const content::AlgorithmVersion& algorithm : facts.algorithms)
        algorithms.push_back(concat(algorithm.name, ' ', algorithm.version));
    const std::vector<content::PackSet> sets = save.packs();
    const std::string packs = describe_packs(sets[0].editions);
    const std::optional<changes::SaveOverlay> previous = save.previous();

    std::cout << "name: " << (state.title.empty() ? path.stem().string() : state.title)
              << "\nformat: " << save.format() << "\nworld: " << facts.world
              << "\nseed: " << static_cast<std::int64_t>(facts.seed) << "\npacks: " << packs
              << "\nblock types: " << facts.types.size()
              << "\nalgorithms: " << join(algorithms, ", ")
              << "\nchunk files: " << state.revision.chunks.count
              << "\nparcels: " << save.parcels().size() << "\nplayer: "
              << (state.player ? "in " + abbreviate_path(state.player->pose.chunk)
                               : "at the world's start")
              << "\ntimes saved: " << state.revision.serial << "\nprevious save: "
              << (previous ? concat("number ", previous->state.revision.serial) : "none") << '\n';
    for (const content::PackSet& set : std::span(sets).subspan(1))
        std::cout << "packs that came with a parcel: " << describe_packs(set.editions) << '\n';
    for (const fs::path& rescue : changes::rescues_of(path))
        std::cout << "rescued work: " << rescue.string() << '\n';
    return exit_done;
}

int check(const fs::path& path) {
    constexpr std::size_t most_named = 100;
    tools::CheckResult result;
    try {
        result = tools::check_save(*open_save(path));
    } catch (const Error& error) {
        // A file that is missing, foreign or newer is not damaged, and a salvage refuses it too.
        if (!tools::can_salvage(path)) throw;
        result.problems.emplace_back(error.what());
    }
    const std::size_t count = result.problems.size();
    if (count == 0) {
        std::cout << path.string() << " is sound: " << counted(result.edits, "edit") << " in "
                  << counted(result.chunk_files, "chunk file") << '\n';
        return exit_done;
    }
    for (std::size_t at = 0; at < std::min(count, most_named); ++at)
        std::cout << result.problems[at] << '\n';
    std::cout.flush();
    complain(concat(path.string(), " has ", counted(count, "problem"),
                    "; 'inward save salvage' rescues what is intact"));
    return exit_failed;
}

int salvage(const Options& options, const fs::path& from, const fs::path& to) {
    const tools::SalvageResult result =
        tools::salvage_save(from, to, content::Resources().packs(options.packs));
    for (const std::string& loss : result.losses) std::cout << loss << '\n';
    std::cout << "rescued " << counted(result.edits, "edit") << " in "
              << counted(result.chunk_files, "chunk file") << " to " << to.string()
              << (result.losses.empty() ? "; nothing was lost\n" : "\n");
    return exit_done;
}

int upgrade(const Options& options, const fs::path& from, const fs::path& to,
            game::OldGround ground) {
    const game::UpgradeResult result =
        game::upgrade_save(*open_save(from), to, content::Resources().packs(options.packs), ground);
    const bool kept = ground == game::OldGround::keep;
    std::cout << "new blocks: "
              << (result.added_blocks.empty() ? "none" : join(result.added_blocks, ", "))
              << "\nbuilds that the newer interiors " << (kept ? "would affect: " : "affect: ")
              << result.affected_count << '\n';
    for (const game::AffectedBuild& build : result.affected) {
        std::cout << "  " << abbreviate_path(build.path) << " (" << build.block
                  << "): " << counted(build.changed_cells, "block") << " around "
                  << counted(build.edits, "edit") << '\n';
    }
    if (result.affected_count > result.affected.size()) {
        std::cout << "  and " << result.affected_count - result.affected.size() << " more\n";
    }
    std::cout << "wrote " << to.string()
              << (kept ? " with the ground as it was; --interiors takes the newer interiors too"
                       : " with the newer interiors")
              << '\n'
              << from.string() << " is unchanged\n";
    return exit_done;
}

int unpack(const fs::path& save, const fs::path& folder) {
    const std::size_t count = changes::unpack_save(*open_save(save), folder);
    std::cout << "unpacked " << counted(count, "chunk file") << " into " << folder.string() << '\n';
    return exit_done;
}

int pack(const fs::path& folder, const fs::path& save) {
    const std::size_t count = tools::pack_save(folder, save);
    std::cout << "packed " << counted(count, "chunk file") << " into " << save.string() << '\n';
    return exit_done;
}

}  // namespace

void add_save_subcommands(Cli& cli) {
    const auto given = std::make_shared<SaveArguments>();
    const Options& options = cli.options();
    CLI::App& tools = cli.group("save", "Tools for saves");

    using Tool = std::function<int(const fs::path& from, const fs::path& to)>;
    const auto add = [&](Text name, Text summary, Text from, Text to, Tool tool) {
        CLI::App& app = cli.subcommand(tools, name, summary, [given, tool = std::move(tool)] {
            return tool(given->from.value(), given->to.value_or(""));
        });
        add_path(app, from, "Only read", given->from)->required();
        if (!to.empty()) add_path(app, to, "Must be new", given->to)->required();
        return &app;
    };

    add("info", "Describes a save", "SAVE", "",
        [](const auto& from, const auto&) { return info(*open_save(from)); });
    add("check", "Reads all of a save, and names what is damaged", "SAVE", "",
        [](const auto& from, const auto&) { return check(from); });
    add("salvage", "Rescues what is intact into a new save", "SAVE", "OUT",
        [&](const auto& from, const auto& to) { return salvage(options, from, to); });
    add("unpack", "Writes a save out as loose chunk files", "SAVE", "DIR", unpack);
    add("pack", "Makes a save of loose chunk files", "DIR", "SAVE", pack);
    add("upgrade", "Makes a save with newer blocks and packs, on the same ground", "SAVE", "OUT",
        [&, given](const auto& from, const auto& to) {
            return upgrade(options, from, to,
                           given->interiors ? game::OldGround::renew : game::OldGround::keep);
        })
        ->add_flag("--interiors", given->interiors,
                   "Takes changed interiors too, which may move the ground");
}

}  // namespace inward::app
