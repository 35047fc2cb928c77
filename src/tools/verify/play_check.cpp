#include "play_check.hpp"

#include "inward/core/text.hpp"
#include "inward/sim/simulation.hpp"
#include "script_index.hpp"
#include "sources.hpp"

namespace inward::tools {
namespace {

constexpr int further_takes = 8;

class PlayCheck {
public:
    PlayCheck(CheckContext& context, Findings& findings) : context_(context), findings_(findings) {}

    void run() {
        std::vector<Rehearsal> now = record_.rehearsals;
        play(now, context_.catalog, 0);
        if (record_.rules != sim::play_rules) {
            findings_.warnings.push_back(
                {Warning::Kind::unrecorded, "play",
                 "its rules have changed since the record; 'verify update' takes them in"});
            compare_takes(now, 0, 0);
        } else {
            compare(record_.rehearsals, now);
        }
        if (sources_of(context_.catalog, record_.sources) != record_.sources) search(now);
    }

private:
    void play(std::vector<Rehearsal>& rehearsals, const content::Catalog& catalog, int take) {
        rehearse(rehearsals, catalog, record_.worlds.front().name, take,
                 [&](const std::string& failure) {
                     if (&catalog == &context_.catalog && failure_.empty()) failure_ = failure;
                 });
    }

    /// Returns whether any differs.
    bool compare_takes(const std::vector<Rehearsal>& chosen, int first, int last) {
        for (int take = first; take <= last; ++take) {
            std::vector<Rehearsal> was = chosen;
            std::vector<Rehearsal> is = chosen;
            play(was, context_.recorded(), take);
            play(is, context_.catalog, take);
            if (compare(was, is)) return true;
        }
        return false;
    }

    bool compare(std::span<const Rehearsal> was, std::span<const Rehearsal> is) {
        bool any = false;
        for (std::size_t at = 0; at < is.size(); ++at) {
            if (is[at].digest == was[at].digest) continue;
            any = true;
            Cause cause = cause_of(is[at]);
            auto known = std::ranges::find_if(findings_.causes, [&](const Cause& one) {
                return one.kind == cause.kind && one.what == cause.what;
            });
            if (known == findings_.causes.end())
                known = findings_.causes.insert(known, std::move(cause));
            known->subjects.push_back(is[at].subject);
        }
        return any;
    }

    static std::string script_of(const PackEdit& edit) {
        return edit.files.size() == 1 ? concat(edit.pack, ':', edit.files[0]) : "";
    }

    /// Comments and layout are no change.
    bool changes_code(const PackEdit& edit) {
        if (!was_) was_.emplace(context_.recorded());
        return all_code(was_->outline(script_of(edit))) != all_code(is_.outline(script_of(edit)));
    }

    /// Its own script if that has changed, or else another's that it may have met.
    Cause cause_of(const Rehearsal& rehearsal) {
        Cause cause;
        cause.kind = Cause::Kind::play;
        cause.failure = failure_;
        const PackEdit* blamed = nullptr;
        for (const PackEdit& edit : context_.edits().list()) {
            const bool is_script = script_of(edit).ends_with(".lua");
            if (is_script && !changes_code(edit)) continue;
            if (blamed == nullptr || rehearsal.scripts.contains(script_of(edit))) blamed = &edit;
        }
        if (blamed != nullptr) {
            cause.what = "in play, " + blamed->what;
            cause.file = blamed->location;
            cause.line = blamed->line;
        } else if (sources_of(context_.catalog, record_.sources) != record_.sources) {
            cause.what = "in play, a block's definition or a pack's manifest changed";
        } else {
            cause.what = "the program plays the same packs otherwise, under the same rules";
        }
        return cause;
    }

    void search(const std::vector<Rehearsal>& all) {
        if (std::ranges::count(findings_.causes, Cause::Kind::play, &Cause::kind) > 0) return;
        for (const PackEdit& edit : context_.edits().list()) {
            const bool defines_creatures = script_of(edit).ends_with(":creatures.toml");
            std::vector<Rehearsal> concerned;
            std::ranges::copy_if(all, std::back_inserter(concerned), [&](const Rehearsal& one) {
                return defines_creatures
                           ? one.subject.starts_with(concat("creature/", edit.pack, ':'))
                           : one.scripts.contains(script_of(edit));
            });
            if (concerned.empty() || (!defines_creatures && !changes_code(edit))) continue;
            // One that many share gets as much play in all as any other.
            const int takes =
                std::max(4 * further_takes / (3 + static_cast<int>(concerned.size())), 1);
            if (compare_takes(concerned, 1, takes)) return;
            findings_.warnings.push_back(
                {Warning::Kind::unproven, edit.location,
                 concat("changed, no difference found in ",
                        counted((takes + 1) * concerned.size(), "rehearsal")),
                 edit.location, edit.line});
        }
        std::vector<std::string> added;
        for (const Rehearsal& plan : plan_rehearsals(context_.catalog)) {
            if (std::ranges::count(all, plan.subject, &Rehearsal::subject) == 0)
                added.push_back(plan.subject);
        }
        if (!added.empty())
            findings_.warnings.push_back(
                {Warning::Kind::unrecorded, "new life",
                 concat(join(added, ", "), ": not in the record until 'verify update'")});
    }

    CheckContext& context_;
    const Record& record_ = context_.record;
    Findings& findings_;
    std::optional<ScriptIndex> was_;
    ScriptIndex is_{context_.catalog};
    std::string failure_;
};

}  // namespace

void check_play(CheckContext& context, Findings& findings) {
    if (!context.record.rehearsals.empty()) PlayCheck(context, findings).run();
}

}  // namespace inward::tools
