#include "support/living.hpp"
#include "support/saves.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(circuit_tests)

/// A layer of 12 by 12 letters whose gates all face east. Every third column has only gates and
/// gaps, so no signal can come back round.
struct NaiveCircuit {
    static constexpr int side = 12;

    char at(int x, int z) const {
        return std::min(x, z) >= 0 && std::max(x, z) < side ? cells[z][x] : '.';
    }
    static bool is_gate(char letter) {
        return std::string_view("AOXN").find(letter) != std::string_view::npos;
    }

    /// Whether the cell at (x, z) can give a signal to one that lies `east` of it, or elsewhere.
    bool feeds(int x, int z, bool east) const {
        return std::string_view("w01").find(at(x, z)) != std::string_view::npos ||
               (east && is_gate(at(x, z)));
    }

    bool is_on(int x, int z, std::set<std::pair<int, int>>& wires) const {
        const char own = at(x, z);
        if (own == '0' || own == '1') return own == '1';
        if (own == 'w' && !wires.emplace(x, z).second) return false;
        int on = 0;
        int joined = 0;
        for (const auto& [dx, dz] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
            if ((is_gate(own) && dx == 1) || !feeds(x + dx, z + dz, dx == -1)) continue;
            std::set<std::pair<int, int>> others;
            ++joined;
            on += is_on(x + dx, z + dz, own == 'w' && at(x + dx, z + dz) == 'w' ? wires : others)
                      ? 1
                      : 0;
        }
        return own == 'A'   ? joined > 1 && on == joined
               : own == 'X' ? on % 2 == 1
               : own == 'N' ? on == 0
                            : on > 0;
    }

    std::vector<std::string> cells{side, std::string(side, '.')};
};

bool is_lit(const std::string& name) {
    return name == "inward:lit_bulb" ||
           (parse_hex(name.substr(name.find('#') + 1)).value_or(0) & 64) != 0;
}

BOOST_AUTO_TEST_CASE(signals_settle_as_a_naive_model_does_while_a_circuit_is_changed) {
    const std::map<char, std::string> blocks{
        {'.', "core:air"},         {'w', "inward:wire"},       {'0', "inward:switch"},
        {'1', "inward:switch#40"}, {'L', "inward:bulb"},       {'A', "inward:and_gate#3"},
        {'O', "inward:or_gate#3"}, {'X', "inward:xor_gate#3"}, {'N', "inward:not_gate#3"}};
    const Yard yard;
    Random random(5);
    NaiveCircuit model;
    int lit = 0;
    for (int round = 0; round < 40; ++round) {
        for (int edit = 0; edit < 25; ++edit) {
            const int x = random.below(NaiveCircuit::side);
            const int z = random.below(NaiveCircuit::side);
            const std::string_view letters = x % 3 == 2 ? "..01AAOXXN" : "..wwwwwwwwwwwL0";
            char& cell = model.cells[z][x];
            const bool flips = (cell == '0' || cell == '1') && random.below(3) != 0;
            cell = flips ? (cell == '0' ? '1' : '0')
                         : letters[random.below(static_cast<int>(letters.size()))];
            yard.start(concat(flips ? "use " : "set ", path_to("888", {x, 4, z}), ' ',
                              flips ? "" : blocks.at(cell)));
            yard.wait(random.below(2));
        }
        yard.settle();
        const Reply names = yard.run("list 888").at("blocks");
        for_each_cell(
            {0, 4, 0}, {NaiveCircuit::side - 1, 4, NaiveCircuit::side - 1}, [&](Int3 cell) {
                std::set<std::pair<int, int>> wires;
                const bool expected =
                    model.at(cell.x, cell.z) != '.' && model.is_on(cell.x, cell.z, wires);
                lit += expected ? 1 : 0;
                BOOST_TEST_REQUIRE(is_lit(names[Step(cell).index()]) == expected,
                                   "round " << round << " at " << cell.x << ' ' << cell.z << '\n'
                                            << join(model.cells, "\n"));
            });
    }
    BOOST_TEST(lit > 500);
}

/// An adder of two bytes at `path`, laid out as `inward:byte_adder` is.
struct Adder {
    void flip(int bit) {
        yard.start("use " + path_to(path, {15 - 2 * (bit % 8), 1, bit < 8 ? 4 : 10}));
        bits ^= 1 << bit;
    }

