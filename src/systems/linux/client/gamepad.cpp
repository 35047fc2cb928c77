// A controller, by the kernel's event interface.
#include <cerrno>
#include <chrono>
#include <utility>

#include <fcntl.h>
#include <linux/input.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "inward/client/system.hpp"
#include "inward/core/files.hpp"

namespace inward::client {
namespace {

namespace fs = std::filesystem;

constexpr int sony = 0x054c;

constexpr auto button_codes = std::to_array<std::pair<int, Button>>({
    {BTN_A, Button::a},
    {BTN_B, Button::b},
    {BTN_X, Button::x},
    {BTN_Y, Button::y},
    {BTN_TL, Button::left_bumper},
    {BTN_TR, Button::right_bumper},
    {BTN_TL2, Button::left_trigger},
    {BTN_TR2, Button::right_trigger},
    {BTN_SELECT, Button::view},
    {BTN_START, Button::menu},
    {BTN_THUMBL, Button::left_stick},
    {BTN_THUMBR, Button::right_stick},
    {BTN_DPAD_UP, Button::up},
    {BTN_DPAD_DOWN, Button::down},
    {BTN_DPAD_LEFT, Button::left},
    {BTN_DPAD_RIGHT, Button::right},
});

/// Of one kind of event.
bool sends(int descriptor, int kind, int code) {
    std::array<std::uint8_t, KEY_CNT / 8> bits{};
    ioctl(descriptor, EVIOCGBIT(kind, bits.size()), bits.data());
    return (bits[code / 8] >> code % 8 & 1) != 0;
}

}  // namespace

struct Gamepad::Device {
    void look_for_one();
    void note_axis(int code, int value);
    void note_button(int code, int value);

    int descriptor = -1;
    /// Over Bluetooth, the right stick has the axes that the triggers have elsewhere.
    bool has_pedals = false;
    /// Its driver names the upper button X, and the left one Y.
    bool by_sony = false;
    PadState state;
    std::chrono::steady_clock::time_point next_look;
};

void Gamepad::Device::look_for_one() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_look) return;
    next_look = now + std::chrono::seconds(1);
    std::vector<fs::path> nodes;
    if (const char* const named = std::getenv("INWARD_CONTROLLER")) nodes.emplace_back(named);
    const bool chosen = !nodes.empty();
    // Opening every device to ask would take a frame or two.
    for (const fs::path& entry : entries_of(chosen ? "" : "/sys/class/input")) {
        if (!entry.filename().string().starts_with("js")) continue;
        for (const fs::path& twin : entries_of(entry / "device")) {
            if (twin.filename().string().starts_with("event"))
                nodes.push_back("/dev/input" / twin.filename());
        }
    }
    for (const fs::path& node : nodes) {
        descriptor = open(node.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (descriptor >= 0 && (chosen || sends(descriptor, EV_KEY, BTN_GAMEPAD))) break;
        if (descriptor >= 0) close(std::exchange(descriptor, -1));
    }
    if (descriptor < 0) return;
    input_id maker{};
    ioctl(descriptor, EVIOCGID, &maker);
    by_sony = maker.vendor == sony;
    has_pedals = sends(descriptor, EV_ABS, ABS_GAS);
}

void Gamepad::Device::note_axis(int code, int value) {
    // A stream that is no device has the ranges of an Xbox controller.
    const bool is_trigger = code == ABS_Z || code == ABS_RZ;
    input_absinfo range{0, is_trigger ? 0 : INT16_MIN, is_trigger ? UINT8_MAX : INT16_MAX, 0, 0, 0};
    ioctl(descriptor, EVIOCGABS(code), &range);
    const double share =
        (1.0 * value - range.minimum) / std::max(1.0 * range.maximum - range.minimum, 1.0);
    if (code == ABS_X || code == ABS_Y) state.left_stick[code == ABS_X ? 0 : 1] = 2 * share - 1;
    if (code == (has_pedals ? ABS_Z : ABS_RX)) state.right_stick.x = 2 * share - 1;
    if (code == (has_pedals ? ABS_RZ : ABS_RY)) state.right_stick.y = 2 * share - 1;
    if (code == (has_pedals ? ABS_BRAKE : ABS_Z)) state[Button::left_trigger] = share;
    if (code == (has_pedals ? ABS_GAS : ABS_RZ)) state[Button::right_trigger] = share;
    if (code != ABS_HAT0X && code != ABS_HAT0Y) return;
    state[code == ABS_HAT0X ? Button::left : Button::up] = value < 0 ? 1 : 0;
    state[code == ABS_HAT0X ? Button::right : Button::down] = value > 0 ? 1 : 0;
}

void Gamepad::Device::note_button(int code, int value) {
    if (by_sony && (code == BTN_X || code == BTN_Y)) code = BTN_X + BTN_Y - code;
    // Its triggers are axes too.
    if (by_sony && (code == BTN_TL2 || code == BTN_TR2)) return;
    for (const auto& [own, button] : button_codes) {
        if (own == code) state[button] = value != 0 ? 1 : 0;
    }
}

Gamepad::Gamepad() : device_(std::make_unique<Device>()) {}

Gamepad::~Gamepad() {
    if (device_->descriptor >= 0) close(device_->descriptor);
}

std::optional<PadState> Gamepad::next_state() {
    Device& device = *device_;
    if (device.descriptor < 0) device.look_for_one();
    if (device.descriptor < 0) return std::nullopt;
    errno = 0;
    for (input_event event{}; read(device.descriptor, &event, sizeof event) == sizeof event;) {
        if (event.type == EV_ABS && event.code < ABS_CNT) device.note_axis(event.code, event.value);
        if (event.type == EV_KEY) device.note_button(event.code, event.value);
        if (event.type == EV_SYN) return device.state;
    }
    if (errno != ENODEV) return std::nullopt;
    close(std::exchange(device.descriptor, -1));
    return device.state = {};
}

}  // namespace inward::client
