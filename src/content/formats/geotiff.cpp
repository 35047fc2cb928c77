// The first band of a GeoTIFF's first picture, read by libtiff.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include <glm/trigonometric.hpp>
#include <tiffio.h>

#include "inward/content/height_files.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {
namespace geotiff {

constexpr std::uint32_t pixel_scale_tag = 33550;
constexpr std::uint32_t tie_points_tag = 33922;
constexpr std::uint32_t keys_tag = 34735;
constexpr std::uint32_t no_data_tag = 42113;
constexpr tmsize_t largest_block = tmsize_t{1} << 30;

template <class Sample>
double sample_at(const char* bytes) {
    Sample sample{};
    std::memcpy(&sample, bytes, sizeof sample);
    return sample;
}

class Reader {
public:
    explicit Reader(const std::filesystem::path& file) {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(
            TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), largest_block);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, &complaint_);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, nullptr);
        tiff_.reset(TIFFOpenExt(file.string().c_str(), "r", options.get()));
        expect(tiff_ != nullptr);
    }

    HeightGrid read() const {
        HeightGrid grid(field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                        field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
        const int samples = field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        const std::size_t bits = field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
        const std::size_t width = bits % 8 == 0 ? bits / 8 : 0;
        if (samples >= 3 && width == 1) fail("it is a coloured picture, and holds no heights");
        const auto decode = decoder(width);
        const std::size_t stride =
            width *
            (field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG ? samples : 1);
        const std::span<const char> mark = list<char>(no_data_tag, TIFF_ASCII);
        const double missing =
            parse_finite(trim(std::string(mark.begin(), std::ranges::find(mark, '\0'))))
                .value_or(NAN);

        const bool tiled = TIFFIsTiled(tiff_.get()) != 0;
        const std::int64_t columns = tiled ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : grid.width;
        const std::int64_t rows = std::min<std::int64_t>(
            field<std::uint32_t>(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP),
            tiled ? INT32_MAX : grid.height);
        if (std::min(columns, rows) < 1 ||
            static_cast<double>(columns * rows) * static_cast<double>(stride) > largest_block)
            fail("the size of its tiles is out of range");
        std::string block(columns * rows * stride, '\0');
        const std::int64_t across = (grid.width + columns - 1) / columns;
        for (std::uint32_t number = 0; number / across * rows < grid.height; ++number) {
            expect((tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
                       tiff_.get(), number, block.data(), std::ssize(block)) >= 0);
            for (std::int64_t at = 0; at < columns * rows; ++at) {
                const std::int64_t x = number % across * columns + at % columns;
                const std::int64_t y = number / across * rows + at / columns;
                const double value = decode(&block[at * stride]);
                if (x < grid.width && y < grid.height && value != missing && std::abs(value) < 1e6)
                    grid.metres[y * grid.width + x] = static_cast<float>(value);
            }
        }
        grid.latitudes = latitudes(grid.height);
        return grid;
    }

private:
    static int note(TIFF* /*tiff*/, void* kept, const char* /*module*/, const char* format,
                    va_list parts) {
        std::array<char, 200> text{};
        if (kept != nullptr && std::vsnprintf(text.data(), text.size(), format, parts) > 0)
            *static_cast<std::string*>(kept) = text.data();
        return 1;
    }

    void expect(bool sound) const {
        if (!sound) fail("the TIFF is damaged: ", complaint_);
    }

    template <class Number>
    Number field(std::uint32_t tag) const {
        Number number = 0;
        TIFFGetFieldDefaulted(tiff_.get(), tag, &number);
        return number;
    }

    /// Of a tag that libtiff does not know. Empty if it is not there.
    template <class Item>
    std::span<const Item> list(std::uint32_t tag, TIFFDataType type) const {
        const TIFFField* const known = TIFFFindField(tiff_.get(), tag, type);
        std::uint32_t count = 0;
        const Item* items = nullptr;
        if (known == nullptr || TIFFFieldPassCount(known) == 0 ||
            TIFFGetField(tiff_.get(), tag, &count, &items) == 0)
            return {};
        return {items, count};
    }

    auto decoder(std::size_t width) const -> double (*)(const char*) {
        const int format = field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
        if (format == SAMPLEFORMAT_IEEEFP && width >= 4)
            return width == 4 ? sample_at<float> : sample_at<double>;
        const bool has_sign = format == SAMPLEFORMAT_INT;
        if (format != SAMPLEFORMAT_IEEEFP) {
            if (width == 1) return has_sign ? sample_at<std::int8_t> : sample_at<std::uint8_t>;
            if (width == 2) return has_sign ? sample_at<std::int16_t> : sample_at<std::uint16_t>;
            if (width == 4) return sample_at<std::int32_t>;
        }
        fail("its samples have ", field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE),
             " bits; save it with 16 or 32");
    }

    /// In degrees, Web Mercator or UTM. A climate needs no more than a degree's precision.
    std::optional<std::pair<double, double>> latitudes(int rows) const {
        constexpr int model_key = 1024;
        constexpr int projection_key = 3072;
        constexpr double equator_radius = 6'378'137;
        constexpr double metres_in_a_degree = 110'900;
        const std::span scale = list<double>(pixel_scale_tag, TIFF_DOUBLE);
        const std::span tie = list<double>(tie_points_tag, TIFF_DOUBLE);
        const std::span directory = list<std::uint16_t>(keys_tag, TIFF_SHORT);
        if (scale.size() < 2 || tie.size() < 6) return std::nullopt;
        std::map<int, int> keys;
        for (std::size_t at = 4; at + 3 < directory.size(); at += 4)
            keys[directory[at]] = directory[at + 3];
        const int code = keys[projection_key];
        // The zones of WGS 84 to the north and the south, and those of NAD83 and ETRS89.
        const auto among = [code](int first, int last) { return code >= first && code <= last; };
        const bool southern = among(32701, 32760);
        const bool utm =
            southern || among(32601, 32660) || among(26901, 26923) || among(25828, 25838);
        const auto latitude = [&](int row) -> double {
            const double y = tie[4] - (row - tie[1]) * scale[1];
            if (keys[model_key] == 2) return y;
            if (code == 3857) return glm::degrees(std::atan(std::sinh(y / equator_radius)));
            return utm ? (y - (southern ? 1e7 : 0)) / metres_in_a_degree : NAN;
        };
        if (!(std::abs(latitude(0)) < 91 && std::abs(latitude(rows)) < 91)) return std::nullopt;
        return std::pair(latitude(0), latitude(rows));
    }

    std::string complaint_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

}  // namespace geotiff
}  // namespace

HeightGrid read_geotiff(const std::filesystem::path& file) {
    return geotiff::Reader(file).read();
}

}  // namespace inward::content
