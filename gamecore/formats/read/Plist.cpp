#include "gamecore/formats/read/Plist.h"

#include "gamecore/base/Limits.h"
#include "gamecore/formats/image/ByteReader.h"
#include "gamecore/formats/read/Xml.h"

#include <QStringDecoder>

namespace sprout {
namespace {

Json plistNumber(double number)
{
    return std::isfinite(number) ? jsonNumber(number) : Json();
}

/// Takes a reader that is at the value's start tag.
Json readXmlPlistValue(QXmlStreamReader& xml, int depth)
{
    const QString type = xml.name().toString();
    if (type == u"dict") {
        checkNesting(depth);
        Json::object_t members;
        while (xml.readNextStartElement()) {
            if (xml.name() != u"key")
                fail(tr("expected <key>, found <%1>").arg(xml.name().left(40)), placeIn(xml));
            const QString key = xml.readElementText();
            if (xml.readNextStartElement())
                members.emplace_back(key.toStdString(), readXmlPlistValue(xml, depth + 1));
            else if (!xml.hasError())
                fail(tr("\"%1\" has no value").arg(key.left(40)), placeIn(xml));
        }
        return members;
    }
    if (type == u"array") {
        checkNesting(depth);
        Json::array_t items;
        while (xml.readNextStartElement())
            items.push_back(readXmlPlistValue(xml, depth + 1));
        return items;
    }
    const QString text = xml.readElementText();
    if (type == u"true" || type == u"false")
        return type == u"true";
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber && (type == u"integer" || type == u"real"))
        return plistNumber(number);
    return type == u"date" || type == u"data" ? Json() : Json(text.toStdString());
}

Json parseXmlPlist(const QByteArray& bytes)
{
    QXmlStreamReader xml(xmlText(bytes));
    Json root;
    if (xml.readNextStartElement() && (xml.name() != u"plist" || xml.readNextStartElement()))
        root = readXmlPlistValue(xml, 1);
    while (!xml.atEnd())
        xml.readNext();
    checkSyntax(xml);
    return root;
}

/// Values that refer to each other by number, then a table of where each starts, then 32 bytes that describe the table.
/// libplist is not used, as it cannot be held to limits: it unfolds lists that share lists until memory runs out.
class BinaryPlist {
public:
    explicit BinaryPlist(QByteArrayView bytes) : m_bytes(bytes) {}

    Json parse()
    {
        ByteReader trailer = at(std::uint64_t(m_bytes.size() - 26));
        m_offsetSize = trailer.byte();
        m_referenceSize = trailer.byte();
        m_count = trailer.big<quint64>();
        const auto root = trailer.big<quint64>();
        m_table = trailer.big<quint64>();
        if (m_offsetSize < 1 || m_offsetSize > 8 || m_referenceSize < 1 || m_referenceSize > 8 ||
            std::max(m_count, m_table) > std::uint64_t(m_bytes.size()))
            fail(tr("is truncated or damaged: it does not end as a binary plist does"));
        return valueOf(root, 1);
    }

private:
    enum Type { Simple = 0, Integer = 1, Real = 2, Ascii = 5, Utf16 = 6, Array = 10, Dictionary = 13 };

    ByteReader at(std::uint64_t offset) const
    {
        ByteReader reader(m_bytes);
        reader.take(std::int64_t(offset));
        return reader;
    }

    static std::uint64_t readUnsigned(ByteReader& reader, int size)
    {
        std::uint64_t number = 0;
        for (const char byte : reader.take(size))
            number = number << 8 | quint8(byte);
        return number;
    }

    /// A length of 15 or more follows its marker as an integer.
    static std::int64_t readLength(ByteReader& reader, int marker)
    {
        const int length = marker & 15;
        return length < 15 ? length : std::min<quint64>(readUnsigned(reader, 1 << (reader.byte() & 3)), INT_MAX);
    }

    /// A value may be used many times, so a small file could otherwise stand for billions of them.
    void spend(std::int64_t bytes)
    {
        m_unfoldedBytes += bytes;
        if (m_unfoldedBytes > limits::dataFileBytes)
            fail(tr("unfolds to more than the limit of %1 MiB").arg(limits::dataFileBytes >> 20));
    }

    Json valueOf(std::uint64_t reference, int depth)
    {
        if (reference >= m_count)
            fail(tr("is damaged: it refers to value %1, but has only %2").arg(reference).arg(m_count));
        spend(sizeof(Json));
        ByteReader entry = at(m_table + reference * std::uint64_t(m_offsetSize));
        ByteReader value = at(readUnsigned(entry, m_offsetSize));
        switch (const int marker = value.byte(); marker >> 4) {
        case Simple: return marker == 8 || marker == 9 ? Json(marker == 9) : Json();
        case Integer: return std::int64_t(readUnsigned(value, 1 << (marker & 7)));
        case Real: return plistNumber((marker & 15) == 2 ? value.big<float>() : value.big<double>());
        case Ascii: return textOf(value.take(readLength(value, marker)), QStringConverter::Utf8);
        case Utf16: return textOf(value.take(2 * readLength(value, marker)), QStringConverter::Utf16BE);
        case Array: return itemsOf(value, readLength(value, marker), depth);
        case Dictionary: return membersOf(value, readLength(value, marker), depth);
        default: return {};
        }
    }

    Json textOf(QByteArrayView bytes, QStringConverter::Encoding encoding)
    {
        spend(bytes.size());
        return QString(QStringDecoder(encoding).decode(bytes)).toStdString();
    }

    Json::array_t itemsOf(ByteReader& references, std::int64_t count, int depth)
    {
        checkNesting(depth);
        Json::array_t items;
        while (std::ssize(items) < count)
            items.push_back(valueOf(readUnsigned(references, m_referenceSize), depth + 1));
        return items;
    }

    Json membersOf(ByteReader& references, std::int64_t count, int depth)
    {
        const Json::array_t keys = itemsOf(references, count, depth);
        Json::array_t values = itemsOf(references, count, depth);
        Json::object_t members;
        members.reserve(keys.size());
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (!keys[i].is_string())
                fail(tr("is damaged: a key is not text"));
            members.emplace_back(keys[i].get<std::string>(), std::move(values[i]));
        }
        return members;
    }

    QByteArrayView m_bytes;
    int m_offsetSize = 0;
    int m_referenceSize = 0;
    std::uint64_t m_count = 0;
    std::uint64_t m_table = 0;
    std::int64_t m_unfoldedBytes = 0;
};

} // namespace

Json parsePlist(const QByteArray& bytes)
{
    return bytes.startsWith("bplist") ? BinaryPlist(bytes).parse() : parseXmlPlist(bytes);
}

} // namespace sprout
