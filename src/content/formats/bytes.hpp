// Whole numbers in other tools' files, in either byte order.
#pragma once

#include <cstring>
#include <string>

#include <boost/endian/conversion.hpp>

#include "inward/core/error.hpp"

namespace inward::content {

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes), first_(bytes.data()) {}

    std::string_view rest() const { return rest_; }
    /// Of a part of the same file, so that an Error can say where in that it is.
    ByteReader part(std::uint64_t count) {
        ByteReader inner(take(count));
        inner.first_ = first_;
        return inner;
    }

    std::string_view take(std::uint64_t count) {
        if (count > rest_.size())
            fail("it is damaged or cut short at byte ", rest_.data() - first_);
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    template <class Number>
    Number little() {
        return boost::endian::little_to_native(raw<Number>());
    }
    template <class Number>
    Number big() {
        return boost::endian::big_to_native(raw<Number>());
    }

private:
    template <class Number>
    Number raw() {
        Number number = 0;
        std::memcpy(&number, take(sizeof number).data(), sizeof number);
        return number;
    }

    std::string_view rest_;
    const char* first_;
};

template <class Number>
std::string bytes_of(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// Each as four bytes, the lowest first.
template <class... Numbers>
std::string little_words(Numbers... numbers) {
    return (bytes_of(boost::endian::native_to_little(static_cast<std::uint32_t>(numbers))) + ...);
}

template <class Number>
std::string big_bytes(Number number) {
    return bytes_of(boost::endian::native_to_big(number));
}

}  // namespace inward::content
