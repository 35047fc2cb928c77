#include "landscape_probes.hpp"

#include "inward/generation/generator.hpp"
#include "observe.hpp"

namespace inward::tools {
namespace {

constexpr const char* probe_script = R"(
    function generate_biome_parameters(x, y, w, h, s)
        local map = Heightmap(w, h)
        map:noise({x, y}, 5 * s, 2)
        return map
    end
    function generate_heightmap(x, y, w, h, s, inputs)
        local map = Heightmap(w, h)
        map.noiseSeed = SEED
        map:cellnoise({x, y}, 4 * s, 2, 0.05, inputs[1])
        map:add(0.15)
        return map
    end
    function place_structures(x, z, w, d, heights, top)
        return {{"hut", {math.random(-9, 20), heights:at(3, 3) * top, 12.7}, math.random(0, 3), 2},
                {":block", block.index("probe:door"), {x, 40, z + 15}, math.random(0, 3)}}
    end
    function place_structures_wide(x, z)
        return {{":line", math.random(0, 1) * 3, {x, 22, z}, {x + 19.5, math.rand(5, 30), z - 7}, 2.9}}
    end)";

constexpr const char* probe_biomes = R"(
    [wet]
    parameters = [{value = -0.4, weight = 1}]
    layers = [{height = 2, block = "probe:soil", below-sea-level = false},
              {height = 1, block = "probe:pipe"}, {height = -1, block = "probe:soil"}]
    sea-layers = [{height = 1, block = "probe:pipe"}, {height = -1, block = "probe:herb"}]
    [dry]
    parameters = [{value = 0.3, weight = 2}]
    layers = [{height = -1, block = "probe:soil"}, {height = 2, block = "probe:pipe"}]
    plant-chance = 0.3
    plants = [{block = "probe:herb", weight = 1}, {block = "probe:pipe", weight = 2}]
    structure-chance = 0.02
    structures = [{name = "hut", weight = 1}])";

content::Pack::Files probe_blocks() {
    content::Image picture{20, 5, {}};
    for (int at = 0; at < picture.width * picture.height; ++at) {
        const auto byte = static_cast<std::uint8_t>(at * 37);
        picture.texels.push_back({byte, static_cast<std::uint8_t>(at), 9,
                                  static_cast<std::uint8_t>(at % 7 == 0 ? 0 : 255)});
    }
    return {{"package.json", "{id: 'probe'}"},
            {"textures/blocks/t.png", content::encode_png(picture)},
            {"blocks/door.json",
             "{texture: 't', model: 'aabb', rotation: 'pane', size: [2, 2, 1], hitbox: [0.1, 0, "
             "0.8, 1.7, 2, 0.2]}"},
            {"blocks/herb.json", "{texture: 't', model: 'X', replaceable: true}"},
            {"blocks/pipe.json", "{texture: 't', rotation: 'pipe'}"},
            {"blocks/soil.json",
             "{rotation: 'stairs', texture: 't', surface-replacement: 'probe:pipe'}"}};
}

std::string hashes_along(const content::Catalog& catalog, const char* root,
                         std::initializer_list<const char*> paths) {
    generation::Generator generator(
        catalog, catalog.parse(root), WorldSeed{-77},
        [](const std::string& failure) { fail("a probe failed: ", failure); });
    std::string text;
    for (const char* const path : paths)
        text += to_hex(catalog.hash(
            *generator.generate(*generator.descend(generator.root(), parse_path(path)))));
    return text;
}

}  // namespace

std::string probe_libraries(const content::AlgorithmVersions& versions) {
    const content::Catalog catalog(content::Edition{}, versions);
    generation::Workshop workshop;
    return generation::LandscapeScript(catalog, 0)
        .run_line(R"(
        if not random then return "none" end
        local dice, turn = random.Random(7), mat4.rotate(mat4.translate({1, 2, 3}), {1, 2, 2}, 50)
        return json.tostring({dice:random(), dice:random(9), mat4.inverse(turn), quat.from_mat4(turn),
            base64.encode(bjson.tobytes({a = {1.5, "b"}})), crc32("c"), utf8.upper("d\195\169"),
            yaml.parse("e: [1, f]"), toml.tostring({g = {2}}), byteutil.tpack(">h", -2)}))",
                  WorldSeed{}, workshop);
}

std::string probe_heightmaps(const content::AlgorithmVersions& versions) {
    const content::Catalog catalog(content::Edition{}, versions);
    generation::Workshop workshop;
    return generation::LandscapeScript(catalog, 0)
        .run_line(R"(
        local a, b, text = Heightmap(7, 5), Heightmap(7, 5), ""
        local function say()
            for at = 0, a.width * a.height - 1 do text = text .. ("%.9g "):format(a:at(at, 0)) end
        end
        b:noise({-3.5, 1e5}, 23, 3, 40) a.noiseSeed = 2 ^ 40 + 5
        a:noise({1, 2}, 9, 4, 0.7, b) say() a:cellnoise({-70, 2}, 31, 2, 1, b, b) say()
        a:mixin(b, 0.01) a:abs() a:pow(0.37) a:sub(0.5) a:max(-0.2) a:min(b) a:mul(a) a:pow(3) say()
        for _, way in ipairs({"cubic", "linear", "nearest"}) do a:resize(a.width + 2, 6, way) say() end
        a:crop(1, 2, 5, 3) a:sin() a:tan() a:cos() say() a:mul(9) a:round() say()
        math.randomseed(3) return text .. math.random())",
                  WorldSeed{}, workshop);
}

std::string probe_columns(bool full_precision, const content::AlgorithmVersions& versions) {
    content::Pack::Files files = probe_blocks();
    const content::Catalog blocks({content::Pack(files, "probe")});
    const std::array cells{blocks.parse("probe:pipe#1"), air_cell, struct_air_cell,
                           blocks.parse("probe:door#a"), blocks.parse("probe:soil#6")};
    const content::Fragment hut(
        {5, 4, 3}, [&](Int3 at) { return cells[(at.x + 2 * at.y + at.z * at.z) % cells.size()]; });
    files["generators/g.toml"] = concat(
        "biome-parameters = 1\nbiome-bpd = 8\nheightmap-inputs = [1]\nsea-level = "
        "28\nwide-structs-chunks-radius = 1\n"
        "floor = 3\nbeneath = 'probe:soil'\nfull-precision = ",
        full_precision ? "true" : "false");
    files["generators/g.files/script.lua"] = probe_script;
    files["generators/g.files/biomes.toml"] = probe_biomes;
    files["generators/g.files/structures.toml"] = "hut = {lowering = 1}";
    files["generators/g.files/fragments/hut.vox"] = content::encode_fragment(hut, blocks);
    return hashes_along(content::Catalog({content::Pack(std::move(files), "probe")}, versions),
                        "probe:g_realm",
                        {"root", "838", "838_010", "838_020", "737_f1f", "737_f2f", "23c_519",
                         "23c_529", "e31_a13", "e31_a23"});
}

std::string probe_shapes(const content::AlgorithmVersions& versions) {
    const content::Catalog catalog({content::Pack(probe_blocks(), "probe")}, versions);
    std::string text;
    for (const char* const block : {"probe:door#1", "probe:door#1b", "probe:herb", "probe:pipe#3",
                                    "probe:pipe#5", "probe:soil#6"})
        text += hashes_along(catalog, block, {"root", "3f5", "074"});
    return text;
}

}  // namespace inward::tools
