#include "inward/content/catalog.hpp"

#include <algorithm>
#include <ios>

#include "core_types.hpp"
#include "definitions.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "voxelcore/blocks.hpp"
#include "voxelcore/generator_files.hpp"

namespace inward::content {
namespace {

/// What its ground is made of.
std::vector<Cell> hotbar_for(const Landscape& landscape) {
    std::vector<Cell> cells;
    const auto add = [&](Cell cell) {
        if (cell.type >= BlockId::first_from_packs && std::ranges::count(cells, cell) == 0)
            cells.push_back(cell);
    };
    for (const Biome& biome : landscape.biomes) {
        for (const Layer& layer : biome.layers) add(layer.block);
        for (const Layer& layer : biome.sea_layers) add(layer.block);
    }
    for (const Structure& structure : landscape.structures)
        std::ranges::for_each(structure.fragment.palette(), [&](Cell cell) { add({cell.type}); });
    return cells;
}

bool has_heightmap(const std::pair<const BlockId, Landscape>& entry) {
    return entry.second.planet && entry.second.planet->elevation;
}

std::vector<PackSet> alone(Edition packs, AlgorithmVersions algorithms) {
    std::vector<PackSet> sets(1, {{}, std::move(algorithms)});
    sets[0].editions.push_back(std::move(packs));
    return sets;
}

}  // namespace

Catalog::Catalog(Edition packs, AlgorithmVersions algorithms)
    : Catalog(alone(std::move(packs), std::move(algorithms))) {}

Catalog::Catalog(std::vector<PackSet> sets) : sets_(1) {
    for (BlockType& type : core_types()) add(std::move(type));
    TextureLoader textures;
    const TypesByName core_ids = ids();
    for (PackSet& set : sets) {
        if (&set != sets.data()) sets_.push_back({{}, core_ids});
        sets_.back().algorithms = std::move(set.algorithms);
        for (Edition& packs : set.editions)
            add_edition(in_dependency_order(std::move(packs)), textures);
    }
}

PackSet Catalog::set(std::size_t number) const {
    PackSet copy{{}, algorithms(number)};
    for (std::size_t at = 0; at < editions_.size(); ++at) {
        if (set_of(at) == number)
            copy.editions.emplace_back(edition(at).begin(), edition(at).end());
    }
    return copy;
}

std::vector<PackSet> Catalog::sets() const {
    std::vector<PackSet> copies(sets_.size());
    for (std::size_t number = 0; number < copies.size(); ++number) copies[number] = set(number);
    return copies;
}

std::size_t Catalog::newest_edition() const {
    return std::ranges::count(editions_, 0, &EditionSpan::set) - 1;
}

void Catalog::add_edition(Edition packs, TextureLoader& textures) {
    const std::size_t number = editions_.size();
    const std::size_t first = packs_.size();
    const bool imported = sets_.size() > 1;
    editions_.push_back({sets_.size() - 1, first, packs.size(), {}, {}, {}});
    for (const BlockId id : {BlockId::air, BlockId::obstacle, BlockId::struct_air})
        make_known(id, true);
    for (const BlockId id : {BlockId::texel, BlockId::mosaic, BlockId::spark})
        make_known(id, false);
    std::ranges::move(packs, std::back_inserter(packs_));
    for (std::size_t pack = first; pack < packs_.size(); ++pack) add_types_of(pack, textures);
    if (imported) {
        for (std::size_t pack = first; pack < packs_.size(); ++pack) {
            add_landscapes_of(pack);
            add_guests_of(packs_[pack]);
            add_life_of(pack);
        }
        return;
    }
    for (const Pack& pack : edition(number)) add_things_of(pack);
    for (std::size_t pack = first; pack < packs_.size(); ++pack) {
        add_recipes_of(packs_[pack]);
        for (WorldType& world : read_world_types(packs_[pack], *this)) {
            world.edition = number;
            worlds_.try_emplace(world.name, world);
        }
        add_landscapes_of(pack);
        add_guests_of(packs_[pack]);
        add_places_of(packs_[pack]);
        add_life_of(pack);
    }
}

void Catalog::add_guests_of(const Pack& pack) {
    for (const Guest& guest : read_guests(pack, *this, sets_.size() - 1)) {
        const auto invite = [&](BlockId id) {
            // A host from an earlier edition goes on as it was.
            BlockType& host = types_[static_cast<std::size_t>(id)];
            if (host.edition != editions_.size() - 1) return;
            host.guests.push_back(guest);
            host.guests.back().host.type = id;
        };
        invite(guest.host.type);
        // A globe that borrows a landscape's files takes its guests with them.
        const Landscape* const land = landscape_in(guest.host.type);
        if (land == nullptr || land->globe() != nullptr) continue;
        for (const auto& [id, other] : landscapes_) {
            if (&other != land && other.pack == land->pack && other.folder == land->folder)
                invite(id);
        }
    }
}

void Catalog::add_places_of(const Pack& pack) {
    for (Place& place : read_places(pack, *this)) {
        const auto [entry, is_new] =
            place_numbers_.try_emplace(ids().at(place.name), places_.size());
        if (is_new) {
            places_.push_back(std::move(place));
        } else {
            // The way onward goes by the old interior, and the words are no part of that.
            place.onward = places_[entry->second].onward;
            places_[entry->second] = std::move(place);
        }
    }
}

const Place* Catalog::place(BlockId type) const {
    const auto found = place_numbers_.find((*this)[type].namesake);
    return found != place_numbers_.end() ? &places_[found->second] : nullptr;
}

std::string Catalog::title(BlockId type) const {
    if (type == BlockId::realm) return "landscape";
    if (!conduct(type).title.empty()) return conduct(type).title;
    const Place* const page = place(type);
    return page != nullptr ? page->title : plain_name((*this)[type].name);
}

void Catalog::add_types_of(std::size_t pack, TextureLoader& textures) {
    const Pack& files = packs_[pack];
    const std::size_t number = editions_.size() - 1;
    std::vector<BlockType> types;
    if (files.from_voxelcore()) types = read_voxelcore_blocks(files, edition(number), textures);
    const std::size_t counted = types.size();
    std::ranges::move(read_block_types(files, textures), std::back_inserter(types));
    for (const std::string& name : generator_names(files))
        types.push_back(read_realm_type(files, name));

    for (std::size_t at = 0; at < types.size(); ++at) {
        const std::string name = types[at].name;
        if (!ids().contains(name)) {
            if (types_.size() == max_block_types) {
                fail(files.locate(at < counted ? "blocks" : "blocks.toml"), ": over the limit of ",
                     max_block_types, " block types in all");
            }
            types[at].edition = number;
            types[at].pack = pack;
            add(std::move(types[at]));
        } else if (edition_knows(number, ids().at(name))) {
            fail(files.locate(files.manifest()), ": the pack defines the block ", name, " twice");
        }
        make_known(ids().at(name), at < counted);
    }
}

void Catalog::add_landscapes_of(std::size_t pack) {
    const std::size_t number = editions_.size() - 1;
    for (const std::string& name : generator_names(packs_[pack])) {
        const Cell root = parse_in_set(read_realm_type(packs_[pack], name).name, set_of(number));
        if ((*this)[root].edition != number) continue;
        Landscape& added = landscapes_[root.type] = read_landscape(*this, number, pack, name);
        added.algorithms = sets_.back().algorithms;
        if (std::ranges::count_if(landscapes_, has_heightmap) > most_heightmaps)
            fail(packs_[pack].locate(added.folder), ": over the limit of ", most_heightmaps,
                 " generators with a heightmap");
        if (set_of(number) > 0) continue;
        worlds_.try_emplace(added.name,
                            WorldType{added.name, number, root, {}, {}, 0, -8, hotbar_for(added)});
    }
}

void Catalog::make_known(BlockId type, bool counted) {
    EditionSpan& span = editions_.back();
    span.known.set(static_cast<std::size_t>(type));
    const auto count =
        std::distance(span.by_number.begin(), span.by_number.lower_bound(max_block_types));
    const double number =
        counted ? static_cast<double>(count)
                : static_cast<double>(max_block_types + ((*this)[type].name_hash >> 14));
    span.by_number[number] = type;
    span.numbers[type] = number;
}

double Catalog::number_of(BlockId type, std::size_t edition) const {
    return editions_[edition].numbers.at(type);
}

std::optional<BlockId> Catalog::numbered(double number, std::size_t edition) const {
    const auto found = editions_[edition].by_number.find(number);
    if (found == editions_[edition].by_number.end() || found->first != number) return std::nullopt;
    return found->second;
}

std::span<const Pack> Catalog::edition(std::size_t number) const {
    return packs().subspan(editions_[number].first_pack, editions_[number].pack_count);
}

bool Catalog::edition_knows(std::size_t number, BlockId id) const {
    return editions_[number].known[static_cast<std::size_t>(id)];
}

void Catalog::add(BlockType type) {
    const auto id = static_cast<BlockId>(types_.size());
    if (id != BlockId::outside && id != BlockId::error && id != BlockId::realm)
        ids()[type.name] = id;
    type.set = sets_.size() - 1;
    type.namesake = find(type.name).value_or(id);
    type.name_hash = hash_text(type.name).low;
    types_.push_back(std::move(type));
}

std::optional<BlockId> Catalog::find(std::string_view type) const {
    for (const SetTypes& set : sets_) {
        if (const auto found = set.ids.find(type); found != set.ids.end()) return found->second;
    }
    return std::nullopt;
}

std::vector<Cell> Catalog::placeable(std::size_t set) const {
    std::vector<Cell> cells;
    cells.reserve(sets_[set].ids.size());
    for (const auto& [name, id] : sets_[set].ids) {
        if (id == BlockId::air || id >= BlockId::first_from_packs) cells.push_back({id});
    }
    return cells;
}

Cell Catalog::parse(std::string_view name) const {
    const BlockId type = find(lower_case(name.substr(0, name.find('#')))).value_or(BlockId::air);
    return parse_in_set(name, (*this)[type].set);
}

Cell Catalog::parse_in_set(std::string_view name, std::size_t set) const {
    const TypesByName& known_types = sets_[set].ids;
    const std::size_t mark = name.find('#');
    const std::string type = lower_case(name.substr(0, mark));
    const auto found = known_types.find(type);
    if (found == known_types.end()) {
        for (const auto& [known, id] : known_types) {
            if (known.ends_with(":" + type)) fail("unknown block ", quote(name), "; try ", known);
        }
        fail("unknown block ", quote(name));
    }
    if (mark == std::string_view::npos) return {found->second};
    const std::optional<std::uint32_t> variant = parse_hex(name.substr(mark + 1));
    if (!variant) fail("bad block ", quote(name), ": a variant is up to 8 hex digits after the #");
    if (found->second == BlockId::air && *variant != 0) fail("core:air has no variants");
    return {found->second, *variant};
}

Cell Catalog::parse(std::string_view name, std::size_t edition) const {
    const Cell cell = parse_in_set(name, set_of(edition));
    if (!edition_knows(edition, cell.type)) fail("unknown block ", quote(name));
    return cell;
}

std::string Catalog::name(Cell cell) const {
    const std::string& type = (*this)[cell].name;
    return cell.variant == 0 ? type : concat(type, '#', std::hex, cell.variant);
}

std::string Catalog::saved_name(Cell cell) const {
    const std::size_t set = (*this)[cell].set;
    return set == 0 ? name(cell) : concat(set, '/', name(cell));
}

Cell Catalog::parse_saved(std::string_view name) const {
    const std::size_t slash = name.find('/');
    const std::int64_t set = parse_integer(name.substr(0, slash)).value_or(0);
    if (set < 1 || set >= std::ssize(sets_)) return parse_in_set(name, 0);
    return parse_in_set(name.substr(slash + 1), set);
}

Colour Catalog::tint(Cell cell) const {
    const BlockType& type = (*this)[cell];
    if (!type.tinted || cell.variant == 0) return Colour(1);
    return colour_from_srgb(cell.variant) / glm::max(type.colour, 1e-3F);
}

Hash Catalog::hash(const Blocks& blocks) const {
    std::vector<std::string> lines;
    for (const Cell cell : blocks.palette()) lines.push_back(name(cell) + '\n');
    std::string text;
    for (const Blocks::Index index : blocks.indices()) text += lines[index];
    return hash_text(text);
}

std::vector<std::string> Catalog::world_names() const {
    std::vector<std::string> names;
    names.reserve(worlds_.size());
    for (const auto& entry : worlds_) names.push_back(entry.first);
    return names;
}

const WorldType& Catalog::world(std::string_view name) const {
    const auto found = worlds_.find(lower_case(name));
    if (found != worlds_.end()) return found->second;
    fail("unknown world ", quote(name), "; the worlds are ", join(world_names(), ", "));
}

const Landscape* Catalog::landscape_at_start(const WorldType& world) const {
    if (!world.start.empty()) return nullptr;
    return landscape_in((world.route.empty() ? world.root : world.route.back()).type);
}

Depth Catalog::start_depth(const WorldType& world) const {
    const Landscape* const landscape = landscape_at_start(world);
    return static_cast<Depth>(world.start.size() + world.route.size()) +
           (landscape != nullptr ? landscape->levels : 0);
}

const Landscape& Catalog::landscape(std::string_view name) const {
    std::vector<std::string_view> known;
    for (const auto& [type, landscape] : landscapes_) {
        if (equal_ignoring_case(landscape.name, name)) return landscape;
        known.push_back(landscape.name);
    }
    fail("unknown generator ", quote(name), "; the generators are ", join(known, ", "));
}

const Landscape* Catalog::landscape_in(BlockId type) const {
    const auto found = landscapes_.find(type);
    return found != landscapes_.end() ? &found->second : nullptr;
}

}  // namespace inward::content
