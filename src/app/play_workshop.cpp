// What the authors of packs see in the window: reloading, faults, printing and the overlay.
#include "inward/core/text.hpp"
#include "inward/tools/packs/explanation.hpp"
#include "play.hpp"

namespace inward::app {

void Play::apply(const Options& options) {
    for (const std::string& warning : options.apply_to(console_))
        shell_.messages.say(warning, true);
}

bool Play::run_scratch(tools::ScratchWorld& scratch) {
    scratch_ = &scratch;
    shell_.attempt([&] { scratch.furnish(game_); });
    run();
    return pack_changed_;
}

void Play::follow_pack() {
    constexpr std::chrono::milliseconds between_looks{400};
    if (scratch_ == nullptr || left_ || Clock::now() - pack_followed_ < between_looks) return;
    pack_followed_ = Clock::now();
    left_ = pack_changed_ = scratch_->follow_pack(game_);
}

void Play::relay_printing() {
    for (const std::string& line : game_.printed().take()) {
        complain("print: " + line);
        console_panel_.show_printed(line);
    }
}

void Play::explain_aim(const world::NodeRef& block) {
    if (!explains_ || !block) return;
    const generation::SiteRef& site = game_.world().identify(*block).site;
    if (std::exchange(explained_, site) != site)
        explanation_ = tools::explain_in_words(game_.world().generator(), *site);
}

void Play::paint_workshop() const {
    constexpr std::size_t most_faults_shown = 5;
    const client::Painter& painter = shell_.painter;
    if (explains_) {
        painter.tag({painter.screen().width - 14, 70}, {1, 0},
                    aimed_ ? explanation_ : "Aim at a block", client::look::text,
                    client::Type::small);
    }
    if (scratch_ == nullptr) return;
    const std::vector<ReportCase>& findings = scratch_->findings();
    const float width = std::min(620.0F, painter.screen().width / 2);
    float top = painter
                    .tag({14, 70}, {0, 0},
                         concat("Scratch world, not kept · ", scratch_->pack().string(), " · ",
                                scratch_->summary()),
                         client::look::faint, client::Type::small)
                    .high()
                    .y +
                6;
    for (std::size_t nth = 0; nth < std::min(findings.size(), most_faults_shown); ++nth) {
        const bool mild = findings[nth].verdict == Verdict::warning;
        const client::Rect rect{
            14, top, width + 20,
            painter.extent(findings[nth].message, width, client::Type::small).y + 20};
        painter.fill(rect, client::look::night);
        painter.paragraph(rect.inset(10), findings[nth].message,
                          mild ? client::look::accent : client::look::alarm, client::Type::small);
        top = rect.high().y + 6;
    }
}

}  // namespace inward::app
