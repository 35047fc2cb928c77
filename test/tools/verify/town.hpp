// A world small enough to know by heart, and ways to edit it.
#pragma once

#include "inward/tools/verify/verify.hpp"
#include "support/packs.hpp"

namespace inward::test {

/// The root holds a shed at 788 and a house at 888, side by side. A house is rock with a gem at 111
/// and a pond at 555. Rock wears away beside the pond. Sheds and gems share a library.
struct Town {
    Pack::Files files{
        {"blocks.toml",
         "top = { interior = 'top.lua' }\nshed = { interior = 'shed.lua' }\n"
         "house = { interior = 'house.lua' }\nrock = { interior = 'rock.lua' }\n"
         "gem = { interior = 'Gem 100%.lua' }\npond = { matter = 'liquid' }\n"
         "spare = {}\n"},
        {"worlds.toml", "town = { root = 't:top' }"},
        {"top.lua", "return function(c) c:set(7, 8, 8, 't:shed') c:set(8, 8, 8, 't:house') end"},
        {"lib.lua", "return { paint = function(c) c:fill('t:rock') c:set(3, 3, 3, 't:gem') end }"},
        {"shed.lua", "local lib = require 't:lib'\nreturn function(c) lib.paint(c) end"},
        {"Gem 100%.lua", "local lib = require 't:lib'\nreturn function(c) lib.paint(c) end"},
        {"house.lua",
         "return function(c) c:fill('t:rock')\n"
         "c:set(1, 1, 1, 't:gem')\nc:set(5, 5, 5, 't:pond') end"},
        {"rock.lua",
         "return function(c) c:fill('t:rock') c:scatter(0.1, 't:gem')\n"
         "c:erode(4, 0, 1, 3) end"}};

    Catalog catalog() const { return Catalog({make_pack("t", files)}); }

    /// With no other sample, so that there is no root unless it is among them.
    Record record_of(const std::set<ChunkSpot>& spots) const {
        Record record = make_record(catalog(), {{{"t:town", WorldSeed{7}}}, 1, spots, 2}).record;
        std::erase_if(record.samples,
                      [](const Sample& one) { return one.role != SampleRole::pinned; });
        return record;
    }
    Record record_at(std::initializer_list<std::string_view> paths) const {
        std::set<ChunkSpot> spots;
        for (const std::string_view path : paths) spots.insert({parse_path(path)});
        return record_of(spots);
    }

    void edit(const std::string& file, std::string_view from, std::string_view to) {
        std::string& text = files.at(file);
        text.replace(text.find(from), from.size(), to);
    }

    Recording record_whole() const { return make_record(catalog(), {{{"t:town", WorldSeed{7}}}}); }

    Findings check(const Record& record, CheckOptions options = {}) const {
        if (options.budget == usual_search_budget) options.budget = 2000;
        return check_record(record, catalog(), options);
    }
};

inline std::string report_of(const Findings& findings) {
    return format_findings(findings, [](std::span<const std::size_t> samples) {
        if (samples.empty()) return std::string("check all");
        return concat("check ", samples.front(), " and ", samples.back());
    });
}

}  // namespace inward::test
