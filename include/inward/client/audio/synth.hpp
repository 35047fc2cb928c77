// Every sound of the game, made from noise and sine waves. It knows no device and no thread.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/core/random.hpp"
#include "inward/sim/feedback.hpp"

namespace inward::client {

inline constexpr int samples_per_second = 32'000;

/// A band of noise and a tone, which die away together.
struct Voice {
    double delay_seconds = 0;
    /// To fall to a thousandth.
    double seconds = 0.1;
    double noise = 0;
    double noise_hertz = 1000;
    double tone = 0;
    double tone_hertz = 200;
    /// Where the pitch of both ends, as a factor.
    double glide = 1;
};

std::vector<Voice> voices_for(sim::PlayEvent::Kind kind, const content::BlockType& block);
/// At its pitch, and after its delay.
std::vector<Voice> voices_for(const sim::PlayEvent& event, const content::Catalog& catalog);

class Synth {
public:
    /// At a slightly different pitch each time, unless it is to be `in_tune`.
    void play(std::span<const Voice> voices, bool in_tune = false);
    /// The ambience climbs with each level of depth, for ever, yet stays in one register.
    void set_depth(double levels) { wanted_depth_ = levels; }
    /// From 0 to 1.
    void set_volume(double volume) { wanted_gain_ = volume * volume; }

    void render(std::span<std::int16_t> samples);

private:
    static constexpr int drone_octaves = 5;
    static constexpr int drone_notes = 3;

    /// A state-variable filter's two stores.
    struct Band {
        double pass(double input, double hertz);

        double low = 0;
        double middle = 0;
    };

    struct Sounding {
        Voice voice;
        int sample = 0;
        double phase = 0;
        Band band{};
    };

    void add_voice(Sounding& sounding, std::span<double> mix);
    void add_ambience(std::span<double> mix);

    Random random_{1};
    std::vector<Sounding> sounding_;
    double wanted_depth_ = 0;
    double depth_ = 0;
    double wanted_gain_ = 1;
    double gain_ = 0;
    double seconds_ = 0;
    std::array<double, std::size_t{drone_octaves} * drone_notes> drone_phases_{};
    Band wind_;
};

}  // namespace inward::client
