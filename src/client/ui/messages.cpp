#include "inward/client/ui/messages.hpp"

namespace inward::client {

bool Messages::say(std::string text, bool is_problem) {
    constexpr std::size_t most_messages = 3;
    constexpr double bytes_read_a_second = 14;
    const auto repeats =
        std::erase_if(messages_, [&](const Message& message) { return message.text == text; });
    const double seconds =
        2 + std::min(static_cast<double>(text.size()) / bytes_read_a_second, 20.0);
    messages_.push_back({std::move(text), is_problem, seconds});
    if (messages_.size() > most_messages) messages_.pop_front();
    return repeats == 0;
}

void Messages::withdraw(std::string_view heading) {
    std::erase_if(messages_,
                  [&](const Message& message) { return message.text.starts_with(heading); });
}

void Messages::pass(double seconds) {
    // Nobody reads during a stall.
    for (Message& message : messages_) message.seconds_left -= std::min(seconds, 0.25);
    std::erase_if(messages_, [](const Message& message) { return message.seconds_left <= 0; });
}

void Messages::paint(const Painter& painter, float bottom) const {
    for (auto message = messages_.rbegin(); message != messages_.rend(); ++message) {
        const Rect shown =
            painter.tag({painter.screen().centre().x, bottom}, {0.5F, 1}, message->text,
                        message->is_problem ? look::alarm : look::text);
        bottom = shown.y - 4;
    }
}

}  // namespace inward::client
