// One game: the three systems, and the player who moves through them. Main thread only.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "inward/content/resources.hpp"
#include "inward/core/platform.hpp"
#include "inward/game/mailbox.hpp"
#include "inward/game/saver.hpp"
#include "inward/sim/simulation.hpp"
#include "inward/tree/active_tree.hpp"

namespace inward::game {

/// How long play goes on with unsaved edits before each reminder.
inline constexpr std::int64_t reminder_minutes = 15;

struct SavePlace {
    /// In the saves folder, which is made when it is first needed.
    static SavePlace titled(const std::string& title, const content::Resources& resources);

    /// A path alone is a place too.
    SavePlace(std::filesystem::path file, std::string name = {})
        : path(std::move(file)), title(std::move(name)) {}

    std::filesystem::path path;
    std::string title;
};

struct GameSetup {
    /// Opened if it exists, and then it alone decides the seed, the world and the packs. So does
    /// the rescue of one that was never written, unless the rest asks for another world.
    std::optional<SavePlace> save;
    WorldSeed seed{};
    std::string world = "inward:cosmos";
    std::vector<std::filesystem::path> packs;
    int threads = 1;
    tree::Quality quality = tree::medium_quality;
    /// Of a player who has not been saved yet.
    sim::Mode mode = sim::Mode::creative;
    /// Where simulated planets are kept from one run to the next.
    std::optional<std::filesystem::path> planet_cache{};
};

class Game {
public:
    enum class Which { last, previous };

    /// `progress` hears of long waits, and may cancel them.
    Game(const GameSetup& setup, content::Resources& resources, Progress progress = {});

    const content::Catalog& catalog() const { return catalog_; }
    content::Resources& resources() const { return resources_; }
    const tree::Quality& quality() const { return quality_; }
    void set_quality(const tree::Quality& quality) { tree().set_quality(quality_ = quality); }
    const tree::Faces& faces() { return brick_builder_.looks().faces(); }
    const changes::WorldFacts& facts() const { return facts_; }
    /// The save or the rescue that those came from, if any.
    const std::optional<std::filesystem::path>& opened_from() const { return opened_from_; }
    world::World& world() const { return loaded_->world; }
    const changes::Changes& changes() const { return loaded_->changes; }
    tree::ActiveTree& tree() const { return loaded_->tree; }
    sim::Simulation& simulation() const { return loaded_->simulation; }
    const sim::Character& character() const { return simulation().character(); }
    const sim::Player& player() const { return simulation().player(); }
    std::size_t tree_builds() const { return tree_builds_; }

    /// What the player should read, and what went wrong in the background.
    Mailbox& notices() { return notices_; }
    Mailbox& problems() { return problems_; }
    /// What scripts have printed.
    Mailbox& printed() { return printed_; }

    void tick(const sim::Input& input);
    void start_autopilot(const sim::Actions& held, int ticks, bool steer = false);
    bool autopilot_running() const { return simulation().autopilot_running(); }
    void stop_autopilot() { simulation().stop_autopilot(); }
    std::size_t autopilot_starts() const { return autopilot_starts_; }

    void set_picture_height(int pixels) { picture_height_ = pixels; }
    void set_view_distance(double body_heights) { view_distance_ = body_heights; }
    /// From the player's eye, `behind` of a tick ago.
    tree::View view(double behind = 0) const;
    void stream(double behind = 0) { tree().update(view(behind)); }
    void settle() { tree().settle(view(), progress_); }

    const std::optional<SavePlace>& save_place() const { return save_place_; }
    /// The next save then needs a name.
    void forget_save_place() { save_place_.reset(); }
    /// Blocks, waypoints, the journal, parcels, or in survival all that the player carries.
    bool has_unsaved_edits() const;
    void note_unsaved() { ++loaded_->notes; }
    /// The PNG for the list of worlds, from the next save on.
    void set_cover_picture(std::string png) { cover_picture_ = std::move(png); }
    /// Of play since the first edit that is not saved.
    std::int64_t unsaved_minutes() const;
    /// Starts to write the save, or a new one at `elsewhere` that then takes its place.
    void begin_save(const std::optional<SavePlace>& elsewhere = {});
    const Saver& saver() const { return saver_; }
    /// Waits for a save that has begun. After an Error, every change is still in memory.
    void finish_save();
    /// Returns to the save. Packs, generated chunks and their bricks are kept; the whole tree is
    /// built anew. The previous save comes as unsaved changes, so it takes a save to go back for
    /// good.
    void load(Which which = Which::last);
    /// Takes the parcel of a file in hand.
    content::Item import_parcel(const std::filesystem::path& file);

