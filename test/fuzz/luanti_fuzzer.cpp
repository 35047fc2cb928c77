#include "models.hpp"
#include "support/models.hpp"

// What follows a `|` is compressed here, since a mutation would hardly get past zlib's checksum.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace inward::test;
    std::string bytes(as_text(data, size));
    if (const std::size_t mark = bytes.find('|'); mark != std::string::npos)
        bytes = bytes.substr(0, mark) + zlib_of(bytes.substr(mark + 1));
    return check_model(decode_luanti, bytes);
}
