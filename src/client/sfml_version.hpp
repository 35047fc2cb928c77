// All that differs between SFML 2 and SFML 3.
#pragma once

#include <SFML/Window.hpp>
#include <glm/vec2.hpp>

#if __has_include(<SFML/Audio.hpp>)
#include <SFML/Audio.hpp>
#if SFML_VERSION_MAJOR < 3
#include <AL/alc.h>
#endif
#endif

namespace inward::client::sfml {

inline sf::ContextSettings core_context() {
    sf::ContextSettings settings;
    settings.majorVersion = settings.minorVersion = 3;
    settings.attributeFlags = sf::ContextSettings::Core;
    return settings;
}

#if SFML_VERSION_MAJOR >= 3

inline void create(sf::Window& window, glm::uvec2 size, const char* title) {
    window.create(sf::VideoMode({size.x, size.y}), title, sf::State::Windowed, core_context());
}

inline glm::ivec2 desktop_size() {
    const sf::Vector2u size = sf::VideoMode::getDesktopMode().size;
    return {size.x, size.y};
}

inline sf::WindowHandle handle_of(const sf::Window& window) {
    return window.getNativeHandle();
}

/// It drops the events before that.
inline bool take_close(sf::Window& window) {
    while (const std::optional event = window.pollEvent()) {
        if (event->is<sf::Event::Closed>()) return true;
    }
    return false;
}

#else

inline void create(sf::Window& window, glm::uvec2 size, const char* title) {
    window.create(sf::VideoMode(size.x, size.y), title, sf::Style::Default, core_context());
}

inline glm::ivec2 desktop_size() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return {mode.width, mode.height};
}

inline sf::WindowHandle handle_of(const sf::Window& window) {
    return window.getSystemHandle();
}

inline bool take_close(sf::Window& window) {
    for (sf::Event event{}; window.pollEvent(event);) {
        if (event.type == sf::Event::Closed) return true;
    }
    return false;
}

#endif

#if __has_include(<SFML/Audio.hpp>)

class MonoStream : public sf::SoundStream {
public:
#if SFML_VERSION_MAJOR >= 3
    explicit MonoStream(unsigned rate) {
        initialize(1, rate, {sf::SoundChannel::Mono});
    }
    static bool has_device() {
        return sf::PlaybackDevice::getDefaultDevice().has_value();
    }
#else
    explicit MonoStream(unsigned rate) {
        initialize(1, rate);
    }
    static bool has_device() {
        ALCdevice* const device = alcOpenDevice(nullptr);
        if (device != nullptr) alcCloseDevice(device);
        return device != nullptr;
    }
#endif
};

#endif

}  // namespace inward::client::sfml
