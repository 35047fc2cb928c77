#include "inward/core/report.hpp"

#include <sstream>

#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "support/namespaces.hpp"

namespace inward::test {
namespace {

CheckReport mixed_report() {
    return {"pack check",
            {{"fine"},
             {"odd", Verdict::warning, "unknown key", "blocks.toml", 7},
             {"wrong", Verdict::failure, "differs\nat 808"},
             {"unread", Verdict::error, "no such file", "gone.lua"}},
            {{"chunks", 12}, {"unreached", std::vector<std::string>{"a.lua:1", "a.lua:2"}}}};
}

boost::property_tree::ptree junit_suite(const CheckReport& report) {
    std::istringstream text(format_junit(report));
    boost::property_tree::ptree document;
    read_xml(text, document);
    return document.get_child("testsuites.testsuite");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(report_tests)

BOOST_AUTO_TEST_CASE(the_worst_case_sets_the_exit_status) {
    CheckReport report{"check"};
    BOOST_TEST(report.exit_status() == 0);
    for (const auto& [verdict, status] : {std::pair(Verdict::warning, 0),
                                          {Verdict::failure, 1},
                                          {Verdict::passed, 1},
                                          {Verdict::error, 3}}) {
        report.cases.push_back({"case", verdict});
        BOOST_TEST(report.exit_status() == status);
    }
}

BOOST_AUTO_TEST_CASE(json_has_each_case_with_its_place) {
    BOOST_TEST(nlohmann::json::parse(format_json(mixed_report())) == R"({
        "name": "pack check", "ok": false, "verdict": "error",
        "passed": 1, "warnings": 1, "failures": 1, "errors": 1,
        "facts": {"chunks": 12, "unreached": ["a.lua:1", "a.lua:2"]},
        "cases": [
          {"name": "fine", "verdict": "passed", "message": "", "file": null, "line": null},
          {"name": "odd", "verdict": "warning", "message": "unknown key", "file": "blocks.toml",
           "line": 7},
          {"name": "wrong", "verdict": "failure", "message": "differs\nat 808", "file": null,
           "line": null},
          {"name": "unread", "verdict": "error", "message": "no such file", "file": "gone.lua",
           "line": null}]})"_json);
}

BOOST_AUTO_TEST_CASE(junit_tells_a_warning_from_a_failure_and_an_error) {
    const auto suite = junit_suite(mixed_report());
    BOOST_TEST(suite.get<int>("<xmlattr>.tests") == 4);
    BOOST_TEST(suite.get<int>("<xmlattr>.failures") == 1);
    BOOST_TEST(suite.get<int>("<xmlattr>.errors") == 1);
    BOOST_TEST(suite.get_child("properties").size() == 3U);
    std::string seen;
    for (const auto& [tag, item] : suite) {
        if (tag != "testcase") continue;
        seen += item.get<std::string>("<xmlattr>.name") + item.get("<xmlattr>.line", "");
        for (const auto& [child, content] : item) {
            if (child != "<xmlattr>") seen += ' ' + child + '=' + content.data();
        }
        seen += ';';
    }
    BOOST_TEST(seen ==
               "fine;odd7 system-out=warning: unknown key;wrong failure=differs\nat 808;"
               "unread error=no such file;");
}

BOOST_AUTO_TEST_CASE(any_text_stays_text_in_a_report) {
    using namespace std::string_literals;
    const std::string text = "</failure>]]>&amp;\"'\\ Ж\0\x1b\r\xff\xef\xbf\xbf\n."s;
    const CheckReport report{"check", {{text, Verdict::failure, text}}};
    BOOST_TEST(nlohmann::json::parse(format_json(report))["cases"][0]["message"] ==
               "</failure>]]>&amp;\"'\\ Ж\0\x1b\r�\xef\xbf\xbf\n."s);
    const auto item = junit_suite(report).get_child("testcase");
    BOOST_TEST(item.get<std::string>("failure") == "</failure>]]>&amp;\"'\\ Ж␀␛␍��\n.");
    BOOST_TEST(item.get<std::string>("<xmlattr>.name") == "</failure>]]>&amp;\"'\\ Ж␀␛␍��␊.");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
