#pragma once

#include "app/cli/CommandParser.h"
#include "gamecore/content/Content.h"

#include <algorithm>
#include <vector>

namespace sprout {

/// The built-in content, under the project that --project names, if any. Its problems go to standard error.
ContentPtr contentToPlay(const CommandParser& parser);

/// The one of `ids` that has `name` as its id, or else as its display name. `complaint` takes the name and the ids.
template <class T>
Id chooseByName(const QString& name, const std::vector<Id>& ids, const Catalog<T>& catalog, const QString& complaint)
{
    auto found = std::ranges::find(ids, name.toLower(), &Id::toString);
    if (found == ids.end())
        found = std::ranges::find(ids, name.toLower(), [&](Id id) { return catalog.find(id)->name.toLower(); });
    if (found != ids.end())
        return *found;
    QStringList known;
    std::ranges::transform(ids, std::back_inserter(known), &Id::toString);
    CommandParser::refuseUsage(complaint.arg(name, known.join(u", ")));
}

} // namespace sprout
