// Records hold each probe's digest, so a probe never changes. To cover more, add another to the
// table: records that lack it still check, and `verify update` adds it to them.
#include "inward/tools/verify/probes.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "base32.hpp"
#include "inward/core/maths.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"
#include "inward/generation/sculpture/part.hpp"
#include "landscape_probes.hpp"
#include "observe.hpp"
#include "planet_probes.hpp"
#include "texel_probes.hpp"

namespace inward::tools {
namespace {

/// Gives text that any change in the output alters.
using ProbeRun = std::function<std::string(const content::AlgorithmVersions&)>;

/// For a part that every version shares.
template <class Run>
ProbeRun fixed(Run run) {
    return [run](const content::AlgorithmVersions&) { return run(); };
}

struct Probe {
    std::string_view algorithm;
    std::string_view name;
    ProbeRun run;
};

constexpr generation::CornerSeeds probe_corners{2, 3, 5, 7, 11, 13, 17, UINT64_MAX};

std::string exact(double number) {
    return concat(std::bit_cast<std::uint64_t>(number), ' ');
}

/// At 2,001 evenly spaced numbers, from -reach to reach.
ProbeRun sweep(double reach, double (*function)(double)) {
    return fixed([=] {
        std::string text;
        for (int at = -1000; at <= 1000; ++at) text += exact(function(reach * at / 1000));
        return text;
    });
}

std::string probe_random() {
    std::string text;
    for (const std::uint64_t seed : probe_corners) {
        Random random(seed);
        std::string letters = "abcdefghijklmnop";
        for (int count = 1; count < 1'000'000; count *= 3) {
            random.shuffle(letters);
            // One draw to a statement, since compilers differ on the order of arguments.
            text += concat(letters, random.bits(), ' ');
            text += exact(random.fraction());
            text += concat(random.below(count), ' ');
            text += concat(random.between(-count, count));
        }
    }
    return text;
}

std::string probe_noise() {
    std::string text;
    for (const int period : {2, 4, 8, 16}) {
        const generation::SeamlessNoise noise(probe_corners, period, 5 - period);
        text += to_hex(hash_bytes(std::as_bytes(std::span<const float>(noise.everywhere()))));
        for (int index = 0; index < chunk_cells; index += 37) text += exact(noise.at(Step(index)));
    }
    return text;
}

/// `probe:self` runs the body, in which `say(...)` writes values into the chunk.
content::Catalog probe_catalog(std::string_view body, const content::AlgorithmVersions& versions) {
    const std::string script = concat(R"(return function(chunk)
        local A, B, AIR, said = "probe:a", "probe:b", "core:air", 0
        local function say(...)
            for nth = 1, select("#", ...) do
                local value = select(nth, ...)
                local text = type(value) == "number" and ("%.17g"):format(value) or tostring(value)
                for at = 1, #text + 1 do
                    chunk:set(said % 16, math.floor(said / 256), math.floor(said / 16) % 16,
                              ("probe:a#%x"):format(text:byte(at) or 256))
                    said = said + 1
                end
            end
        end
    )",
                                      body, "\nend");
    return content::Catalog(
        {content::Pack({{"pack.toml", "id = 'probe'"},
                        {"blocks.toml",
                         "self = { interior = 'self.lua' }\n"
                         "a = {}\nb = {}\nwet = { matter = 'liquid' }"},
                        {"self.lua", script},
                        {"module.lua", "loads = (loads or 0) + 1 return { loads = loads }"}},
                       "probe")},
        versions);
}

/// Runs Lua in fixed surroundings.
ProbeRun lua_probe(std::string_view body) {
    return [body](const content::AlgorithmVersions& versions) -> std::string {
        const content::Catalog catalog = probe_catalog(body, versions);
        generation::Surroundings around;
        around.seed = {0x0123456789abcdef, 0xfedcba9876543210};
        around.corners = probe_corners;
        around.ancestors = {catalog.parse("probe:b"), catalog.parse("probe:a#7")};
        around.neighbours.values.fill(catalog.parse("probe:a"));
        around.neighbours[Int3(0)] = catalog.parse("probe:self");
        around.neighbours[Int3(0, 1, 0)] = air_cell;
        around.neighbours[Int3(-1, 0, 0)] = catalog.parse("probe:wet");
        around.neighbours[Int3(1, -1, 1)] = air_cell;
        around.neighbours[Int3(0, -1, -1)] = air_cell;
        generation::ScriptHost host(catalog);
        try {
            return join(names_of(host.run(around).blocks, catalog), " ");
        } catch (const Error&) {
            return "fails";  // The wording may change.
        }
    };
}

/// Over many seeds, in a host with a floor and in one without.
std::string probe_guests(const content::AlgorithmVersions& versions) {
    const content::Catalog catalog(
        {content::Pack({{"pack.toml", "id = 'probe'"},
                        {"blocks.toml", "host = { interior = 'host.lua' }\na = {}\nb = {}"},
                        {"host.lua", ""},
                        {"guests.toml",
                         "a = { block = 'probe:a', host = 'probe:host' }\n"
                         "b = { block = 'probe:b', host = 'probe:host', rarity = 3 }"}},
                       "probe")},
        versions);
    std::string text;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        generation::Surroundings around;
        around.seed = {seed, 1};
        around.neighbours[Int3(0)] = catalog.parse("probe:host");
        Blocks blocks;
        if (seed % 2 == 0) {
            for_each_cell(Int3(0), Int3(9, 4, 15),
                          [&](Int3 cell) { blocks.set(Step(cell), around.block()); });
        }
        generation::native_algorithms().guests.select(versions)(blocks, around, catalog);
        text += to_hex(catalog.hash(blocks));
    }
    return text;
}

