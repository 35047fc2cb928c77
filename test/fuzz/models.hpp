// What the fuzzers of other tools' models share.
#pragma once

#include "fuzzing.hpp"
#include "inward/content/models/model_files.hpp"

namespace inward::test {

/// Any bytes are a model whose cells lie within its size, or are refused with an Error.
template <class Decode>
int check_model(Decode&& decode, std::string_view bytes) {
    static const BlockNames names = [] {
        BlockNames made;
        made.add_tables_of({{{"pack.toml", "id = 'a'"},
                             {"imports.toml",
                              "blocks = {a = '#123456'}\nwords = {b = '#654321'}\n"
                              "shapes = {'*s' = 'stairs', 'f*' = 'fence', '*d' = 'door'}"}},
                            "a"});
        return made;
    }();
    try {
        const Model model = decode(bytes, Progress());
        model.for_each_filled([&](Int3 at, Model::Index index) {
            require(model[at] == index && index < model.palette().size(), "a cell is in its model");
        });
        for (const Material& material : model.palette()) filled_in(names.match(material).shape, 1);
    } catch (const Error& error) {
        require(!std::string_view(error.what()).empty(), "a refusal has a cause");
    }
    return 0;
}

}  // namespace inward::test
