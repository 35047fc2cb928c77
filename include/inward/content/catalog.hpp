// The blocks, items and worlds that a set of packs defines. Immutable, so any thread may read it.
#pragma once

#include <bitset>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inward/content/items.hpp"
#include "inward/content/landscape.hpp"
#include "inward/content/life.hpp"
#include "inward/content/pack_set.hpp"
#include "inward/content/shape.hpp"
#include "inward/core/blocks.hpp"
#include "inward/core/cell.hpp"
#include "inward/core/hash.hpp"
#include "inward/core/path.hpp"

namespace inward::content {

inline constexpr std::size_t max_block_types = 4096;

/// In linear light.
using Colour = glm::vec3;

/// From 0xRRGGBB, as colours are written.
Colour colour_from_srgb(std::uint32_t rgb);
/// From "#rrggbb".
std::optional<Colour> parse_colour(std::string_view text);

/// How a body meets a block.
enum class Matter { nothing, solid, soft, liquid };

/// How a body moves inside a block.
enum class Medium { walk, swim, drift };

/// What the air inside a block is like.
enum class Air {
    /// Under a sky, with sunsets, stars and a dark night.
    open,
    /// It glows a little of itself, so its night is mild.
    enclosed,
    /// It has no night, and nothing shows beyond it.
    space,
};

/// A rule by which one pack's block turns up inside another's.
struct Guest {
    std::string name;
    Cell block;
    Cell host;
    /// One host in so many has it.
    int rarity = 1;
};

struct BlockType {
    std::string name;
    std::uint64_t name_hash = 0;
    Matter matter = Matter::solid;
    Medium medium = Medium::walk;
    Colour colour{0.5F};
    /// The same as 0xRRGGBB. Only this may reach generated blocks, since `pow` is not portable.
    std::uint32_t rgb = 0xbababa;
    float opacity = 1;
    float glow = 0;
    /// From 0 to 1. Those that are unset follow from what kind of block it is.
    std::optional<float> roughness;
    std::optional<float> metal;
    std::optional<float> translucency;
    /// The share of daylight that reaches everywhere inside the block.
    float ambient = 0.25F;
    /// Whether a variant other than zero is a colour, 0xRRGGBB.
    bool tinted = false;
    /// It looks nothing like a cube, so it opens from farther away.
    bool landmark = false;
    /// The air inside the block, overhead and in the distance. Unset, it is the air around it.
    std::optional<Colour> sky;
    std::optional<Colour> haze;
    /// Unset, it follows from `sky`.
    std::optional<Air> air;
    /// Its place among the catalog's pack sets, editions and packs.
    std::size_t set = 0;
    std::size_t edition = 0;
    std::size_t pack = 0;
    /// The first type with this name, which is what a player holds and finds. It is another only
    /// for a type that came with a parcel.
    BlockId namesake{};
    /// The script of its interior, if it has one.
    std::string interior;
    /// For every face or for none, and never beside a script.
    FaceTextures textures;
    /// It is `core:mosaic`, whose interior comes from the textures of the block that it lies in.
    bool mosaic = false;
    /// Its interior comes from the sculpture of the block that it lies in.
    bool part = false;
    Shape shape;
    /// It is `core:realm`, or a block that holds a whole landscape.
    bool realm = false;
    /// A tunnel through a landscape leaves it standing.
    bool replaceable = false;
    /// What it becomes in the floor of a tunnel, if not itself.
    std::string bared;
    /// The seconds that a bare hand takes to break it, and the kind of tool that is quicker.
    std::optional<double> hardness;
    std::string tool;
    /// Those that it is host to.
    std::vector<Guest> guests;
    Conduct conduct;

