#pragma once

#include "editor/document/Document.h"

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

    /// Call it after a save, with the folder that the project had before. `done` gets news of what was exported.
    void exportAll(const QString& formerFolder, const std::function<void(const QString&)>& done);

private:
    /// `done` gets news of it.
    void exportOne(const Sprite& sprite, const std::function<void(const QString&)>& done);
    void askToWriteTo(const QString& folder, const std::function<void(bool)>& answered);

    const Document& m_document;
    QWidget& m_window;
    QString m_formerFolder;
    QSet<QString> m_refused;
    QSet<QString> m_warned; ///< Each warning interrupts only once.
};

} // namespace sprout
