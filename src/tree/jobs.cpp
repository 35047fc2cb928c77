#include "inward/tree/jobs.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

namespace inward::tree {

// Asio runs its handlers in order of arrival, so a handler is only a turn: it takes whichever jobs
// are most urgent by then.
struct Jobs::Pool {
    struct Job {
        float rank = 0;
        std::weak_ptr<Ticket::Wanted> wanted;
        Work work;
    };
    struct Result {
        std::weak_ptr<void> wanted;
        Delivery delivery;
    };

    explicit Pool(int threads) : workers(threads) {}

    static Delivery attempt(const Work& work) {
        try {
            return work();
        } catch (...) {
            return [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
    }

    void take_turn() {
        std::unique_lock lock(mutex);
        while (!waiting.empty()) {
            std::ranges::pop_heap(waiting, std::greater(), &Job::rank);
            Job job = std::move(waiting.back());
            waiting.pop_back();
            lock.unlock();
            Result result{job.wanted, job.wanted.expired() ? nullptr : attempt(job.work)};
            job = {};
            lock.lock();
            finished.push_back(std::move(result));
        }
        if (--turns == 0) idle.notify_all();
    }

    std::mutex mutex;
    std::condition_variable idle;
    std::vector<Job> waiting;
    std::deque<Result> finished;
    int turns = 0;
    /// The main thread's own count.
    std::size_t outstanding = 0;
    boost::asio::thread_pool workers;
};

Jobs::Jobs(int threads) : threads_(threads), pool_(std::make_unique<Pool>(threads)) {}

Jobs::~Jobs() {
    {
        const std::scoped_lock lock(pool_->mutex);
        pool_->waiting.clear();
    }
    pool_->workers.join();
}

Ticket Jobs::post(float rank, Work work) {
    Ticket ticket;
    ticket.wanted_ = std::make_shared<Ticket::Wanted>(Ticket::Wanted{rank});
    ++pool_->outstanding;
    std::unique_lock lock(pool_->mutex);
    pool_->waiting.push_back({rank, ticket.wanted_, std::move(work)});
    std::ranges::push_heap(pool_->waiting, std::greater(), &Pool::Job::rank);
    if (pool_->turns < threads_) {
        ++pool_->turns;
        lock.unlock();
        boost::asio::post(pool_->workers, [pool = pool_.get()] { pool->take_turn(); });
    }
    return ticket;
}

void Jobs::reorder() {
    const std::scoped_lock lock(pool_->mutex);
    for (Pool::Job& job : pool_->waiting) {
        const auto wanted = job.wanted.lock();
        // A cancelled job gives up its place soonest from the front.
        job.rank = wanted ? wanted->rank : 0;
    }
    std::ranges::make_heap(pool_->waiting, std::greater(), &Pool::Job::rank);
}

bool Jobs::deliver_one() {
    std::unique_lock lock(pool_->mutex);
    if (pool_->finished.empty()) return false;
    const Pool::Result result = std::move(pool_->finished.front());
    pool_->finished.pop_front();
    lock.unlock();
    --pool_->outstanding;
    if (!result.wanted.expired()) result.delivery();
    return true;
}

std::size_t Jobs::outstanding() const {
    return pool_->outstanding;
}

void Jobs::wait() {
    std::unique_lock lock(pool_->mutex);
    pool_->idle.wait(lock, [this] { return pool_->turns == 0; });
}

}  // namespace inward::tree
