#include "gamecore/base/Tr.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/read/Sheet.h"
#include "gamecore/formats/read/Xml.h"

#include <span>

namespace sprout {
namespace {

/// The attributes of a frame's element. Both formats give the rectangle as it lies in the sheet.
class FrameElement {
public:
    explicit FrameElement(const QXmlStreamReader& xml) : m_attributes(xml.attributes()), m_place(placeIn(xml)) {}

    /// Sparrow's <SubTexture>.
    Cut subTexture() const
    {
        Cut cut = namedRegion(isSet("rotated"));
        cut.region.flips.setFlag(Qt::Horizontal, isSet("flipX")).setFlag(Qt::Vertical, isSet("flipY"));
        cut.offset = -point("frameX", "frameY").toPoint();
        cut.canvas = size("frameWidth", "frameHeight");
        if (const QPointF pivot = point("pivotX", "pivotY"); has("pivotX") || has("pivotY"))
            cut.pivot = Vector2{pivot.x(), pivot.y()};
        return cut;
    }

    /// The <sprite> of TexturePacker's generic XML.
    Cut sprite() const
    {
        Cut cut = namedRegion(isSet("r"));
        cut.offset = point("oX", "oY").toPoint();
        cut.canvas = size("oW", "oH");
        if (has("pX") && has("pY"))
            cut.setAnchor({number("pX"), number("pY")});
        return cut;
    }

private:
    Cut namedRegion(bool isRotated) const
    {
        const bool isShort = has("w") && !has("width");
        return {.name = m_attributes.value(has("name") ? "name" : "n").toString(),
                .region = {.rect = {whole("x"), whole("y"), whole(isShort ? "w" : "width", 0),
                                    whole(isShort ? "h" : "height", 0)},
                           .rotation = isRotated ? Rotation::Clockwise : Rotation::None}};
    }

    bool has(const char* name) const { return m_attributes.hasAttribute(QLatin1String(name)); }
    bool isSet(const char* name) const
    {
        const QStringView value = m_attributes.value(QLatin1String(name));
        return value == u"1" || value == u"y" || value.compare(u"true", Qt::CaseInsensitive) == 0;
    }
    QPointF point(const char* x, const char* y) const { return {has(x) ? number(x) : 0, has(y) ? number(y) : 0}; }
    QSize size(const char* width, const char* height) const
    {
        return has(width) && has(height) ? QSize(whole(width, 0), whole(height, 0)) : QSize();
    }
    int whole(const char* name, int min = -farthestPlace) const { return qRound(number(name, min)); }
    double number(const char* name, int min = -farthestPlace) const
    {
        if (!has(name))
            fail(tr("\"%1\" is missing").arg(QLatin1String(name)), m_place);
        return numberFromText(m_attributes.value(QLatin1String(name)), min, QLatin1String(name), m_place);
    }

    QXmlStreamAttributes m_attributes;
    QString m_place;
};

/// Reads to the end of a <sprite>, which holds a polygon if it was packed as one.
std::vector<Triangle> readXmlMesh(QXmlStreamReader& xml)
{
    const QString place = placeIn(xml);
    QHash<QString, QString> lists;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        lists.insert(name, xml.readElementText());
    }
    checkSyntax(xml);
    const auto list = [&](const char* key) { return numbersFromText(lists.value(key), key, place); };
    return lists.contains("verticesUV") ? makeMesh(list("verticesUV"), list("triangles"), place)
                                        : std::vector<Triangle>();
}

/// Animate gives a pivot to the first frame of each symbol only.
void spreadPivots(std::span<Cut> frames)
{
    const auto symbolOf = [](const Cut& frame) { return QStringView(frame.name).left(frame.name.size() - 4); };
    for (std::size_t i = 1; i < frames.size(); ++i) {
        const bool isNumbered =
            frames[i].name.size() >= 4 &&
            std::ranges::all_of(frames[i].name.last(4), [](QChar letter) { return letter.isDigit(); });
        if (!frames[i].pivot && isNumbered && symbolOf(frames[i]) == symbolOf(frames[i - 1]))
            frames[i].pivot = frames[i - 1].pivot;
    }
}

} // namespace

void readXmlAtlas(AtlasBuilder& builder, const QString& path)
{
    QXmlStreamReader xml(xmlText(builder.readData(path)));
    QString image;
    std::vector<Cut> cuts;
    for (int depth = 0; !xml.atEnd();) {
        xml.readNext();
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
        if (!xml.isStartElement())
            continue;
        checkNesting(depth);
        if (depth == 1 && xml.name() != u"TextureAtlas")
            fail(tr("is XML, but not an atlas: it starts with <%1>, not <TextureAtlas>").arg(xml.name()));
        if (depth == 1)
            image = xml.attributes().value("imagePath").toString();
        if (xml.name() == u"SubTexture") {
            cuts.push_back(FrameElement(xml).subTexture());
        } else if (xml.name() == u"sprite") {
            cuts.push_back(FrameElement(xml).sprite());
            cuts.back().mesh = readXmlMesh(xml);
            --depth;
        }
        checkFrameCount(std::ssize(cuts));
    }
    checkSyntax(xml);
    if (cuts.empty())
        fail(tr("has no frames: there is no <SubTexture> or <sprite>"));

    const int page = addNamedPage(builder, path, image);
    for (Cut& cut : cuts)
        cut.region.page = page;
    spreadPivots(cuts);
    addCuts(builder, cuts);
}

} // namespace sprout
