#pragma once

#include "editor/animation/preview/Preview.h"
#include "editor/theme/Icons.h"

class QMenu;

namespace sprout {

/// The column beside the preview: what a drag draws, and what is shown.
class PreviewTools : public QWidget {
    Q_OBJECT

public:
    /// The shortcuts work while the focus is in `scope`.
    PreviewTools(Preview& preview, QWidget* scope);

private:
    QList<QAction*> makeDrawingTools(QWidget* scope);
    QAction* makeOption(QWidget* scope, Icon picture, const QString& text, Qt::Key key, bool PreviewOptions::* option);
    QMenu* makeViewMenu(QWidget* scope);

    Preview& m_preview;
};

} // namespace sprout
