#include <fcntl.h>
#include <unistd.h>

#include "../../../client/sfml_version.hpp"
#include "inward/client/system.hpp"

namespace inward::client {
namespace {

/// While it lives, what any thread or library prints to the error stream is lost.
class SilencedErrors {
public:
    SilencedErrors() {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~SilencedErrors() {
        dup2(kept_, STDERR_FILENO);
        close(kept_);
    }
    SilencedErrors(const SilencedErrors&) = delete;
    SilencedErrors& operator=(const SilencedErrors&) = delete;

private:
    int kept_ = dup(STDERR_FILENO);
};

}  // namespace

class SoundDevice::Stream : public sfml::MonoStream {
public:
    /// SFML queues three pieces, and looks at them every 10 ms.
    Stream(int rate, Source source)
        : MonoStream(rate), source_(std::move(source)), piece_(rate / 50) {}
    ~Stream() override { stop(); }

private:
    bool onGetData(Chunk& chunk) override {
        source_(piece_);
        chunk = {piece_.data(), piece_.size()};
        return true;
    }
    void onSeek(sf::Time /*to*/) override {}

    Source source_;
    std::vector<std::int16_t> piece_;
};

SoundDevice::SoundDevice(int samples_per_second, Source source) {
    // ALSA, JACK and OpenAL each print at length about devices that are not there.
    const SilencedErrors silenced;
    if (!Stream::has_device()) return;
    stream_ = std::make_unique<Stream>(samples_per_second, std::move(source));
    stream_->play();
}

SoundDevice::~SoundDevice() = default;

}  // namespace inward::client
