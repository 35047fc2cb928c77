// The window's messages come here before SFML sees them.
#include <cstdio>
#include <deque>
#include <utility>

#include <SFML/System/String.hpp>

#include "../win32.hpp"
#include "inward/client/system.hpp"
#include "inward/core/ending.hpp"
#include "inward/core/platform.hpp"

namespace inward::client {
namespace {

constexpr const wchar_t* own_property = L"InwardInput";

/// A scancode is Linux's number for that key, but for these extended ones.
constexpr auto extended_keys = std::to_array<std::pair<int, int>>({
    {0x1c, 28},  {0x1d, 97},  {0x35, 98},  {0x37, 99},  {0x38, 100}, {0x45, 69},  {0x47, 102},
    {0x48, 103}, {0x49, 104}, {0x4b, 105}, {0x4d, 106}, {0x4f, 107}, {0x50, 108}, {0x51, 109},
    {0x52, 110}, {0x53, 111}, {0x5b, 125}, {0x5c, 126}, {0x5d, 127},
});

Key key_in(LPARAM details) {
    const int code = static_cast<int>(details >> 16 & 255);
    if ((details >> 24 & 1) == 0) return Key{code};
    const auto* const found = std::ranges::find(extended_keys, code, &std::pair<int, int>::first);
    return found != extended_keys.end() ? Key{found->second} : Key::none;
}

std::string utf8_of(std::wstring_view text) {
    const auto bytes = sf::String::fromUtf16(text.begin(), text.end()).toUtf8();
    return {bytes.begin(), bytes.end()};
}

bool is_down(int key) {
    return GetKeyState(key) < 0;
}

}  // namespace

struct SystemInput::Connection {
    static LRESULT CALLBACK hear(HWND window, UINT message, WPARAM word, LPARAM details);
    /// False if the message is for SFML or the system too.
    bool take(UINT message, WPARAM word, LPARAM details);
    void note_key(bool pressed, WPARAM meaning, LPARAM details);
    void note_letter(wchar_t unit);
    void note_button(Key key, bool pressed);
    void note_wheel(int axis, int turn);
    void note_raw_motion(HRAWINPUT handle);
    void pump();

