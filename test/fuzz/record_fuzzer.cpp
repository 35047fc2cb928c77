// Any text is either a determinism record that prints and reads back, or is refused by its line.
#include "fuzzing.hpp"
#include "inward/core/error.hpp"
#include "inward/tools/verify/record.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace inward;
    using namespace inward::test;
    std::string printed;
    try {
        printed = format_record(parse_record(test::as_text(data, size), "file"));
    } catch (const Error& error) {
        test::require(std::string_view(error.what()).starts_with("file:"),
                      "an error names the file");
        return 0;
    }
    test::require(format_record(parse_record(printed, "file")) == printed, "a record reads back");
    return 0;
}
