#pragma once

#include <memory>
#include <span>
#include <vector>

namespace inward::tree {

std::vector<char> pack_bytes(std::span<const std::byte> bytes);
void unpack_bytes(std::span<const char> packed, std::span<std::byte> bytes);

/// A large value, compressed. Thousands are kept, and each is read only when it comes into view.
template <class Value>
class Packed {
    static_assert(std::is_trivially_copyable_v<Value>);

public:
    explicit Packed(const Value& value) : bytes_(pack_bytes(std::as_bytes(std::span(&value, 1)))) {}

    Value unpack() const {
        Value value;
        unpack_bytes(bytes_, std::as_writable_bytes(std::span(&value, 1)));
        return value;
    }

private:
    std::vector<char> bytes_;
};

}  // namespace inward::tree
