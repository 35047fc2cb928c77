#pragma once

#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "inward/core/hash.hpp"

namespace inward::inline core {

/// The latest results of a pure function, for any number of threads. When the newer half is full,
/// it takes the place of the older.
template <class Value>
class Recent {
public:
    using Shared = std::shared_ptr<const Value>;
    using Weigh = std::size_t (*)(const Value&);

    /// With no `weigh`, each value weighs 1.
    explicit Recent(std::size_t weight_of_a_half, Weigh weigh = nullptr)
        : room_(weight_of_a_half), weigh_(weigh) {}

    /// Two threads may both make the same one.
    template <class Make>
    Shared find(const Hash& key, Make&& make) {
        std::unique_lock lock(mutex_);
        if (Shared found = newer_.find(key)) return found;
        Shared value = older_.find(key);
        if (!value) {
            lock.unlock();
            value = std::make_shared<const Value>(make());
            lock.lock();
        }
        if (weight_ >= room_) {
            older_ = std::exchange(newer_, {});
            weight_ = 0;
        }
        weight_ += weigh_ != nullptr ? weigh_(*value) : 1;
        newer_.set(key, value);
        return value;
    }

private:
    /// Open addressing: a look-up touches one cache line, where a map of nodes touches three.
    class Half {
    public:
        Shared find(const Hash& key) const { return slots_[place_of(key)].value; }

        void set(const Hash& key, Shared value) {
            if (2 * ++used_ > slots_.size()) {
                for (Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
                    if (old.value) slots_[place_of(old.key)] = std::move(old);
                }
            }
            slots_[place_of(key)] = {key, std::move(value)};
        }

    private:
        struct Slot {
            Hash key;
            Shared value;
        };

        std::size_t place_of(const Hash& key) const {
            const std::size_t mask = slots_.size() - 1;
            std::size_t place = key.low & mask;
            while (slots_[place].value && slots_[place].key != key) place = (place + 1) & mask;
            return place;
        }

        std::vector<Slot> slots_ = std::vector<Slot>(8);
        std::size_t used_ = 0;
    };

    std::size_t room_;
    Weigh weigh_;
    std::mutex mutex_;
    std::size_t weight_ = 0;
    Half newer_;
    Half older_;
};

}  // namespace inward::inline core
