// A short run. The stage `mutation` of .ci/full has the whole one, with the built-in pack too.
#include "mutation/mutation.hpp"

#include <sstream>

#include "support/namespaces.hpp"
#include "tools/verify/small_pack.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(mutation_tests)

BOOST_AUTO_TEST_CASE(check_fails_just_the_mutants_that_change_a_block) {
    MutationScore score;
    std::ostringstream log;
    for (const SmallPack& pack : {SmallPack(Warren()), SmallPack(Moor()), SmallPack(Fair())})
        MutationRun(Pack(pack.files, pack.id), pack.world.name, 8000).run(12, 7, score, log);
    BOOST_TEST((score.missed == 0 && score.wrongly_failed == 0), log.str());
    BOOST_TEST((score.caught() >= 12 && score.passed > 0), log.str());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
