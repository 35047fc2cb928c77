// Pictures from packs. Generated blocks rest on all of this, so it uses integers only, and it is
// part of the native algorithm `texels`.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "inward/content/pack.hpp"
#include "inward/core/grid.hpp"
#include "inward/core/hash.hpp"

namespace inward::content {

inline constexpr int max_texture_side = 1024;
/// For all of a catalog's packs. A small PNG can hold a large picture, so their sizes are no bound.
inline constexpr std::size_t max_texture_bytes = std::size_t{256} << 20;

struct Texel {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool hole() const { return alpha < 128; }
    bool operator==(const Texel&) const = default;
};

/// Rows from the top, each from the left.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Texel> texels;
};

/// Reads any kind of PNG as it is stored: gamma and profiles are ignored, and a sample of 16 bits
/// keeps its high byte. An Error gives the cause, but not the file. `room` is in bytes, and is what
/// is left of `max_texture_bytes`.
Image decode_png(std::string_view bytes, std::size_t room = max_texture_bytes);

/// None if it is no PNG, is stored as grey, or has a longer side.
std::optional<Image> decode_colour_png(std::string_view bytes, int widest);
std::string encode_png(const Image& image);

/// An image stretched over a square.
class Texture {
public:
    explicit Texture(Image image);

    const Image& image() const { return image_; }
    /// The share of its texels that are not holes. It is exactly 1 if none is.
    double cover() const { return cover_; }
    /// Whether a square of a grid that is `squares` wide can hold several texels.
    bool finer_than(int squares) const { return image_.width > squares || image_.height > squares; }

    /// One square of such a grid, as 0xRRGGBB: the mean, in linear light, of the texels in it that
    /// are not holes. Nothing if all are.
    std::optional<std::uint32_t> mean(int squares, int column, int row) const;
    /// The same for a grid that is not square.
    std::optional<std::uint32_t> mean(glm::ivec2 squares, glm::ivec2 square) const;
    std::optional<std::uint32_t> mean() const { return whole_; }

private:
    Image image_;
    double cover_ = 0;
    std::optional<std::uint32_t> whole_;
    /// Any number of types may share a texture, and each would read all of it for its shell.
    std::vector<std::optional<std::uint32_t>> shell_;
};

/// How `blocks.toml` names each face. North is -z.
inline constexpr std::array<std::string_view, face_count> face_keys{"west", "east",  "bottom",
                                                                    "top",  "north", "south"};

struct TextureFile {
    /// Its name in the pack.
    std::string name;
    std::shared_ptr<const Texture> texture;
};

/// By face.
using FaceTextures = std::array<TextureFile, face_count>;

/// Decodes each picture once, whichever packs hold it, and keeps to `max_texture_bytes` in all.
/// The packs must outlive it.
class TextureLoader {
public:
    explicit TextureLoader(std::size_t room = max_texture_bytes) : room_(room) {}

    /// An Error names the file and the cause.
    TextureFile load(const Pack& pack, std::string_view name);

private:
    std::size_t room_;
    std::map<Hash, std::shared_ptr<const Texture>> by_content_;
    /// Spares hashing a file again for each face that names it.
    std::map<const char*, std::shared_ptr<const Texture>> by_address_;
};

}  // namespace inward::content
