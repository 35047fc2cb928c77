// One game: the three systems, and the player who moves through them. Main thread only.
//
// It owns the parts and steps them. saving/ writes and reads them, and commands/ changes them.
#pragma once

#include "inward/core/platform.hpp"
#include "inward/game/saving/saving.hpp"
#include "inward/game/session.hpp"
#include "inward/game/setup.hpp"

namespace inward::game {

class Game {
public:
    /// `progress` hears of long waits, and may cancel them.
    Game(const GameSetup& setup, content::Resources& resources, Progress progress = {});

    content::Resources& resources() const { return resources_; }
    /// References into the ground, and into the session, last until a load or an import.
    const std::shared_ptr<Ground>& ground() const { return ground_; }
    const content::Catalog& catalog() const { return ground_->catalog; }
    const changes::WorldFacts& facts() const { return ground_->facts; }
    const Session& session() const { return *session_; }
    changes::Changes& changes() const { return *session_->changes; }
    world::World& world() const { return session_->world; }
    tree::ActiveTree& tree() const { return session_->tree; }
    sim::Simulation& simulation() const { return session_->simulation; }
    const sim::Character& character() const { return simulation().character(); }
    const sim::Player& player() const { return simulation().player(); }
    Saving& saving() { return saving_; }
    const Saving& saving() const { return saving_; }

    /// For a command that takes long. It may be empty.
    const Progress& progress() const { return ground_options_.planets.progress; }

    Mailbox& notices() { return mail_.notices; }
    Mailbox& problems() { return mail_.problems; }
    Mailbox& printed() { return mail_.printed; }

    /// The save or the rescue that said which world this is, if any.
    const std::optional<std::filesystem::path>& opened_from() const { return opened_from_; }
    std::size_t sessions_begun() const { return sessions_begun_; }

    void tick(const sim::Input& input);
    void start_autopilot(const sim::Actions& held, int ticks, bool steer = false);
    /// By `fly_home` or the like.
    void start_flight(const std::function<void(sim::Simulation&)>& begin);
    std::size_t autopilot_starts() const { return autopilot_starts_; }

    const tree::Quality& quality() const { return quality_; }
    void set_quality(const tree::Quality& quality) { tree().set_quality(quality_ = quality); }
    void set_picture_height(int pixels) { picture_height_ = pixels; }
    void set_view_distance(double body_heights) { view_distance_ = body_heights; }
    /// From the player's eye, `behind` of a tick ago.
    tree::View view(double behind = 0) const;
    void stream(double behind = 0) { tree().update(view(behind)); }
    void settle() { tree().settle(view(), ground_options_.planets.progress); }

    /// Not in use until `begin_session` is given it.
    std::shared_ptr<Ground> make_ground(changes::WorldFacts facts, content::Catalog catalog,
                                        const std::filesystem::path& source) const;
    /// Takes the place of the session, and of the ground if that is another. After an Error, both
    /// are as they were. No save may be under way.
    void begin_session(std::shared_ptr<Ground> ground, std::shared_ptr<changes::Changes> changes,
                       const changes::SaveState& state);

private:
    /// Goes last, so that the next game does not grow around the holes that this one leaves.
    struct LastToGo {
        LastToGo() = default;
        ~LastToGo() { platform::return_free_memory(); }
        LastToGo(const LastToGo&) = delete;
        LastToGo& operator=(const LastToGo&) = delete;
    };

    LastToGo last_to_go_;
    content::Resources& resources_;
    Mailboxes mail_;
    Ground::Options ground_options_;
    int threads_;
    sim::Mode first_mode_;
    tree::Quality quality_;
    int picture_height_ = tree::View().picture_height;
    double view_distance_ = tree::view_distance;
    std::optional<std::filesystem::path> opened_from_;
    std::size_t autopilot_starts_ = 0;
    std::size_t sessions_begun_ = 0;

    // Each uses those before it, and a game that ends in mid-save waits for the write.
    std::shared_ptr<Ground> ground_;
    std::unique_ptr<tree::Jobs> jobs_;
    std::unique_ptr<Session> session_;
    Saving saving_;
};

}  // namespace inward::game
