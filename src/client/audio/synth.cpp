#include "inward/client/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace inward::client {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr std::size_t most_voices = 40;
/// Pitches and levels change once in this many samples.
constexpr std::size_t block_samples = 64;
constexpr double attack_seconds = 0.003;

constexpr double lowest_drone_hertz = 55;
/// A fifth, so that twelve levels pass before the chord is the same.
constexpr double octaves_per_level = 7.0 / 12;
/// Above the chord's root, in octaves: a fifth and a ninth.
constexpr std::array chord{0.0, 7.0 / 12, 14.0 / 12};
constexpr double drone_gain = 0.014;
constexpr double wind_gain = 0.03;

/// How a block sounds when it is struck.
Voice knock_on(const content::BlockType& block) {
    if (block.matter == content::Matter::liquid) return {0, 0.3, 0.3, 900, 0.1, 380, 1.8};
    if (block.translucent()) return {0, 0.35, 0.15, 4200, 0.22, 2300};
    if (block.tool == "pickaxe") return {0, 0.11, 0.55, 1900, 0.2, 260, 0.7};
    if (block.tool == "axe") return {0, 0.15, 0.3, 750, 0.42, 210, 0.85};
    if (block.tool == "shovel") return {0, 0.2, 0.55, 620, 0.12, 110, 0.7};
    return {0, 0.24, 0.3, 2900, 0, 100, 0.8};
}

Voice varied(Voice voice, double gain, double pitch, double length, double delay = 0) {
    return {delay,
            voice.seconds * length,
            voice.noise * gain,
            voice.noise_hertz * pitch,
            voice.tone * gain,
            voice.tone_hertz * pitch,
            voice.glide};
}

Voice chime(double hertz, double delay) {
    return {delay, 0.9, 0, hertz, 0.16, hertz};
}

}  // namespace

std::vector<Voice> voices_for(sim::PlayEvent::Kind kind, const content::BlockType& block) {
    using Kind = sim::PlayEvent::Kind;
    const Voice knock = knock_on(block);
    switch (kind) {
        case Kind::step:
            return {varied(knock, 0.4, 0.7, 1), varied(knock, 0.2, 0.9, 0.7, 0.05)};
        case Kind::landing:
            return {varied(knock, 0.8, 0.6, 1.4), {0, 0.2, 0, 100, 0.4, 90, 0.6}};
        case Kind::splash:
            return {{0, 0.7, 0.45, 2200, 0, 100, 0.3}, {0.08, 0.25, 0, 100, 0.14, 320, 2.4}};
        case Kind::strike:
            return {varied(knock, 0.6, 1, 0.8)};
        case Kind::breaking:
            return {varied(knock, 1, 0.9, 2), varied(knock, 0.5, 1.3, 1, 0.06),
                    varied(knock, 0.3, 1.1, 1, 0.13)};
        case Kind::placing:
            return {varied(knock, 0.9, 0.8, 1.1)};
        case Kind::bite:
            return {{0, 0.13, 0.5, 1500, 0, 100, 0.6}, {0.06, 0.1, 0.3, 2400, 0, 100, 0.7}};
        case Kind::harm:
            return {{0, 0.35, 0.2, 400, 0.55, 190, 0.45}};
        case Kind::craft:
            return {chime(660, 0), chime(880, 0.07)};
        case Kind::arrival:
            return {chime(523, 0), chime(659, 0.12), chime(784, 0.24)};
        case Kind::blow:
            return {{0, 0.16, 0.5, 900, 0.45, 150, 0.5}};
        case Kind::click:
            return {{0, 0.05, 0.35, 3200, 0.2, 1100, 0.8}};
        case Kind::note:
            return {chime(440, 0)};
    }
    return {};
}

std::vector<Voice> voices_for(const sim::PlayEvent& event, const content::Catalog& catalog) {
    std::vector<Voice> voices = voices_for(event.kind, catalog[event.block]);
    for (Voice& voice : voices)
        voice =
            varied(voice, 1, std::exp2(event.semitones / 12), 1, voice.delay_seconds + event.delay);
    return voices;
}

