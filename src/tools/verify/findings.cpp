#include "inward/tools/verify/findings.hpp"

#include <algorithm>
#include <iomanip>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

constexpr std::size_t cells_named = 4;
constexpr std::size_t swaps_named = 3;

std::string row(std::string_view label, std::string_view text) {
    return concat("  ", std::left, std::setw(11), label.empty() ? "" : concat(label, ':'), text,
                  '\n');
}

/// With the other inputs the same, what differs depends on the cause.
std::string_view input_name(ChunkInput input, Cause::Kind kind) {
    if (input == ChunkInput::lineage) return "lineage";
    if (input == ChunkInput::neighbour) return "neighbour";
    if (input == ChunkInput::seed) return "seed";
    if (kind == Cause::Kind::pack) return "script";
    return kind == Cause::Kind::damage ? "record" : "native code";
}

std::string name_chunk(const ChunkDifference& chunk) {
    return concat(describe(chunk.spot, chunk.type), chunk.world.empty() ? "" : ", in ", chunk.world,
                  chunk.sample     ? concat(" (chunk ", *chunk.sample + 1, " of the record)")
                  : chunk.searched ? " (not sampled, but found by a search)"
                                   : " (not sampled, but samples rest on it)");
}

std::string count_blocks(const ChunkDifference& chunk) {
    if (!chunk.blocks) return "it cannot be generated";
    return chunk.blocks->empty() ? "no block changed"
                                 : counted(chunk.blocks->size(), "block") + " changed";
}

/// The commonest pairs of was and is.
std::string summarise(std::span<const CellChange> changes) {
    std::map<std::string, std::size_t> counts;
    for (const CellChange& change : changes) ++counts[change.was + " to " + change.is];
    std::vector<std::pair<std::string, std::size_t>> swaps(counts.begin(), counts.end());
    std::ranges::stable_sort(swaps, std::greater(), [](const auto& swap) { return swap.second; });

    std::vector<std::string> parts;
    std::size_t others = changes.size();
    for (const auto& [swap, count] : std::span(swaps).first(std::min(swaps.size(), swaps_named))) {
        parts.push_back(concat(count, ' ', swap));
        others -= count;
    }
    if (others > 0) parts.push_back(counted(others, "other"));
    return join(parts, ", ");
}

std::string block_rows(const ChunkDifference& chunk) {
    if (!chunk.blocks || chunk.blocks->empty()) return row("blocks", count_blocks(chunk));
    const std::span<const CellChange> changes = *chunk.blocks;
    std::string text = row("blocks", concat(changes.size(), " changed: ", summarise(changes)));
    for (const CellChange& change : changes.first(std::min(changes.size(), cells_named)))
        text += row(
            "", concat(format_path({&change.step, 1}), " was ", change.was, ", is ", change.is));
    if (changes.size() > cells_named)
        text += row("", concat("and ", changes.size() - cells_named, " more"));
    return text;
}

std::string effect_rows(const Cause& cause, const ChunkDifference& lead) {
    std::vector<std::string> counts;
    std::string examples;
    for (const auto& [input, effect] : cause.effects) {
        const std::string_view name = input_name(input, cause.kind);
        counts.push_back(concat(effect.count, " by ", name));
        if (input == lead.input) continue;
        examples +=
            row(name, "such as " + name_chunk(effect.shallowest)) +
            row("", concat(effect.shallowest.detail, "; ", count_blocks(effect.shallowest)));
    }
    return row("affects",
               concat(counted(cause.chunks_affected(), lead.searched ? "chunk" : "sampled chunk"),
                      ": ", join(counts, ", "))) +
           examples;
}

