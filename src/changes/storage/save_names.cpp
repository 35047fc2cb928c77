#include "inward/changes/storage/save_names.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/hash.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"

namespace inward::changes {
namespace {

/// Leaves room for a hash, ".inward" and "-journal" in the 143 bytes that the meanest disks allow.
constexpr std::size_t longest_stem_bytes = 110;

/// Also those that Windows forbids, so that a save can be copied there.
bool needs_escape(char letter, bool first) {
    return static_cast<unsigned char>(letter) < ' ' ||
           (first && (letter == '.' || letter == '-')) ||
           std::string_view(R"(/\:*?"<>|%~)").find(letter) != std::string_view::npos;
}

constexpr std::string_view rescue_ending = ".rescue";

/// Of a file that ends in ".rescue", ".rescue-2" and so on. 0 for any other.
std::int64_t rescue_number(const std::filesystem::path& file) {
    const std::string ending = file.extension().string();
    if (ending == rescue_ending) return 1;
    if (!ending.starts_with(concat(rescue_ending, '-'))) return 0;
    const std::int64_t number = parse_integer(ending.substr(rescue_ending.size() + 1)).value_or(0);
    return number > 1 && number < INT32_MAX ? number : 0;
}

bool is_taken(const std::filesystem::path& path) {
    std::error_code ignored;
    return exists(symlink_status(path, ignored));
}

}  // namespace

std::filesystem::path path_for_title(const std::filesystem::path& folder, std::string_view title) {
    if (trim(title).empty()) fail("a save's name cannot be blank");
    if (title.size() > max_title_bytes) {
        fail("a save's name is over the limit of ", max_title_bytes, " bytes");
    }
    std::string stem;
    for (const char letter : title) {
        const bool starts_a_letter = (letter & 0xc0) != 0x80;
        if (stem.size() > longest_stem_bytes - (starts_a_letter ? 4 : 1)) {
            stem += '~' + to_hex(hash_text(title)).substr(0, 16);
            break;
        }
        stem += needs_escape(letter, stem.empty()) ? '%' + to_hex_bytes({&letter, 1})
                                                   : std::string(1, letter);
    }
    if (platform::is_reserved_name(stem))
        stem = '%' + to_hex_bytes(stem.substr(0, 1)) + stem.substr(1);
    return folder / (stem + ".inward");
}

std::filesystem::path first_free_path(const std::filesystem::path& path) {
    std::filesystem::path tried = path;
    for (int number = 2; is_taken(tried); ++number)
        tried.replace_filename(
            concat(path.stem().string(), '-', number, path.extension().string()));
    return tried;
}

std::filesystem::path journal_of(const std::filesystem::path& save) {
    return real_path(save) += "-journal";
}

std::vector<std::filesystem::path> rescues_of(const std::filesystem::path& save) {
    const std::filesystem::path real = real_path(save);
    std::vector<std::filesystem::path> files = entries_of(real.parent_path());
    std::erase_if(files, [&](const auto& file) { return save_rescued_in(file) != real; });
    std::ranges::sort(files, {}, rescue_number);
    return files;
}

std::filesystem::path next_rescue_of(const std::filesystem::path& save) {
    const std::vector<std::filesystem::path> earlier = rescues_of(save);
    const std::string first = concat(real_path(save).string(), rescue_ending);
    std::int64_t number = earlier.empty() ? 1 : rescue_number(earlier.back()) + 1;
    const auto name = [&] { return number == 1 ? first : concat(first, '-', number); };
    while (is_taken(name())) ++number;
    return name();
}

std::optional<std::filesystem::path> save_rescued_in(const std::filesystem::path& file) {
    std::error_code ignored;
    // A link would lead to a file that is no rescue.
    if (rescue_number(file) == 0 || !is_regular_file(symlink_status(file, ignored)))
        return std::nullopt;
    return file.parent_path() / file.stem();
}

}  // namespace inward::changes