    /// Also sets `colour` to their mean, and `opacity` to the share that is not holes.
    void set_textures(FaceTextures faces);
    bool textured() const { return textures[0].texture != nullptr; }
    /// Unless its pack says, a black sky is space and a bright blue one is open.
    Air air_inside() const;
    /// A landscape under a black sky is not.
    bool is_space() const { return !realm && air_inside() == Air::space; }
    /// Whether any of its textures has a hole.
    bool see_through() const;
    /// With none, the block is filled with itself.
    bool has_interior() const { return !interior.empty() || textured() || mosaic || part || realm; }

    bool opaque() const { return opacity == 1; }
    bool translucent() const { return opacity > 0 && opacity < 1; }
    /// Air or liquid: what the eye can move through and a new block can take the place of.
    bool fluid() const { return matter == Matter::nothing || matter == Matter::liquid; }
};

/// A kind of interior that the journal keeps.
struct Place {
    /// That of its block.
    std::string name;
    std::string title;
    /// The journal lists it under this.
    std::string group;
    /// Shown once it is found, and until then.
    std::string about;
    std::string hint;
    /// The blocks in it that the autopilot makes for, the most wanted first.
    std::vector<BlockId> onward;
    std::size_t line = 0;
};

struct WorldType {
    std::string name;
    std::size_t edition = 0;
    Cell root;
    /// If this is empty, the start depends on the seed. It is in the most central block of each
    /// type of the route in turn, and then on the ground if that holds a landscape.
    Path start;
    std::vector<Cell> route;
    double yaw = 0;
    double pitch = 0;
    std::vector<Cell> hotbar;
    /// The time of day that it begins at, and whether that stays.
    double hour = 8;
    bool holds_hour = false;
};

class Catalog {
public:
    explicit Catalog(Edition packs, AlgorithmVersions algorithms = {});
    /// The first set is the world's own. The others came with parcels, and give only block types,
    /// each apart from any other set's of the same name. Adding a set renumbers nothing.
    explicit Catalog(std::vector<PackSet> sets);

    std::size_t set_count() const { return sets_.size(); }
    /// A copy of one, and of all.
    PackSet set(std::size_t number) const;
    std::vector<PackSet> sets() const;
    const AlgorithmVersions& algorithms(std::size_t set = 0) const { return sets_[set].algorithms; }
    std::size_t set_of(std::size_t edition) const { return editions_[edition].set; }
    /// The last of the world's own.
    std::size_t newest_edition() const;

    /// Those of every edition, end to end.
    std::span<const Pack> packs() const { return packs_; }
    std::size_t edition_count() const { return editions_.size(); }
    std::span<const Pack> edition(std::size_t number) const;
    /// Whether an edition has a type of that name, be it the one in use or not.
    bool edition_knows(std::size_t number, BlockId id) const;

    std::span<const BlockType> types() const { return types_; }

    const BlockType& operator[](BlockId id) const { return types_[static_cast<std::size_t>(id)]; }
    const BlockType& operator[](Cell cell) const { return (*this)[cell.type]; }

    /// Air and every type of a set's packs, by name: what a player is offered to put down.
    std::vector<Cell> placeable(std::size_t set = 0) const;
    /// Reads `pack:type` or `pack:type#hex` in either letter case. It knows the placeable types,
    /// and those of `core` that can be put down.
    Cell parse(std::string_view name) const;
    /// The same, among the types of one set.
    Cell parse_in_set(std::string_view name, std::size_t set) const;
    /// The same, among the types that an edition knows.
    Cell parse(std::string_view name, std::size_t edition) const;
    std::string name(Cell cell) const;
    /// For saves, which must tell sets apart: `1/pack:type` is of the first that was imported.
    std::string saved_name(Cell cell) const;
    Cell parse_saved(std::string_view name) const;
    /// The factor that a variant puts on its type's colours.
    Colour tint(Cell cell) const;

    /// Depends on the 4,096 names alone.
    Hash hash(const Blocks& blocks) const;

