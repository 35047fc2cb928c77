#include "inward/tree/bricks/looks.hpp"

#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(looks_tests)

struct Baking {
    static Pack pack() {
        return make_pack(
            "bake", {{"blocks.toml", R"(
            red = { colour = "#ff0000" }
            blue = { colour = "#0000ff", tinted = true }
            box = { colour = "#00ff00", interior = "box.lua" }
            paint = { interior = "box.lua", tinted = true }
            net = { interior = "net.lua" }
            pond = { matter = "liquid", opacity = 0.6 }
            pane = { opacity = 0.2 }
            frond = { matter = "soft" }
            brass = { metal = 1 }
            plated = { interior = "plated.lua" }
            snowy = { interior = "snowy.lua" }
            soaked = { interior = "soaked.lua" }
            broken = { interior = "broken.lua" }
        )"},
                     {"box.lua", R"(return function(chunk)
                                      chunk:fill("bake:red")
                                      chunk:box(1, 1, 1, 14, 14, 14, "bake:blue")
                                      chunk:box(0, 15, 0, 3, 15, 15, "bake:blue")
                                  end)"},
                     {"plated.lua", R"(return function(chunk)
                                         chunk:fill("bake:brass")
                                         chunk:box(1, 1, 1, 14, 14, 14, "bake:frond")
                                     end)"},
                     {"net.lua", R"(return function(chunk) chunk:scatter(0.02, "bake:red") end)"},
                     {"snowy.lua", R"(return function(chunk)
                                        chunk:fill(chunk:exposed(0, 1, 0) and "bake:blue" or "bake:red")
                                    end)"},
                     {"soaked.lua", R"(return function(chunk)
                                         local wet = chunk:neighbour(0, 1, 0) == "bake:pond"
                                         chunk:fill(wet and "bake:blue" or "bake:red")
                                     end)"},
                     {"broken.lua", "return function() error('no') end"}});
    }

    Setting alone(std::string_view name) const {
        return {catalog.parse(name), air_cell, all_faces, true, 0};
    }

    Catalog catalog{{pack()}};
    Generator generator{catalog, catalog.parse("bake:red"), WorldSeed{}, no_problem};
    Looks looks{generator};
};

/// The share of rays along x that cells of one octave stop.
float cover_along_x(const Octaves& octaves, int octave) {
    const int side = 1 << octave;
    float stopped = 0;
    for_each_cell(Int3(0), {0, side - 1, side - 1}, [&](Int3 at) {
        float left = 1;
        for (; at.x < side; ++at.x) left *= 1 - octaves[octave_index(octave, at, 0)].unpack().cover;
        stopped += 1 - left;
    });
    return stopped / static_cast<float>(side * side);
}

BOOST_FIXTURE_TEST_CASE(material_has_defaults_by_kind_and_is_that_of_what_shows_of_an_interior,
                        Baking) {
    const auto of = [&](const char* name) { return looks.faces().material(catalog.parse(name)); };
    BOOST_TEST(of("bake:red").gloss + of("bake:red").metal + of("bake:red").translucency == 0);
    BOOST_TEST(std::min(of("bake:pond").gloss, of("bake:pane").gloss) > 0.9F);
    BOOST_TEST(of("bake:frond").translucency == 0.5F);
    BOOST_TEST(of("bake:brass").gloss > 0.5F);
    BOOST_TEST(of("bake:plated").metal == 1);
    BOOST_TEST(of("bake:plated").translucency == 0);
}

BOOST_FIXTURE_TEST_CASE(sides_share_a_sample_only_under_a_whole_skin_that_they_do_not_change,
                        Baking) {
    const auto shares = [&](const char* name, const char* fluid = "core:air") {
        Setting open = alone(name);
        open.fluid = alone(fluid).cell;
        Setting floor = open;
        floor.exposed_faces = 1 << face_towards(1, 1);
        return looks.find(floor) == looks.find(open);
    };
    BOOST_TEST(shares("bake:box"));
    BOOST_TEST(!shares("bake:net"));
    BOOST_TEST(!shares("bake:snowy"));
    BOOST_TEST(shares("bake:soaked"));
    BOOST_TEST(!shares("bake:soaked", "bake:pond"));
}

BOOST_AUTO_TEST_CASE(material_out_of_range_is_refused_with_its_place) {
    for (const std::string key : {"roughness = 1.5", "metal = 'yes'", "translucency = -1",
                                  "air = 'space'", "air = 'thin'\nsky = '#000000'"}) {
        const std::string error = error_of([&] {
            Catalog({make_pack("bad", {{"blocks.toml", "[a]\n" + key}})});
        });
        BOOST_TEST(mentions(error, "blocks.toml:2"), error);
    }
}

