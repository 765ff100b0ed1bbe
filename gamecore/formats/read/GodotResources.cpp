#include "gamecore/formats/read/GodotResources.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/read/Sheet.h"

#include <QDir>

namespace sprout {
namespace {

/// Ids are numbers in Godot 3, and text in Godot 4.
QString godotText(const Json& value)
{
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "");
}

QString attributeOf(const GodotSection& section, const char* key)
{
    return godotText(section.attributes.value(key, Json()));
}

} // namespace

JsonNode GodotResource::properties() const
{
    return JsonNode(section->properties, tr("line %1: %2").arg(section->line).arg(type));
}

bool GodotResource::operator<(const GodotResource& other) const
{
    return section == other.section ? file < other.file : std::less()(section, other.section);
}

std::vector<GodotResource> GodotResources::ofType(const QString& path, QStringView type, Place place)
{
    std::vector<GodotResource> found;
    for (const GodotSection& section : load(path).sections) {
        const bool isThere = place == Place::Inside
                                 ? section.kind == u"sub_resource" || section.kind == u"resource"
                                 : section.kind == u"ext_resource" && attributeOf(section, "type") == type;
        if (!isThere)
            continue;
        if (GodotResource resource = resourceOf(path, section); resource.type == type)
            found.push_back(std::move(resource));
    }
    return found;
}

GodotResource GodotResources::follow(const QString& path, const JsonNode& reference)
{
    const bool isExternal = reference.find("ExtResource").has_value();
    const std::vector<JsonNode> arguments = reference[isExternal ? "ExtResource" : "SubResource"].items();
    const QString kind = isExternal ? "ext_resource" : "sub_resource";
    const QString id = arguments.empty() ? QString() : godotText(arguments[0].json());
    const auto& sections = load(path).byKindAndId;
    const auto found = sections.find({kind, id});
    if (found == sections.end())
        reference.fail(tr("there is no %1 with the id \"%2\"").arg(kind, id.left(40)));
    return resourceOf(path, *found->second);
}

const GodotResources::File& GodotResources::load(const QString& path)
{
    const auto [entry, isNew] = m_files.try_emplace(path);
    File& file = entry->second;
    if (isNew) {
        file.sections = *attempt(path, [&] { return parseGodotText(decodeText(m_builder.readData(path))); });
        for (const GodotSection& section : file.sections)
            file.byKindAndId[{section.kind, attributeOf(section, "id")}] = &section;
        const bool isScene = !file.sections.empty() && file.sections[0].kind == u"gd_scene";
        if (!isScene && !file.byKindAndId.contains({"resource", {}}))
            throw Problem{.cause = tr("is truncated or damaged: it has no [resource]"), .file = path};
    }
    return file;
}

GodotResource GodotResources::resourceOf(const QString& path, const GodotSection& section)
{
    if (section.kind == u"sub_resource")
        return {path, &section, attributeOf(section, "type")};
    if (section.kind == u"resource")
        return {path, &section, attributeOf(load(path).sections.front(), "type")};

    QString& linked = m_linkedPaths[&section];
    if (linked.isEmpty())
        linked = locate(path, attributeOf(section, "path"));
    if (linked.endsWith(u".res", Qt::CaseInsensitive))
        fail(tr("\"%1\" is a binary resource; save it as .tres in Godot").arg(attributeOf(section, "path")));
    if (!linked.endsWith(u".tres", Qt::CaseInsensitive))
        return {linked};
    const auto& sections = load(linked).byKindAndId;
    const auto main = sections.find({"resource", {}});
    if (main == sections.end())
        fail(tr("\"%1\" is a scene, not a resource").arg(attributeOf(section, "path")));
    return resourceOf(linked, *main->second);
}

QString GodotResources::locate(const QString& path, const QString& stated)
{
    const QLatin1String scheme("res://");
    std::vector<QDir> folders = foldersAround(path);
    const auto root = std::ranges::find_if(folders, [](const QDir& folder) { return folder.exists("project.godot"); });
    QString tail = QDir::cleanPath(stated.startsWith(scheme) ? stated.sliced(scheme.size()) : stated).left(4096);
    if (!stated.startsWith(scheme)) {
        folders.resize(1);
    } else if (root != folders.end() && QFileInfo(*root, tail).isFile()) {
        // A copy of the files needs it too, to tell where their paths start.
        if (const QString project = root->filePath("project.godot"); !m_builder.atlas.files.contains(project))
            m_builder.atlas.files.append(project);
        folders = {*root};
    } else if (root != folders.end()) {
        folders.erase(root + 1, folders.end());
    }
    // Files that were taken out of their project have lost the start of their paths.
    QString found = findByTail(folders, std::move(tail));
    if (found.isEmpty())
        fail(tr("its file \"%1\" was not found").arg(stated.left(400)));
    return found;
}

} // namespace sprout
