#include "gamecore/formats/read/Readers.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Png.h"

#include <QImageReader>
#include <QRegularExpression>

namespace sprout {
namespace {

QString unsupportedFormat(const QByteArray& start, const QString& text, const QString& path)
{
    // The first key of Animation.json, in its short and its long form, or of spritemap1.json.
    static const QRegularExpression animate(R"re(^\{\s*"(AN|SD|MD|ANIMATION|SYMBOL_DICTIONARY|ATLAS)"\s*:)re");
    const auto endsIn = [&](const char* suffix) { return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive); };
    if (start.startsWith("8BPS") || endsIn(".psd"))
        return tr("Photoshop (PSD) files");
    if (endsIn(".piskel") || (text.contains(u"\"modelVersion\"") && text.contains(u"\"piskel\"")))
        return tr("Piskel files");
    if (start.startsWith("ElecbyteSpr") || endsIn(".sff") || endsIn(".air") || endsIn(".def") || endsIn(".cns"))
        return tr("MUGEN characters");
    if (animate.match(text).hasMatch())
        return tr("Adobe Animate texture atlases");
    if (start.startsWith("gimp xcf"))
        return tr("GIMP (XCF) files");
    if (endsIn(".kra") || endsIn(".ora"))
        return tr("Krita and OpenRaster files");
    if (endsIn(".svg"))
        return tr("SVG drawings");
    return {};
}

} // namespace

Reader readerOf(const QString& path)
{
    const QByteArray start = readFileStart(path, 1024);
    if (start.isEmpty())
        fail(tr("is empty"));
    if (start.startsWith(pngSignature))
        return readPicture;
    if (start.mid(4, 2) == "\xe0\xa5")
        return readAseprite;

    const QString text = decodeText(start).trimmed();
    const auto endsIn = [&](const char* suffix) { return path.endsWith(QLatin1String(suffix), Qt::CaseInsensitive); };
    if (const QString format = unsupportedFormat(start, text, path); !format.isEmpty())
        fail(tr("%1 cannot be imported yet; export PNG frames or a sheet with JSON instead").arg(format));
    if (endsIn(".tuning"))
        fail(tr("is a side file; open the sheet or folder that was exported with it"));
    if (start.startsWith("RSRC") || start.startsWith("RSCC"))
        fail(tr("is a binary Godot resource; save it as .tres or .tscn in Godot"));
    if (text.startsWith(u"[gd_") || endsIn(".tres") || endsIn(".tscn"))
        return readGodotFrames;
    if (start.startsWith("bplist") || (text.startsWith(u'<') && text.contains(u"<plist")))
        return readCocosAtlas;
    const bool isNamedAtlas = endsIn(".atlas") || endsIn(".atlas.txt");
    if (text.startsWith(u'{') && (!isNamedAtlas || text.contains(u'"')))
        return readJsonAtlas;
    if (text.startsWith(u'<'))
        return readXmlAtlas;
    if (isNamedAtlas || (text.contains(u"filter:") && text.contains(u"size:")))
        return readGdxAtlas;
    if (hasImageSuffix(path) || !QImageReader::imageFormat(path).isEmpty())
        return readPicture;
    if (endsIn(".json"))
        return readJsonAtlas;
    if (endsIn(".xml"))
        return readXmlAtlas;
    if (endsIn(".plist"))
        return readCocosAtlas;
    if (endsIn(".ase") || endsIn(".aseprite"))
        return readAseprite;
    fail(tr("is not a picture or a sprite sheet in a supported format"));
}

} // namespace sprout
