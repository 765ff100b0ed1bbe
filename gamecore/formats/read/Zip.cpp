#include "gamecore/formats/read/Zip.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/ImageFile.h"

#include <QDataStream>
#include <QFileInfo>
#include <QResource>
#include <QtEndian>
#include <map>
#include <ranges>
#include <zip.h>

namespace sprout {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZipMember {
    zip_uint64_t index = 0;
    qint64 size = 0;
    qint64 offset = 0; ///< Of its length and bytes in the resources.
};
using ZipMembers = std::map<QString, ZipMember>;

constexpr int mostZipEntries = 2 * limits::frames;
constexpr qint64 mostZipBytes = limits::decodedBytes / 2;

void checkEntryCount(std::int64_t count)
{
    if (count > mostZipEntries)
        fail(tr("holds more than the limit of %1 files and folders").arg(mostZipEntries));
}

Archive openArchive(const QString& path)
{
    int code = 0;
    Archive archive(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, &code), zip_discard);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const QString cause = QString::fromUtf8(zip_error_strerror(&error));
        zip_error_fini(&error);
        fail(tr("is truncated or damaged: %1").arg(cause));
    }
    return archive;
}

/// The path with nothing that leads out of the zip; empty for a folder, or for what a file manager would hide.
QString memberPath(QString stated)
{
    QStringList steps = stated.replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts);
    steps.removeIf([](const QString& step) { return step == u"." || step == u".."; });
    checkNesting(steps.size());
    const auto isHidden = [](const QString& step) { return step.startsWith(u'.') || step == u"__MACOSX"; };
    return stated.endsWith(u'/') || std::ranges::any_of(steps, isHidden) ? QString() : steps.join(u'/');
}

ZipMembers listMembers(zip_t* archive, const std::function<bool(const QString&)>& isWanted)
{
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    checkEntryCount(count);
    ZipMembers members;
    qint64 total = 0;
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        zip_stat_t stated;
        if (zip_stat_index(archive, index, 0, &stated) != 0)
            fail(tr("is truncated or damaged: %1").arg(QString::fromUtf8(zip_strerror(archive))));
        const QString path = memberPath(QString::fromUtf8(stated.name));
        if (path.isEmpty() || !isWanted(path))
            continue;
        if (stated.encryption_method != ZIP_EM_NONE)
            fail(tr("is protected by a password; unpack it first"), path);
        if (!hasImageSuffix(path) && !path.contains(u".ase", Qt::CaseInsensitive) &&
            std::cmp_greater(stated.size, limits::dataFileBytes))
            fail(tr("is larger than the limit of %1 MiB").arg(limits::dataFileBytes >> 20), path);
        if (std::cmp_greater(stated.size, mostZipBytes - total))
            fail(tr("its art would inflate to more than the limit of %1 MiB").arg(mostZipBytes >> 20));
        total += qint64(stated.size);
        members[path] = {index, qint64(stated.size)};
    }
    return members;
}

/// Gives the cause, if it fails.
std::optional<QString> inflateMember(zip_t* archive, const ZipMember& member, char* target)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, member.index, 0),
                                                                  zip_fclose);
    if (!file)
        return tr("cannot be read: %1").arg(QString::fromUtf8(zip_strerror(archive)));
    // The checksum is tested by reading on to the end.
    char beyond = 0;
    if (zip_fread(file.get(), target, zip_uint64_t(member.size)) != member.size ||
        zip_fread(file.get(), &beyond, 1) != 0)
        return tr("is truncated or damaged");
    return std::nullopt;
}

/// Version 1 of what `rcc --binary` writes, with room for each member's bytes at its `offset`.
QByteArray layOutResources(ZipMembers& members)
{
    struct Node {
        QString name;
        std::map<std::pair<uint, QString>, std::size_t> children; ///< Qt searches them by their names' hashes.
        ZipMember* member = nullptr;
    };
    std::vector<Node> nodes(1);
    for (auto& [path, member] : members) {
        std::size_t at = 0;
        for (const QString& name : path.split(u'/')) {
            at = nodes[at].children.try_emplace({qt_hash(name), name}, nodes.size()).first->second;
            if (at == nodes.size())
                nodes.push_back({name});
        }
        nodes[at].member = &member;
        checkEntryCount(std::ssize(nodes));
    }

    constexpr qint32 headerSize = 20;
    constexpr quint16 folderFlag = 2;
    QByteArray tree;
    QByteArray names;
    QDataStream treeOut(&tree, QIODevice::WriteOnly);
    QDataStream namesOut(&names, QIODevice::WriteOnly);
    qint64 end = headerSize;
    std::vector<std::size_t> order{0};
    for (std::size_t written = 0; written < order.size(); ++written) {
        const Node& node = nodes[order[written]];
        treeOut << qint32(names.size());
        namesOut << quint16(node.name.size()) << quint32(qt_hash(node.name));
        for (const QChar letter : node.name)
            namesOut << letter;
        if (node.member) {
            treeOut << quint16(0) << quint16(QLocale::AnyTerritory) << quint16(QLocale::C) << qint32(end - headerSize);
            node.member->offset = end;
            end += 4 + node.member->size;
        } else {
            treeOut << folderFlag << qint32(node.children.size()) << qint32(order.size());
        }
        std::ranges::copy(std::views::values(node.children), std::back_inserter(order));
    }

    QByteArray resources("qres");
    QDataStream(&resources, QIODevice::Append) << qint32(1) << qint32(end) << headerSize << qint32(end + tree.size());
    resources.reserve(end + tree.size() + names.size());
    resources.resize(end);
    resources.append(tree).append(names);
    return resources;
}

} // namespace

bool isZip(const QString& path)
{
    return path.endsWith(u".zip", Qt::CaseInsensitive) && QFileInfo(path).isFile();
}

MountedZip::MountedZip(const QString& path, const std::function<bool(const QString&)>& isWanted, Progress* progress)
    : m_path(path), m_mountPoint(QStringLiteral("/zip-%1").arg(quintptr(this)))
{
    const Archive archive = openArchive(path);
    ZipMembers members = listMembers(archive.get(), isWanted);
    m_resources = layOutResources(members);
    for (const auto& [name, member] : members) {
        if (progress)
            progress->report(double(m_files.size()), double(members.size()));
        char* place = m_resources.data() + member.offset;
        m_files.append(root() + u'/' + name);
        const std::optional<QString> damage = inflateMember(archive.get(), member, place + 4);
        qToBigEndian(qint32(damage ? 0 : member.size), place);
        if (damage && !hasImageSuffix(name))
            fail(*damage, name);
        if (damage)
            m_damage.insert(m_files.last(), *damage);
    }
    QResource::registerResource(reinterpret_cast<const uchar*>(m_resources.constData()), m_mountPoint);
}

MountedZip::~MountedZip()
{
    QResource::unregisterResource(reinterpret_cast<const uchar*>(m_resources.constData()), m_mountPoint);
}

} // namespace sprout
