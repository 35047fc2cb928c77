#include "inward/content/texture.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

/// Each byte to the power 2.2, the curve of `colour_from_srgb`: its square times its fifth root.
constexpr std::array<std::uint64_t, 256> linear_light = [] {
    constexpr int root_fraction_bits = 11;
    std::array<std::uint64_t, 256> light{};
    std::uint64_t root = 0;
    for (std::uint64_t byte = 0; byte < light.size(); ++byte) {
        while (root * root * root * root * root < byte << 5 * root_fraction_bits) ++root;
        light[byte] = byte * byte * root;
    }
    return light;
}();

std::uint32_t nearest_byte(std::uint64_t light) {
    auto byte = static_cast<std::uint32_t>(std::ranges::lower_bound(linear_light, light) -
                                           linear_light.begin());
    if (byte > 0 && light - linear_light[byte - 1] < linear_light[byte] - light) --byte;
    return byte;
}

struct TexelRun {
    int first = 0;
    int end = 0;
};

/// Along one side: the texel at a square's centre, or its share of them if they outnumber squares.
TexelRun texels_in(int square, int squares, int texels) {
    if (texels > squares) return {square * texels / squares, (square + 1) * texels / squares};
    const int centre = (2 * square + 1) * texels / (2 * squares);
    return {centre, centre + 1};
}

std::optional<std::uint32_t> mean_in(const Image& image, glm::ivec2 squares, glm::ivec2 square) {
    const TexelRun across = texels_in(square.x, squares.x, image.width);
    const TexelRun down = texels_in(square.y, squares.y, image.height);
    std::array<std::uint64_t, 3> sum{};
    std::uint64_t count = 0;
    for (int y = down.first; y < down.end; ++y) {
        for (int x = across.first; x < across.end; ++x) {
            const Texel texel = image.texels[y * image.width + x];
            if (texel.hole()) continue;
            sum[0] += linear_light[texel.red];
            sum[1] += linear_light[texel.green];
            sum[2] += linear_light[texel.blue];
            ++count;
        }
    }
    if (count == 0) return std::nullopt;
    return nearest_byte(sum[0] / count) << 16 | nearest_byte(sum[1] / count) << 8 |
           nearest_byte(sum[2] / count);
}

}  // namespace

Texture::Texture(Image image) : image_(std::move(image)), whole_(mean_in(image_, {1, 1}, {0, 0})) {
    const auto holes = static_cast<double>(std::ranges::count_if(image_.texels, &Texel::hole));
    cover_ = 1 - holes / static_cast<double>(image_.texels.size());
    if (!finer_than(chunk_side)) return;
    for (int square = 0; square < chunk_side * chunk_side; ++square)
        shell_.push_back(
            mean_in(image_, glm::ivec2(chunk_side), {square % chunk_side, square / chunk_side}));
}

std::optional<std::uint32_t> Texture::mean(int squares, int column, int row) const {
    if (squares == chunk_side && !shell_.empty()) return shell_[row * chunk_side + column];
    return mean_in(image_, glm::ivec2(squares), {column, row});
}

std::optional<std::uint32_t> Texture::mean(glm::ivec2 squares, glm::ivec2 square) const {
    return mean_in(image_, squares, square);
}

TextureFile TextureLoader::load(const Pack& pack, std::string_view name) {
    if (!lower_case(name).ends_with(".png"))
        fail("expected the name of a .png file, not ", quote(name));
    if (!pack.has(name)) fail("the pack has no file ", quote(name));
    const std::string_view bytes = pack.bytes(name);
    std::shared_ptr<const Texture>& texture = by_address_[bytes.data()];
    if (texture) return {std::string(name), texture};

    std::shared_ptr<const Texture>& twin = by_content_[hash_text(bytes)];
    try {
        if (!twin) {
            twin = std::make_shared<Texture>(decode_png(bytes, room_));
            room_ -= twin->image().texels.size() * sizeof(Texel);
        }
    } catch (const Error& error) {
        fail(pack.locate(name), ": ", error.what());
    }
    texture = twin;
    return {std::string(name), texture};
}

}  // namespace inward::content
