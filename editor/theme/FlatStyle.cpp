#include "editor/theme/FlatStyle.h"

#include "editor/theme/Colours.h"
#include "editor/theme/Icons.h"

#include <QPainter>
#include <QStyleOption>

namespace sprout {
namespace {

void drawPlate(QPainter* painter, const QRect& rect, QColor fill, QColor edge)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter->restore();
}

void drawGlyph(QPainter* painter, const QStyleOption* option, const QRect& rect, Icon which)
{
    icon(which).paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, rect), Qt::AlignCenter,
                      option->state & QStyle::State_Enabled ? QIcon::Normal : QIcon::Disabled);
}

QColor edgeOf(const QStyleOption* option)
{
    return option->state & QStyle::State_HasFocus ? colours::accent : colours::line;
}

QColor buttonFill(const QStyleOption* option)
{
    if (!(option->state & QStyle::State_Enabled))
        return colours::panel;
    if (option->state & (QStyle::State_Sunken | QStyle::State_On))
        return colours::selection;
    return option->state & QStyle::State_MouseOver ? colours::hover : colours::raised;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: drawPlate(painter, option->rect, buttonFill(option), edgeOf(option)); break;
    case PE_PanelButtonTool:
        if (option->state & (State_Sunken | State_On | State_Raised))
            drawPlate(painter, option->rect, buttonFill(option), buttonFill(option));
        break;
    case PE_FrameLineEdit: drawPlate(painter, option->rect, Qt::transparent, edgeOf(option)); break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        drawPlate(painter, option->rect, option->state & State_On ? colours::selection : colours::well,
                  option->state & State_HasFocus ? colours::accent : colours::disabledText);
        if (!(option->state & State_Off))
            drawGlyph(painter, option, option->rect, option->state & State_On ? Icon::Check : Icon::Remove);
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, colours::disabledText);
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), colours::well);
        break;
    case PE_FrameMenu:
    case PE_FrameFocusRect: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ComboBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    drawPlate(painter, option->rect, buttonFill(option), edgeOf(option));
    drawGlyph(painter, option, subControlRect(control, option, SC_ComboBoxArrow, widget), Icon::ChevronDown);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ButtonIconSize:
    case PM_ListViewIconSize:
    case PM_SmallIconSize: return 16;
    case PM_MessageBoxIconSize: return 32;
    case PM_MenuPanelWidth: return 1;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return 4;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return icon(Icon::Close);
    case SP_TitleBarNormalButton: return icon(Icon::Duplicate);
    case SP_MessageBoxQuestion:
    case SP_MessageBoxInformation: return icon(Icon::Info, colours::accent);
    case SP_MessageBoxWarning: return icon(Icon::Warning, colours::warning);
    case SP_MessageBoxCritical: return icon(Icon::Error, colours::error);
    case SP_DirIcon:
    case SP_DirOpenIcon: return icon(Icon::Open);
    case SP_ArrowBack: return icon(Icon::Undo);
    case SP_ArrowForward: return icon(Icon::Redo);
    case SP_FileDialogToParent: return icon(Icon::Export);
    case SP_FileDialogNewFolder: return icon(Icon::Add);
    case SP_FileDialogListView: return icon(Icon::Grid);
    case SP_FileDialogDetailedView: return icon(Icon::Settings);
    case SP_FileIcon: return icon(Icon::New);
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace sprout
