#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace inward::inline core {

/// Lends tools that are costly to make, and that one thread at a time may use. The thread that
/// makes the pool keeps its own apart, so that a frame never has to make one while workers have
/// all.
template <class Tool>
class ToolPool {
public:
    explicit ToolPool(std::function<std::unique_ptr<Tool>()> make) : make_(std::move(make)) {}

    /// It goes back when the result is dropped.
    auto borrow() {
        std::unique_lock lock(mutex_);
        Tools& idle = std::this_thread::get_id() == owner_ ? owners_ : others_;
        std::unique_ptr<Tool> tool;
        if (!idle.empty()) {
            tool = std::move(idle.back());
            idle.pop_back();
        }
        lock.unlock();
        const auto give_back = [this, &idle](Tool* used) {
            const std::scoped_lock turn(mutex_);
            idle.emplace_back(used);
        };
        return std::unique_ptr<Tool, decltype(give_back)>(
            (tool ? std::move(tool) : make_()).release(), give_back);
    }

private:
    using Tools = std::vector<std::unique_ptr<Tool>>;

    std::function<std::unique_ptr<Tool>()> make_;
    std::mutex mutex_;
    std::thread::id owner_ = std::this_thread::get_id();
    Tools owners_;
    Tools others_;
};

}  // namespace inward::inline core
