#include "inward/tools/packs/pack_check.hpp"

#include <algorithm>
#include <bitset>

#include "inward/core/files.hpp"
#include "inward/core/near_name.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/generator.hpp"
#include "inward/generation/lua/mentions.hpp"
#include "inward/sim/life/scripts.hpp"
#include "inward/tools/verify/rehearsal.hpp"

namespace inward::tools {
namespace {

constexpr int seeds_in_each_situation = 8;

/// Where a block is tried.
struct Situation {
    std::string_view words;
    /// Its own kind is around it up to this height, and air above.
    int level;
    bool placed;
};

constexpr auto situations = std::to_array<Situation>({{"alone in the air", -3, true},
                                                      {"on the ground", -1, false},
                                                      {"level with the ground", 0, false},
                                                      {"buried", 2, false}});

generation::Surroundings surroundings_in(const Situation& situation, Cell block, int number) {
    generation::Surroundings around;
    around.seed = hash_of(situation.level, number);
    for (std::size_t corner = 0; corner < around.corners.size(); ++corner)
        around.corners[corner] = hash_of(around.seed, corner).low;
    Neighbourhood::for_each_offset([&](Int3 offset) {
        around.neighbours[offset] = offset.y <= situation.level ? block : air_cell;
    });
    around.neighbours[Int3(0)] = block;
    around.placed = situation.placed;
    for (int nth = 0; nth < number; ++nth)
        around.ancestors[nth] = number % 2 == 0 ? block : air_cell;
    return around;
}

bool is_known(const std::string& name, const content::Catalog& catalog) {
    const auto named = [&](const auto& entry) { return equal_ignoring_case(entry, name); };
    if (std::ranges::any_of(catalog.types(), named, &content::BlockType::name) ||
        std::ranges::any_of(catalog.world_names(), named))
        return true;
    try {
        catalog.parse_item(name);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Whether any pack has a block whose name ends so, as in ":lamp".
bool names_a_type(const std::string& ending, const content::Catalog& catalog) {
    const std::string bare = lower_case(ending.substr(0, ending.find('#')));
    return std::ranges::any_of(
        catalog.types(), [&](const content::BlockType& type) { return type.name.ends_with(bare); });
}

/// Takes its file and line from the start of the message, if that lies in `folder`.
ReportCase case_from(std::string name, Verdict verdict, const std::string& message,
                     const std::string& folder) {
    ReportCase found{std::move(name), verdict, message};
    const std::size_t end = message.find(':', folder.size());
    if (!message.starts_with(folder) || end == std::string::npos) return found;
    found.file = message.substr(0, end);
    const std::string_view after = split(std::string_view(message).substr(end + 1), ':').front();
    found.line = static_cast<int>(parse_integer(after).value_or(0));
    return found;
}

class PackChecker {
public:
    PackChecker(const content::Catalog& catalog, const content::Pack& pack,
                std::vector<ReportCase>& cases)
        : catalog_(catalog), pack_(pack), cases_(cases) {}

    void run() {
        for (const auto& entry : pack_.files()) {
            const std::string& file = entry.first;
            // A VoxelCore pack's other scripts are for its own engine.
            const std::string name = lower_case(file);
            if (name.ends_with(".lua") &&
                (!pack_.from_voxelcore() || name.starts_with("generators/")))
                check("script " + file, [&] { read_script(file); });
        }
        for (const Cell block : catalog_.placeable()) {
            const content::BlockType& type = catalog_[block];
            if (is_own(type.name) && !type.realm && !type.textured() && !pack_.from_voxelcore())
                check("block " + type.name, [&] { try_block(block); });
        }
        for (const content::Recipe& recipe : catalog_.recipes()) {
            if (is_own(recipe.name)) check("recipe " + recipe.name, [&] { try_recipe(recipe); });
        }
        check_life();
        for (const std::string& name : catalog_.world_names()) {
            if (is_own(name)) check("world " + name, [&] { try_world(catalog_.world(name)); });
        }
    }

private:
    bool is_own(std::string_view name) const { return name.starts_with(pack_.id() + ':'); }

    template <class Try>
    void check(const std::string& subject, Try&& attempt) {
        subject_ = subject;
        passed_ = true;
        attempt();
        if (passed_) cases_.push_back({subject});
    }

    void note(const std::string& fault, Verdict verdict = Verdict::failure) {
        passed_ = false;
        const auto repeats = [&](const ReportCase& known) {
            return !known.message.empty() && fault.starts_with(known.message);
        };
        if (std::ranges::none_of(cases_, repeats))
            cases_.push_back(case_from(subject_, verdict, fault, pack_.locate("")));
    }

    void read_script(const std::string& file) {
        const generation::Mentions mentions = generation::mentions_in(pack_.text(file));
        for (const auto& [line, name] : mentions.names) {
            const std::string id = lower_case(name.substr(0, name.find(':')));
            if (is_known(name, catalog_)) continue;
            const std::string place = concat(pack_.locate(file), ':', line, ": ");
            if (id == "core" || std::ranges::count(catalog_.packs(), id, &content::Pack::id) > 0) {
                note(concat(place, "unknown block ", quote(name)));
            } else if (names_a_type(name.substr(id.size()), catalog_)) {
                // It may still be the block of a pack that is optional.
                note(concat(place, quote(name), " looks like a block, but no pack here is named ",
                            quote(id)),
                     Verdict::warning);
            }
        }
        for (const auto& [line, name] : mentions.absent_globals) {
            note(concat(pack_.locate(file), ':', line, ": impure: scripts have no ", quote(name),
                        ", since they must give the same blocks everywhere"));
        }
    }

    /// Notes its first fault, since the next situation would mostly show the same one.
    void try_block(Cell block) {
        const content::BlockType& type = catalog_[block];
        if (type.interior.empty()) {
            if (type.matter != content::Matter::solid) return;
            return note(concat(pack_.locate("blocks.toml"), ": ", type.name,
                               " has no 'interior' or 'texture', so it is solid throughout, and "
                               "nobody can go in"),
                        Verdict::warning);
        }
        for (const Situation& situation : situations) {
            for (int number = 0; number < seeds_in_each_situation; ++number) {
                const std::string fault = fault_in(surroundings_in(situation, block, number));
                if (fault.empty()) continue;
                return note(concat(fault, " (", catalog_.name(block), ", ", situation.words, ")"));
            }
        }
    }

    std::string fault_in(const generation::Surroundings& around) {
        const content::BlockType& type = catalog_[around.block()];
        const std::string file = pack_.locate(type.interior);
        try {
            const generation::Interior interior = host_.run(around);
            if (interior.work > slow_work) {
                return concat(file, ": slow: ", interior.work, " instructions for one chunk; over ",
                              slow_work, ", a dive outruns it");
            }
            if (host_.keeps_state(around))
                return file +
                       ": impure: it keeps something for the next chunk, but each starts afresh";
            if (type.matter == content::Matter::solid && !type.interior.starts_with("parts/") &&
                !has_way_in(interior.blocks, around, catalog_))
                return file +
                       ": no way in: leave a hole that leads two cells deep from an open face";
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    }

    void check_life() {
        for (const Cell block : catalog_.placeable()) {
            const content::Script& script = catalog_.conduct(block.type).behaviour;
            if (script && is_own(catalog_[block].name))
                check("behaviour " + catalog_[block].name,
                      [&] { read_hooks(script, sim::block_hooks); });
        }
        for (const content::CreatureKind& kind : catalog_.creatures()) {
            if (kind.mind && is_own(kind.name))
                check("mind " + kind.name, [&] { read_hooks(kind.mind, sim::creature_hooks); });
        }
        if (const auto own = catalog_.pack_scripts().find(pack_.id());
            own != catalog_.pack_scripts().end())
            check("hooks of the pack",
                  [&] { read_hooks(own->second.script, sim::pack_hooks, own->second.commands); });
        std::vector<Rehearsal> rehearsals = plan_rehearsals(catalog_);
        std::erase_if(rehearsals, [&](const Rehearsal& one) {
            return !is_own(one.subject.substr(one.subject.find('/') + 1) + ':');
        });
        if (rehearsals.empty()) return;
        check("play", [&] {
            rehearse(rehearsals, catalog_, "inward:cosmos", 0,
                     [&](const std::string& fault) { note(fault); });
        });
    }

    void read_hooks(const content::Script& script, std::span<const sim::Hook> allowed,
                    const std::map<std::string, std::string>& commands = {}) {
        std::vector<std::string_view> known;
        for (const sim::Hook hook : allowed) known.emplace_back(sim::name_of(hook));
        for (const auto& [name, summary] : commands) known.emplace_back(name);
        try {
            const std::vector<std::string> hooks = scripts_.host().hooks_of(script);
            for (const std::string& hook : hooks) {
                if (std::ranges::count(known, hook) == 0)
                    note(concat(pack_.locate(script.file), ": nothing calls the hook ", quote(hook),
                                suggestion_for(hook, known)),
                         Verdict::warning);
            }
            for (const auto& [name, summary] : commands) {
                if (std::ranges::count(hooks, name) == 0)
                    note(concat(pack_.locate(script.file), ": it has no hook for the command ",
                                quote(name)));
            }
        } catch (const Error& error) {
            note(error.what());
        }
    }

    void try_recipe(const content::Recipe& recipe) {
        const content::Recipe* const first = catalog_.recipe_for(recipe.ingredients);
        if (first == &recipe || (first->shaped && !recipe.shaped)) return;
        note(concat(pack_.locate("recipes.toml"), ':', recipe.line, ": the grid never makes ",
                    recipe.name, ", as ", first->name, " takes the same items and comes first"),
             Verdict::warning);
    }

    void try_world(const content::WorldType& world) {
        try {
            generation::Generator generator(catalog_, world.root, WorldSeed{1},
                                            [this](const std::string& fault) { note(fault); });
            generator.generate(
                *generator.descend(generator.root(), generator.starting_path(world)));
        } catch (const Error& error) {
            const std::string fault = error.what();
            const bool has_place = fault.starts_with(pack_.locate(""));
            note(has_place ? fault : concat(pack_.locate(pack_.manifest()), ": ", fault));
        }
    }

    const content::Catalog& catalog_;
    const content::Pack& pack_;
    std::vector<ReportCase>& cases_;
    generation::ScriptHost host_{catalog_};
    sim::Scripts scripts_{catalog_, {}};
    std::string subject_;
    bool passed_ = true;
};

bool lacks_a_dependency(const content::Edition& packs) {
    return std::ranges::any_of(packs, [&](const content::Pack& pack) {
        return std::ranges::any_of(pack.dependencies(), [&](const content::Dependency& needed) {
            const auto found = std::ranges::find(packs, needed.id, &content::Pack::id);
            return found == packs.end() || found->version() < needed.least;
        });
    });
}

}  // namespace

CheckedPack check_pack(std::span<const std::filesystem::path> folders,
                       content::Resources& resources) {
    const std::filesystem::path folder = resources.pack_folder(folders.front());
    const bool is_picture = content::is_heightmap(folder);
    CheckedPack checked{folder.string(), {"pack check"}, {}};
    std::vector<ReportCase>& cases = checked.report.cases;
    content::InputWarnings warnings;
    content::Edition packs;
    try {
        if (!is_picture && !content::has_manifest(folder))
            fail("there is no pack in ", folder.string(), "; 'inward pack new' starts one");
        packs = resources.packs(folders, warnings);
        checked.name = (is_picture ? packs.back() : packs.front()).id();
        checked.report.facts["pack"] = checked.name;
        const content::Catalog catalog(packs);
        PackChecker(catalog, *std::ranges::find(catalog.packs(), checked.name, &content::Pack::id),
                    cases)
            .run();
        checked.packs = std::move(packs);
    } catch (const Error& error) {
        const std::string message = error.what();
        const std::string inside = is_picture
                                       ? std::filesystem::path(folder).replace_extension().string()
                                       : content::locate_in(folder.string(), "");
        const bool own = message.starts_with(inside) || message.starts_with(folder.string() + ':');
        cases.push_back(case_from(
            "loading", own && !lacks_a_dependency(packs) ? Verdict::failure : Verdict::error,
            message, inside));
    }
    for (const content::InputWarning& warning : warnings) {
        cases.push_back(
            {concat("input ", warning.file, warning.line > 0 ? concat(':', warning.line) : ""),
             Verdict::warning, warning.text(), warning.file, warning.line});
    }
    return checked;
}

std::string summary_of(const CheckReport& report) {
    const std::size_t faults = report.count(Verdict::failure);
    const std::size_t warnings = report.count(Verdict::warning);
    if (report.verdict() == Verdict::error) return "could not be checked";
    return concat(faults == 0 ? "no faults" : counted(faults, "fault"),
                  warnings == 0 ? "" : ", " + counted(warnings, "warning"));
}

bool has_way_in(const Blocks& blocks, const generation::Surroundings& surroundings,
                const content::Catalog& catalog) {
    constexpr int wanted_depth = 2;
    std::bitset<face_count> doors;
    for (int face = 0; face < face_count; ++face)
        doors[face] = catalog[surroundings.neighbours[normal_of(face)]].fluid();
    if (doors.none()) doors.set();

    std::bitset<chunk_cells> seen;
    std::vector<Int3> waiting;
    const auto visit = [&](Int3 cell) {
        if (!inside_chunk(cell) || seen[Step(cell).index()]) return;
        seen.set(Step(cell).index());
        if (catalog[blocks[Step(cell)]].matter != content::Matter::solid) waiting.push_back(cell);
    };
    for_each_cell(Int3(0), Int3(chunk_side - 1), [&](Int3 cell) {
        for (int face = 0; face < face_count; ++face) {
            if (doors[face] && !inside_chunk(cell + normal_of(face))) visit(cell);
        }
    });
    while (!waiting.empty()) {
        const Int3 cell = waiting.back();
        waiting.pop_back();
        if (glm::clamp(cell, wanted_depth, chunk_side - 1 - wanted_depth) == cell) return true;
        for (int face = 0; face < face_count; ++face) visit(cell + normal_of(face));
    }
    return false;
}

}  // namespace inward::tools
