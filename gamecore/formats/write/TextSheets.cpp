#include "gamecore/formats/write/Naming.h"
#include "gamecore/formats/write/Sheets.h"

#include <QTextStream>
#include <QXmlStreamWriter>

namespace sprout {
namespace {

QString godotString(QString text)
{
    return u'"' +
           text.replace(u'\\', "\\\\")
               .replace(u'"', "\\\"")
               .replace(u'\n', "\\n")
               .replace(u'\r', "\\r")
               .remove(QChar()) +
           u'"';
}

/// Godot tells a float by its decimal point.
QString godotFloat(double number)
{
    return QString::number(number, 'f', number == std::floor(number) ? 1 : 6);
}

void writeGodotAnimation(QTextStream& out, const Clip& clip, const QString& name)
{
    const std::vector<const Step*> steps = stepsAsListed(clip, ExportFormat::Godot);
    // Godot gives a speed in frames a second, and each frame's time as a multiple of that.
    const Duration beat = steps.empty() ? defaultFrameDuration : std::ranges::min(steps, {}, &Step::duration)->duration;
    out << "{\n\"frames\": [";
    for (std::size_t i = 0; i < steps.size(); ++i)
        out << (i > 0 ? ", " : "") << "{\n\"duration\": " << godotFloat(toMs(steps[i]->duration) / toMs(beat))
            << ",\n\"texture\": SubResource(\"AtlasTexture_" << steps[i]->frame << "\")\n}";
    out << "],\n\"loop\": " << (clip.repeat == 0 ? "true" : "false") << ",\n\"name\": &" << godotString(name)
        << ",\n\"speed\": " << godotFloat(1000 / toMs(beat)) << "\n}";
}

} // namespace

QByteArray sparrowXml(const Sheets& sheets, int page)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("TextureAtlas");
    xml.writeAttribute("imagePath", sheets.layout.pageFiles[page]);
    const auto write = [&](const char* key, double value) { xml.writeAttribute(key, QString::number(value, 'g', 9)); };
    for (const int frame : sheets.framesOnPage[std::size_t(page)]) {
        const Placement& placement = sheets.placement(frame);
        xml.writeEmptyElement("SubTexture");
        xml.writeAttribute("name", sheets.layout.frameNames[frame]);
        write("x", placement.rect.x());
        write("y", placement.rect.y());
        write("width", placement.rect.width());
        write("height", placement.rect.height());
        if (sheets.isTrimmed(frame)) {
            write("frameX", -placement.offset.x());
            write("frameY", -placement.offset.y());
            write("frameWidth", sheets.frame(frame).size.width());
            write("frameHeight", sheets.frame(frame).size.height());
        }
        if (sheets.hasPivots) {
            write("pivotX", sheets.firstUses[std::size_t(frame)].pivot.x);
            write("pivotY", sheets.firstUses[std::size_t(frame)].pivot.y);
        }
    }
    xml.writeEndDocument();
    return bytes;
}

QByteArray gdxAtlas(const Sheets& sheets)
{
    // The old syntax, which every version of libGDX reads.
    QString text;
    QTextStream out(&text);
    for (std::size_t page = 0; page < sheets.pageSizes.size(); ++page) {
        out << '\n'
            << sheets.layout.pageFiles[qsizetype(page)] << "\nsize: " << sheets.pageSizes[page].width() << ", "
            << sheets.pageSizes[page].height() << "\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n";
        // findRegions() gives a name's regions in the order of the file.
        std::vector<std::pair<std::pair<QString, int>, int>> regions;
        for (const int frame : sheets.framesOnPage[page])
            regions.emplace_back(gdxRegionOf(sheets.layout.frameNames[frame]), frame);
        std::ranges::sort(regions);
        for (const auto& [region, frame] : regions) {
            const auto& [unused, rect, offset] = sheets.placement(frame);
            const QSize canvas = sheets.frame(frame).size;
            out << region.first << "\n  rotate: false\n  xy: " << rect.x() << ", " << rect.y()
                << "\n  size: " << rect.width() << ", " << rect.height() << "\n  orig: " << canvas.width() << ", "
                << canvas.height() << "\n  offset: " << offset.x() << ", "
                << canvas.height() - rect.height() - offset.y() << "\n  index: " << region.second << '\n';
        }
    }
    return text.toUtf8();
}

QByteArray godotSpriteFrames(const Sheets& sheets)
{
    QString text;
    QTextStream out(&text);
    const int frames = int(sheets.sprite.atlas->frames.size());
    const QStringList& pages = sheets.layout.pageFiles;
    out << "[gd_resource type=\"SpriteFrames\" load_steps=" << pages.size() + frames + 1 << " format=3]\n\n";
    for (qsizetype page = 0; page < pages.size(); ++page)
        out << "[ext_resource type=\"Texture2D\" path=" << godotString(pages[page]) << " id=\"" << page + 1 << "\"]\n";
    for (int frame = 0; frame < frames; ++frame) {
        const auto& [page, rect, offset] = sheets.placement(frame);
        const QSize border = sheets.frame(frame).size - rect.size();
        out << "\n[sub_resource type=\"AtlasTexture\" id=\"AtlasTexture_" << frame
            << "\"]\nresource_name = " << godotString(sheets.layout.frameNames[frame]) << "\natlas = ExtResource(\""
            << page + 1 << "\")\nregion = Rect2(" << rect.x() << ", " << rect.y() << ", " << rect.width() << ", "
            << rect.height() << ")\nmargin = Rect2(" << offset.x() << ", " << offset.y() << ", " << border.width()
            << ", " << border.height() << ")\nfilter_clip = true\n";
    }
    out << "\n[resource]\nanimations = [";
    for (std::size_t i = 0; i < sheets.sprite.clips.size(); ++i) {
        out << (i > 0 ? ", " : "");
        writeGodotAnimation(out, sheets.sprite.clips[i], sheets.clipNames[qsizetype(i)]);
    }
    out << "]\n";
    return text.toUtf8();
}

} // namespace sprout
