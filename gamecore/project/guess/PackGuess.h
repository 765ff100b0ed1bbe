#pragma once

#include "gamecore/formats/Import.h"

namespace sprout {

/// The sprites that files chosen together make. Still images, and animations named like a character's, are one pack;
/// they are left out beside a data file, whose sheets they are. A lone image gives way to a data file of the same name
/// that describes it.
std::vector<Source> sourcesOf(const QStringList& paths);

/// One sprite that could be made of a pack.
struct PackOffer {
    QString label; ///< Empty for the whole pack.
    Source source;
};

/// What could be imported from a source, likeliest first: each character or other thing of a pack that has several,
/// each file with frames of its own, and the whole of it. Previews are left out. There is always one.
std::vector<PackOffer> offersIn(const Source& source, Progress* progress = nullptr);

/// The background that most of the source's pictures share, if they are not backdrops.
ColourKey guessPackKey(const Source& source, const std::vector<SourcePicture>& pictures);

/// The source with one slicing for the pack, and one of its own for each picture that this does not suit. The pictures'
/// key colours must be transparent already.
Source withGuessedSlicing(Source source, const std::vector<SourcePicture>& pictures);

} // namespace sprout
