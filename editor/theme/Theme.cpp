#include "editor/theme/Theme.h"

#include "editor/theme/Colours.h"
#include "editor/theme/FlatStyle.h"

#include <QApplication>
#include <QToolTip>

namespace sprout {
namespace {

QPalette darkPalette()
{
    using enum QPalette::ColorRole;
    QPalette palette(colours::raised, colours::panel);
    const std::pair<QPalette::ColorRole, QColor> roles[]{
        {Base, colours::well},           {AlternateBase, colours::panel},
        {Highlight, colours::selection}, {PlaceholderText, colours::dimText},
        {Link, colours::accent},         {ToolTipBase, colours::gutter},
        {Light, colours::line},          {Mid, colours::line},
        {Dark, colours::gutter},
    };
    for (const auto& [role, colour] : roles)
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role : {WindowText, Text, ButtonText, HighlightedText, ToolTipText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, colours::disabledText);
    }
    return palette;
}

QString chromeStyleSheet()
{
    QString sheet = QStringLiteral(R"(
        QMainWindow::separator, QSplitter::handle { background: @gutter; width: 4px; height: 4px; }
        QMainWindow::separator:hover { background: @selection; }
        QMenuBar, QStatusBar { background: @gutter; }
        QMenuBar::item { padding: 4px 9px; background: transparent; }
        QMenuBar::item:selected { background: @raised; }
        QStatusBar::item { border: none; }
        QToolTip { color: @text; background: @gutter; border: 1px solid @line; padding: 3px; }
        QDockWidget::title { background: @well; padding: 3px 8px; }
        QMessageBox QLabel { padding: 4px 4px 10px; }
        QTabWidget::pane { border: none; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { color: @dimText; padding: 5px 8px 3px; border-bottom: 2px solid transparent; }
        QTabBar::tab:hover { color: @text; }
        QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
        QHeaderView::section { color: @dimText; background: @panel; border: none; padding: 3px 6px; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: @hover; border-radius: 3px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::handle:horizontal { min-width: 24px; }
        QScrollBar::handle:hover { background: @dimText; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QSlider:horizontal { height: 18px; }
        QSlider::groove:horizontal { height: 4px; background: @gutter; border-radius: 2px; }
        QSlider::sub-page:horizontal { background: @selection; border-radius: 2px; }
        QSlider::handle:horizontal { width: 10px; margin: -3px 0; background: @dimText; border-radius: 5px; }
        QSlider::handle:horizontal:hover, QSlider::handle:horizontal:pressed { background: @accent; }
        QSlider::handle:horizontal:disabled { background: @line; }
    )");
    const std::pair<const char*, QColor> names[]{
        {"@gutter", colours::gutter},       {"@well", colours::well},       {"@panel", colours::panel},
        {"@raised", colours::raised},       {"@hover", colours::hover},     {"@line", colours::line},
        {"@text", colours::text},           {"@dimText", colours::dimText}, {"@accent", colours::accent},
        {"@selection", colours::selection},
    };
    for (const auto& [name, colour] : names)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

void beginTheme()
{
    if (QApplication::palette().color(QPalette::Window) == colours::panel)
        return;
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(darkPalette());
    QToolTip::setPalette(darkPalette());
    QFont font = QApplication::font();
    font.setPointSizeF(std::min(font.pointSizeF(), 8.5));
#ifndef Q_OS_MACOS // Its points are smaller, and its own size is compact already.
    QApplication::setFont(font);
#endif
}

void applyTheme()
{
    beginTheme();
    if (qApp->styleSheet().isEmpty())
        qApp->setStyleSheet(chromeStyleSheet());
}

} // namespace sprout
