// Any bytes are heights that fit a planet, or are refused with an Error.
#include <algorithm>

#include "fuzzing.hpp"
#include "inward/content/height_files.hpp"
#include "inward/core/error.hpp"
#include "inward/core/files.hpp"

namespace inward::test {
namespace {

/// The first line is the file's name.
std::optional<HeightGrid> heights_in(std::string_view input) {
    static const TemporaryFolder folder;
    const std::string_view name = input.substr(0, std::min<std::size_t>(input.find('\n'), 99));
    const std::string_view bytes = input.substr(std::min(name.size() + 1, input.size()));
    if (name.ends_with(".hgt")) return decode_hgt(bytes, name);
    if (name.ends_with(".asc")) return decode_ascii_grid(bytes);
    if (name.ends_with(".tif")) {
        write_file(folder / "a.tif", bytes);
        return read_geotiff(folder / "a.tif");
    }
    Image tile{static_cast<int>(bytes.size() / sizeof(Texel)), 1, {}};
    tile.texels.resize(tile.width);
    std::copy_n(bytes.data(), tile.texels.size() * sizeof(Texel),
                reinterpret_cast<char*>(tile.texels.data()));
    return decode_height_tile(tile, name);
}

}  // namespace
}  // namespace inward::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace inward::test;
    try {
        std::optional<HeightGrid> grid = heights_in(as_text(data, size));
        if (!grid) return 0;
        const HeightGrid fitted = fitted_to_a_planet(std::move(*grid));
        require(std::min(fitted.width, fitted.height) >= least_planet_size &&
                    std::max(fitted.width, fitted.height) <= most_planet_size,
                "heights fit a planet");
    } catch (const inward::Error& error) {
        require(!std::string_view(error.what()).empty(), "a refusal has a cause");
    }
    return 0;
}
