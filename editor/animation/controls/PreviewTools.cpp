#include "editor/animation/controls/PreviewTools.h"

#include "editor/animation/PartStyle.h"
#include "editor/theme/Bars.h"

#include <QActionGroup>
#include <QMenu>

namespace sprout {

PreviewTools::PreviewTools(Preview& preview, QWidget* scope) : m_preview(preview)
{
    QBoxLayout* bar = makeBar(QBoxLayout::TopToBottom);
    addButtons(bar, makeDrawingTools(scope));
    bar->addStretch();
    addButtons(bar, {makeOption(scope, Icon::Onion, tr("Onion Skin"), Qt::Key_O, &PreviewOptions::onionSkin),
                     makeOption(scope, Icon::Mirror, tr("Mirror"), Qt::Key_M, &PreviewOptions::mirrored)});
    bar->addWidget(makeMenuButton(Icon::Eye, tr("Zoom, background and guides"), makeViewMenu(scope)));
    setLayout(bar);
}

QList<QAction*> PreviewTools::makeDrawingTools(QWidget* scope)
{
    auto* tools = new QActionGroup(this);
    const auto addTool = [&](const QString& text, Qt::Key key, std::optional<PartKind> kind) {
        QAction* tool = makeToggle(scope, Icon::Select, text, key, [this, kind](bool chosen) {
            if (chosen)
                m_preview.setDrawing(kind);
        });
        if (kind)
            tool->setIcon(icon(iconOf(*kind), colourOf(*kind)));
        return tools->addAction(tool);
    };
    QAction* select = addTool(tr("Select and Move"), Qt::Key_V, {});
    addTool(tr("Draw Hitbox"), Qt::Key_B, PartKind::HitBox);
    addTool(tr("Draw Hurt Box"), Qt::Key_U, PartKind::HurtBox);
    select->setChecked(true);
    connect(&m_preview, &Preview::boxDrawn, select, &QAction::trigger);
    return tools->actions();
}

QAction* PreviewTools::makeOption(QWidget* scope, Icon picture, const QString& text, Qt::Key key,
                                  bool PreviewOptions::* option)
{
    QAction* toggle = makeToggle(scope, picture, text, key, [this, option](bool on) {
        PreviewOptions options = m_preview.options();
        options.*option = on;
        m_preview.setOptions(options);
    });
    toggle->setChecked(m_preview.options().*option);
    toggle->setIconVisibleInMenu(false);
    return toggle;
}

QMenu* PreviewTools::makeViewMenu(QWidget* scope)
{
    QMenu* menu = m_preview.makeZoomMenu();
    menu->addAction(makeOption(scope, Icon::Eye, tr("Boxes and Pivot"), Qt::Key_X, &PreviewOptions::boxes));
    menu->addAction(makeOption(scope, Icon::Ground, tr("Ground Line"), Qt::Key_N, &PreviewOptions::groundLine));
    m_preview.addBackdropChoices(*menu);
    return menu;
}

} // namespace sprout
