#include "rewriter.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "inward/core/error.hpp"
#include "inward/core/random.hpp"
#include "inward/core/text.hpp"
#include "text_edits.hpp"
#include "token_stream.hpp"

namespace inward::generation {
namespace {

/// About what LuaJIT takes.
constexpr int table_bytes = 64;
constexpr int element_bytes = 8;
constexpr int field_bytes = 32;
constexpr int function_bytes = 96;

/// How tightly an operator holds the operand on each side.
struct Binding {
    int left = 0;
    int right = 0;
};

constexpr int comparison_binding = 3;
constexpr int join_binding = 4;
constexpr int unary_binding = 7;

Binding binding_of(std::string_view symbol) {
    if (symbol == "or") return {1, 1};
    if (symbol == "and") return {2, 2};
    for (const std::string_view comparison : {"<", ">", "<=", ">=", "==", "~="}) {
        if (symbol == comparison) return {comparison_binding, comparison_binding};
    }
    if (symbol == "..") return {join_binding, join_binding};  // One call takes a whole chain.
    if (symbol == "+" || symbol == "-") return {5, 5};
    if (symbol == "*" || symbol == "/" || symbol == "%") return {6, 6};
    if (symbol == "^") return {9, 8};
    return {};
}

/// A parser of the whole grammar. It leaves to LuaJIT only what every build judges alike: labels,
/// `...`, what can be assigned to, numerals, escapes and limits.
class Rewriter : TokenStream {
public:
    Rewriter(std::string_view source, const std::string& location, const Rewriting& how)
        : TokenStream(source, location), source_(source), how_(how) {
        // No script can name what appears nowhere in its text.
        for (std::uint64_t attempt = 0; source.find(operators_) != std::string_view::npos;) {
            operators_ = concat("operators_", scramble(++attempt));
        }
    }

    std::string rewritten() {
        block();
        if (token().kind != Token::Kind::end) refuse_token("'<eof>' expected");
        return concat("local ", operators_, " = ... return function(...) ",
                      edits_.applied_to(source_), "\nend");
    }

private:
    struct Expression {
        enum class Kind { literal, arithmetic, several_values, other };

        std::size_t begin = 0;
        std::size_t end = 0;
        Kind kind = Kind::other;
        /// Its name, if it is just a local of this function, which LuaJIT reads in place.
        std::string_view local = {};
    };
    using Kind = Expression::Kind;

    std::string_view name() {
        const Token word = take_name();
        if (word.text != "goto") return word.text;
        edits_.replace(word, std::string(how_.goto_alias));
        return how_.goto_alias;
    }

    void pass_through(std::string_view function, const Expression& values) {
        edits_.open(values.begin, concat(" ", operators_, ".", function, "("));
        edits_.close(values.end, ")");
    }
    /// In brackets, since a tail call would lose the line of an error.
    void call_with(std::string_view function, const Expression& arguments) {
        edits_.open(arguments.begin, concat("(", operators_, ".", function, "("));
        edits_.close(arguments.end, "))");
    }

    bool at_block_end() const {
        return token().kind == Token::Kind::end || at("end") || at("else") || at("elseif") ||
               at("until");
    }

    /// `repeated_bytes` is what a loop's condition allocates each time round.
    void block(std::int64_t repeated_bytes = 0, bool has_until = false) {
        const Level level(*this);
        const std::int64_t outer_bytes = std::exchange(unpaid_bytes_, repeated_bytes);
        const std::size_t outer_locals = locals_.size();
        const std::size_t begin = token().begin;
        std::size_t run_begin = begin;
        for (bool last = false; !last && !at_block_end();) {
            last = at("return") || at("break");
            const bool branches = statement();
            // It may now end in a bracket, which the next statement would seem to call.
            if (!accept(";") && at("(")) edits_.close(taken_end(), ";");
            if (branches) pay_at(std::exchange(run_begin, token().begin));
        }
        pay_at(run_begin);
        if (has_until && accept("until")) {
            expression();
            pay_at(begin);
        } else if (has_until) {
            refuse_token("'until' expected");
        }
        locals_.resize(outer_locals);
        unpaid_bytes_ = outer_bytes;
    }

    void pay_at(std::size_t position) {
        if (unpaid_bytes_ == 0) return;
        edits_.open(position, concat(" ", operators_, ".allocate(", unpaid_bytes_, ");"));
        unpaid_bytes_ = 0;
    }

    /// Returns whether what follows might run more or less often than what came before.
    bool statement() {
        const Token first = token();
        if (accept("if")) {
            do {
                expression();
                expect("then");
                block();
            } while (accept("elseif"));
            if (accept("else")) block();
            expect_closing("end", first);
        } else if (accept("while")) {
            const std::int64_t before = unpaid_bytes_;
            expression();
            do_block(first, unpaid_bytes_ - before);
        } else if (accept("for")) {
            const std::size_t outer_locals = locals_.size();
            loop_header();
            do_block(first);
            locals_.resize(outer_locals);
        } else if (at("do")) {
            do_block(first);
        } else if (accept("repeat")) {
            block(0, true);
        } else if (accept("::")) {
            label();
        } else {
            simple_statement();
            return false;
        }
        return true;
    }

