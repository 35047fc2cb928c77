// The input is tried as each kind of record in a save, both plain and compressed. It gets a true
// checksum, as a stranger could give it one.
#include "fuzzing.hpp"
#include "inward/changes/chunk_changes.hpp"
#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/pack_list.hpp"
#include "inward/changes/storage/save_state.hpp"

namespace inward::test {
namespace {

template <class Read>
void unless_refused(Read&& read) {
    try {
        read();
    } catch (const Error&) {
        // That is the right answer to most inputs.
    }
}

void check_chunk_file(std::string_view bytes) {
    static const Catalog catalog(
        {Pack({{"pack.toml", "id = 'a'"}, {"blocks.toml", "b = {}"}}, "a")});
    static const TypeTable types(std::vector<std::string>{"core:air", "a:b"}, catalog);

    const ChunkFile file = decode_chunk_file(bytes, root_chunk_name);
    require(encode_chunk_file(file) == bytes, "a chunk file has one encoding");
    require(marked_children(file, root_chunk_name).size() == file.marks.size(),
            "each mark is a child");
    const ChunkChanges changes(file, types);
    require(encode_chunk_file(changes.to_file(types)) == bytes,
            "a change object is all of its file");
    Blocks blocks;
    changes.apply_to(blocks);
}

void check_record(std::string_view bytes) {
    unless_refused([&] { check_chunk_file(bytes); });
    unless_refused(
        [&] { require(to_archive(from_archive<WorldFacts>(bytes)) == bytes, "facts read back"); });
    unless_refused([&] {
        require(to_archive(from_archive<SaveState>(bytes)) == bytes, "a state reads back");
    });
    unless_refused([&] {
        const Hash list = hash_text(bytes);
        assemble_packs(
            {{}, {}, list, {}, {}},
            [&](const Hash& name) { return std::string(name == list ? bytes : "id = 'a'"); },
            "save");
    });
}

void check_input(std::string_view bytes) {
    check_record(bytes);
    require(unseal(seal(bytes, {}, 3), {}, bytes.size() + 1).bytes == bytes,
            "what is sealed comes back");
    const std::string vouched_for =
        to_archive(hash_of(hash_text(bytes), Hash()).low) + std::string(bytes);
    unless_refused([&] { check_record(unseal(vouched_for, {}, max_pack_bytes).bytes); });
}

}  // namespace
}  // namespace inward::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    inward::test::check_input(inward::test::as_text(data, size));
    return 0;
}
