// The search of a damaged save's bytes takes anything, and finds only sound chunk files.
#include "fuzzing.hpp"
#include "inward/changes/storage/recovered_records.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace inward;
    using namespace inward::test;
    const RecoveredRecords recovered = find_records(test::as_text(data, size));
    test::require(recovered.tally.count == recovered.chunks.size(),
                  "each chunk file is counted once");
    for (const auto& [name, file] : recovered.chunks) {
        test::require(recovered.names.contains(name), "a chunk file's name is among the names");
        test::require(name == root_chunk_name || name == file.link.name(),
                      "its link gives its name");
    }
    return 0;
}
