#include "inward/generation/noise/seamless_noise.hpp"

#include <boost/test/unit_test.hpp>

#include "support/namespaces.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(seamless_noise_tests)

BOOST_AUTO_TEST_CASE(whole_chunk_of_noise_equals_single_samples) {
    for (const int period : {2, 4, 8, 16}) {
        const SeamlessNoise noise({1, 2, 3, 4, 5, 6, 7, 8}, period, 3);
        const std::array<float, chunk_cells> values = noise.everywhere();
        for (int index = 0; index < chunk_cells; ++index) {
            BOOST_REQUIRE(values[index] == noise.at(Step(index)) && values[index] >= 0 &&
                          values[index] < 1);
        }
    }
}

BOOST_AUTO_TEST_CASE(noise_runs_on_into_the_next_chunk) {
    const SeamlessNoise left({1, 2, 3, 4, 5, 6, 7, 8}, 8, 0);
    const SeamlessNoise right({2, 9, 4, 10, 6, 11, 8, 12}, 8, 0);
    float across_border = 0;
    float across_chunk = 0;
    for_each_cell({0, 0, 0}, {0, 15, 15}, [&](Int3 at) {
        const float edge = left.at(Step(15, at.y, at.z));
        across_border = std::max(across_border, std::abs(edge - right.at(Step(at))));
        across_chunk = std::max(across_chunk, std::abs(edge - left.at(Step(at))));
    });
    BOOST_TEST(across_border < 0.02F);
    BOOST_TEST(across_chunk > 0.2F);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
