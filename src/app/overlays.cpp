#include "overlays.hpp"

#include <cmath>

#include "inward/core/text.hpp"
#include "inward/tools/packs/explanation.hpp"

namespace inward::app {

void Overlays::explain_aim(const world::NodeRef& block) {
    if (!explains_ || !block) return;
    const generation::SiteRef& site = world_.game.world().identify(*block).site;
    if (std::exchange(explained_, site->key()) != site->key())
        explanation_ = tools::explain_in_words(world_.game.world().generator(), *site);
}

void Overlays::paint_statistics() const {
    if (!shows_statistics_) return;
    const client::Painter& painter = world_.shell.painter;
    painter.tag(
        {14, painter.screen().height - 90}, {0, 1},
        concat(std::lround(1 / frame_seconds_), " frames a second\n", world_.game.tree().size(),
               " chunks, ", world_.game.quality().name, " quality at a scale of ",
               world_.view.render_scale(), "\n", world_.view.renderer.chunks_drawn(), " open, ",
               world_.view.renderer.quads_drawn(), " quads"),
        client::look::faint, client::Type::small);
}

void Overlays::paint_explanation() const {
    if (!explains_) return;
    const client::Painter& painter = world_.shell.painter;
    painter.tag({painter.screen().width - 14, 70}, {1, 0},
                world_.aimed ? explanation_ : "Aim at a block", client::look::text,
                client::Type::small);
}

void Overlays::paint_findings(const tools::ScratchWorld& scratch) const {
    constexpr std::size_t most_faults_shown = 5;
    const client::Painter& painter = world_.shell.painter;
    const std::vector<ReportCase>& findings = scratch.findings();
    const float width = std::min(620.0F, painter.screen().width / 2);
    float top = painter
                    .tag({14, 70}, {0, 0},
                         concat("Scratch world, not kept · ", scratch.pack().string(), " · ",
                                scratch.summary()),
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
