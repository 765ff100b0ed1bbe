#include "gamecore/project/PlannedExport.h"

#include "gamecore/base/Tr.h"
#include "gamecore/project/Links.h"
#include "gamecore/project/Project.h"

namespace sprout {

Result<Export> prepareAsPlanned(const Content& content, const Sprite& sprite, const ExportPlan& plan,
                                const QString& projectFolder, Progress* progress, bool withExample)
{
    const std::optional<ExportFormat> format = exportFormatOf(plan.format);
    if (!format)
        return Problem{.cause = tr("\"%1\" is not an export format").arg(plan.format)};

    ExportOptions options{*format, plan.folder, plan.packing, projectFolder};
    if (!projectFolder.isEmpty())
        options.keptFiles.append(projectFile(projectFolder));
    for (const Sprite& each : content.sprites.all()) {
        if (!hasBuiltInArt(each))
            options.keptFiles += each.atlas->files;
        if (!projectFolder.isEmpty() && filesOf(each))
            options.keptFiles += filesOf(each)->movedTo(copyFolderFor(projectFolder, each)).files();
    }
    options.withExample = withExample;
    return prepareExport(sprite, content, options, progress);
}

} // namespace sprout
