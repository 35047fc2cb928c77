// Work for a pool of threads, most urgent first. Only the main thread calls anything here.
#pragma once

#include <functional>
#include <memory>

namespace inward::tree {

/// Dropping or replacing a ticket cancels its job: it is skipped if it has not begun, and either
/// way its result is never delivered.
class Ticket {
public:
    Ticket() = default;
    explicit operator bool() const { return wanted_ != nullptr; }
    /// It counts from the next `Jobs::reorder`.
    void set_rank(float rank) { wanted_->rank = rank; }

private:
    friend class Jobs;
    struct Wanted {
        float rank = 0;
    };
    std::shared_ptr<Wanted> wanted_;
};

class Jobs {
public:
    /// Runs on the main thread, in `deliver_one`.
    using Delivery = std::function<void()>;
    /// Runs on a worker, and must touch only immutable or thread-safe things.
    using Work = std::function<Delivery()>;

    explicit Jobs(int threads);
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

    int threads() const { return threads_; }

    /// The lowest `rank` goes first.
    [[nodiscard]] Ticket post(float rank, Work work);
    /// Puts the waiting jobs in the order of the ranks that their tickets have now.
    void reorder();
    /// False if no result is waiting. What a job threw is thrown here.
    bool deliver_one();
    /// Posted, and neither delivered nor skipped yet.
    std::size_t outstanding() const;
    /// Waits until the workers have nothing left to do.
    void wait();

private:
    struct Pool;

    int threads_;
    std::unique_ptr<Pool> pool_;
};

}  // namespace inward::tree
