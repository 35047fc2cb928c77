#pragma once

#include "played_world.hpp"

namespace inward::app {

/// Pausing, saving, loading and leaving. Nothing unsaved is dropped without a question.
class SaveDialogs {
public:
    explicit SaveDialogs(PlayedWorld& world) : world_(world) {}

    /// For a world that is not kept: leaving it asks nothing, and nothing is rescued.
    void keep_nothing() { keeps_work_ = false; }
    /// The player has left the world.
    bool left() const { return left_; }

    void pause();
    void prepare_to_save();
    void save(const std::string& line = "save");
    /// Says how a save went, if one is under way.
    void finish_saving();
    /// `line` is the command that loads.
    void ask_to_load(const std::string& line);
    /// Asks first, if there is unsaved work.
    void leave(const std::string& verb, const std::function<void()>& afterwards);
    void ask_to_quit();

    void rescue_unsaved_work();
    void offer_rescue();

private:
    PlayedWorld& world_;
    bool keeps_work_ = true;
    bool left_ = false;
};

}  // namespace inward::app
