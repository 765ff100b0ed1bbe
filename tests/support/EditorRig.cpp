#include "tests/support/EditorRig.h"

#include "tests/support/Driving.h"
#include "tests/support/PaintedArt.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

namespace sprout {

ContentPtr smallContent()
{
    Content content;
    for (const auto& [id, name] : {std::pair<Id, QString>{"pip", "Pip"}, {"sol", "Sol"}}) {
        Sprite sprite = paintedSprite("idle:ab attack:cde");
        sprite.id = id;
        sprite.name = name;
        content.sprites.put(sprite);
        Fighter fighter{.id = id, .name = name, .sprite = id};
        fighter.clipOf(State::Idle) = "idle";
        content.fighters.put(fighter);
    }
    content.editClip({"pip", "attack"}, [](Clip& clip) {
        clip.steps[1].hitBoxes = {{.box = {8, 4, 8, 8}, .shake = "heavy"}};
        clip.steps[1].events = {{.kind = EventKind::Spawn, .shot = "seed"}};
    });
    content.shots.put({.id = "seed", .name = "Seed", .clip = {"sol", "idle"}});
    content.shakes.put({.id = "hit", .name = "Hit", .frequency = 1.0 / 3 + 20, .duration = 50ms});
    content.shakes.put({.id = "heavy", .name = "Heavy", .x = 14});
    return std::make_shared<const Content>(content);
}

bool WaitingFiles::run(const std::function<void(const Then&)>& command)
{
    const auto isDone = std::make_shared<bool>();
    command([isDone] { *isDone = true; });
    settle();
    return *isDone;
}

EditorRig::EditorRig(ContentPtr builtIn) : document(std::move(builtIn))
{
    view->setFocusPolicy(Qt::StrongFocus);
    window.setCentralWidget(view);
    editor.setShown(true);
    window.showNormal();
    window.resize(1366, 768);
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active");
}

QDockWidget& EditorRig::showDock(const QString& title)
{
    const QList<QDockWidget*> docks = window.findChildren<QDockWidget*>();
    const auto dock =
        std::ranges::find_if(docks, [&](const QWidget* each) { return each->windowTitle().startsWith(title); });
    if (dock == docks.end())
        qFatal("There is no %s dock", qPrintable(title));
    (*dock)->show();
    (*dock)->raise();
    QTest::qWait(1);
    return **dock;
}

void EditorRig::setStrength(double strength)
{
    document.edit("Strength",
                  [&](Content& content) { content.shakes.edit("hit", [&](Shake& hit) { hit.strength = strength; }); });
}

Replies::Replies(std::initializer_list<QString> replies) : m_replies(replies)
{
    m_timer.callOnTimeout([this] { answer(); });
    m_timer.start(5);
}

void Replies::answer()
{
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    auto* chooser = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!box && !chooser)
        return;
    seen.append(box ? box->text() : chooser->windowTitle());
    if (m_replies.isEmpty()) {
        QApplication::activeModalWidget()->close();
        return;
    }
    const QString reply = m_replies.takeFirst();
    if (chooser) {
        auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
        name->setText(reply);
        QTest::keyClick(name, Qt::Key_Return);
        return;
    }
    for (QAbstractButton* button : box->buttons()) {
        if (button->text().remove(u'&').startsWith(reply)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    qFatal("No %s button under: %s", qPrintable(reply), qPrintable(box->text()));
}

} // namespace sprout
