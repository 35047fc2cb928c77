#include "inward/tools/verify/rehearsal.hpp"

#include "base32.hpp"
#include "inward/changes/storage/archive.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/life/handling.hpp"
#include "inward/sim/life/scripts.hpp"
#include "inward/sim/simulation.hpp"
#include "observe.hpp"
#include "script_index.hpp"

namespace inward::tools {
namespace {

constexpr int scenes_in_a_rehearsal = 3;
constexpr int moves_in_a_scene = 60;
/// At the end of the last scene, for whatever takes minutes.
constexpr int ticks_of_a_long_wait = 130 * sim::ticks_per_second;
constexpr std::size_t largest_cast = 40;

struct Subject {
    std::string name;
    const content::Script* script = nullptr;
    /// Air for a pack's script.
    BlockId block{};
};

std::vector<Subject> subjects_of(const content::Catalog& catalog) {
    std::vector<Subject> subjects;
    for (const Cell cell : catalog.placeable()) {
        const content::Conduct& conduct = catalog.conduct(cell.type);
        if (conduct.behaviour || conduct.region)
            subjects.push_back({"block/" + catalog.name(cell), &conduct.behaviour, cell.type});
    }
    for (const content::CreatureKind& kind : catalog.creatures())
        subjects.push_back({"creature/" + kind.name, &kind.mind, kind.block});
    for (const auto& [id, pack] : catalog.pack_scripts())
        subjects.push_back({"pack/" + id, &pack.script});
    return subjects;
}

std::set<std::string> scripts_under(const content::Script& script, const content::Catalog& catalog,
                                    ScriptIndex& index) {
    return script ? index.scripts_from(
                        concat(catalog.packs()[script.pack].id(), ':', lower_case(script.file)))
                  : std::set<std::string>();
}

std::optional<content::Item> find_item(const content::Catalog& catalog, const std::string& name) {
    try {
        const content::Item item = catalog.parse_item(name);
        return item.parcel == 0 && !catalog[item.block].realm ? std::optional(item) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// What its scripts name, and then some of what it might meet.
std::vector<std::string> cast_for(const Subject& subject, const content::Catalog& catalog,
                                  ScriptIndex& index) {
    std::set<std::string> names;
    const std::set<std::string> scripts = scripts_under(*subject.script, catalog, index);
    for (const std::string& script : scripts) {
        for (const std::string& text : index.outline(script).strings) {
            if (find_item(catalog, text)) names.insert(lower_case(text));
        }
    }
    const content::Conduct& own = catalog.conduct(subject.block);
    for (const Cell cell : catalog.placeable()) {
        const content::Conduct& other = catalog.conduct(cell.type);
        const bool meets =
            own.creature ? other.creature.has_value() : !own.group.empty() && !other.group.empty();
        if (meets && names.size() < largest_cast) names.insert(catalog.name(cell));
    }
    return {names.begin(), names.end()};
}

/// What all the scenes share.
struct Theatre {
    Theatre(const content::Catalog& packs, const std::string& world, const Reporter& report)
        : catalog(packs),
          types(type_names(packs), packs),
          generator(packs, air_cell, WorldSeed{1}, ignore_failure),
          scripts(packs, report ? report : ignore_failure),
          start{world, 0, air_cell, parse_path("888_888"), {}, 0, 0, {}} {}

    static std::vector<std::string> type_names(const content::Catalog& catalog) {
        std::vector<std::string> names;
        for (const Cell cell : changes::listed_types(catalog))
            names.push_back(catalog.saved_name(cell));
        return names;
    }

    const content::Catalog& catalog;
    changes::TypeTable types;
    generation::Generator generator;
    sim::Scripts scripts;
    content::WorldType start;
};

/// A floor, with a small yard on it in which everything happens.
class Act {
public:
    Act(Theatre& theatre, const Subject& subject, std::span<const std::string> cast,
        std::uint64_t seed)
        : catalog_(theatre.catalog),
          subject_(subject),
          random_(seed),
          changes_(theatre.types, nullptr),
          world_(theatre.generator, changes_),
          simulation_(world_, theatre.start,
                      sim::begin_play(
                          sim::new_character(theatre.start, world_, sim::Mode::survival), world_),
                      theatre.scripts, [this](const std::string& text) { note(text); }) {
        for (const std::string& name : cast) {
            if (const std::optional<content::Item> item = find_item(catalog_, name))
                cast_.push_back(*item);
        }
        // A record does not keep the journal's pages, so none may be discovered.
        for (const content::Place& place : catalog_.places()) life_.character.journal.note(place);
        world_.replace(*yard_, {0, 3, 0}, {15, 3, 15}, {BlockId::obstacle});
    }

    Hash play(bool waits_long) {
        for (int move = 0; move < moves_in_a_scene; ++move) {
            try {
                make_a_move();
            } catch (const Error&) {
                note("refused");
            }
            wait(random_.below(3) == 0 ? random_.between(1, 40) : 1);
        }
        if (const std::optional<std::size_t> kind = catalog_.conduct(subject_.block).creature) {
            visit_haunts(catalog_.creatures()[*kind]);
        } else if (waits_long) {
            wait(ticks_of_a_long_wait);
        }
        return digest_;
    }

private:
    void note(std::string_view text) { digest_ = hash_of(digest_, hash_text(text)); }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) simulation_.tick({});
        changes::SavedPlayer player = to_saved(simulation_.character(), catalog_);
        player.journal.clear();
        changes::ArchiveWriter seen;
        seen& changes_.digest() & sim::hash_life(life_.state) & player& simulation_.clock();
        seen& life_.state.panel& std::string(simulation_.last_harm());
        for (const auto& [name, line] : life_.state.hud) seen& line;
        for (const sim::PlayEvent& event : simulation_.feedback().take())
            seen& event.kind& event.semitones& event.delay;
        for (const sim::Burst& burst : life_.take_bursts()) seen& burst.count;
        note(seen.take());
    }

    /// Mostly on the floor.
    world::NodeRef some_block() {
        const int x = random_.between(6, 9);
        const bool raised = random_.below(6) >= 4;
        const int height = random_.between(1, 3);
        return yard_->child(Step(x, raised ? 4 + height : 4, random_.between(6, 9)));
    }

    content::Item some_item() {
        return cast_.empty() || random_.below(3) == 0
                   ? content::Item{{subject_.block}}
                   : cast_[random_.below(static_cast<int>(cast_.size()))];
    }

    void put(world::Node& block) {
        Cell cell = random_.below(8) == 0 ? Cell{BlockId::obstacle} : some_item().block;
        if (cell.variant == 0) cell.variant = random_.below(catalog_[cell].shape.rotation_count());
        if (const std::optional<std::size_t> kind = catalog_.conduct(cell.type).creature) {
            sim::spawn_creature(life_, *kind, block);
        } else {
            simulation_.builder().set(block, cell);
            sim::note_placed(life_, block);
        }
    }

    void take_away(world::Node& block) {
        const Cell was = world_.block(block);
        const std::string state = world_.state_of(block);
        simulation_.builder().set(block, air_cell);
        sim::note_broken(life_, block, was, state);
    }

    void use_all() {
        for_each_cell({6, 4, 6}, {9, 7, 9}, [&](Int3 cell) {
            const world::NodeRef block = yard_->child(Step(cell));
            if (!sim::has_use(life_, world_.block(*block).type) || random_.below(2) == 0) return;
            sim::use_block(life_, *block);
            answer();
        });
    }

    void answer() {
        wait(0);
        const std::optional<sim::Panel>& panel = life_.state.panel;
        if (!panel || panel->buttons.empty()) return;
        // Compilers differ in the order that they work out a call's arguments.
        const char* const text = random_.below(4) == 0 ? "" : "42";
        sim::answer_panel(life_, random_.between(1, static_cast<int>(panel->buttons.size())), text);
    }

    void meet_a_creature() {
        std::vector<sim::Creature>& creatures = life_.state.creatures;
        if (creatures.empty()) return simulation_.go_to(*some_block());
        life_.frame();
        const Vec3 way = creatures[random_.below(static_cast<int>(creatures.size()))].place() -
                         life_.player().eye.offset;
        life_.character.body.look_along(way);
        const sim::Action action =
            random_.below(2) == 0 ? sim::Action::break_block : sim::Action::place;
        if (sim::aimed_creature(life_, false) != nullptr)
            sim::handle_input(life_, {{action}, {action}}, false, false);
    }

    void run_commands() {
        for (const auto& [id, pack] : catalog_.pack_scripts()) {
            if (&pack.script != subject_.script) continue;
            for (const auto& [name, summary] : pack.commands)
                sim::run_pack_command(life_, id, name, random_.below(2) == 0 ? "" : "42");
        }
        answer();
    }

    void make_a_move() {
        const int move = random_.below(20);
        if (move < 9) return put(*some_block());
        if (move < 11) return take_away(*some_block());
        if (move < 14) return use_all();
        if (move == 14) return put(*some_block()->child(Step(Int3{15 * random_.below(2), 0, 7})));
        if (move == 15)
            return simulation_.go_to(*(random_.below(2) == 0 ? some_block()->beside({0, 1, 0})
                                                             : some_block()->child(Step(8, 8, 8))));
        if (move == 16) return meet_a_creature();
        if (move == 17) return run_commands();
        simulation_.clock().set_hour(24 * random_.fraction());
        simulation_.set_mode(random_.below(4) == 0 ? sim::Mode::creative : sim::Mode::survival);
        life_.character.vitals = {};
        for (int left = 3; left > 0; --left) {
            if (const content::Item item = some_item()) simulation_.inventory().add({item, 2});
        }
    }

    /// Where it is born. A landscape would take seconds to make, so there only the rules count.
    void visit_haunts(const content::CreatureKind& kind) {
        const content::Haunt& haunt = kind.haunt;
        note(concat(haunt.rarity, ' ', haunt.group, ' ', haunt.least_levels, ' ',
                    haunt.most_levels));
        for (const auto* const types : {&haunt.lives_in, &haunt.within, &haunt.on}) {
            for (const BlockId type : *types) note(catalog_[type].name);
            note("");
        }
        for (const BlockId type : haunt.lives_in) {
            const world::NodeRef home =
                yard_->child(Step(Int3{random_.below(chunk_side), 12, random_.below(chunk_side)}));
            if (catalog_[type].realm) continue;
            simulation_.builder().set(*home, {type});
            simulation_.go_to(*home->child(Step(8, 12, 8)));
            wait(4);
        }
    }

    const content::Catalog& catalog_;
    const Subject& subject_;
    Random random_;
    Hash digest_;
    changes::Changes changes_;
    world::World world_;
    sim::Simulation simulation_;
    sim::Life& life_ = simulation_.life();
    world::NodeRef yard_ = life_.player().eye.chunk;
    std::vector<content::Item> cast_;
};

}  // namespace

std::vector<Rehearsal> plan_rehearsals(const content::Catalog& catalog) {
    ScriptIndex index(catalog);
    std::vector<Rehearsal> plans;
    for (const Subject& subject : subjects_of(catalog))
        plans.push_back({subject.name, cast_for(subject, catalog, index)});
    return plans;
}

void rehearse(std::span<Rehearsal> rehearsals, const content::Catalog& catalog,
              const std::string& world, int take, const Reporter& report) {
    if (rehearsals.empty()) return;
    Theatre theatre(catalog, world, report);
    ScriptIndex index(catalog);
    const std::vector<Subject> subjects = subjects_of(catalog);
    for (Rehearsal& rehearsal : rehearsals) {
        const auto subject = std::ranges::find(subjects, rehearsal.subject, &Subject::name);
        rehearsal.digest.clear();
        if (subject == subjects.end()) continue;
        std::string digests;
        for (int scene = 1; scene <= scenes_in_a_rehearsal; ++scene) {
            Act act(theatre, *subject, rehearsal.cast,
                    hash_of(hash_text(subject->name), take, scene).low);
            digests += to_hex(act.play(scene == scenes_in_a_rehearsal));
        }
        rehearsal.digest = digest_of(digests);
        rehearsal.scripts = scripts_under(*subject->script, catalog, index);
    }
}

}  // namespace inward::tools
