#pragma once

#include "gamecore/formats/read/AtlasBuilder.h"
#include "gamecore/formats/read/GodotText.h"

#include <map>

namespace sprout {

/// A resource inside a text file, or else a whole picture.
struct GodotResource {
    QString file;
    const GodotSection* section = nullptr; ///< Null for a picture.
    QString type;

    JsonNode properties() const;
    /// Whether it is all that its file holds.
    bool isWholeFile() const { return !section || section->kind == u"resource"; }
    bool operator<(const GodotResource& other) const;
};

/// Follows the references between a Godot project's files, and reads each once. The resources that it gives point
/// into it.
class GodotResources {
public:
    explicit GodotResources(AtlasBuilder& builder) : m_builder(builder) {}

    enum class Place { Inside, Linked };

    /// The resources of a type that a file holds, or those that it takes from other files, in its order.
    std::vector<GodotResource> ofType(const QString& path, QStringView type, Place place = Place::Inside);
    /// What `reference`, an ExtResource() or SubResource() in the file `path`, stands for.
    GodotResource follow(const QString& path, const JsonNode& reference);

private:
    struct File {
        std::vector<GodotSection> sections;
        std::map<std::pair<QString, QString>, const GodotSection*> byKindAndId;
    };

    const File& load(const QString& path);
    GodotResource resourceOf(const QString& path, const GodotSection& section);
    QString locate(const QString& path, const QString& stated);

    AtlasBuilder& m_builder;
    std::map<QString, File> m_files;
    std::map<const GodotSection*, QString> m_linkedPaths;
};

} // namespace sprout
