#include "inward/render/uploads.hpp"

#include <chrono>

namespace inward::render {
namespace {

constexpr std::chrono::microseconds upload_budget{1000};
/// However slow they are, so that none waits for ever.
constexpr int least_uploads = 8;
/// Each holds tens of kilobytes until it is written.
constexpr std::size_t most_posted = 128;

}  // namespace

void Uploads::write_some() {
    const auto deadline = std::chrono::steady_clock::now() + upload_budget;
    for (int count = 1; worker_.deliver_one(); ++count) {
        if (count >= least_uploads && std::chrono::steady_clock::now() > deadline) break;
    }
    post();
}

void Uploads::write_all() {
    while (!done()) {
        post();
        if (!worker_.deliver_one()) worker_.wait();
    }
}

void Uploads::post() {
    // One worker delivers in order, so the oldest tickets are the spent ones.
    while (posted_.size() > worker_.outstanding()) posted_.pop_front();
    if (posted_.empty()) next_rank_ = 0;
    for (; !waiting_.empty() && posted_.size() < most_posted; waiting_.pop_front())
        posted_.push_back(worker_.post(next_rank_++, std::move(waiting_.front())));
}

}  // namespace inward::render
