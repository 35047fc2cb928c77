#include "inward/client/audio/speaker.hpp"

namespace inward::client {

Speaker::Speaker() {
    synth_.set_volume(0);
    device_.emplace(samples_per_second, [this](std::span<std::int16_t> samples) {
        const std::scoped_lock lock(mutex_);
        synth_.render(samples);
    });
}

void Speaker::adjust(const std::function<void(Synth&)>& change) {
    if (!device_->plays()) return;
    const std::scoped_lock lock(mutex_);
    change(synth_);
}

}  // namespace inward::client
