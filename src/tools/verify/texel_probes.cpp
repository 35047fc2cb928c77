#include "texel_probes.hpp"

#include "inward/core/text.hpp"
#include "observe.hpp"

namespace inward::tools {
namespace {

/// Three greys of 16 bits, one of them transparent, with a gamma of 1.
constexpr std::string_view grey_png_hex =
    "89504e470d0a1a0a0000000d49484452000000030000000110000000006e1b972b0000000467414d41000186a031"
    "e8965f0000000274524e5312342fd3495e0000000f4944415478da6310fa2f64f28f1100084f025798312dc30000"
    "000049454e44ae426082";
/// Three colours from a palette, at 2 bits each, two of them half transparent.
constexpr std::string_view palette_png_hex =
    "89504e470d0a1a0a0000000d4948445200000003000000010203000000668efc2700000009504c54450a1e32465a"
    "6e8296aac372e2930000000274524e537f80338c2b210000000a4944415478da6368010000860085117db75b0000"
    "000049454e44ae426082";

std::string patterned_png(int width, int height, bool holes) {
    const auto byte = [](int number) { return static_cast<std::uint8_t>(number); };
    std::vector<content::Texel> texels;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            texels.push_back(
                {byte(x * 37), byte(y * 59), byte(x * y), byte(holes ? 255 - x * 9 - y * 5 : 255)});
        }
    }
    return content::encode_png({width, height, std::move(texels)});
}

}  // namespace

std::string probe_png() {
    std::string text;
    for (const std::string_view hex : {grey_png_hex, palette_png_hex}) {
        for (const content::Texel texel :
             content::decode_png(parse_hex_bytes(hex).value_or("")).texels)
            text += concat(+texel.red, ' ', +texel.green, ' ', +texel.blue, ' ', +texel.alpha, ' ');
    }
    return text;
}

std::string probe_texels(bool holes, const content::AlgorithmVersions& versions) {
    constexpr std::array widths{16, 5, 32, 300, 20, 1};
    constexpr std::array heights{16, 7, 32, 24, 520, 1};
    content::Pack::Files files{{"pack.toml", "id = 'probe'"}, {"blocks.toml", "[self.texture]\n"}};
    for (int face = 0; face < face_count; ++face) {
        const std::string name = concat(face, ".png");
        files[name] = patterned_png(widths[face], heights[face], holes);
        files["blocks.toml"] += concat(content::face_keys[face], " = '", name, "'\n");
    }
    const content::Catalog catalog({content::Pack(std::move(files), "probe")}, versions);
    generation::Generator generator(catalog, catalog.parse("probe:self"), WorldSeed{0},
                                    ignore_failure);
    std::string text;
    for (const char* const path : {"root", "111", "f0f", "c07", "0f0", "0f0_0f0", "ff3", "ff3_ff9",
                                   "3f5", "3f5_7f2", "e40", "e40_a10"}) {
        const generation::SiteRef site = generator.descend(generator.root(), parse_path(path));
        text += to_hex(catalog.hash(*generator.generate(*site)));
    }
    return text;
}

}  // namespace inward::tools
