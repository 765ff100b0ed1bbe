#include "editor/exporting/SaveExporter.h"

#include "gamecore/project/PlannedExport.h"

namespace sprout {

SaveExporter::SaveExporter(const Document& document)
{
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::saved, this, [this, &document] {
        m_pool.start(
            [this, content = document.snapshot(), folder = document.folder()] { exportAll(*content, folder); });
    });
}

void SaveExporter::exportAll(const Content& content, const QString& projectFolder)
{
    QStringList names;
    for (const Sprite& sprite : content.sprites.all()) {
        if (!sprite.exportOnSave)
            continue;
        if (const Result<Export> outcome = exportAsPlanned(content, sprite, *sprite.exportOnSave, projectFolder))
            names.append(sprite.name);
        else
            emit failed(sprite.name, outcome.problem());
    }
    if (!names.isEmpty())
        emit exported(names);
}

} // namespace sprout
