#pragma once

#include "gamecore/formats/Export.h"
#include "gamecore/formats/write/ExportFolder.h"

namespace sprout {

struct ExportJob {
    const Sprite& sprite;
    const Content& content;
    const ExportOptions& options;
    const ExportFolder& folder;
    Progress* progress = nullptr;
    Export result;
};

// Each adds the files of its kind of export to the job, side files included, or else fail()s.

void addFrameFiles(ExportJob& job);
void addGifFiles(ExportJob& job);
void addSheetFiles(ExportJob& job);

} // namespace sprout
