// Whether other packs change what happens in play, judged by much play at random in both. It uses
// nothing of `verify`.
#pragma once

#include "inward/changes/storage/archive.hpp"
#include "inward/sim/life/handling.hpp"
#include "inward/sim/life/scripts.hpp"
#include "inward/sim/simulation.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

class BrutePlay {
public:
    BrutePlay(const Catalog& original, int scenes) {
        for (const Cell cell : original.placeable()) {
            const Conduct& conduct = original.conduct(cell.type);
            if (conduct.behaviour || conduct.creature) lively_.push_back(original.name(cell));
            if (!original[cell].realm) all_.push_back(original.name(cell));
        }
        if (lively_.empty()) return;
        Stage stage(original);
        for (int scene = 0; scene < scenes; ++scene) expected_.push_back(play(stage, scene));
    }

    bool finds_a_change(const Catalog& mutant) const {
        Stage stage(mutant);
        for (int scene = 0; scene < std::ssize(expected_); ++scene) {
            if (play(stage, scene) != expected_[scene]) return true;
        }
        return false;
    }

private:
    static void ignore(const std::string& /*failure*/) {}

    struct Stage {
        explicit Stage(const Catalog& packs) : catalog(packs) {}

        std::vector<std::string> type_names() const {
            std::vector<std::string> names;
            for (const Cell cell : listed_types(catalog)) names.push_back(catalog.saved_name(cell));
            return names;
        }

        const Catalog& catalog;
        TypeTable types{type_names(), catalog};
        Generator generator{catalog, air_cell, WorldSeed{5}, ignore};
        Scripts scripts{catalog, ignore};
        WorldType start{"inward:cosmos", 0, air_cell, parse_path("777_757"), {}, 0, 0, {}};
    };

    Hash play(Stage& stage, int scene) const {
        ArchiveWriter seen;
        Changes changes(stage.types, nullptr);
        World world(stage.generator, changes);
        Simulation simulation(world, stage.start,
                              begin_play(new_character(stage.start, world, Mode::survival), world),
                              stage.scripts, [&](const std::string& notice) { seen& notice; });
        const NodeRef yard = simulation.life().player().eye.chunk;
        world.replace(*yard, {0, 0, 0}, {15, 3, 15}, {BlockId::obstacle});
        Random random(scene);
        for (int move = 0; move < 40; ++move) {
            const Int3 cell{random.between(6, 8), random.between(4, 5), random.between(6, 8)};
            try {
                act(simulation, *yard->child(Step(cell)), random);
            } catch (const Error&) {
                seen& move;
            }
            const Input keys = random.below(4) == 0 ? Input{{Action::forward}, {}} : Input();
            for (int left = random.between(1, 30); left > 0; --left) simulation.tick(keys);
            const LifeState& state = simulation.life().state;
            seen& changes.digest() & hash_life(state) &
                to_saved(simulation.character(), stage.catalog);
            for (const auto& [key, line] : state.hud) seen& line;
            for (const PlayEvent& event : simulation.feedback().take())
                seen& event.kind& event.semitones;
        }
        return hash_text(seen.take());
    }

    void act(Simulation& simulation, Node& block, Random& random) const {
        Life& life = simulation.life();
        const int choice = random.below(10);
        const std::vector<std::string>& names = choice < 3 ? lively_ : all_;
        const Cell cell = life.catalog.parse(names[random.below(static_cast<int>(names.size()))]);
        const std::optional<std::size_t> kind = life.catalog.conduct(cell.type).creature;
        if (choice < 4 && kind) {
            spawn_creature(life, *kind, block);
        } else if (choice < 5) {
            simulation.builder().set(block, choice < 4 ? cell : air_cell);
            note_placed(life, block);
        } else if (choice < 8) {
            use_block(life, block);
        } else {
            simulation.go_to(*(choice == 8 ? block.beside({0, 1, 0}) : block.child(Step(8, 8, 8))));
        }
    }

    std::vector<std::string> lively_;
    std::vector<std::string> all_;
    std::vector<Hash> expected_;
};

}  // namespace inward::test
