// The native algorithm `landscapes`: columns by their coordinates. Each is a pure function of the
// landscape, the seed and its place, whichever others were made before. Any thread may call
// anything here, unless the realm has a workshop. A failing script is an Error.
#pragma once

#include <deque>
#include <variant>

#include "inward/core/pool.hpp"
#include "inward/core/recent.hpp"
#include "inward/generation/terrain/column.hpp"
#include "inward/generation/terrain/planets.hpp"
#include "inward/generation/terrain/relief.hpp"

namespace inward::generation {

struct Skylines;
struct Tunnel;

/// What a relief of a whole planet is made from. A sketch needs no simulation.
enum class Likeness { sketched, exact };

class Terrain {
public:
    explicit Terrain(const content::Catalog& catalog, PlanetOptions options = {},
                     const Reporter& print = {});
    ~Terrain();
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;

    const content::Catalog& catalog() const { return catalog_; }
    Planets& planets() { return planets_; }
    /// The planet that columns rest on, or reliefs of that spacing. Null if there is none, or its
    /// sketch will do. Whoever takes an Error for a script's should wait here first, since a
    /// cancelled wait is an Error too.
    SharedPlanet await(const Realm& realm, int spacing = 1);

    std::shared_ptr<const ColumnPlan> ground(const Realm& realm, Int2 column);
    std::shared_ptr<const Column> column(const Realm& realm, Int2 column);
    /// `corner` is in blocks. It costs about as much as ten columns, however wide it is.
    std::shared_ptr<const Relief> relief(const Realm& realm, Int2 corner, int spacing,
                                         Likeness likeness = Likeness::sketched);

    /// A column's plan with its wide placings added. It is never remembered, so a trace sees it.
    ColumnPlan fresh_plan(const Realm& realm, Int2 column);
    /// The biome under each pillar of a relief. A column's own may differ.
    std::vector<std::uint16_t> biome_map(const Realm& realm, Int2 corner, int spacing);

    /// A block of dry, open air near the origin or in a planet's valley, for a player's eye. With a
    /// start structure, it is over the south end of that.
    Int3 starting_place(const Realm& realm);

private:
    /// A failure is kept too, since a script that never ends takes long to stop.
    template <class Value>
    using Outcome = std::variant<Value, std::string>;

    ColumnPlan plan(const Realm& realm, Int2 column, const Planet* planet);
    std::shared_ptr<const std::vector<Placing>> wide_placings(const Realm& realm, Int2 column);
    /// What a row of columns along x sends into the line along z through its middle. The columns of
    /// that line share it.
    std::shared_ptr<const std::vector<Placing>> row_of_placings(const Realm& realm, Int2 middle,
                                                                int radius, bool wide);
    /// The top block of the ground in the middle of the start structure.
    Int3 start_plot(const Realm& realm);
    Int3 open_place(const Realm& realm);
    Int2 start_column(const Realm& realm);
    void build_start(const Realm& realm, Int2 column, std::vector<Placing>& placings);
    std::vector<Placing> placings_over(const Realm& realm, Int2 column);
    std::shared_ptr<const std::vector<Tunnel>> caves(const Realm& realm, Int2 column,
                                                     const Planet& planet);
    auto script(const Realm& realm);

    const content::Catalog& catalog_;
    /// By edition.
    std::deque<ToolPool<LandscapeScript>> scripts_;
    Recent<Outcome<ColumnPlan>> grounds_;
    Recent<Outcome<std::vector<Placing>>> wide_placings_;
    Recent<std::vector<Placing>> rows_;
    Recent<Outcome<Column>> columns_;
    Recent<Outcome<Relief>> reliefs_;
    Recent<Skylines> skylines_;
    Recent<std::vector<Tunnel>> caves_;
    Recent<Int3> start_plots_{64};
    Planets planets_;
};

/// From above, north up, with `centre` in the middle and `scale` blocks to a pixel.
content::Image draw_map(Terrain& terrain, const Realm& realm, Int2 centre, int size, int scale);

}  // namespace inward::generation
