#include "inward/changes/storage/chunk_file.hpp"

#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/save_state.hpp"
#include "inward/changes/storage/seal.hpp"
#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(chunk_file_tests)

using namespace std::string_literals;

ChunkFile sample_file() {
    return {{{{5, 6}}, Step(0x123), 4},
            {2, 0},
            Origin{0x0807060504030201},
            {{Step(3), {1, 0xa0b0c0}, 9}, {Step(4095), {0, 0}, 0x100}},
            {Step(3), Step(7)}};
}

BOOST_AUTO_TEST_CASE(archive_is_fixed_width_and_little_endian) {
    const std::string bytes =
        (ArchiveWriter() & std::uint32_t{0x01020304} & "hi"s & std::vector{Step(0x123)} &
         std::optional<char>('x') & std::optional<char>())
            .take();
    BOOST_TEST(bytes == "\4\3\2\1\2\0\0\0hi\1\0\0\0\x23\1\1x\0"s);
}

BOOST_AUTO_TEST_CASE(chunk_file_is_laid_out_as_the_manual_says) {
    const std::string link = "\5\0\0\0\0\0\0\0\6\0\0\0\0\0\0\0\x23\1\4\0\0\0"s;
    const std::string block_and_origin = "\2\0\0\0\0\0\1\2\3\4\5\6\7\x08"s;
    const std::string planes =
        "\x18\0\0\0\3\xfc\0\x0f\1\0\0\0\xc0\0\xb0\0\xa0\0\0\0\x09\0\0\1\0\0\0\0"s;
    const std::string marks = "\2\0\0\0\3\0\7\0"s;
    const std::string plain = link + block_and_origin + planes + marks;
    BOOST_TEST(encode_chunk_file(sample_file()) == plain + "\0\0\0\0\0"s);

    ChunkFile labelled = sample_file();
    labelled.parcels = {{Step(7), 2}};
    labelled.label = {9, Provenance{WorldSeed{-2}, {1, 0}, {Step(5)}, {{0, {3, 4}}}}};
    const std::string parcels = "\1\0\0\0\7\0\2\0\0\0"s;
    const std::string label =
        "\1\x09\0\0\0\1\xfe\xff\xff\xff\xff\xff\xff\xff\1\0\0\0\0\0\1\0\0\0\5\0"
        "\1\0\0\0\0\0\0\0\3\0\4\0\0\0"s;
    BOOST_TEST(encode_chunk_file(labelled) == plain + parcels + label);
}

BOOST_AUTO_TEST_CASE(any_damage_to_a_chunk_file_is_found) {
    const ChunkName name = sample_file().link.name();
    const std::string plain = encode_chunk_file(sample_file());
    const std::string sealed = seal(plain, name, 1);
    BOOST_TEST(encode_chunk_file(unseal_chunk_file(sealed, name)) == plain);
    BOOST_CHECK_THROW(unseal_chunk_file(sealed, root_chunk_name), Error);
    for (std::size_t at = 0; at < sealed.size(); ++at) {
        std::string flipped = sealed;
        flipped[at] ^= 4;
        BOOST_CHECK_THROW(unseal_chunk_file(flipped, name), Error);
        BOOST_CHECK_THROW(unseal_chunk_file(sealed.substr(0, at), name), Error);
    }
}

BOOST_AUTO_TEST_CASE(chunk_file_that_lies_is_refused) {
    const auto error_in = [](const ChunkFile& file) {
        return error_of(
            [&] { decode_chunk_file(encode_chunk_file(file), sample_file().link.name()); });
    };
    ChunkFile file = sample_file();
    file.edits[1].step = Step(3);
    BOOST_TEST(mentions(error_in(file), "out of order"));
    file.edits[1].stamp = 0;
    BOOST_TEST(mentions(error_in(file), "no stamp"));
    file.link.stamp = 5;
    BOOST_TEST(mentions(error_in(file), "belongs somewhere else"));
}

BOOST_AUTO_TEST_CASE(a_flag_is_0_or_1) {
    std::string file = encode_chunk_file(sample_file());
    file.back() = 4;  // Whether it has a label.
    BOOST_TEST(mentions(error_of([&] { decode_chunk_file(file, root_chunk_name); }), "0 or 1"));

    SaveState state;
    state.player.emplace();
    SavedPlayer& player = *state.player;
    const std::string unset = to_archive(state);
    for (auto* const flag : {&state.edited, &player.flying, &player.cushioned, &player.survival}) {
        *flag = true;
        std::string bytes = to_archive(state);
        *flag = false;
        BOOST_TEST(to_archive(from_archive<SaveState>(bytes)) == bytes);
        *std::ranges::mismatch(bytes, unset).in1 = 2;
        BOOST_TEST(mentions(error_of([&] { from_archive<SaveState>(bytes); }), "0 or 1"));
    }
}

BOOST_AUTO_TEST_CASE(sizes_are_checked_before_anything_is_allocated) {
    BOOST_TEST(
        mentions(error_of([] { from_archive<std::vector<std::string>>("\xff\xff\xff\x7f"s); }),
                 "ends too soon"));
    // A true checksum over a claim of 200 MB, with one byte to unpack.
    const std::string body = to_archive(Serial{1}) + to_archive(std::uint32_t{200 << 20}) + "x";
    const std::string sealed = to_archive(hash_of(hash_text(body), Hash()).low) + body;
    BOOST_TEST(mentions(error_of([&] { unseal(sealed, {}, max_pack_bytes); }), "too large"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
