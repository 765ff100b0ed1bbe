#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/read/Sheet.h"

#include <QXmlStreamReader>
#include <span>

namespace sprout {
namespace {

class SubTexture {
public:
    explicit SubTexture(const QXmlStreamReader& xml) : m_attributes(xml.attributes()), m_line(xml.lineNumber()) {}

    Cut cut() const
    {
        // Some packers shorten the names.
        const bool isShort = has("w") && !has("width");
        Cut cut{.name = m_attributes.value(has("name") ? "name" : "n").toString(),
                .region = {.rect = {whole("x"), whole("y"), whole(isShort ? "w" : "width", 0),
                                    whole(isShort ? "h" : "height", 0)}}};
        if (const QStringView rotated = m_attributes.value("rotated");
            rotated == u"1" || rotated.compare(u"true", Qt::CaseInsensitive) == 0)
            cut.region.rotation = Rotation::Clockwise;
        cut.offset = {has("frameX") ? -whole("frameX") : 0, has("frameY") ? -whole("frameY") : 0};
        if (has("frameWidth") && has("frameHeight"))
            cut.canvas = {whole("frameWidth", 0), whole("frameHeight", 0)};
        if (has("pivotX") || has("pivotY"))
            cut.pivot = Vector2{has("pivotX") ? number("pivotX") : 0, has("pivotY") ? number("pivotY") : 0};
        return cut;
    }

private:
    bool has(const char* name) const { return m_attributes.hasAttribute(QLatin1String(name)); }
    int whole(const char* name, int min = -farthestPlace) const { return qRound(number(name, min)); }
    double number(const char* name, int min = -farthestPlace) const
    {
        const QString place = tr("line %1").arg(m_line);
        if (!has(name))
            fail(tr("\"%1\" is missing").arg(QLatin1String(name)), place);
        return numberFromText(m_attributes.value(QLatin1String(name)), min, QLatin1String(name), place);
    }

    QXmlStreamAttributes m_attributes;
    qint64 m_line;
};

/// Animate gives a pivot to the first frame of each symbol only.
void spreadPivots(std::span<Frame> frames)
{
    const auto symbolOf = [](const Frame& frame) { return QStringView(frame.name).left(frame.name.size() - 4); };
    for (std::size_t i = 1; i < frames.size(); ++i) {
        const bool isNumbered =
            frames[i].name.size() >= 4 &&
            std::ranges::all_of(frames[i].name.last(4), [](QChar letter) { return letter.isDigit(); });
        if (!frames[i].pivot && isNumbered && symbolOf(frames[i]) == symbolOf(frames[i - 1]))
            frames[i].pivot = frames[i - 1].pivot;
    }
}

} // namespace

void readSparrow(AtlasBuilder& builder, const QString& path)
{
    // Decoded first, as Flash's declarations name encodings that its files do not have.
    QXmlStreamReader xml(decodeText(builder.readData(path)).trimmed());
    QString image;
    std::vector<Cut> cuts;
    for (int depth = 0; !xml.atEnd();) {
        xml.readNext();
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
        if (!xml.isStartElement())
            continue;
        checkNesting(depth);
        if (depth == 1 && xml.name() != u"TextureAtlas")
            fail(tr("is XML, but not a Sparrow atlas: it starts with <%1>, not <TextureAtlas>").arg(xml.name()));
        if (depth == 1)
            image = xml.attributes().value("imagePath").toString();
        if (xml.name() == u"SubTexture") {
            checkFrameCount(std::ssize(cuts) + 1);
            cuts.push_back(SubTexture(xml).cut());
        }
    }
    if (xml.hasError())
        fail(tr("not valid XML: %1").arg(xml.errorString()), tr("line %1").arg(xml.lineNumber()));
    if (cuts.empty())
        fail(tr("has no frames: there is no <SubTexture>"));

    const int page = addNamedPage(builder, path, image);
    for (Cut& cut : cuts)
        cut.region.page = page;
    addCuts(builder, cuts);
    spreadPivots(std::span(builder.atlas.frames).last(cuts.size()));
}

} // namespace sprout
