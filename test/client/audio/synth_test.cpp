#include "inward/client/audio/synth.hpp"

#include <complex>
#include <numbers>

#include "support/packs.hpp"

namespace inward::test {
BOOST_AUTO_TEST_SUITE(synth_tests)

using Samples = std::vector<std::int16_t>;

Samples listen(Synth& synth, double seconds) {
    Samples samples(static_cast<std::size_t>(seconds * samples_per_second));
    synth.render(samples);
    return samples;
}

int peak_of(const Samples& samples) {
    return std::max(+std::ranges::max(samples), -std::ranges::min(samples));
}

/// One term of a Fourier transform.
double strength_at(const Samples& samples, double hertz) {
    std::complex<double> sum;
    for (std::size_t at = 0; at < samples.size(); ++at) {
        sum += std::polar<double>(
                   1, 2 * std::numbers::pi * hertz * static_cast<double>(at) / samples_per_second) *
               static_cast<double>(samples[at]);
    }
    return std::abs(sum) / static_cast<double>(samples.size());
}

BOOST_AUTO_TEST_CASE(every_happening_stands_out_from_the_ambience_and_dies_away) {
    const Catalog catalog = built_in_catalog();
    for (int kind = 0; kind <= static_cast<int>(PlayEvent::Kind::arrival); ++kind) {
        for (const char* const block :
             {"inward:stone", "inward:wood", "inward:leaves", "inward:glass"}) {
            Synth quiet;
            Synth synth;
            const int ambience = peak_of(listen(quiet, 1));
            listen(synth, 0.3);
            synth.play(voices_for(PlayEvent::Kind{kind}, catalog[catalog.parse(block)]));
            BOOST_TEST_CONTEXT("kind " << kind << " on " << block) {
                const int peak = peak_of(listen(synth, 1.2));
                BOOST_TEST((peak > ambience * 1.2 && peak < 30'000), peak << " over " << ambience);
                BOOST_TEST(peak_of(listen(synth, 0.2)) < ambience * 1.5);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(ambience_is_a_fifth_higher_for_each_level_and_as_loud_at_any_depth) {
    for (const int depth : {0, 1, 3, 10'000}) {
        Synth synth;
        synth.set_depth(depth);
        listen(synth, 3);
        const Samples heard = listen(synth, 2);
        const double root = 220 * std::exp2(depth * 7 % 12 / 12.0);
        BOOST_TEST(strength_at(heard, root) > 40);
        BOOST_TEST(strength_at(heard, root * std::exp2(1 / 12.0)) < 20);
    }
}

BOOST_AUTO_TEST_CASE(volume_of_zero_is_silence) {
    Synth synth;
    synth.set_volume(0);
    synth.play(voices_for(PlayEvent::Kind::harm, {}));
    BOOST_TEST(peak_of(listen(synth, 0.5)) == 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
