#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/read/Readers.h"
#include "gamecore/formats/read/Sheet.h"

#include <QStringTokenizer>
#include <map>

namespace sprout {
namespace {

/// A page or a region: a line with its name, then lines of "key: value, value".
class GdxEntry {
public:
    GdxEntry(QStringView name, int line) : m_name(name.toString()), m_line(line) {}

    const QString& name() const { return m_name; }
    void addField(QStringView text, int line)
    {
        const qsizetype colon = text.indexOf(u':');
        if (constexpr std::size_t mostFields = 64; m_fields.size() < mostFields)
            m_fields[text.first(colon).trimmed()] = {text.sliced(colon + 1).trimmed(), line};
    }

    QSize pageSize() const { return has(u"size") ? sizeAt(u"size", 0) : QSize(); }
    Alpha pageAlpha() const
    {
        return has(u"pma") && m_fields.at(u"pma").text == u"true" ? Alpha::Premultiplied : Alpha::Straight;
    }

    Cut cut() const
    {
        const QPoint position = pointAt(has(u"xy") ? u"xy" : u"bounds");
        const QSize size = has(u"xy") ? sizeAt(u"size", 0) : sizeAt(u"bounds", 2);
        Cut cut{.name = m_name, .region = {.rect = {position, size}, .rotation = rotation()}, .canvas = size};
        if (isSideways(cut.region.rotation))
            cut.region.rect = cut.region.rect.transposed();
        if (const int index = has(u"index") ? numberAt(u"index", 0, -farthestPlace) : -1; index >= 0)
            cut.name += u'_' + QString::number(index);

        QPoint fromBottomLeft;
        if (has(u"offsets") || has(u"offset"))
            fromBottomLeft = pointAt(has(u"offsets") ? u"offsets" : u"offset");
        const QSize canvas = has(u"offsets") ? sizeAt(u"offsets", 2) : has(u"orig") ? sizeAt(u"orig", 0) : QSize();
        if (!canvas.isEmpty())
            cut.canvas = canvas;
        cut.offset = {fromBottomLeft.x(), cut.canvas.height() - size.height() - fromBottomLeft.y()};
        return cut;
    }

private:
    struct Value {
        QStringView text;
        int line = 0;
    };

    bool has(QStringView key) const { return m_fields.contains(key); }
    QPoint pointAt(QStringView key) const
    {
        return {numberAt(key, 0, -farthestPlace), numberAt(key, 1, -farthestPlace)};
    }
    QSize sizeAt(QStringView key, int first) const { return {numberAt(key, first, 0), numberAt(key, first + 1, 0)}; }
    int numberAt(QStringView key, int index, int min) const
    {
        if (!has(key))
            fail(tr("region \"%1\" has no \"%2\"").arg(m_name.left(80), key), tr("line %1").arg(m_line));
        const Value& value = m_fields.at(key);
        return qRound(numberFromText(value.text.left(200).split(u',').value(index), min, key.toString(),
                                     tr("line %1").arg(value.line)));
    }
    Rotation rotation() const
    {
        const auto [text, line] = has(u"rotate") ? m_fields.at(u"rotate") : Value{u"false"};
        if (text == u"false" || text == u"0")
            return Rotation::None;
        if (text == u"true" || text == u"90")
            return Rotation::CounterClockwise;
        if (text == u"180")
            return Rotation::UpsideDown;
        if (text == u"270" || text == u"-90")
            return Rotation::Clockwise;
        fail(tr("expected true, false, 0, 90, 180 or 270 for \"rotate\", found \"%1\"").arg(text.left(40)),
             tr("line %1").arg(line));
    }

    QString m_name;
    int m_line;
    std::map<QStringView, Value> m_fields;
};

} // namespace

void readGdxAtlas(AtlasBuilder& builder, const QString& path)
{
    const QString text = decodeText(builder.readData(path)).replace("\r\n", "\n").replace(u'\r', u'\n');
    std::vector<Cut> cuts;
    std::optional<GdxEntry> entry;
    int page = -1; // Until the entry that opens a page has been read.
    const auto finishEntry = [&] {
        if (entry && page < 0) {
            page = addNamedPage(builder, path, entry->name(), entry->pageSize(), entry->pageAlpha());
        } else if (entry) {
            checkFrameCount(std::ssize(cuts) + 1);
            cuts.emplace_back(entry->cut()).region.page = page;
        }
        entry.reset();
    };

    int number = 0;
    for (QStringView line : qTokenize(text, u'\n')) {
        ++number;
        line = line.trimmed();
        // A page's path from Windows has a colon too.
        const bool isField =
            line.contains(u':') && (entry || !(line.mid(1).startsWith(u":\\") || line.mid(1).startsWith(u":/")));
        if (isField) {
            if (entry)
                entry->addField(line, number);
            continue;
        }
        finishEntry();
        if (line.isEmpty())
            page = -1;
        else
            entry.emplace(line, number);
    }
    finishEntry();
    addCuts(builder, cuts);
}

} // namespace sprout