double Synth::Band::pass(double input, double hertz) {
    // The filter is stable up to about a sixth of the sampling rate.
    const double rate = std::min(turn * hertz / samples_per_second, 0.9);
    low += rate * middle;
    middle += rate * (input - low - middle);
    return middle;
}

void Synth::play(std::span<const Voice> voices, bool in_tune) {
    const double pitch = in_tune ? 1 : 0.93 + 0.14 * random_.fraction();
    for (const Voice& voice : voices) {
        if (sounding_.size() == most_voices) return;
        sounding_.push_back({varied(voice, 1, pitch, 1),
                             -static_cast<int>(voice.delay_seconds * samples_per_second)});
    }
}

void Synth::add_voice(Sounding& sounding, std::span<double> mix) {
    const Voice& voice = sounding.voice;
    for (double& sample : mix) {
        const double seconds = static_cast<double>(sounding.sample++) / samples_per_second;
        if (seconds < 0) continue;
        const double done = seconds / voice.seconds;
        const double pitch = 1 + (voice.glide - 1) * done;
        sounding.phase += turn * voice.tone_hertz * pitch / samples_per_second;
        const double noise =
            sounding.band.pass(4 * random_.fraction() - 2, voice.noise_hertz * pitch);
        sample += (voice.noise * noise + voice.tone * std::sin(sounding.phase)) *
                  std::min(seconds / attack_seconds, 1.0) * std::pow(1e-3, done);
    }
}

// Shepard's scale: each note sounds in every octave, fading in at the bottom and out at the top.
void Synth::add_ambience(std::span<double> mix) {
    const double to_go = wanted_depth_ - depth_;
    depth_ += std::abs(to_go) > 2 ? to_go - std::copysign(1, to_go) : to_go * 0.01;
    for (std::size_t at = 0; at < drone_phases_.size(); ++at) {
        const std::size_t note = at / drone_octaves;
        const double climbed =
            depth_ * octaves_per_level + chord[note] + static_cast<double>(at % drone_octaves);
        const double octave = climbed - drone_octaves * std::floor(climbed / drone_octaves);
        const double swell = 0.7 + 0.3 * std::sin(seconds_ * 0.37 + static_cast<double>(at) * 2.1);
        const double gain = drone_gain * swell * (1 - std::cos(turn * octave / drone_octaves)) / 2;
        const double step = turn * lowest_drone_hertz * std::exp2(octave) / samples_per_second;
        double& phase = drone_phases_[at];
        for (double& sample : mix) sample += gain * std::sin(phase += step);
        phase = std::fmod(phase, turn);
    }
    // The wind rises in a zoom.
    const double rush = std::min(std::abs(to_go) * 5, 1.0);
    const double hertz = 300 + 120 * std::sin(seconds_ * 0.23) + 700 * rush;
    for (double& sample : mix)
        sample += wind_gain * (1 + 3 * rush) * wind_.pass(4 * random_.fraction() - 2, hertz);
    seconds_ += static_cast<double>(mix.size()) / samples_per_second;
}

void Synth::render(std::span<std::int16_t> samples) {
    constexpr double loudest = 32767;
    while (!samples.empty()) {
        std::array<double, block_samples> block{};
        const std::span mix = std::span(block).first(std::min(block_samples, samples.size()));
        add_ambience(mix);
        for (Sounding& sounding : sounding_) add_voice(sounding, mix);
        std::erase_if(sounding_, [](const Sounding& sounding) {
            return sounding.sample > sounding.voice.seconds * samples_per_second;
        });
        gain_ += (wanted_gain_ - gain_) * 0.05;
        std::ranges::transform(mix, samples.begin(), [this](double sample) {
            return static_cast<std::int16_t>(std::tanh(sample) * gain_ * loudest);
        });
        samples = samples.subspan(mix.size());
    }
}

}  // namespace inward::client