std::string cause_rows(const Cause& cause) {
    if (cause.kind == Cause::Kind::play)
        return (cause.failure.empty() ? "" : row("fails", cause.failure)) +
               row("affects", "the play of " + join(cause.subjects, ", "));
    if (!cause.lead) return row("affects", "no sampled chunk, but may affect others");
    const ChunkDifference& lead = *cause.lead;
    return row("chunk", name_chunk(lead)) +
           row("input", concat(input_name(lead.input, cause.kind), "; ", lead.detail)) +
           (cause.failure.empty() ? "" : row("fails", cause.failure)) + block_rows(lead) +
           effect_rows(cause, lead);
}

std::string first_difference(const ChunkDifference& first) {
    return concat(format_path(first.spot.path), ": (", first.type, ") ", first.detail, "; ",
                  count_blocks(first));
}

std::string explain_cause(const Cause& cause, const CommandFor& command_for) {
    return concat(cause.what, '\n', cause_rows(cause),
                  row("reproduce", command_for(cause.witnesses)));
}

std::string summary_of(const Findings& findings) {
    const std::string warnings =
        findings.warnings.empty() ? "" : ", with " + counted(findings.warnings.size(), "warning");
    const auto is_in_play = [](const Cause& cause) { return cause.kind == Cause::Kind::play; };
    if (!findings.causes.empty() && std::ranges::all_of(findings.causes, is_in_play))
        return concat("the chunks match, but play differs, from ",
                      counted(findings.causes.size(), "cause"), warnings);
    if (!findings.causes.empty()) {
        return concat(findings.differing, " of ", counted(findings.checked, "chunk"),
                      findings.differing == 1 ? " differs" : " differ", ", from ",
                      counted(findings.causes.size(), "cause"), warnings);
    }
    return (findings.checked == 1 ? "the chunk matches"
                                  : concat("all ", findings.checked, " chunks match")) +
           warnings;
}

}  // namespace

void Cause::count(ChunkDifference difference) {
    Effect& effect = effects[difference.input];
    if (effect.count++ == 0 || difference.spot.depth() < effect.shallowest.spot.depth())
        effect.shallowest = std::move(difference);
}

std::size_t Cause::chunks_affected() const {
    std::size_t total = 0;
    for (const auto& [input, effect] : effects) total += effect.count;
    return total;
}

std::string format_findings(const Findings& findings, const CommandFor& command_for) {
    std::string text;
    if (findings.first)
        text = concat("first difference: ", first_difference(*findings.first), "\n\n");
    std::size_t number = 0;
    for (const Cause& cause : findings.causes)
        text += concat("cause ", ++number, ": ", explain_cause(cause, command_for), '\n');
    for (const Warning& warning : findings.warnings)
        text += concat("warning: ", warning.subject, ": ", warning.message, '\n');
    if (std::ranges::count(findings.warnings, Warning::Kind::unproven, &Warning::kind) > 0) {
        text +=
            "A rare chunk may still differ: a larger --budget searches longer, and --strict "
            "fails until 'verify update' accepts the change.\n";
    }
    return text + summary_of(findings) + '\n';
}

CheckReport report_findings(const Findings& findings, const CommandFor& command_for, bool strict) {
    CheckReport report{"verify check"};
    if (findings.causes.empty())
        report.cases.push_back({"chunks", Verdict::passed, summary_of(findings)});
    for (const Cause& cause : findings.causes) {
        report.cases.push_back({cause.what, Verdict::failure, explain_cause(cause, command_for),
                                cause.file, cause.line});
    }
    for (const Warning& warning : findings.warnings) {
        // A difference that was found is the better answer.
        const bool fatal = strict && findings.causes.empty();
        report.cases.push_back({warning.subject, fatal ? Verdict::error : Verdict::warning,
                                warning.message, warning.file, warning.line});
    }
    report.facts = {{"chunks", static_cast<std::int64_t>(findings.checked)},
                    {"differing", static_cast<std::int64_t>(findings.differing)},
                    {"searched", static_cast<std::int64_t>(findings.searched)}};
    if (findings.first) report.facts["first_difference"] = format_path(findings.first->spot.path);
    return report;
}

}  // namespace inward::tools
