// One sandbox's memory. A run makes thousands of small objects and one collection frees them all,
// which costs malloc more than the script.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace inward::generation {

class LuaHeap {
public:
    LuaHeap() = default;
    LuaHeap(const LuaHeap&) = delete;
    LuaHeap& operator=(const LuaHeap&) = delete;

    ~LuaHeap() {
        while (pages_ != nullptr) std::free(std::exchange(pages_, pages_->next));
    }

    /// As `realloc`. `block` may be null, and then `old_size` is 0.
    void* resize(void* block, std::size_t old_size, std::size_t size) {
        if (old_size > largest_pooled && size > largest_pooled) return std::realloc(block, size);
        void* const moved = allocate(size);
        if (moved != nullptr && block != nullptr) {
            std::memcpy(moved, block, std::min(old_size, size));
            release(block, old_size);
        }
        return moved;
    }

    void release(void* block, std::size_t size) {
        if (size > largest_pooled) return std::free(block);
        Link*& first = free_[grains_in(size)];
        first = new (block) Link{first};
    }

private:
    struct Link {
        Link* next;
    };

    static constexpr std::size_t grain = 16;
    static constexpr std::size_t page_bytes = 1 << 16;
    static constexpr std::size_t largest_pooled = 2048;

    static std::size_t grains_in(std::size_t size) { return (size + grain - 1) / grain; }

    void* allocate(std::size_t size) {
        if (size > largest_pooled) return std::malloc(size);
        if (Link*& first = free_[grains_in(size)]; first != nullptr) {
            // A collection leaves the list scattered, and long gone from the cache.
            __builtin_prefetch(first->next, 1);
            return std::exchange(first, first->next);
        }
        size = grains_in(size) * grain;
        if (used_ + size > page_bytes) {
            void* const page = std::malloc(page_bytes);
            if (page == nullptr) return nullptr;
            pages_ = new (page) Link{pages_};
            used_ = grain;
        }
        return reinterpret_cast<char*>(pages_) + std::exchange(used_, used_ + size);
    }

    std::array<Link*, largest_pooled / grain + 1> free_{};
    Link* pages_ = nullptr;
    /// Of the newest page.
    std::size_t used_ = page_bytes;
};

}  // namespace inward::generation