    /// Every placeable block but air, and then every thing.
    std::vector<Item> items() const;
    /// A parcel is its block and its number, as in `inward:stone@3`.
    Item parse_item(std::string_view name) const;
    std::string name(Item item) const;
    /// A block as it is held: with its colour but not its turn.
    Item item_of(Cell block) const;
    /// What a carried block is held as.
    Item item_of(Cell block, Parcel parcel) const;
    /// Null for a block.
    const Thing* thing(Item item) const;
    std::span<const Recipe> recipes() const { return recipes_; }
    /// The first that matches, if any does.
    const Recipe* recipe_for(const CraftingGrid& grid) const;

    /// A type that came with a parcel does as its namesake does.
    const Conduct& conduct(BlockId type) const { return (*this)[(*this)[type].namesake].conduct; }
    std::span<const CreatureKind> creatures() const { return creatures_; }
    /// By the id of their pack.
    const std::map<std::string, PackScript>& pack_scripts() const { return pack_scripts_; }

    /// In the order of their packs and files.
    std::span<const Place> places() const { return places_; }
    /// Null if the journal does not keep that type.
    const Place* place(BlockId type) const;
    /// What the player is told that it is called, wherever that is.
    std::string title(BlockId type) const;

    std::vector<std::string> world_names() const;
    const WorldType& world(std::string_view name) const;
    /// The one that a world starts in, if any.
    const Landscape* landscape_at_start(const WorldType& world) const;
    Depth start_depth(const WorldType& world) const;
    const Landscape& landscape(std::string_view name) const;
    /// The one that a block holds. Null if it holds none.
    const Landscape* landscape_in(BlockId type) const;
    bool is_planet(BlockId type) const {
        const Landscape* const landscape = landscape_in(type);
        return landscape != nullptr && landscape->planet;
    }
    /// Null unless the type is a planet with six sides.
    const GlobeSettings* globe_in(BlockId type) const {
        const Landscape* const landscape = (*this)[type].realm ? landscape_in(type) : nullptr;
        return landscape != nullptr ? landscape->globe() : nullptr;
    }

    /// What generators' scripts know blocks by. Those of VoxelCore's packs count up as they do
    /// there, and the others' come from their names.
    double number_of(BlockId type, std::size_t edition) const;
    std::optional<BlockId> numbered(double number, std::size_t edition) const;

private:
    using TypesByName = std::map<std::string, BlockId, std::less<>>;

    struct SetTypes {
        AlgorithmVersions algorithms;
        TypesByName ids;
    };

    struct EditionSpan {
        std::size_t set = 0;
        std::size_t first_pack = 0;
        std::size_t pack_count = 0;
        std::bitset<max_block_types> known;
        std::map<double, BlockId> by_number;
        std::map<BlockId, double> numbers;
    };

    /// Of the first set that has the name.
    std::optional<BlockId> find(std::string_view type) const;
    /// Those of the set that is being added.
    TypesByName& ids() { return sets_.back().ids; }
    void add_edition(Edition packs, TextureLoader& textures);
    void add_types_of(std::size_t pack, TextureLoader& textures);
    void add_things_of(const Pack& pack);
    void add_recipes_of(const Pack& pack);
    void add_landscapes_of(std::size_t pack);
    void add_guests_of(const Pack& pack);
    void add_places_of(const Pack& pack);
    void add_life_of(std::size_t pack);
    void add(BlockType type);
    void make_known(BlockId type, bool counted);

    std::vector<Pack> packs_;
    std::vector<SetTypes> sets_;
    std::vector<EditionSpan> editions_;
    std::vector<BlockType> types_;
    std::vector<Thing> things_;
    std::vector<Recipe> recipes_;
    std::vector<CreatureKind> creatures_;
    std::map<std::string, PackScript> pack_scripts_;
    std::vector<Place> places_;
    std::map<BlockId, std::size_t> place_numbers_;
    std::map<std::string, WorldType, std::less<>> worlds_;
    std::map<BlockId, Landscape> landscapes_;
};

}  // namespace inward::content
