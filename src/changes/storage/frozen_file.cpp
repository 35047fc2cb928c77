#include "frozen_file.hpp"

#include <algorithm>
#include <array>

#include "inward/core/error.hpp"
#include "inward/core/platform.hpp"
#include "schema.hpp"

namespace inward::changes {
namespace {

/// SQLite's header with its count of writes, and the page that holds the revision.
constexpr std::size_t head_bytes = 2 * page_bytes;
constexpr std::size_t block_bytes = 8 * page_bytes;
/// About a millisecond's reading.
constexpr std::uint64_t most_bytes_kept_at_once = std::uint64_t{2} << 20;
constexpr std::uint64_t most_bytes_kept = std::uint64_t{1} << 30;

}  // namespace

FrozenFile::FrozenFile(const std::shared_ptr<const OpenFile>& file)
    : FrozenFile(file, {file->size(), {}}) {}

FrozenFile::FrozenFile(std::shared_ptr<const OpenFile> file, const OldPages& old)
    : file_(std::move(file)), size_(old.file_size), head_(head_bytes, '\0') {
    for (const auto& [offset, page] : old.pages) {
        std::string& block = kept_blocks_[offset / block_bytes];
        if (block.empty()) block = read_block(offset / block_bytes);
        block.replace(offset % block_bytes, page.size(), page);
    }
    read_unchecked(0, head_);
}

void FrozenFile::read(std::uint64_t offset, std::span<char> bytes) const {
    const std::scoped_lock lock(mutex_);
    read_unchecked(offset, bytes);
    expect_same_head();
}

// From the end, since the head tells of an overwriting only until it is kept itself.
void FrozenFile::keep(std::uint64_t offset, std::uint64_t count) {
    const std::uint64_t end = std::min(offset + count, size_);
    for (auto number = (end + block_bytes - 1) / block_bytes; number-- > offset / block_bytes;) {
        std::unique_lock lock(mutex_);
        if (kept_blocks_.contains(number)) continue;
        // Nobody should wait for this. A writer keeps a block first, and then that copy stands.
        lock.unlock();
        std::string block = read_block(number);
        lock.lock();
        expect_same_head();
        kept_blocks_.try_emplace(number, std::move(block));
    }
}

void FrozenFile::keep_all() {
    if (size_ <= most_bytes_kept_at_once) return keep(0, size_);
    if (size_ > most_bytes_kept) return;
    keeper_ = std::jthread([this](const std::stop_token& stop) {
        platform::keep_to_the_background();
        try {
            for (auto number = size_ / block_bytes + 1; number-- > 0 && !stop.stop_requested();)
                keep(number * block_bytes, block_bytes);
        } catch (const std::exception&) {
            // Whoever reads the rest meets the same trouble, and can report it.
        }
    });
}

std::string FrozenFile::read_block(std::uint64_t number) const {
    std::string block(block_bytes, '\0');
    file_->read(number * block_bytes, block);
    return block;
}

void FrozenFile::read_unchecked(std::uint64_t offset, std::span<char> bytes) const {
    while (!bytes.empty()) {
        const std::size_t within = offset % block_bytes;
        const std::span<char> piece = bytes.first(std::min(block_bytes - within, bytes.size()));
        if (const auto kept = kept_blocks_.find(offset / block_bytes); kept != kept_blocks_.end()) {
            kept->second.copy(piece.data(), piece.size(), within);
        } else {
            file_->read(offset, piece);
        }
        bytes = bytes.subspan(piece.size());
        offset += piece.size();
    }
}

void FrozenFile::expect_same_head() const {
    std::array<char, head_bytes> head{};
    read_unchecked(0, head);
    if (!std::ranges::equal(head, head_)) fail("another program has overwritten it");
}

}  // namespace inward::changes
