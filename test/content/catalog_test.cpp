#include "inward/content/catalog.hpp"

#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(catalog_tests)

std::string error_in(const std::string& file, const std::string& text) {
    return error_of([&] { Catalog({make_pack("mod", {{file, text}})}); });
}

Pack depending_on(const std::string& id, const std::string& list) {
    return make_pack(id, {{"pack.toml", concat("id = '", id, "'\ndepends = [", list, "]")}});
}

BOOST_AUTO_TEST_CASE(names_carry_variants_in_either_case) {
    const Catalog catalog = test_catalog();
    BOOST_TEST(catalog.name(catalog.parse("TEST:Red#00FF")) == "test:red#ff");
    BOOST_TEST(catalog.name(catalog.parse("test:red#0")) == "test:red");
    BOOST_TEST(mentions(error_of([&] { catalog.parse("red"); }), "try test:red"));
    BOOST_TEST(
        mentions(error_of([&] { catalog.parse("core:void"); }), "unknown block 'core:void'"));
    BOOST_TEST(mentions(error_of([&] { catalog.parse("test:red#123456789"); }), "8 hex digits"));
}

BOOST_AUTO_TEST_CASE(mistakes_in_a_pack_name_file_line_and_cause) {
    BOOST_TEST(mentions(error_in("blocks.toml", "[a]\n\n[b"), "mod/blocks.toml:3: "));
    BOOST_TEST(mentions(error_in("blocks.toml", "[a]\ncolor = 1"),
                        "mod/blocks.toml:2: unknown key 'color'"));
    BOOST_TEST(
        mentions(error_in("blocks.toml", "[a]\ncolour = 'red'"), ":2: colour: expected a colour"));
    BOOST_TEST(mentions(error_in("blocks.toml", "[a]\nglow = nan"), ":2: glow: expected 0 to 1"));
    BOOST_TEST(mentions(error_in("blocks.toml", "[a]\ninterior = 'x.lua'"),
                        ":2: interior: the pack has no file"));
    BOOST_TEST(mentions(error_in("blocks.toml", "[a]\ninterior = 'pack.toml'"), "a .lua file"));
    BOOST_TEST(mentions(error_in("blocks.toml", "[a]\n[A]"), "defined twice"));
    BOOST_TEST(mentions(error_in("worlds.toml", "[w]\nroot = 'mod:x'"),
                        "worlds.toml:2: root: unknown block"));
    BOOST_TEST(
        mentions(error_in("pack.toml", "title = 'x'"), "pack.toml:1: id: this key is missing"));
    BOOST_TEST(mentions(error_in("../x", ""), "not a name inside a pack"));
}

BOOST_AUTO_TEST_CASE(too_many_block_types_are_refused) {
    std::string text;
    for (std::size_t type = 0; type < max_block_types; ++type) text += concat("[b", type, "]\n");
    BOOST_TEST(mentions(error_in("blocks.toml", text), "limit of 4096 block types"));
}

BOOST_AUTO_TEST_CASE(packs_are_ordered_by_dependency_then_id) {
    std::string order;
    for (const Pack& pack : in_dependency_order(
             {depending_on("c", ""), depending_on("a", "'c'"), depending_on("b", "")})) {
        order += pack.id();
    }
    BOOST_TEST(order == "bca");
    BOOST_TEST(mentions(error_of([] { in_dependency_order({depending_on("a", "'z'")}); }),
                        "depends on 'z'"));
    BOOST_TEST(
        mentions(error_of([] { in_dependency_order({depending_on("a", "'a'")}); }), "circle"));
    BOOST_TEST(mentions(error_of([] {
                            in_dependency_order({depending_on("a", ""), depending_on("a", "")});
                        }),
                        "same id"));
}

BOOST_AUTO_TEST_CASE(pack_saved_by_notepad_reads_the_same) {
    const Catalog catalog({make_pack(
        "mod", {{"Blocks.TOML", "\xef\xbb\xbf[Ore]\r\nglow = 1\r\nmatter = 'SOFT'\r\n"}})});
    BOOST_TEST(catalog[catalog.parse("mod:ore")].glow == 1);
    BOOST_CHECK(catalog[catalog.parse("mod:ore")].matter == Matter::soft);
}

BOOST_AUTO_TEST_CASE(hash_depends_on_names_alone) {
    const Catalog alone = test_catalog();
    const Catalog shifted({test_pack(), make_pack("aaa", {{"blocks.toml", "[x]"}})});
    Blocks one(alone.parse("test:red"));
    one.set(Step(5), air_cell);
    Blocks other;
    for (int index = 0; index < chunk_cells; ++index) {
        if (index != 5) other.set(Step(index), shifted.parse("test:red"));
    }
    BOOST_CHECK(alone.hash(one) == shifted.hash(other));
    one.set(Step(6), alone.parse("test:red#1"));
    BOOST_CHECK(alone.hash(one) != shifted.hash(other));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
