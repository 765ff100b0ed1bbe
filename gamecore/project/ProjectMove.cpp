#include "gamecore/project/ProjectMove.h"

#include "gamecore/base/Files.h"
#include "gamecore/project/Links.h"

#include <QDir>

namespace sprout {

ProjectMove::ProjectMove(const Content& content, QString from, QString to)
    : m_from(std::move(from)), m_to(std::move(to)), m_filesTo(m_to)
{
    const auto isBlocked = [this](const auto& entry) {
        const SourceFilesPtr files = filesOf(entry);
        return files && holdsAll(files->files()) && std::ranges::any_of(files->bytes, [this](const auto& file) {
                   const QString target = moved(QStringList{file.first})[0];
                   return QFileInfo::exists(target) && !holds(target, file.second);
               });
    };
    for (int number = 2;
         std::ranges::any_of(content.sprites.all(), isBlocked) || std::ranges::any_of(content.sounds.all(), isBlocked);
         ++number)
        m_filesTo = m_to + "/files-" + QString::number(number);
}

bool ProjectMove::holdsAll(const QStringList& files) const
{
    return !files.isEmpty() &&
           std::ranges::all_of(files, [this](const QString& file) { return isWithin(file, m_from); });
}

QStringList ProjectMove::moved(QStringList paths) const
{
    for (QString& path : paths) {
        if (isWithin(path, m_from))
            path = QDir::cleanPath(m_filesTo + u'/' + path.sliced(m_from.size()));
    }
    return paths;
}

SourceFilesPtr ProjectMove::moved(const SourceFilesPtr& files)
{
    SourceFilesPtr& known = m_files[files];
    if (files && !known) {
        SourceFiles copy{moved(files->paths)};
        for (const auto& [path, bytes] : files->bytes)
            copy.bytes.emplace(moved(QStringList{path})[0], bytes);
        known = std::make_shared<const SourceFiles>(std::move(copy));
    }
    return known;
}

void ProjectMove::apply(Source& source, std::shared_ptr<const Atlas>& art)
{
    if (!holdsAll(art->files))
        return;
    source.paths = moved(source.paths);
    std::shared_ptr<const Atlas>& known = m_atlases[art];
    if (!known) {
        auto atlas = std::make_shared<Atlas>(*art);
        atlas->files = moved(art->files);
        atlas->read = moved(art->read);
        for (Problem& problem : atlas->problems)
            problem.file = moved(QStringList{problem.file})[0];
        known = std::move(atlas);
    }
    art = known;
}

std::optional<Sprite> ProjectMove::moved(const Sprite& sprite)
{
    const bool exportsInside = sprite.exportOnSave && isWithin(sprite.exportOnSave->folder, m_from);
    if (!exportsInside && !holdsAll(sprite.atlas->files))
        return std::nullopt;
    Sprite result = sprite;
    apply(result.source, result.atlas);
    if (exportsInside)
        result.exportOnSave->folder = QDir::cleanPath(m_to + u'/' + sprite.exportOnSave->folder.sliced(m_from.size()));
    return result;
}

std::optional<Sound> ProjectMove::moved(const Sound& sound)
{
    if (!sound.read || !holdsAll(sound.read->files()))
        return std::nullopt;
    Sound result = sound;
    setPaths(result, moved(pathsOf(sound)));
    result.read = moved(sound.read);
    return result;
}

ContentPtr ProjectMove::appliedTo(const ContentPtr& content)
{
    auto result = std::make_shared<Content>(*content);
    m_sprites.rewrite(result->sprites);
    m_sounds.rewrite(result->sounds);
    return result;
}

} // namespace sprout
