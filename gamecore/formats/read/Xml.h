#pragma once

#include <QXmlStreamReader>

namespace sprout {

/// The text of an XML file, ready for QXmlStreamReader.
QString xmlText(const QByteArray& bytes);

/// "line 12", for a Problem.
QString placeIn(const QXmlStreamReader& xml);

/// Fails, naming the line, if the reader has met bad syntax.
void checkSyntax(const QXmlStreamReader& xml);

} // namespace sprout
