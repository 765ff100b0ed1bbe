#include "tests/support/WindowRig.h"

#include "tests/support/BuiltIn.h"
#include "tests/support/Gestures.h"

#include <QTest>

namespace sprout {

QPoint fromStage(const GameView& view, QPoint point)
{
    const QRectF area = view.target();
    return ((area.topLeft() + QPointF(point) * (area.width() / stageBox.width)) / view.devicePixelRatioF()).toPoint();
}

constexpr int menuTicks = 12;

WindowRig::WindowRig()
{
    window.view().stopClock();
    window.resize(1366, 768);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active");
    window.start(builtInContent());
    tick(menuTicks);
}

void WindowRig::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    pressKey(key, modifiers);
    tick(menuTicks);
}

void WindowRig::click(QPoint onStage)
{
    QTest::mouseClick(&window.view(), Qt::LeftButton, {}, fromStage(window.view(), onStage));
    tick(menuTicks);
}

bool WindowRig::showsText(const QString& text, const TextStyle& style)
{
    DrawLayer wanted;
    drawText(wanted, text, stageRect.center(), style);
    return std::ranges::count(window.game().draw().hud.items(), wanted.items().at(0).image, &DrawLayer::Item::image) >
           0;
}

void WindowRig::edit()
{
    window.setEditorShown(true);
    window.game().startTraining();
    window.showNormal();
    window.resize(1366, 768);
    QCoreApplication::processEvents();
    tick(menuTicks);
}

} // namespace sprout
