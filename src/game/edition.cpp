#include "inward/game/edition.hpp"

#include <algorithm>

#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward::game {
namespace {

constexpr std::size_t pack_digits = 6;

std::string word_for(const content::Pack& pack) {
    return concat(pack.id(), '-', to_hex(content::ground_hash(pack)).substr(0, pack_digits));
}

bool is_algorithm(std::string_view word) {
    return word.find('.') != std::string_view::npos;
}

}  // namespace

std::vector<std::string> edition_of(const content::Catalog& catalog,
                                    const changes::WorldFacts& facts) {
    std::vector<std::string> words;
    // Editions that an upgrade added after the world's own generate none of its ground.
    for (std::size_t edition = 0; edition <= catalog.world(facts.world).edition; ++edition)
        std::ranges::transform(catalog.edition(edition), std::back_inserter(words), word_for);
    for (const auto& [name, version] : facts.algorithms) {
        if (version != 1) words.push_back(concat(name, '.', version));
    }
    return words;
}

content::AlgorithmVersions algorithms_of(std::span<const std::string> edition) {
    content::AlgorithmVersions versions = generation::native_algorithms().newest();
    for (auto& [name, version] : versions) {
        while (version > 1 && std::ranges::count(edition, concat(name, '.', version)) == 0)
            --version;
    }
    return versions;
}

std::string_view subject_of(std::string_view word) {
    return word.substr(0, word.find_first_of("-."));
}

bool is_edition_word(std::string_view word) {
    const std::string_view subject = subject_of(word);
    if (subject == word || !content::is_identifier(subject)) return false;
    const std::string_view rest = word.substr(subject.size() + 1);
    return is_algorithm(word) ? parse_integer(rest).has_value()
                              : rest.size() == pack_digits && parse_hex(rest);
}

std::vector<std::string> edition_differences(std::span<const std::string> of_address,
                                             std::span<const std::string> of_world) {
    std::vector<std::string> phrases;
    const auto compare = [&](std::span<const std::string> words,
                             std::span<const std::string> others, std::string_view before_name,
                             std::string_view after_name) {
        for (const std::string& word : words) {
            if (std::ranges::count(others, word) > 0) continue;
            const std::string name = quote(subject_of(word));
            std::string phrase;
            if (is_algorithm(word)) {
                phrase = "it has another version of the algorithm " + name;
            } else if (std::ranges::count(others, subject_of(word), subject_of) > 0) {
                phrase = "it has another edition of the pack " + name;
            } else {
                phrase = concat(before_name, name, after_name);
            }
            if (std::ranges::count(phrases, phrase) == 0) phrases.push_back(std::move(phrase));
        }
    };
    compare(of_address, of_world, "it needs the pack ", "");
    compare(of_world, of_address, "it was made without the pack ", ", which this world has");
    return phrases;
}

}  // namespace inward::game
