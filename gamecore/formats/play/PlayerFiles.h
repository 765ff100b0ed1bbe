#pragma once

#include "gamecore/formats/sidefile/SideFile.h"
#include "gamecore/formats/write/Exporters.h"

#include <vector>

namespace sprout {

/// What plays the packed sprite in its engine: a player with the data, and the effects, shots and sounds that it uses.
/// The names of those pictures and sounds begin with `companions`.
std::vector<OutputFile> playerFiles(const ExportJob& job, const ExportLayout& layout, const QString& companions);

} // namespace sprout
