#pragma once

#include "editor/Document.h"

#include <QSet>

class QWidget;

namespace sprout {

/// Lets the project in `projectFolder`, which is empty until it is saved, export to `folder` on every save.
void allowExports(const QString& projectFolder, const QString& folder);

/// Exports the sprites that ask for it on every save. A project may have come from anywhere, so it does not write
/// outside its own folder until this user has agreed to that.
class SaveExporter {
public:
    SaveExporter(const Document& document, QWidget& window) : m_document(document), m_window(window) {}

    /// Call it after a save, with the folder that the project had before. Gives news of what was exported, if anything.
    QString exportAll(const QString& formerFolder);

private:
    bool mayWriteTo(const QString& folder, const QString& formerFolder);

    const Document& m_document;
    QWidget& m_window;
    QSet<QString> m_refused;
    QSet<QString> m_warned; ///< Each warning interrupts only once.
};

} // namespace sprout
