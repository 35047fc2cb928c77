#include "inward/core/output.hpp"

#include <fstream>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::inline core {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

std::string first_bytes_of(const std::filesystem::path& file) {
    std::ifstream in(file, std::ios::binary);
    if (!in) fail_with_errno("read", file);
    std::string bytes(database_signature.size(), '\0');
    bytes.resize(in.read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

}  // namespace

bool is_named_as_a_save(const std::filesystem::path& file) {
    return equal_ignoring_case(file.extension().string(), ".inward");
}

void expect_room_for_output(const std::filesystem::path& file, Replace replace,
                            std::string_view bytes) {
    std::error_code ignored;
    const std::uintmax_t size = file_size(file, ignored);
    if (!is_regular_file(file, ignored) || size == 0) return;
    const auto refuse = [&](const auto&... why) {
        fail("cannot write ", file.string(), ": ", why...);
    };
    const std::string head = first_bytes_of(file);
    // A save whose first bytes are damaged can still be salvaged, so its name counts too.
    if (head.starts_with(database_signature) || head.starts_with(journal_signature) ||
        is_named_as_a_save(file))
        refuse("it holds a save, and nothing replaces a save");
    if (replace == Replace::yes) return;
    if (bytes.starts_with(png_signature)) {
        if (!head.starts_with(png_signature)) refuse("it exists, and is not a picture");
    } else if (size != bytes.size() || read_file(file, size) != bytes) {
        refuse("it exists; choose another name, or add ", replace_option);
    }
}

void write_output(const std::filesystem::path& file, std::string_view bytes, Replace replace) {
    expect_room_for_output(file, replace, bytes);
    write_file(file, bytes);
}

}  // namespace inward::inline core