    void expect_sum() const {
        yard.settle();
        const SharedChunk chunk =
            yard.game().world().load(*yard.game().world().reach(parse_path(path)));
        const Cell lit = yard.game().catalog().parse("inward:lit_bulb");
        int sum = (*chunk)[Step(0, 1, 7)] == lit ? 256 : 0;
        for (int bit = 0; bit < 8; ++bit)
            sum += (*chunk)[Step(15 - 2 * bit, 2, 7)] == lit ? 1 << bit : 0;
        BOOST_TEST_REQUIRE(sum == bits % 256 + bits / 256,
                           bits % 256 << " + " << bits / 256 << " gave " << sum);
    }

    const Yard& yard;
    std::string path;
    int bits = 0;
};

/// Sets each wire, gate, switch and lamp that one block has, one at a time, inside another.
void build_by_hand(const Yard& yard, const std::string& pattern, const std::string& path) {
    const Reply names = yard.run("set 888_0e0 " + pattern, "list 888_0e0").at("blocks");
    for (int index = 0; index < chunk_cells; ++index) {
        const std::string name = names[index];
        const Conduct& conduct =
            yard.game().catalog().conduct(yard.game().catalog().parse(name).type);
        const std::string place = path_to(path, Step(index).xyz());
        if (conduct.group == "part") yard.start("carry put " + place);
        if (!conduct.group.empty() && conduct.group != "part")
            yard.start(concat("set ", place, ' ',
                              conduct.group == "wire" ? name.substr(0, name.find('#')) : name));
    }
}

/// The stage `sums` of .ci/full has it try all 65,536 pairs.
BOOST_FIXTURE_TEST_CASE(full_adder_built_in_a_block_and_copied_eight_times_adds_bytes, Yard) {
    run("set 888_242 inward:case", "set 888_646 inward:case");
    build_by_hand(*this, "inward:full_adder", "888_242");
    settle();
    run("carry copy 888_242");
    build_by_hand(*this, "inward:byte_adder", "888_646");
    Adder adder{*this, "888_646"};
    adder.expect_sum();
    const bool all = std::getenv("INWARD_ALL_SUMS") != nullptr;
    Random random(1);
    for (unsigned step = 1; step < (all ? 1U << 16 : 400); ++step) {
        // Gray's code comes to every pair by one switch at a time.
        adder.flip(all ? std::countr_zero(step) : random.below(16));
        if (step == 200) run("save", "load");
        adder.expect_sum();
    }
}

BOOST_FIXTURE_TEST_CASE(adder_on_show_adds_and_still_does_when_carried_in_mid_sum, Yard) {
    run("set 888_646 inward:byte_adder");
    Adder adder{*this, "888_646"};
    for (int bit = 0; bit < 8; ++bit) adder.flip(bit);
    adder.expect_sum();
    adder.flip(8);
    run("hold none 5", "carry 888_646", "carry put 888_242_888");
    adder.path = "888_242_888";
    adder.expect_sum();
    BOOST_TEST(mentions(
        to_line(
            Playing("inward:workshop").run("use 828_f14", "use 828_d1a", "hold none 60", "hud")),
        "1 + 2 = 3"));
}

BOOST_FIXTURE_TEST_CASE(pins_carry_a_signal_through_any_block_until_one_is_taken_out, Yard) {
    run("set 888_444 inward:switch", "set 888_544 inward:wire", "set 888_644 test:plain",
        "set 888_744 inward:wire", "set 888_844 inward:door", "fill 888_644 088 f88 inward:pin",
        "fill 888_644 188 e88 inward:wire", "use 888_444");
    settle();
    BOOST_TEST(run("state 888_854").at("state").at("open") == true);
    run("set 888_644_f88 core:air");
    settle();
    BOOST_TEST((!is_lit(get("888_744")) && run("state 888_854").at("state").at("open") == false));
}

BOOST_FIXTURE_TEST_CASE(clock_runs_for_ever_and_fills_neither_the_save_nor_undo, Yard) {
    run("fill 888 444 645 inward:wire", "set 888_545_888_888 inward:gold",
        "set 888_544 inward:not_gate#3");
    const auto after = [&](int ticks) {
        std::set<std::string> seen;
        for (int tick = 0; tick < ticks; ++tick, wait(1)) seen.insert(get("888_545"));
        BOOST_TEST(seen.size() >= 2);
        return std::tuple(stat("change_objects"), game().changes().last_parcel() < 20,
                          life().state.updates.all().size() < 5);
    };
    run("set 888_a4a test:red");
    BOOST_TEST((after(100) == after(1000) && std::get<1>(after(10))));
    run("undo", "save");
    BOOST_TEST((get("888_a4a") == "core:air" && get("888_545_888_888") == "inward:gold"));
    BOOST_TEST(problems_of(setup.save->path) == "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
