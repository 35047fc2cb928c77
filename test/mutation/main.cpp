// inward_mutation [SEED [MUTANTS [PACK]]]: the whole mutation test, or that of one pack.
#include <iostream>

#include "inward/content/resources.hpp"
#include "mutation/mutation.hpp"
#include "mutation/small_packs.hpp"
#include "support/namespaces.hpp"

namespace inward::test {
namespace {

constexpr std::size_t usual_mutants_of_a_pack = 110;
constexpr std::size_t brute_force_chunks = 32'000;
constexpr std::size_t least_percent_caught = 99;

bool run_mutation_test(std::span<char*> arguments) {
    const std::uint64_t seed = arguments.empty() ? 1 : whole_number(arguments[0], 0, INT64_MAX);
    const std::size_t count =
        arguments.size() < 2 ? usual_mutants_of_a_pack : whole_number(arguments[1], 1, 1'000'000);
    const std::vector<std::pair<Pack, std::string>> subjects{
        {Pack(warren_files(), "warren"), "warren:hill"},
        {Pack(moor_files(), "moor"), "moor:rock"},
        {Pack(fair_files(), "fair"), "fair:green"},
        {Resources().packs().at(0), "inward:cosmos"}};
    MutationScore score;
    for (const auto& [pack, world] : subjects) {
        if (arguments.size() < 3 || pack.id() == arguments[2])
            MutationRun(pack, world, brute_force_chunks).run(count, seed, score, std::cout);
    }
    const std::size_t changing = score.caught() + score.missed;
    std::cout << "\nchange a block or play, by brute force: " << changing
              << "\n  caught by the samples: " << score.caught_by_samples
              << "\n  caught by the search: " << score.caught_by_search
              << "\n  missed: " << score.missed
              << "\nchange something that only check found: " << score.found_by_check_alone
              << "\nharmless: " << score.passed + score.passed_with_warning + score.wrongly_failed
              << "\n  passed: " << score.passed
              << "\n  passed with a warning: " << score.passed_with_warning
              << "\n  wrongly failed: " << score.wrongly_failed << '\n';
    return changing > 0 && 100 * score.caught() >= least_percent_caught * changing &&
           score.wrongly_failed == 0;
}

}  // namespace
}  // namespace inward::test

int main(int count, char** arguments) {
    try {
        return inward::test::run_mutation_test({arguments + 1, arguments + count}) ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
