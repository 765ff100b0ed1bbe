#include "gamecore/formats/read/Xml.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"

namespace sprout {

QString xmlText(const QByteArray& bytes)
{
    // Flash's declarations name encodings that its files do not have, so they are not left to the reader.
    return decodeText(bytes).trimmed();
}

QString placeIn(const QXmlStreamReader& xml)
{
    return tr("line %1").arg(xml.lineNumber());
}

void checkSyntax(const QXmlStreamReader& xml)
{
    if (xml.hasError())
        fail(tr("not valid XML: %1").arg(xml.errorString()), placeIn(xml));
}

} // namespace sprout