/// Follows a path across borders and through a placed block, in a world that draws no numbers.
std::string probe_seeds(const content::AlgorithmVersions& versions) {
    const content::Catalog catalog = probe_catalog(R"(chunk:fill("probe:self")
        for n = 0, 15 do
            chunk:set(n, 15 - n, n, "probe:self#5") chunk:set(0, n, 1, "probe:self#c")
        end)",
                                                   versions);
    std::string text;
    for (const std::int64_t seed : {std::int64_t{0}, std::int64_t{-1}, std::int64_t{1} << 32}) {
        generation::Generator generator(catalog, catalog.parse("probe:self"), WorldSeed{seed},
                                        ignore_failure);
        generation::SiteRef site = generator.root();
        for (const Step step : parse_path("000_fff_0f0_888_001_e1f_7a3_000_000_f00_123_fff")) {
            const generation::Surroundings around = generator.surroundings(*site);
            text += concat(to_hex(around.seed), around.placed);
            for (const std::uint64_t corner : around.corners) text += concat(' ', corner);
            for (const Cell cell : around.neighbours.values) text += catalog.name(cell);
            for (const std::optional<Cell>& cell : around.ancestors)
                text += cell ? catalog.name(*cell) : "none";
            site = step == Step(8, 8, 8)
                       ? generator.placed_child(*site, step, catalog.parse("probe:self#9"))
                       : generator.child(*site, step);
        }
    }
    return text;
}

/// Every shape, down through parts to the last of three levels.
std::string probe_sculpture(const content::AlgorithmVersions& versions) {
    const content::Catalog catalog = probe_catalog(R"(chunk:box(0, 0, 0, 15, 2, 15, B)
        chunk:sculpt(3, function(shapes)
            shapes:ball(7, 6, 8, 5, A):stretch(1, 0.7, 1.2):tilt(1, 3, -1):rough(0.6, 3):hollow(0.4)
            shapes:rod(1, 2, 3, 14, 11, 9, 1.2, 0.1, B):rough(0.05, 0.3)
            shapes:prism(12, 1, 3, 11, 13, 4, 1.5, 1, "probe:wet", AIR)
            shapes:ring(8, 9, 8, 6, 0.2, B):tilt(0, 1, 4)
            shapes:box(2, 0, 9, 6, 5, 13.3, AIR):tilt(1, 1, 0)
            shapes:noise(2.5, 0.6, 0.8, B, A)
            shapes:ball(3, 12, 3, 3, A):scatter(0.002)
        end))",
                                                   versions);
    generation::Generator generator(catalog, catalog.parse("probe:self"), WorldSeed{1},
                                    ignore_failure);
    std::string text;
    for (std::vector sites{generator.root()}; !sites.empty();) {
        const generation::SiteRef site = sites.back();
        sites.pop_back();
        const generation::SharedBlocks blocks = generator.generate(*site);
        text += to_hex(catalog.hash(*blocks));
        for (int index = 0; index < chunk_cells; index += site == generator.root() ? 61 : 601) {
            if (is_part((*blocks)[Step(index)].type))
                sites.push_back(generator.child(*site, Step(index)));
        }
    }
    return text + to_hex(catalog.hash(generation::part_likeness({BlockId::part, 0x17804020}))) +
           to_hex(catalog.hash(generation::part_likeness({BlockId::glowing_part, 0x69804020})));
}