    void do_block(const Token& opening, std::int64_t repeated_bytes = 0) {
        expect("do");
        block(repeated_bytes);
        expect_closing("end", opening);
    }

    void label() {
        name();
        expect("::");
        // Only 5.2 looks past a semicolon to see whether a label ends its block.
        if (at(";")) edits_.close(taken_end(), " do end");
    }

    std::vector<std::string_view> names() {
        std::vector<std::string_view> list;
        do {
            list.push_back(name());
        } while (accept(","));
        return list;
    }

    void declare(const std::vector<std::string_view>& list) {
        locals_.insert(locals_.end(), list.begin(), list.end());
    }

    void loop_header() {
        const std::vector<std::string_view> variables = names();
        if (variables.size() == 1 && accept("=")) {
            expression();
            expect(",");
            expression();
            if (accept(",")) drop_sign_of_zero(expression());
        } else {
            if (!accept("in"))
                refuse_token(variables.size() == 1 ? "'=' or 'in' expected" : "'in' expected");
            expressions();
        }
        declare(variables);
    }

    void simple_statement() {
        const Token first = token();
        if (accept("break")) return;
        if (accept("return")) {
            if (!at_block_end() && !at(";")) expressions();
        } else if (at("goto") && is_name(peek()) && peek().text != "goto") {
            take();
            take();
        } else if (accept("function")) {
            do {
                name();
            } while (accept("."));
            const bool method = accept(":");
            if (method) name();
            function(first, method);
        } else if (accept("local")) {
            local_statement();
        } else {
            if (at("goto")) join_call_to_name();
            if (suffixed().kind == Kind::several_values) return;
            while (accept(",")) suffixed();
            expect("=");
            expressions();
        }
    }

    void local_statement() {
        const Token first = token();
        if (accept("function")) {
            locals_.push_back(name());
            return function(first);
        }
        const std::vector<std::string_view> variables = names();
        if (accept("=")) expressions();
        declare(variables);
    }

    void function(const Token& opening, bool method = false) {
        unpaid_bytes_ += function_bytes;
        std::vector<std::string_view> outer_locals = std::exchange(locals_, {});
        if (method) locals_.emplace_back("self");
        expect("(");
        for (bool more = !at(")"); more && !accept("..."); more = accept(",")) {
            if (!is_name(token())) refuse_token("<name> or '...' expected");
            locals_.push_back(name());
        }
        expect(")");
        block();
        expect_closing("end", opening);
        locals_ = std::move(outer_locals);
    }

    void expressions() {
        do {
            expression();
        } while (accept(","));
    }

    Expression expression(int binding = 0) {
        const Level level(*this);
        Expression left = at("not") || at("-") || at("#") ? unary() : operand();
        while (binding_of(token().text).left > binding) left = binary(left);
        return left;
    }

    Expression unary() {
        const Token symbol = take();
        const Expression value = expression(unary_binding);
        const Expression whole{symbol.begin, value.end, Kind::arithmetic};
        if (symbol.text == "#") {
            edits_.replace(symbol, "");
            call_with("length", whole);
        }
        return whole;
    }

    Expression binary(const Expression& left) {
        const Token symbol = take();
        const Binding binding = binding_of(symbol.text);
        const Expression right = expression(binding.right);
        if (symbol.text == "..") return chain(left.begin, symbol, right);

        const Expression whole{left.begin, right.end,
                               binding.left > join_binding ? Kind::arithmetic : Kind::other};
        if (symbol.text == "^" || (symbol.text == "%" && !is_power_of_two(right))) {
            edits_.replace(symbol, ",");
            call_with(symbol.text == "^" ? "power" : "modulo", whole);
        } else if (symbol.text == "/") {
            drop_sign_of_zero(right);
        } else if (symbol.text.starts_with('<') || symbol.text.starts_with('>')) {
            order(left, symbol, right);
        }
        return whole;
    }

    void order(const Expression& left, const Token& symbol, const Expression& right) {
        const bool counted = may_be_long_text(left) && may_be_long_text(right);
        if (counted) pass_through("compared", {right.begin, one_value(right)});
        if (!how_.own_comparisons) return;
        // Two instructions fetch the function, one calls it, and four load constants.
        int added_instructions = right.local.empty() || counted ? 7 : 8;
        std::string arguments = concat(",'", symbol.text, "',", taken_line(), ",");
        // LuaJIT reads a local on the left only once the right side has run.
        if (!left.local.empty()) added_instructions += 2;
        arguments += concat(added_instructions, left.local.empty() ? "" : ",", left.local);
        edits_.open(left.begin, concat(" ", operators_, ".order("));
        edits_.replace(symbol, ",");
        edits_.close(right.end, arguments + ") < 0 ");
    }

