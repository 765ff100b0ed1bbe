#include "gamecore/audio/Song.h"

#include <QDir>

namespace sprout {

std::vector<Id> songIds()
{
    std::vector<Id> ids;
    for (const QFileInfo& file : QDir(":/assets/sounds/music").entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        ids.push_back(Id::fromName(file.baseName()));
    return ids;
}

} // namespace sprout
