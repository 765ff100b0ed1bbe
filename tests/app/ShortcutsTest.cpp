#include "editor/animation/timeline/Timeline.h"
#include "editor/form/NumberBox.h"
#include "tests/support/Gestures.h"
#include "tests/support/Suite.h"
#include "tests/support/WindowRig.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QSettings>

namespace sprout {

/// Whether a key goes to what has the focus, or to a shortcut.
class ShortcutsTest : public QObject {
    Q_OBJECT

    /// Notes each shortcut that fires, and keeps it from doing anything.
    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        if (event->type() == QEvent::Shortcut)
            m_fired << receiver->property("iconText").toString();
        return event->type() == QEvent::Shortcut;
    }
    void type(int key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_rig->window.windowHandle(), Qt::Key(key), modifiers);
    }
    /// Every key of every shortcut that has no modifier, but for the function keys.
    QList<int> plainKeys() const
    {
        QList<int> keys;
        for (const QAction* action : m_rig->window.findChildren<QAction*>()) {
            for (const QKeySequence& shortcut : action->shortcuts()) {
                if (shortcut[0].keyboardModifiers() == Qt::NoModifier && shortcut[0].key() < Qt::Key_F1)
                    keys << shortcut[0].key();
            }
        }
        return keys;
    }

    std::unique_ptr<WindowRig> m_rig;
    QStringList m_fired;

private slots:
    void initTestCase()
    {
        QSettings().clear();
        m_rig = std::make_unique<WindowRig>();
        m_rig->edit();
        qApp->installEventFilter(this);
    }
    void init()
    {
        m_fired.clear();
        m_rig->window.activateWindow();
        QTRY_COMPARE(QApplication::focusWindow(), m_rig->window.windowHandle());
        m_rig->window.workbench().selection.selectClip({"pea", "attack"});
        m_rig->window.findChild<Timeline*>()->setFocus();
    }
    void cleanupTestCase()
    {
        m_rig->window.document().undoStack().setClean();
        m_rig.reset();
    }

    void typingInTheOpenClipListFindsAClip()
    {
        type(Qt::Key_T);
        QCOMPARE(std::exchange(m_fired, {}), QStringList{"Fit to Total…"});
        auto* clips = m_rig->window.findChild<QComboBox*>("clips");
        clips->showPopup();
        for (const char letter : std::string_view("RUN"))
            type(letter);
        QWidget* popup = QApplication::activePopupWidget();
        QVERIFY(popup->findChild<QAbstractItemView*>()->currentIndex().data().toString().startsWith(
            "run", Qt::CaseInsensitive));
        type(Qt::Key_D, Qt::ControlModifier);
        popup->close();
        QCOMPARE(m_fired, QStringList());
    }

    void anOpenMenuKeepsItsKeys()
    {
        QMenu menu(m_rig->window.findChild<Timeline*>());
        menu.addAction("Nothing")->setEnabled(false);
        for (const int key : plainKeys()) {
            menu.popup({});
            type(key);
        }
        QCOMPARE(m_fired, QStringList());
    }

    void noFieldLetsAPlainKeyThrough()
    {
        QVERIFY(plainKeys().size() > 15);
        int fields = 0;
        for (QWidget* field : m_rig->window.findChildren<QWidget*>()) {
            if (!field->isVisible() || !(qobject_cast<QLineEdit*>(field) || qobject_cast<QComboBox*>(field)))
                continue;
            ++fields;
            for (const int key : plainKeys()) {
                QKeyEvent offer(QEvent::ShortcutOverride, key, {});
                offer.ignore();
                QApplication::sendEvent(field, &offer);
                QVERIFY2(offer.isAccepted() || !field->isEnabled(), qPrintable(QKeySequence(key).toString()));
            }
        }
        QVERIFY(fields > 5);
    }

    void chordsAndFunctionKeysWorkFromANumberField()
    {
        const QList<NumberBox*> boxes = m_rig->window.findChildren<NumberBox*>();
        (*std::ranges::find_if(boxes, [](NumberBox* box) { return box->isVisible() && box->isEnabled(); }))->setFocus();
        for (const int key : {Qt::Key_E, Qt::Key_K, Qt::Key_A, Qt::Key_C})
            type(key, Qt::ControlModifier);
        type(Qt::Key_F5);
        QCOMPARE(m_fired, (QStringList{"Export…", "Fire", "Pause or Play"}));
    }
};

SPROUT_SUITE(ShortcutsTest, "app")

} // namespace sprout

#include "ShortcutsTest.moc"
