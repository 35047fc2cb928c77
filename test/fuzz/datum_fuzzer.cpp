// Any text is read as JSON and as TOML, or refused with an Error that names the file and a line.
#include "fuzzing.hpp"
#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/error.hpp"

namespace inward::test {
namespace {

void check_datum(std::string_view text) {
    const Pack pack(
        {{"pack.toml", "id = 'a'"}, {"x.json", std::string(text)}, {"x.toml", std::string(text)}},
        "a");
    for (const char* const name : {"x.json", "x.toml"}) {
        try {
            read_combined_object({&pack, &pack}, name, true);
        } catch (const Error& error) {
            require(std::string_view(error.what()).starts_with(concat("a/", name, ':')),
                    "an error names the file");
        }
    }
}

}  // namespace
}  // namespace inward::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    inward::test::check_datum(inward::test::as_text(data, size));
    return 0;
}