    /// For when the game is ended from outside. Sets any unsaved work aside, and says where.
    std::optional<std::filesystem::path> rescue();
    /// The newest that lies beside the save.
    std::optional<std::filesystem::path> rescue_file() const;
    /// Takes that back as unsaved changes, and counts its edits. The next save deletes its file.
    std::size_t restore_rescue();
    void discard_rescue();

private:
    /// What is worth a question before it is lost, besides blocks.
    struct UnsavedPlayerState {
        sim::Inventory inventory;
        std::size_t notes = 0;
        std::size_t discoveries = 0;
    };

    /// All that `load` replaces.
    struct Loaded {
        Loaded(Game& game, std::unique_ptr<changes::SaveFile> save,
               const std::optional<changes::SaveOverlay>& overlay);

        changes::Changes changes;
        world::World world;
        tree::ActiveTree tree;
        sim::Simulation simulation;
        /// Counts the changes to waypoints.
        std::size_t notes = 0;
        UnsavedPlayerState saved;
        UnsavedPlayerState being_saved;
        std::optional<std::filesystem::path> restored_rescue;
    };

    /// Goes last, so that the next game does not grow around the holes that this one leaves.
    struct LastToGo {
        LastToGo() = default;
        ~LastToGo() { platform::return_free_memory(); }
        LastToGo(const LastToGo&) = delete;
        LastToGo& operator=(const LastToGo&) = delete;
    };

    /// The save, or else a rescue that only says which world it is.
    struct Opening {
        explicit Opening(const GameSetup& setup);

        std::unique_ptr<changes::SaveFile> file;
        bool is_the_save = false;
    };

    Game(const GameSetup& setup, content::Resources& resources, Progress progress, Opening opening);
    sim::PlayState first_play(const changes::Changes& changes,
                              const std::optional<changes::SaveOverlay>& overlay,
                              world::World& world) const;
    /// With the title that `place` has, or else the save's.
    changes::SaveState state_to_save(const SavePlace& place) const;
    /// The save as it is on the disk now. Null if there is none.
    std::unique_ptr<changes::SaveFile> reopen_save();
    void take_charge_of(const changes::SaveFile& save);
    void begin_again(std::unique_ptr<changes::SaveFile> save,
                     const std::optional<changes::SaveOverlay>& overlay);
    /// As `has_unsaved_edits`, but for the journal, which fills by itself.
    bool has_unsaved_work() const;
    std::filesystem::path expect_rescue_file() const;
    void drop_restored_rescue();

    LastToGo last_to_go_;
    content::Resources& resources_;
    Progress progress_;
    tree::Quality quality_;
    sim::Mode first_mode_;
    Mailbox notices_;
    Mailbox problems_;
    Mailbox printed_;
    content::Catalog catalog_;
    changes::WorldFacts facts_;
    changes::TypeTable types_;
    generation::Generator generator_;
    tree::BrickBuilder brick_builder_{generator_};
    tree::Jobs jobs_;
    std::unique_ptr<Loaded> loaded_;
    std::optional<SavePlace> save_place_;
    std::optional<std::filesystem::path> opened_from_;
    /// After `loaded_`, so that a game which ends in mid-save waits for the write.
    Saver saver_;
    std::int64_t unsaved_ticks_ = 0;
    std::size_t autopilot_starts_ = 0;
    int picture_height_ = tree::View().picture_height;
    double view_distance_ = tree::view_distance;
    std::string cover_picture_;
    std::size_t tree_builds_ = 0;
};

}  // namespace inward::game
