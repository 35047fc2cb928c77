std = "luajit"
max_line_length = 120

-- What a generator's script is given, and what it defines.
local generator = {
    read_globals = { "Heightmap", "__DIR__", "block", "file", "parse_path", "vec3", math = { fields = { "rand" } } },
    globals = { "generate_biome_parameters", "generate_heightmap", "place_structures", "place_structures_wide" },
}
files["res/packs/*/generators"] = generator
files["res/packs/inward/lib/maps.lua"] = generator
files["res/packs/inward/lib/ores.lua"] = generator

-- VoxelCore's libraries build on one another.
files["src/generation/lua/libraries"] = { read_globals = { "utf8", table = { fields = { "has", "map", "sub" } } } }

-- Declarations for the language server, with no bodies.
files["res/lua"] = { unused = false, allow_defined = true, ignore = { "131" } }
