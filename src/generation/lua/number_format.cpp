#include "number_format.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "inward/core/text.hpp"

namespace inward::generation {
namespace {
namespace number_format {

/// No double has more digits after its point.
constexpr int all_digits = 1074;

/// What comes before the exponent, and the exponent from its `e` on.
struct Numeral {
    std::string digits;
    std::string exponent;
};

Numeral rounded_to_even(double size, std::chars_format style, int precision) {
    std::array<char, 2 * all_digits> text;
    char* const end =
        std::to_chars(text.data(), text.data() + text.size(), size, style, precision).ptr;
    char* const mark = std::find(text.data(), end, 'e');
    return {{text.data(), mark}, {mark, end}};
}

Numeral rounded_up(double size, std::chars_format style, int precision) {
    Numeral longer = rounded_to_even(size, style, precision + 1);
    std::string& digits = longer.digits;
    const std::size_t last_kept = digits.size() - (precision == 0 ? 3 : 2);
    const bool rounds_down =
        digits.ends_with('5') && digits[last_kept] % 2 == 0 &&
        rounded_to_even(size, style, all_digits).digits.find_last_not_of('0') == digits.size() - 1;
    if (!rounds_down) return rounded_to_even(size, style, precision);
    digits.resize(last_kept + 1);
    ++digits.back();
    return longer;
}

Numeral general(double size, int precision, bool keeps_zeros) {
    const int significant = std::max(precision, 1);
    Numeral numeral = rounded_up(size, std::chars_format::scientific, significant - 1);
    const auto power = static_cast<int>(parse_integer(numeral.exponent.substr(1)).value_or(0));
    if (power >= -4 && power < significant)
        numeral = rounded_up(size, std::chars_format::fixed, significant - 1 - power);
    std::string& digits = numeral.digits;
    if (keeps_zeros || digits.find('.') == std::string::npos) return numeral;
    digits.resize(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return numeral;
}

/// Takes up to two digits from the start of `text`.
int take_count(std::string_view& text) {
    int count = 0;
    for (int left = 2; left > 0 && text[0] >= '0' && text[0] <= '9'; --left) {
        count = count * 10 + text[0] - '0';
        text.remove_prefix(1);
    }
    return count;
}

}  // namespace number_format
}  // namespace

std::optional<std::string> format_number(std::string_view option, double number) {
    using namespace number_format;
    const std::string_view flags = option.substr(0, option.find_first_not_of("-+ #0", 1));
    const auto has = [&](char flag) { return flags.find(flag) != std::string_view::npos; };
    option.remove_prefix(flags.size());
    const auto width = static_cast<std::size_t>(take_count(option));
    int precision = 6;
    if (option.starts_with('.')) {
        option.remove_prefix(1);
        precision = take_count(option);
    }
    const std::string style = lower_case(option);
    if (!std::isfinite(number) || (style != "e" && style != "f" && style != "g")) return {};

    const double size = std::abs(number);
    auto [digits, exponent] = style == "g" ? general(size, precision, has('#'))
                              : style == "f"
                                  ? rounded_up(size, std::chars_format::fixed, precision)
                                  : rounded_up(size, std::chars_format::scientific, precision);
    if (has('#') && digits.find('.') == std::string::npos) digits += '.';
    digits += style == option ? exponent : capitalised(exponent);
    const std::string sign = number < 0 ? "-" : has('+') ? "+" : has(' ') ? " " : "";
    const std::size_t gap = width - std::min(width, sign.size() + digits.size());
    if (has('-')) return sign + digits + std::string(gap, ' ');
    return has('0') ? sign + std::string(gap, '0') + digits : std::string(gap, ' ') + sign + digits;
}

}  // namespace inward::generation