    Expression chain(std::size_t begin, const Token& first_symbol, Expression last) {
        edits_.replace(first_symbol, ",");
        while (at("..")) {
            edits_.replace(take(), ",");
            last = expression(join_binding);
        }
        const Expression whole{begin, one_value(last)};
        call_with("join", whole);
        return whole;
    }

    /// Keeps a last argument from spreading into several, or none. Returns where it ends.
    std::size_t one_value(const Expression& value) {
        if (value.kind == Kind::several_values) {
            edits_.open(value.begin, "(");
            edits_.close(value.end, ")");
        }
        return value.end;
    }

    void drop_sign_of_zero(const Expression& value) {
        if (value.kind != Kind::literal) call_with("unsigned_zero", value);
    }

    /// Multiplying by one is exact, so fusing changes nothing.
    bool is_power_of_two(const Expression& value) const {
        if (value.kind != Kind::literal) return false;
        const auto number = parse_integer(source_.substr(value.begin, value.end - value.begin));
        return number && *number > 0 && std::has_single_bit(static_cast<std::uint64_t>(*number));
    }

    static bool may_be_long_text(const Expression& value) {
        return value.kind != Kind::literal && value.kind != Kind::arithmetic;
    }

    Expression operand() {
        Expression value{token().begin, token().end()};
        if (token().kind == Token::Kind::number) {
            value.kind = Kind::literal;
            take();
        } else if (token().kind == Token::Kind::string || at("nil") || at("true") || at("false")) {
            take();
        } else if (accept("...")) {
            value.kind = Kind::several_values;
            pass_through("passed", value);
        } else if (at("{")) {
            table();
        } else if (at("function")) {
            function(take());
        } else {
            value = suffixed();
        }
        value.end = taken_end();
        return value;
    }

    /// A name or a bracket, and the fields and calls that follow it.
    Expression suffixed() {
        const Token first = token();
        Expression value{first.begin};
        if (accept("(")) {
            const Expression inner = expression();
            if (!may_be_long_text(inner)) value.kind = Kind::arithmetic;
            value.local = inner.local;
            expect_closing(")", first);
        } else if (is_name(first)) {
            const std::string_view variable = name();
            if (std::ranges::count(locals_, variable) > 0) value.local = variable;
        } else {
            refuse_token("unexpected symbol");
        }
        for (;; value.local = {}) {
            value.end = taken_end();
            if (accept(".")) {
                name();
                value.kind = Kind::other;
            } else if (accept("[")) {
                expression();
                expect("]");
                value.kind = Kind::other;
            } else if (accept(":")) {
                name();
                if (!arguments()) refuse_token("function arguments expected");
                value.kind = Kind::several_values;
            } else if (arguments()) {
                value.kind = Kind::several_values;
            } else {
                return value;
            }
        }
    }

    /// Where 5.1 looks ahead from a name, it misses a line break before the name's arguments.
    void join_call_to_name() {
        const Token next = peek();
        if (next.text != "(" || next.line == token().line) return;
        edits_.close(token().end(), "(");
        edits_.replace(next, "");
        joined_call_ = next.begin;
    }

    bool arguments() {
        const Token first = token();
        if (at("{")) {
            table();
        } else if (at("(")) {
            if (first.line != taken_line() && first.begin != joined_call_)
                refuse_token("ambiguous syntax (function call x new statement)");
            take();
            if (!at(")")) expressions();
            expect_closing(")", first);
        } else if (first.kind == Token::Kind::string) {
            take();
        } else {
            return false;
        }
        return true;
    }

    /// Returns whether there was one.
    bool key_of_field() {
        if (accept("[")) {
            expression();
            expect("]");
        } else if (!is_name(token())) {
            return false;
        } else if (peek().text != "=") {
            join_call_to_name();
            return false;
        } else if (const Token key = take(); key.text == "goto") {
            edits_.replace(key, "['goto']");
        }
        expect("=");
        return true;
    }

    void table() {
        unpaid_bytes_ += table_bytes;
        const Token opening = take();
        Expression last_element;
        for (bool more = true; more && !at("}"); more = accept(",") || accept(";")) {
            const bool keyed = key_of_field();
            unpaid_bytes_ += keyed ? field_bytes : element_bytes;
            const Expression value = expression();
            last_element = keyed ? Expression() : value;
        }
        expect_closing("}", opening);
        if (last_element.kind == Kind::several_values) pass_through("stored", last_element);
    }

    std::string_view source_;
    Rewriting how_;
    std::string operators_ = "operators_";
    /// Those in scope, of the innermost function.
    std::vector<std::string_view> locals_;
    std::size_t joined_call_ = 0;
    /// What the present run of statements allocates.
    std::int64_t unpaid_bytes_ = 0;
    TextEdits edits_;
};

}  // namespace

std::string rewrite_script(std::string_view source, const std::string& location,
                           const Rewriting& how) {
    return Rewriter(without_preamble(source), location, how).rewritten();
}

}  // namespace inward::generation
