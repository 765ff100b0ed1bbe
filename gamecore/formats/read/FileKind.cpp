#include "gamecore/formats/read/FileKind.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Png.h"

#include <QImageReader>

namespace sprout {
namespace {

QString unsupportedFormat(const QByteArray& start, const QString& text, const QString& path)
{
    const auto endsIn = [&](const char* suffix) { return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive); };
    if (start.startsWith("8BPS") || endsIn(".psd"))
        return tr("Photoshop (PSD) files");
    if (start.startsWith("bplist") || (text.startsWith(u'<') && text.contains(u"<plist")) || endsIn(".plist"))
        return tr("Cocos plist atlases");
    if (text.startsWith(u"[gd_") || start.startsWith("RSRC") || endsIn(".tres") || endsIn(".tscn"))
        return tr("Godot resources");
    if (start.startsWith("gimp xcf"))
        return tr("GIMP (XCF) files");
    if (endsIn(".kra") || endsIn(".ora"))
        return tr("Krita and OpenRaster files");
    if (endsIn(".svg"))
        return tr("SVG drawings");
    return {};
}

} // namespace

FileKind kindOf(const QString& path)
{
    const QByteArray start = readFileStart(path, 1024);
    if (start.isEmpty())
        fail(tr("is empty"));
    if (start.startsWith(pngSignature))
        return FileKind::Picture;
    if (start.mid(4, 2) == "\xe0\xa5")
        return FileKind::Aseprite;

    const QString text = decodeText(start).trimmed();
    const auto endsIn = [&](const char* suffix) { return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive); };
    if (const QString format = unsupportedFormat(start, text, path); !format.isEmpty())
        fail(tr("%1 cannot be imported yet; export PNG frames or a sheet with JSON instead").arg(format));
    if (endsIn(".tuning"))
        fail(tr("is a side file; open the sheet or folder that was exported with it"));
    const bool isNamedAtlas = endsIn(".atlas") || endsIn(".atlas.txt");
    if (text.startsWith(u'{') && (!isNamedAtlas || text.contains(u'"')))
        return FileKind::Json;
    if (text.startsWith(u'<'))
        return FileKind::Sparrow;
    if (isNamedAtlas || (text.contains(u"filter:") && text.contains(u"size:")))
        return FileKind::GdxAtlas;
    if (hasImageSuffix(path) || !QImageReader::imageFormat(path).isEmpty())
        return FileKind::Picture;
    if (endsIn(".json"))
        return FileKind::Json;
    if (endsIn(".xml"))
        return FileKind::Sparrow;
    if (endsIn(".ase") || endsIn(".aseprite"))
        return FileKind::Aseprite;
    fail(tr("is not a picture or a sprite sheet in a supported format"));
}

} // namespace sprout
