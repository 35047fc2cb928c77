#include "inward/changes/storage/pack_list.hpp"

#include "inward/changes/storage/archive.hpp"

namespace inward::changes {
namespace {

struct ListedFile {
    std::string name;
    Hash bytes;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& name& bytes;
    }
};

struct ListedPack {
    std::string id;
    std::vector<ListedFile> files;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& id& files;
    }
};

using ListedEditions = std::vector<std::vector<ListedPack>>;

/// A list can name one large file many times, so the sizes are added up as the files come.
content::Pack assemble_pack(const ListedPack& listed, const FindByHash& find,
                            const std::string& source, std::size_t& total_bytes) {
    if (listed.files.size() > content::max_pack_files) {
        fail(source, ": over a pack's limit of ", content::max_pack_files, " files");
    }
    content::Pack::Files files;
    for (const ListedFile& file : listed.files) {
        try {
            total_bytes += (files[file.name] = find(file.bytes)).size();
        } catch (const Error& error) {
            fail(source, "/", file.name, ": this pack file is damaged: ", error.what());
        }
        if (total_bytes > max_saved_pack_bytes) {
            fail(source, ": over the limit of ", max_saved_pack_bytes >> 20, " MB for all packs");
        }
    }
    return {std::move(files), source};
}

std::vector<content::Edition> assemble_editions(const Hash& list, const FindByHash& find,
                                                const std::filesystem::path& save,
                                                std::size_t& total_bytes) {
    ListedEditions listed;
    try {
        listed = from_archive<ListedEditions>(find(list));
    } catch (const Error& error) {
        fail(save.string(), ": the list of its packs is damaged: ", error.what());
    }
    std::vector<content::Edition> editions;
    for (const std::vector<ListedPack>& packs : listed) {
        content::Edition& edition = editions.emplace_back();
        for (const ListedPack& pack : packs) {
            edition.push_back(
                assemble_pack(pack, find, concat(save.string(), ":", pack.id), total_bytes));
        }
    }
    return editions;
}

}  // namespace

PackRecords::PackRecords(const content::Catalog& catalog) {
    std::vector<ListedEditions> sets(catalog.set_count());
    std::size_t total_bytes = 0;
    for (std::size_t number = 0; number < catalog.edition_count(); ++number) {
        std::vector<ListedPack>& edition = sets[catalog.set_of(number)].emplace_back();
        for (const content::Pack& pack : catalog.edition(number)) {
            ListedPack& listed = edition.emplace_back(ListedPack{pack.id(), {}});
            for (const auto& [name, bytes] : pack.files()) {
                listed.files.push_back({name, hash_text(bytes)});
                files[listed.files.back().bytes] = bytes;
                total_bytes += bytes.size();
            }
        }
    }
    if (total_bytes > max_saved_pack_bytes) {
        fail("the packs are over the limit of ", max_saved_pack_bytes >> 20, " MB for one save");
    }
    if (sets.size() > 1 + max_imported_sets)
        fail("over the limit of ", max_imported_sets, " imported sets of packs for one save");
    for (const ListedEditions& editions : sets) lists.push_back(to_archive(editions));
}

std::vector<content::PackSet> assemble_packs(const WorldFacts& facts, const FindByHash& find,
                                             const std::filesystem::path& save) {
    if (facts.imports.size() > max_imported_sets)
        fail(save.string(), ": over the limit of ", max_imported_sets, " imported sets of packs");
    std::size_t total_bytes = 0;
    std::vector<content::PackSet> sets;
    sets.push_back({assemble_editions(facts.packs, find, save, total_bytes), facts.algorithms});
    for (const auto& [list, algorithms] : facts.imports)
        sets.push_back({assemble_editions(list, find, save, total_bytes), algorithms});
    return sets;
}

}  // namespace inward::changes
