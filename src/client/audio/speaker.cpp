#include "inward/client/audio/speaker.hpp"

#include <mutex>

#include <AL/alc.h>
#include <SFML/Audio/SoundStream.hpp>

#include "inward/core/platform.hpp"

namespace inward::client {
namespace {

/// SFML queues three of these and looks at them every 10 ms.
constexpr std::size_t samples_at_a_time = samples_per_second / 50;

/// SFML has no way to ask.
bool has_sound_device() {
    ALCdevice* const device = alcOpenDevice(nullptr);
    if (device != nullptr) alcCloseDevice(device);
    return device != nullptr;
}

}  // namespace

class Speaker::Stream : public sf::SoundStream {
public:
    Stream() { initialize(1, samples_per_second); }
    ~Stream() override { stop(); }

    std::mutex mutex;
    Synth synth;

private:
    bool onGetData(Chunk& chunk) override {
        const std::scoped_lock lock(mutex);
        synth.render(samples_);
        chunk = {samples_.data(), samples_.size()};
        return true;
    }
    void onSeek(sf::Time /*to*/) override {}

    std::array<std::int16_t, samples_at_a_time> samples_{};
};

Speaker::Speaker() {
    // ALSA, JACK and OpenAL each print at length about devices that are not there.
    const platform::SilencedErrors silenced;
    if (!has_sound_device()) return;
    stream_ = std::make_unique<Stream>();
    stream_->synth.set_volume(0);
    stream_->play();
}

Speaker::~Speaker() = default;

void Speaker::adjust(const std::function<void(Synth&)>& change) {
    if (!stream_) return;
    const std::scoped_lock lock(stream_->mutex);
    change(stream_->synth);
}

}  // namespace inward::client
