#pragma once

#include "editor/Document.h"

#include <QThreadPool>

namespace sprout {

/// After each save, exports in the background the sprites that ask for it. Destroying it waits for them, so a save
/// just before quitting is exported too.
class SaveExporter : public QObject {
    Q_OBJECT

public:
    explicit SaveExporter(const Document& document);

signals:
    void exported(const QStringList& spriteNames);
    void failed(const QString& spriteName, const sprout::Problem& problem);

private:
    void exportAll(const Content& content, const QString& projectFolder);

    QThreadPool m_pool;
};

} // namespace sprout
