// Small packs for tests.
#pragma once

#include <string>

#include <boost/test/unit_test.hpp>

#include "inward/content/catalog.hpp"
#include "inward/content/resources.hpp"
#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

inline Pack make_pack(const std::string& id, Pack::Files files) {
    files.emplace("pack.toml", "id = \"" + id + "\"\n");
    return {std::move(files), id};
}

inline void write_pack(const Pack& pack, const std::filesystem::path& folder) {
    for (const auto& [name, bytes] : pack.files()) {
        make_folders((folder / name).parent_path());
        write_file(folder / name, bytes);
    }
}

/// Every chunk of `test:noisy` is a different jumble, so any wrong input to a seed shows at once.
/// It has air only in its first levels, since air would end a deep branch's work.
/// `test:empty` is air throughout, and `test:plain` is solid throughout.
inline Pack test_pack() {
    return make_pack("test", {{"blocks.toml", R"(
        red = { interior = "jumble.lua" }
        green = { interior = "jumble.lua" }
        blue = { interior = "jumble.lua", opacity = 0.5 }
        plain = {}
        hollow = { interior = "hollow.lua" }
    )"},
                              {"worlds.toml", R"(
        noisy = { root = "test:red" }
        empty = { root = "test:hollow", start = "888_888" }
    )"},
                              {"hollow.lua", "return function() end"},
                              {"jumble.lua", R"(
        return function(chunk)
            chunk:fill("test:red")
            chunk:scatter(0.4, "test:green")
            chunk:scatter(0.2, "test:blue")
            if not chunk:ancestor(8) then chunk:scatter(0.03, "core:air") end
        end
    )"}});
}

inline Catalog test_catalog() {
    return Catalog({test_pack()});
}

inline Catalog built_in_catalog() {
    return Catalog(Resources().packs());
}

/// A Reporter for code that should have nothing to report.
inline void no_problem(const std::string& message) {
    BOOST_ERROR(message);
}

/// The message of the Error that `action` throws.
template <class Action>
std::string error_of(Action&& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

inline boost::test_tools::assertion_result mentions(const std::string& text,
                                                    std::string_view part) {
    boost::test_tools::assertion_result result(text.find(part) != std::string::npos);
    result.message() << "\"" << text << "\" lacks \"" << part << "\"";
    return result;
}

}  // namespace inward::test