std::vector<Probe> all_probes() {
    return {
        {"maths", "sin", sweep(50, portable::sin)},
        {"maths", "cos", sweep(50, portable::cos)},
        {"maths", "sin_degrees", sweep(750, portable::sin_degrees)},
        {"maths", "cos_degrees", sweep(750, portable::cos_degrees)},
        {"maths", "atan2", sweep(8, [](double y) { return portable::atan2(y, y * y - 9); })},
        {"maths", "exp2", sweep(30, portable::exp2)},
        {"maths", "exp", sweep(30, portable::exp)},
        {"maths", "log", sweep(30, [](double x) { return portable::log(x * x + 1e-3); })},
        {"maths", "log_base",
         sweep(30, [](double x) { return portable::log(x * x + 1e-3, x + 32); })},
        {"maths", "pow", sweep(8, [](double x) { return portable::pow(x + 8.5, x * 1.3); })},
        {"maths", "tan", sweep(50, portable::tan)},
        {"maths", "asin", sweep(1, portable::asin)},
        {"maths", "acos", sweep(1, portable::acos)},
        {"maths", "atan", sweep(30, portable::atan)},
        {"maths", "sinh", sweep(30, portable::sinh)},
        {"maths", "cosh", sweep(30, portable::cosh)},
        {"maths", "tanh", sweep(8, portable::tanh)},

        {"random", "numbers", fixed(probe_random)},
        {"random", "streams", lua_probe(R"(
            for n = 1, 20 do say(chunk:random(), chunk:random(-n, n * n)) end
            for _, face in ipairs({{1,0,0}, {-1,0,0}, {0,1,0}, {0,-1,0}, {0,0,1}, {0,0,-1}}) do
                local draw = chunk:shared(unpack(face))
                say(draw(), draw(1, 1000))
            end)")},

        {"noise", "values", fixed(probe_noise)},

        {"seeds", "surroundings", probe_seeds},
        {"seeds", "text",
         fixed([] { return concat(static_cast<std::int64_t>(parse_seed("inward"))); })},

        {"lua", "operators", lua_probe(R"(
            say(1 / 3, -7 % 3, 5.5 % -2, 0.1 + 0.2, "10" + 1, 1 / 3 .. "", "a" < "B", #{1, 2, 3}))")},
        {"lua", "base", lua_probe(R"(
            for key, value in pairs({ 5, 6, z = 1, a = 2, [true] = 3, [-1.5] = 4 }) do
                say(key, value)
            end
            say(tonumber("0x1f"), tonumber("z", 36), tostring({}), tostring(1e15), (pcall(error)))
            say(require("probe:module").loads, require("probe:module").loads, unpack({1, 2, 3}, 2))
            say(setmetatable({}, { __index = function(_, key) return key end }).name))")},
        {"lua", "math", lua_probe(R"(
            for x = -4.75, 5, 1.5 do
                say(math.abs(x), math.ceil(x), math.floor(x), math.fmod(x, 2), math.modf(x))
                say(math.sqrt(x + 5), math.sin(x), math.cos(x), math.atan2(x, -2), math.max(x, 1))
            end
            say(math.pi, math.huge, math.min(2, 1, 3)))")},
        {"lua", "string", lua_probe(R"(
            say(("%5.2f %d %x %s %g"):format(2.675, 7, 255, "s", 1e-7), ("aB"):rep(3):upper())
            say(("inward"):sub(-4, -2):reverse(), ("AbC"):lower(), string.char(72), ("ab"):len()))")},
        {"lua", "table", lua_probe(R"(
            local list = { 5, 3, 9, 1, 7 }
            table.insert(list, 2, 8)
            say(table.remove(list, 1))
            table.sort(list, function(a, b) return a > b end)
            say(table.concat(list, ",")))")},
        {"lua", "bit", lua_probe(R"(
            say(bit.band(-2, 77), bit.bor(5, 64), bit.bxor(-1, 9), bit.bnot(3), bit.tohex(-2))
            say(bit.lshift(3, 31), bit.rshift(-8, 1), bit.arshift(-8, 1)))")},
        {"lua", "within_limits", lua_probe("for _ = 1, 1950000 do end chunk:fill(A)")},
        {"lua", "beyond_limits", lua_probe("for _ = 1, 2050000 do end chunk:fill(A)")},
        {"lua", "questions", lua_probe(R"(
            chunk:set(3, 9, 4, B)
            say(chunk:top(3, 4), chunk:top(15, 15), chunk:get(3, 9, 4), chunk:get(16, 0, 0))
            say(chunk:block(), chunk:placed(), chunk:neighbour(-1, 0, 0), chunk:exposed(0, 1, 0))
            say(chunk:ancestor(1), chunk:ancestor(2), chunk:ancestor(3))
            say(chunk:noise_at(4, 1, 2, 3, 5)))")},

        {"brushes", "box", lua_probe(R"(
            chunk:box(12.7, -3, 2, 1.2, 6, 20, A) chunk:box(4, 4, 4, 9, 9, 9, B, A)
            chunk:set(15.9, 15, -0.5, B) chunk:set(2, 2, 2, B, AIR) chunk:fill("probe:wet", AIR))")},
        {"brushes", "line", lua_probe(R"(
            chunk:sphere(7.5, 7.5, 7.5, 6.3, A) chunk:sphere(0, 15, 3, 5, B)
            chunk:line(-2, 1.5, 3, 17, 12, 9.25, 1.7, B, A) chunk:line(1, 1, 1, 1, 9, 1, 1, A))")},
        {"brushes", "scatter", lua_probe("chunk:scatter(0.4, A) chunk:scatter(0.03, B, A)")},
        {"brushes", "noise",
         lua_probe("chunk:noise(8, 0, 0.3, 0.6, A) chunk:noise(2, 3, 0.5, 1, B, A)")},
        {"brushes", "sprout", lua_probe("chunk:box(0, 0, 0, 15, 4, 9, A) chunk:sprout(0.3, A, B)")},
        {"brushes", "coat", lua_probe(R"(
            chunk:box(0, 0, 0, 9, 15, 9, A) chunk:box(4, 5, 4, 15, 7, 7, AIR)
            chunk:coat(2, AIR, B, A))")},
        {"brushes", "maze", lua_probe("chunk:fill(A) chunk:maze(AIR)")},
        {"brushes", "erode", lua_probe("chunk:fill(A) chunk:erode(4, 2, -1, 7)")},

        {"sculptures", "levels", probe_sculpture},

        {"texels", "png", fixed(probe_png)},
        {"texels", "opaque", std::bind_front(probe_texels, false)},
        {"texels", "holes", std::bind_front(probe_texels, true)},
        {"texels", "shapes", probe_shapes},

        {"guests", "seats", probe_guests},

        {"heightmaps", "operations", probe_heightmaps},

        {"landscapes", "columns", std::bind_front(probe_columns, false)},
        {"landscapes", "full_precision", std::bind_front(probe_columns, true)},

        {"libraries", "functions", probe_libraries},

        {"planets", "land", probe_planet_land},
        {"planets", "surface", probe_planet_surface},
        {"planets", "globe", probe_globe},
    };
}

}  // namespace

std::vector<Fingerprint> take_fingerprints(const content::AlgorithmVersions& versions) {
    const content::AlgorithmVersions named =
        versions.empty() ? generation::native_algorithms().newest() : versions;
    std::vector<Fingerprint> fingerprints;
    for (const Probe& probe : all_probes()) {
        const auto algorithm =
            std::ranges::find(named, probe.algorithm, &content::AlgorithmVersion::name);
        if (algorithm == named.end()) continue;
        fingerprints.push_back({algorithm->name, algorithm->version, std::string(probe.name),
                                digest_of(probe.run(named))});
    }
    return fingerprints;
}

content::AlgorithmVersions versions_in(std::span<const Fingerprint> fingerprints) {
    content::AlgorithmVersions versions;
    for (const Fingerprint& one : fingerprints) {
        if (std::ranges::count(versions, one.algorithm, &content::AlgorithmVersion::name) == 0)
            versions.push_back({one.algorithm, one.version});
    }
    return versions;
}

}  // namespace inward::tools
