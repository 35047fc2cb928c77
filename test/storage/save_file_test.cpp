#include "inward/storage/save_file.hpp"

#include <sqlite3.h>

#include "inward/storage/archive.hpp"
#include "inward/storage/save_writer.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(save_file_tests)

ChunkFile sample_file() {
    return {"test:red", {1, 2},  {"core:air", "test:blue#7"}, {Step(3), Step(4095)},
            {1, 0},     {9, 10}, {Step(3), Step(7)}};
}

struct Saved {
    Saved() {
        update.state.packs = hash_packs(packs);
        update.state.world = "it's \"ok\"; DROP TABLE chunks";
        update.chunks = {{root_chunk_name, encode_chunk_file(sample_file(), root_chunk_name)}};
        create_save(path, packs, update);
    }

    void tamper(const char* sql) const {
        sqlite3* database = nullptr;
        sqlite3_open(path.c_str(), &database);
        BOOST_TEST(sqlite3_exec(database, sql, nullptr, nullptr, nullptr) == SQLITE_OK);
        sqlite3_close(database);
    }

    TemporaryFolder folder;
    std::filesystem::path path = folder / "Мой мир?%.inward";
    std::vector<Pack> packs{test_pack()};
    SaveUpdate update;
};

BOOST_AUTO_TEST_CASE(archive_is_fixed_width_and_little_endian) {
    using namespace std::string_literals;
    const std::string bytes =
        (ArchiveWriter() & std::uint32_t{0x01020304} & "hi"s & std::vector{Step(0x123)}).take();
    BOOST_TEST(bytes == "\4\3\2\1\2\0\0\0hi\1\0\0\0\x23\1"s);
}

BOOST_AUTO_TEST_CASE(any_damage_to_a_chunk_file_is_found) {
    const ChunkName name{{5, 6}};
    const std::string bytes = encode_chunk_file(sample_file(), name);
    BOOST_TEST(encode_chunk_file(decode_chunk_file(bytes, name), name) == bytes);
    BOOST_CHECK_THROW(decode_chunk_file(bytes, root_chunk_name), Error);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string flipped = bytes;
        flipped[at] ^= 4;
        BOOST_CHECK_THROW(decode_chunk_file(flipped, name), Error);
        BOOST_CHECK_THROW(decode_chunk_file(bytes.substr(0, at), name), Error);
    }
}

BOOST_AUTO_TEST_CASE(chunk_file_that_lies_is_refused) {
    ChunkFile file = sample_file();
    file.palette_indices[0] = 2;
    BOOST_TEST(
        mentions(error_of([&] { decode_chunk_file(encode_chunk_file(file, {}), {}); }), "palette"));
    BOOST_TEST(mentions(error_of([] { decode_chunk_file(seal("\xff\xff\xff\xff", {}), {}); }),
                        "ends too soon"));
}

BOOST_FIXTURE_TEST_CASE(save_is_one_file_that_holds_everything, Saved) {
    update_save({path, 0}, update);
    BOOST_TEST(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    const SaveFile save(path);
    BOOST_TEST(save.state().world == update.state.world);
    BOOST_CHECK(save.packs().at(0).files() == packs[0].files());
    BOOST_TEST(save.chunk(root_chunk_name).value_or(ChunkFile()).block == "test:red");
    BOOST_TEST(!save.chunk({{1, 1}}).has_value());
}

BOOST_FIXTURE_TEST_CASE(save_is_never_written_over_blindly, Saved) {
    const std::string before = read_file(path, max_pack_bytes);
    BOOST_TEST(mentions(error_of([&] {
                            update_save({path, 99}, update);
                        }),
                        "changed by another program"));
    BOOST_TEST(mentions(error_of([&] { create_save(path, {}, {}); }), "File exists"));
    BOOST_CHECK(read_file(path, max_pack_bytes) == before);
}

BOOST_FIXTURE_TEST_CASE(failure_in_mid_save_writes_nothing, Saved) {
    // The chunk files go in first, and a name listed twice then breaks a constraint.
    update.chunks[0].first = {{1, 1}};
    update.discarded = {root_chunk_name, root_chunk_name};
    const std::string before = read_file(path, max_pack_bytes);
    BOOST_CHECK_THROW(update_save({path, 0}, update), Error);
    BOOST_CHECK(read_file(path, max_pack_bytes) == before);
}

BOOST_FIXTURE_TEST_CASE(foreign_and_damaged_saves_are_refused_by_name, Saved) {
    tamper("UPDATE chunks SET file = 'x' || file; UPDATE pack_files SET bytes = bytes || ' '");
    BOOST_TEST(mentions(error_of([&] { SaveFile(path).chunk(root_chunk_name); }),
                        ".inward: chunk file 0000"));
    BOOST_TEST(
        mentions(error_of([&] { SaveFile(path).packs(); }), ".inward: its packs are damaged"));
    tamper("PRAGMA user_version = 99");
    BOOST_TEST(mentions(error_of([&] { SaveFile{path}; }), "has save format 99"));
    write_file(path, std::string(5000, 'x'));
    BOOST_TEST(mentions(error_of([&] { SaveFile{path}; }), "not an Inward save"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
