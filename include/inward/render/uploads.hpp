#pragma once

#include <deque>

#include "inward/tree/jobs.hpp"

namespace inward::render {

/// A worker unpacks what goes to the graphics card, and the main thread only hands it over. Each
/// upload is written after all that were added before it.
class Uploads {
public:
    /// `prepare` runs on the worker. What it returns runs on the main thread.
    void add(tree::Jobs::Work prepare) { waiting_.push_back(std::move(prepare)); }
    /// Writes what is ready, within a frame's budget.
    void write_some();
    void write_all();
    bool done() const { return waiting_.empty() && worker_.outstanding() == 0; }

private:
    void post();

    std::deque<tree::Jobs::Work> waiting_;
    std::deque<tree::Ticket> posted_;
    float next_rank_ = 0;
    tree::Jobs worker_{1};
};

}  // namespace inward::render
