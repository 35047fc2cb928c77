#include "inward/core/report.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>
#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <nlohmann/json.hpp>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::inline core {
namespace {
namespace report_formats {

using Json = nlohmann::ordered_json;
using Xml = boost::property_tree::ptree;

const char* name_of(Verdict verdict) {
    return std::array{"passed", "warning", "failure", "error"}.at(static_cast<int>(verdict));
}

std::string one_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Only the characters that XML 1.0 allows, and of the controls only those in `kept`.
std::string xml_text(const std::string& bytes, std::string_view kept = {}) {
    std::string text;
    for (const char byte : Json::parse(one_line(bytes)).get<std::string>()) {
        if (static_cast<unsigned char>(byte) < ' ' && kept.find(byte) == std::string_view::npos) {
            text += {'\xe2', '\x90', static_cast<char>(0x80 + byte)};
        } else {
            text += byte;
        }
    }
    for (const char* const banned : {"\xef\xbf\xbe", "\xef\xbf\xbf"})
        boost::replace_all(text, banned, "\xef\xbf\xbd");
    return text;
}

void set_attribute(Xml& element, const std::string& name, const std::string& value) {
    element.put("<xmlattr>." + name, xml_text(value));
}

void add_property(Xml& suite, const std::string& name, const std::string& value) {
    Xml& property = suite.add("properties.property", "");
    set_attribute(property, "name", name);
    set_attribute(property, "value", value);
}

void add_fact(Xml& suite, const std::string& name, const CheckReport::Fact& fact) {
    if (const auto* const list = std::get_if<std::vector<std::string>>(&fact)) {
        for (const std::string& item : *list) add_property(suite, name, item);
    } else if (const auto* const text = std::get_if<std::string>(&fact)) {
        add_property(suite, name, *text);
    } else {
        add_property(suite, name, concat(std::get<std::int64_t>(fact)));
    }
}

void add_case(Xml& suite, const std::string& suite_name, const ReportCase& item) {
    Xml& element = suite.add("testcase", "");
    set_attribute(element, "name", item.name);
    set_attribute(element, "classname", suite_name);
    if (!item.file.empty()) set_attribute(element, "file", item.file);
    if (item.line > 0) set_attribute(element, "line", concat(item.line));
    const std::string message = xml_text(item.message, "\t\n");
    if (item.verdict >= Verdict::failure) {
        set_attribute(element.add(name_of(item.verdict), message), "message",
                      std::string(split(item.message, '\n').front()));
    } else if (item.verdict == Verdict::warning) {
        element.add("system-out", "warning: " + message);
    } else if (!message.empty()) {
        element.add("system-out", message);
    }
}

}  // namespace report_formats
}  // namespace

std::size_t CheckReport::count(Verdict verdict) const {
    return std::ranges::count(cases, verdict, &ReportCase::verdict);
}

Verdict CheckReport::verdict() const {
    if (cases.empty()) return Verdict::passed;
    return std::ranges::max_element(cases, {}, &ReportCase::verdict)->verdict;
}

int CheckReport::exit_status() const {
    return std::array{0, 0, 1, 3}.at(static_cast<int>(verdict()));
}

std::string format_json(const CheckReport& report) {
    using report_formats::Json;
    Json facts = Json::object();
    for (const auto& [name, fact] : report.facts)
        facts[name] = std::visit([](const auto& value) { return Json(value); }, fact);
    Json cases = Json::array();
    for (const ReportCase& item : report.cases) {
        cases.push_back({{"name", item.name},
                         {"verdict", report_formats::name_of(item.verdict)},
                         {"message", item.message},
                         {"file", item.file.empty() ? Json() : Json(item.file)},
                         {"line", item.line > 0 ? Json(item.line) : Json()}});
    }
    const Json whole{{"name", report.name},
                     {"ok", report.exit_status() == 0},
                     {"verdict", report_formats::name_of(report.verdict())},
                     {"passed", report.count(Verdict::passed)},
                     {"warnings", report.count(Verdict::warning)},
                     {"failures", report.count(Verdict::failure)},
                     {"errors", report.count(Verdict::error)},
                     {"facts", facts},
                     {"cases", cases}};
    return report_formats::one_line(whole) + '\n';
}

std::string format_junit(const CheckReport& report) {
    using report_formats::set_attribute;
    report_formats::Xml document;
    report_formats::Xml& suite = document.add("testsuites.testsuite", "");
    set_attribute(suite, "name", report.name);
    set_attribute(suite, "tests", concat(report.cases.size()));
    set_attribute(suite, "failures", concat(report.count(Verdict::failure)));
    set_attribute(suite, "errors", concat(report.count(Verdict::error)));
    for (const auto& [name, fact] : report.facts) report_formats::add_fact(suite, name, fact);
    for (const ReportCase& item : report.cases) report_formats::add_case(suite, report.name, item);

    std::ostringstream text;
    write_xml(text, document, boost::property_tree::xml_writer_make_settings<std::string>(' ', 2));
    return text.str();
}

void write_junit(const std::filesystem::path& file, const CheckReport& report, Replace replace) {
    constexpr std::string_view root = "<testsuites>";
    const std::string text = format_junit(report);
    std::string start(text.find(root) + root.size(), '\0');
    std::error_code ignored;
    if (is_regular_file(file, ignored)) std::ifstream(file).read(start.data(), std::ssize(start));
    make_folders(file.parent_path());
    write_output(file, text, text.starts_with(start) ? Replace::yes : replace);
}

}  // namespace inward::inline core
