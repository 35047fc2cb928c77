// Sponge's `.schem`, in versions 1 to 3. Version 2 is written.
//
// Many of Inward's blocks come to the same one of Minecraft's. So the file's metadata has the true
// blocks too, with a hash of Minecraft's, by which a file that was edited since is told.
#include "inward/content/models/model_files.hpp"
#include "inward/core/hash.hpp"
#include "nbt.hpp"
#include "schematics.hpp"

namespace inward::content {
namespace {
namespace sponge {

using Type = Nbt::Type;

/// Minecraft 1.16.5, which every later one reads.
constexpr std::int32_t data_version = 2586;

std::uint32_t read_varint(ByteReader& reader) {
    std::uint32_t number = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const std::uint32_t byte = reader.big<std::uint8_t>();
        number |= (byte & 127) << shift;
        if (byte < 128) return number;
    }
    fail("a block's number is too long");
}

void read_blocks(Model& model, const Nbt& palette, std::string_view data,
                 const Progress& progress) {
    std::map<std::int64_t, Model::Index> indices;
    palette.for_each(
        [&](const Nbt& entry) { indices[entry.number()] = index_of_block(model, entry.name()); });
    ByteReader reader(data);
    for_each_block(model.size(), progress, [&](Int3 at) {
        if (reader.rest().empty()) fail("it has fewer blocks than its size says");
        const auto found = indices.find(read_varint(reader));
        if (found == indices.end())
            fail("the block at ", at.x, ',', at.y, ',', at.z, " is not in its palette");
        model.set(at, found->second);
    });
}

std::string number_field(std::string_view name, std::int32_t number) {
    return Nbt::heading(Type::i32, name) + big_bytes(number);
}

std::string compound_field(std::string_view name, const std::string& fields) {
    return Nbt::heading(Type::compound, name) + fields + '\0';
}

/// A model's cells under one name for each material.
struct Paletted {
    Paletted(const Model& model, const std::function<std::string(const Material&)>& name_of) {
        std::vector<std::uint32_t> places{0};
        for (const Material& material : model.palette().subspan(1))
            places.push_back(palette.try_emplace(name_of(material), palette.size()).first->second);
        for_each_block(model.size(), {}, [&](Int3 at) {
            std::uint32_t number = places[model[at]];
            for (; number >= 128; number >>= 7) data += static_cast<char>(number | 128);
            data += static_cast<char>(number);
        });
    }

    std::string fields() const {
        std::string entries;
        for (const auto& [name, place] : palette)
            entries += number_field(name, static_cast<std::int32_t>(place));
        return number_field("PaletteMax", static_cast<std::int32_t>(palette.size())) +
               compound_field("Palette", entries) + Nbt::heading(Type::bytes, "BlockData") +
               big_bytes(static_cast<std::uint32_t>(data.size())) + data;
    }

    std::map<std::string, std::uint32_t> palette{{"minecraft:air", 0}};
    std::string data;
};

std::int32_t seal_of(std::string_view data) {
    return static_cast<std::int32_t>(hash_text(data).low);
}

}  // namespace sponge
}  // namespace

Model decode_sponge(std::string_view bytes, const Progress& progress) {
    using namespace sponge;
    const std::string plain = unpacked(bytes);
    const Nbt root = Nbt::root_of(plain);
    const Nbt schematic = root.find("Schematic").value_or(root);
    if (root.find("Regions")) return decode_litematica(plain, progress);
    if (schematic.find("Materials"))
        fail("it is an MCEdit schematic; have WorldEdit save it as a Sponge one");
    const std::int64_t version = schematic["Version"].number();
    if (version < 1 || version > 3) fail("it is of version ", version, ", and Inward reads 1 to 3");
    Model model = schematic_of_size(
        {schematic["Width"].number(), schematic["Height"].number(), schematic["Length"].number()});

    Nbt blocks = version == 3 ? schematic["Blocks"] : schematic;
    std::string_view data = blocks[version == 3 ? "Data" : "BlockData"].array(Type::bytes);
    const std::optional<Nbt> metadata = schematic.find("Metadata");
    if (const std::optional<Nbt> own = metadata ? metadata->find("Inward") : std::nullopt;
        own && (*own)["Seal"].number() == seal_of(data)) {
        blocks = *own;
        data = blocks["BlockData"].array(Type::bytes);
    }
    read_blocks(model, blocks["Palette"], data, progress);
    return model;
}

std::string encode_sponge(const Model& model, const BlockNames& names) {
    using namespace sponge;
    const Int3 size = model.size();
    if (std::size_t{1} * size.x * size.y * size.z > max_model_cells)
        fail("a .schem holds its air too, and this is over the limit of 2^28 cells");
    const Paletted theirs(model, [&](const Material& one) { return names.in_minecraft(one); });
    const Paletted own(model, [](const Material& one) { return one.name; });
    std::string fields = number_field("Version", 2) + number_field("DataVersion", data_version);
    for (const auto& [name, length] :
         {std::pair("Width", size.x), {"Height", size.y}, {"Length", size.z}})
        fields += Nbt::heading(Type::i16, name) + big_bytes(static_cast<std::int16_t>(length));
    const std::string metadata =
        number_field("WEOffsetX", 0) + number_field("WEOffsetY", 0) + number_field("WEOffsetZ", 0) +
        compound_field("Inward", number_field("Seal", seal_of(theirs.data)) + own.fields());
    return gzip(compound_field("Schematic",
                               fields + compound_field("Metadata", metadata) + theirs.fields()));
}

}  // namespace inward::content
