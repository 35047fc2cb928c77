// Any text is either a replay whose ticks come in order, or is refused by its line. What its
// commands do is the console fuzzer's to try.
#include <sstream>

#include "fuzzing.hpp"
#include "inward/game/replay/replay_file.hpp"

namespace inward::test {
namespace {

void check_replay(std::istream& in) {
    ReplayReader reader(in, "file");
    std::int64_t ticks = 0;
    bool unfinished = false;
    while (const std::optional<ReplayStep> step = reader.next()) {
        require(!unfinished, "only the last step may lack its hash");
        if (const auto* const tick = std::get_if<ReplayedTick>(&*step)) {
            require(reader.ticks() == ++ticks, "ticks come in order");
            unfinished = !tick->state;
            if (tick->state)
                require(parse_state_hash(to_hex(*tick->state)) == tick->state, "a hash reads back");
        } else {
            const auto& command = std::get<ReplayedCommand>(*step);
            unfinished = !command.failed && !command.outcome;
        }
    }
    require(!(unfinished && reader.ended()), "a replay with an end has every hash");
}

}  // namespace
}  // namespace inward::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::istringstream in{std::string(inward::test::as_text(data, size))};
    try {
        inward::test::check_replay(in);
    } catch (const inward::Error& error) {
        inward::test::require(std::string_view(error.what()).starts_with("file:"),
                              "an error names the file");
    }
    return 0;
}