BOOST_FIXTURE_TEST_CASE(swatch_says_which_way_its_faces_lie, Baking) {
    for (int face = 0; face < face_count; ++face) {
        const glm::vec2 flat =
            looks.faces().texture(catalog.parse("bake:box"), face).back().unpack().facing;
        BOOST_CHECK(flat == glm::vec2(axis_of(face) == 0 ? 1 : 0, axis_of(face) == 1 ? 1 : 0));
    }
    // Rays that come in from above also meet the sides of specks.
    const Swatch specks = looks.faces().mean(catalog.parse("bake:net"), face_towards(1, 1));
    BOOST_TEST(specks.facing.x > 0.15F * specks.cover);
    BOOST_TEST(specks.facing.y > specks.facing.x);
}

BOOST_FIXTURE_TEST_CASE(face_shows_the_surface_of_its_interior_and_nothing_hidden, Baking) {
    const FaceTexture& top = looks.faces().texture(catalog.parse("bake:box"), face_towards(1, 1));
    for (int texel = 0; texel < 256; ++texel) {
        const Swatch swatch = top[texel].unpack();
        BOOST_TEST(swatch.cover == 1);
        BOOST_TEST(swatch.reflected[texel % 16 < 4 ? 2 : 0] > 0.9F);
        BOOST_TEST(swatch.reflected[texel % 16 < 4 ? 0 : 2] + swatch.reflected.g == 0);
    }
    const Colour last_mipmap = top.back().unpack().reflected;
    BOOST_TEST(last_mipmap.r == 0.75, boost::test_tools::tolerance(0.1));
    BOOST_TEST(last_mipmap.b == 0.25, boost::test_tools::tolerance(0.1));
    const Look look = *looks.find(alone("bake:box"));
    BOOST_TEST(look.octaves->unpack()[octave_index(0, Int3(0), 1)].unpack().reflected.b < 0.01F);
}

// By Cauchy's formula a random ray through a cube of n³ cells crosses n of them on average. With
// each there by a chance of 0.02, 16³ cells stop a little under 1 - 0.98^16 = 0.28 of such rays.
BOOST_FIXTURE_TEST_CASE(sparse_interior_neither_fattens_nor_vanishes, Baking) {
    const Look look = *looks.find(alone("bake:net"));
    const double of_blocks =
        1 - std::pow(1 - look.brick->filled.count() / double{chunk_cells}, chunk_side);
    for (int octave = 0; octave < octave_count; ++octave)
        BOOST_TEST(cover_along_x(look.octaves->unpack(), octave) == of_blocks,
                   boost::test_tools::tolerance(0.2));
    BOOST_TEST(looks.faces().mean(look.cell, 0).cover == of_blocks,
               boost::test_tools::tolerance(0.2));
}

BOOST_FIXTURE_TEST_CASE(type_whose_script_fails_looks_like_the_error_block, Baking) {
    BOOST_CHECK(!looks.find(alone("bake:broken"))->brick);
    BOOST_CHECK(looks.faces().mean(catalog.parse("bake:broken"), 3).reflected ==
                looks.faces().mean(error_cell, 3).reflected);
}

BOOST_FIXTURE_TEST_CASE(numbers_of_looks_are_never_shared_and_never_run_out, Baking) {
    const BlockId blue = catalog.parse("bake:blue").type;
    const auto tint = [&](std::uint32_t variant) {
        return looks.find({{blue, variant}, air_cell, 0, false, 0});
    };
    std::map<LookId, std::shared_ptr<const Look>> held;
    for (std::uint32_t variant = 1; variant < 40'000; ++variant) {
        const std::shared_ptr<const Look> look = tint(variant);
        BOOST_REQUIRE(look->id != air_look && look->id < first_open_chunk &&
                      look->cell.type == blue);
        BOOST_REQUIRE(held.try_emplace(look->id, look).first->second == look);
    }
    BOOST_TEST(tint(50'000)->cell.variant == 0U);
    BOOST_CHECK(looks.find(alone("bake:box"))->brick);
    held.clear();
    for (std::uint32_t variant = 1; variant < 2000; ++variant) tint(60'000 + variant);
    BOOST_TEST(tint(50'000)->cell.variant == 50'000U);
}

BOOST_FIXTURE_TEST_CASE(tints_share_one_sample_however_long_apart_they_are_found, Baking) {
    Setting painted = alone("bake:paint");
    painted.cell.variant = 1;
    const std::shared_ptr<const Look> first = looks.find(painted);
    BOOST_REQUIRE(first->brick);
    // Enough others for unused looks to be forgotten.
    Setting other = alone("bake:blue");
    for (other.cell.variant = 1; other.cell.variant < 500; ++other.cell.variant) looks.find(other);
    painted.cell.variant = 2;
    BOOST_TEST(looks.find(painted)->brick == first->brick);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