    HWND window;
    WNDPROC theirs = nullptr;
    std::deque<Event> events{};
    bool captured = false;
    glm::ivec2 pointer{0};
    /// Of a device that gives places, where it last was.
    std::optional<glm::ivec2> place{};
    glm::ivec2 motion{0};
    glm::ivec2 wheel{0};
    /// The first half of a letter that takes two messages.
    std::wstring units{};
    WINDOWPLACEMENT windowed{};
};

LRESULT CALLBACK SystemInput::Connection::hear(HWND window, UINT message, WPARAM word,
                                               LPARAM details) {
    Connection& own = *static_cast<Connection*>(GetPropW(window, own_property));
    if (own.take(message, word, details)) return message == WM_SETCURSOR ? TRUE : 0;
    return CallWindowProcW(own.theirs, window, message, word, details);
}

bool SystemInput::Connection::take(UINT message, WPARAM word, LPARAM details) {
    const auto high = static_cast<std::int16_t>(word >> 16);
    switch (message) {
        case WM_KEYDOWN:
        case WM_KEYUP:
        case WM_SYSKEYDOWN:
        case WM_SYSKEYUP:
            // Alt-F4 closes the window.
            if (message == WM_SYSKEYDOWN && word == VK_F4) return false;
            note_key(message == WM_KEYDOWN || message == WM_SYSKEYDOWN, word, details);
            return true;
        case WM_CHAR:
            note_letter(static_cast<wchar_t>(word));
            return true;
        case WM_MOUSEMOVE:
            pointer = {static_cast<std::int16_t>(details),
                       static_cast<std::int16_t>(details >> 16)};
            if (!captured) events.emplace_back().at = pointer;
            return true;
        case WM_LBUTTONDOWN:
        case WM_LBUTTONUP:
            // So that a drag may end outside the window.
            message == WM_LBUTTONDOWN ? static_cast<void>(SetCapture(window))
                                      : static_cast<void>(ReleaseCapture());
            note_button(Key::mouse_left, message == WM_LBUTTONDOWN);
            return true;
        case WM_MBUTTONDOWN:
        case WM_MBUTTONUP:
            note_button(Key::mouse_middle, message == WM_MBUTTONDOWN);
            return true;
        case WM_RBUTTONDOWN:
        case WM_RBUTTONUP:
            note_button(Key::mouse_right, message == WM_RBUTTONDOWN);
            return true;
        case WM_XBUTTONDOWN:
        case WM_XBUTTONUP:
            note_button(high == XBUTTON1 ? Key::mouse_back : Key::mouse_forward,
                        message == WM_XBUTTONDOWN);
            return true;
        case WM_MOUSEWHEEL:
        case WM_MOUSEHWHEEL:
            message == WM_MOUSEWHEEL ? note_wheel(0, -high) : note_wheel(1, high);
            return true;
        case WM_SETCURSOR:
            if (captured) SetCursor(nullptr);
            return captured;
        case WM_INPUT:
            note_raw_motion(reinterpret_cast<HRAWINPUT>(details));
            return false;
        case WM_KILLFOCUS:
            events.push_back({Event::Kind::focus_lost});
            return false;
        case WM_ENDSESSION:
            if (word != FALSE) platform::end_at_once("Windows is logging out");
            return false;
        default:
            return false;
    }
}

void SystemInput::Connection::note_key(bool pressed, WPARAM meaning, LPARAM details) {
    Event made{pressed ? Event::Kind::press : Event::Kind::release, key_in(details)};
    if (meaning >= 'A' && meaning <= 'Z') made.letter = static_cast<char>(meaning - 'A' + 'a');
    made.repeated = pressed && (details >> 30 & 1) != 0;
    made.shift = is_down(VK_SHIFT);
    // AltGr comes as Ctrl with Alt.
    made.ctrl = is_down(VK_CONTROL) && !is_down(VK_MENU);
    made.at = pointer;
    events.push_back(made);
}

/// It comes right after its key's press, if it has one.
void SystemInput::Connection::note_letter(wchar_t unit) {
    units += unit;
    if (IS_HIGH_SURROGATE(unit)) return;
    const std::string text = utf8_of(std::exchange(units, {}));
    if (unit < ' ' || unit == 0x7f) return;
    if (events.empty() || events.back().kind != Event::Kind::press ||
        events.back().key >= Key::mouse_left)
        events.push_back({Event::Kind::press});
    events.back().text += text;
}

void SystemInput::Connection::note_button(Key key, bool pressed) {
    Event made{pressed ? Event::Kind::press : Event::Kind::release, key};
    made.shift = is_down(VK_SHIFT);
    made.at = pointer;
    events.push_back(made);
}

/// A touchpad gives fractions of a notch.
void SystemInput::Connection::note_wheel(int axis, int turn) {
    for (wheel[axis] += turn; std::abs(wheel[axis]) >= WHEEL_DELTA;) {
        const bool onward = wheel[axis] > 0;
        wheel[axis] -= onward ? WHEEL_DELTA : -WHEEL_DELTA;
        const Key key{static_cast<int>(Key::wheel_up) + 2 * axis + static_cast<int>(onward)};
        note_button(key, true);
        note_button(key, false);
    }
}

void SystemInput::Connection::note_raw_motion(HRAWINPUT handle) {
    RAWINPUT input{};
    UINT size = sizeof input;
    if (!captured ||
        GetRawInputData(handle, RID_INPUT, &input, &size, sizeof input.header) > sizeof input ||
        input.header.dwType != RIM_TYPEMOUSE)
        return;
    const RAWMOUSE& mouse = input.data.mouse;
    const glm::ivec2 said(mouse.lLastX, mouse.lLastY);
    if ((mouse.usFlags & MOUSE_MOVE_ABSOLUTE) == 0) {
        motion += said;
        return;
    }
    const bool all_screens = (mouse.usFlags & MOUSE_VIRTUAL_DESKTOP) != 0;
    const glm::ivec2 screen(GetSystemMetrics(all_screens ? SM_CXVIRTUALSCREEN : SM_CXSCREEN),
                            GetSystemMetrics(all_screens ? SM_CYVIRTUALSCREEN : SM_CYSCREEN));
    const glm::ivec2 pixel = said * screen / int{UINT16_MAX};
    motion += pixel - std::exchange(place, pixel).value_or(pixel);
}

void SystemInput::Connection::pump() {
    for (MSG message{}; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0;) {
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
}

bool has_display() {
    return true;
}

SystemInput::SystemInput(sf::WindowHandle window) : own_(new Connection{window}) {
    SetPropW(window, own_property, own_.get());
    own_->theirs = reinterpret_cast<WNDPROC>(
        SetWindowLongPtrW(window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(Connection::hear)));
    const RAWINPUTDEVICE any_mouse{1, 2, 0, window};
    RegisterRawInputDevices(&any_mouse, 1, sizeof any_mouse);
    SendMessageW(window, WM_SETICON, ICON_BIG,
                 reinterpret_cast<LPARAM>(LoadIconW(GetModuleHandleW(nullptr), L"inward")));
    // A double click has given it a console that nobody reads.
    if (DWORD only = 0;
        GetConsoleProcessList(&only, 1) == 1 && platform::errors_go_to_a_terminal()) {
        // The streams would keep its handles, whose numbers the next files to be opened get.
        for (FILE* const stream : {stdin, stdout, stderr}) std::freopen("NUL", "r+b", stream);
        FreeConsole();
    }
}

SystemInput::~SystemInput() {
    ClipCursor(nullptr);
    SetWindowLongPtrW(own_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(own_->theirs));
    RemovePropW(own_->window, own_property);
}

std::optional<Event> SystemInput::next_event() {
    if (own_->events.empty()) own_->pump();
    if (own_->events.empty()) return std::nullopt;
    const Event event = own_->events.front();
    own_->events.pop_front();
    return event;
}

bool SystemInput::stirred() const {
    own_->pump();
    return !own_->events.empty() || own_->motion != glm::ivec2(0);
}

void SystemInput::capture(bool captured, glm::ivec2 size) {
    POINT middle{size.x / 2, size.y / 2};
    ClientToScreen(own_->window, &middle);
    const RECT inside{middle.x - size.x / 2, middle.y - size.y / 2, middle.x + size.x / 2,
                      middle.y + size.y / 2};
    const bool in_front = GetForegroundWindow() == own_->window;
    if (captured && in_front) ClipCursor(&inside);
    if (std::exchange(own_->captured, captured) == captured) return;
    own_->place.reset();
    own_->motion = glm::ivec2(0);
    SetCursor(captured ? nullptr : LoadCursor(nullptr, IDC_ARROW));
    if (captured) return;
    ClipCursor(nullptr);
    // A screen opens with the pointer in its middle.
    if (in_front) SetCursorPos(middle.x, middle.y);
}

glm::ivec2 SystemInput::take_motion() {
    return std::exchange(own_->motion, glm::ivec2(0));
}

// A window with no frame that covers its screen, so that no mode is changed.
void SystemInput::set_full_screen(bool full) {
    const HWND window = own_->window;
    const LONG style = GetWindowLongW(window, GWL_STYLE);
    own_->windowed.length = sizeof own_->windowed;
    if (full) GetWindowPlacement(window, &own_->windowed);
    SetWindowLongW(window, GWL_STYLE,
                   full ? style & ~WS_OVERLAPPEDWINDOW : style | WS_OVERLAPPEDWINDOW);
    if (!full) SetWindowPlacement(window, &own_->windowed);
    MONITORINFO screen{};
    screen.cbSize = sizeof screen;
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &screen);
    const RECT all = screen.rcMonitor;
    SetWindowPos(window, HWND_TOP, all.left, all.top, all.right - all.left, all.bottom - all.top,
                 SWP_FRAMECHANGED | (full ? 0 : SWP_NOMOVE | SWP_NOSIZE));
}

std::string SystemInput::printed_on(Key key) const {
    const UINT meaning = MapVirtualKeyW(static_cast<UINT>(key), MAPVK_VSC_TO_VK);
    auto letter = static_cast<wchar_t>(MapVirtualKeyW(meaning, MAPVK_VK_TO_CHAR));
    CharUpperBuffW(&letter, 1);
    return letter > ' ' ? utf8_of({&letter, 1}) : "";
}

}  // namespace inward::client
