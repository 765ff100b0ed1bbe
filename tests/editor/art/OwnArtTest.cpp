#include "editor/exporting/ExportDialog.h"
#include "editor/form/CatalogBar.h"
#include "editor/importing/FighterDialog.h"
#include "editor/importing/SliceDialog.h"
#include "editor/importing/SliceView.h"
#include "editor/sound/SoundDock.h"
#include "gamecore/base/Files.h"
#include "gamecore/formats/Import.h"
#include "tests/support/Driving.h"
#include "tests/support/EditorRig.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/Suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QSlider>
#include <QTemporaryDir>

namespace sprout {

/// Art on its way into and out of the real editor.
class OwnArtTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }
    const Content& content() const { return m_rig->document.content(); }
    const Sprite& hero() const { return *content().sprites.find("hero"); }
    void importHero(const QString& tags)
    {
        const NextDialog<FighterDialog> notNow([](QDialog& dialog) { clickButton(dialog, "Not Now"); });
        dropFiles(m_rig->window, {writePaintedSheet(path("hero"), tags)});
    }
    /// Two rows of 16 px cells, "abc" over "de", on `background`.
    QString writeTwoRows(QRgb background) const
    {
        QImage sheet(48, 32, QImage::Format_ARGB32);
        sheet.fill(background);
        QPainter(&sheet).drawImage(0, 0, paintSheet("abc"));
        QPainter(&sheet).drawImage(0, 16, paintSheet("de"));
        sheet.save(path("hero.png"));
        return path("hero.png");
    }
    static QString summaryOf(const QDialog& dialog) { return dialog.findChild<QLabel*>("summary")->text(); }
    static void choose(const QWidget& within, const char* name, const QString& text)
    {
        auto* box = qobject_cast<QComboBox*>(within.findChild<QWidget*>(name));
        QTest::keyClicks(box ? box : within.findChild<QWidget*>(name)->focusProxy(), text);
    }
    void trigger(const QString& text) const
    {
        const QList<QAction*> actions = m_rig->window.actions();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
        settle();
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<EditorRig> m_rig;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_rig = std::make_unique<EditorRig>();
    }
    void cleanup() { m_rig.reset(); }

    void withNothingSelectedEveryDockAndTheExportStartOnAFighter()
    {
        Content withTilesFirst;
        withTilesFirst.sprites.put({.id = "cave", .name = "Cave"});
        for (const Sprite& sprite : content().sprites.all())
            withTilesFirst.sprites.put(sprite);
        withTilesFirst.fighters = content().fighters;
        m_rig->document.open(std::make_shared<const Content>(withTilesFirst), {});
        QCOMPARE(content().sprites.all().front().id, Id("cave"));

        const ExportDialog exporting({m_rig->document, m_rig->selection, *m_rig}, &m_rig->window);
        QCOMPARE(exporting.findChild<QComboBox*>("sprite")->currentText(), "Pip");
        QCOMPARE(m_rig->showDock("Sprite").findChild<CatalogBar*>()->current(), Id("pip"));
        for (const char* dock : {"Atlas", "Animation"})
            QCOMPARE(m_rig->showDock(dock).findChild<QComboBox*>("sprites")->currentText(), "Pip");
    }

    void aDroppedCharacterIsPlayedInOneClick()
    {
        const NextDialog<FighterDialog> play([](QDialog& dialog) { clickButton(dialog, "Play It"); });
        const QString file = writePaintedSheet(path("hero"), "idle:ab walk:cd slash:ef");
        dropFiles(m_rig->window, {file});
        QCOMPARE(m_rig->playedAs, Id("hero"));
        QCOMPARE(content().fighters.find("hero")->clipOf(State::Run), Id("walk"));
        QVERIFY(m_rig->selection.items().clip == ClipRef("hero", "slash"));

        const ContentPtr before = m_rig->document.snapshot();
        dropFiles(m_rig->window, {file});
        QVERIFY(content() == *before);
        m_rig->document.undoStack().setIndex(0);
        QVERIFY(content() == m_rig->document.builtIn());
    }

    void guessesAreCorrectedBeforePlaying()
    {
        const NextDialog<FighterDialog> play([](QDialog& dialog) {
            typeInto(dialog, "name", "<b>Sir & Co");
            typeInto(dialog, "scale", "4");
            choose(dialog, "attack", "twirl");
            clickButton(dialog, "Play It");
        });
        const Replies replies{writePaintedSheet(path("hero"), "idle:ab twirl:c")};
        trigger("&Import…");
        QCOMPARE(content().fighters.find(m_rig->playedAs)->name, "<b>Sir & Co");
        QCOMPARE(hero().scale, 4.0);
        const Id attack = content().fighters.find(m_rig->playedAs)->findMove("attack")->clip;
        QCOMPARE(lettersOf(hero(), attack), "aca");
        QCOMPARE(hero().findClip(attack)->steps[1].hitBoxes.size(), 1U);
    }

    void aPlainSheetIsSlicedAndItsRowsNamed()
    {
        const NextDialog<SliceDialog> slice([](QDialog& dialog) {
            QTRY_COMPARE(summaryOf(dialog), "Frames: 5");
            auto* names = dialog.findChild<QListWidget*>();
            QTest::mouseClick(names->viewport(), Qt::LeftButton, {}, names->visualItemRect(names->item(1)).center());
            auto* typing = names->findChild<QLineEdit*>();
            QTest::keyClicks(typing, "run");
            QTest::keyClick(typing, Qt::Key_Return);
            QTRY_COMPARE(names->item(1)->text(), "run");
            clickButton(dialog, "Import");
        });
        const NextDialog<FighterDialog> play([](QDialog& dialog) { clickButton(dialog, "Play It"); });
        dropFiles(m_rig->window, {writeTwoRows(0xffff00ff)});
        QVERIFY(hero().source.colourKey == ColourKey{{0xffff00ff}});
        QCOMPARE(lettersOf(hero(), "row-1"), "abc");
        QCOMPARE(lettersOf(hero(), content().fighters.find("hero")->clipOf(State::Run)), "de");

        const NextDialog<SliceDialog> again([](QDialog& dialog) {
            typeInto(dialog, "height", "15");
            QTRY_VERIFY(summaryOf(dialog).contains("bottom: 2 px"));
            clickButton(dialog, "Slice");
        });
        clickButton(m_rig->showDock("Sprite"), "Re-slice");
        QCOMPARE(hero().atlas->frames[0].size, QSize(16, 15));
        QCOMPARE(lettersOf(hero(), "run"), "de");
    }

    void theKeyColourIsPickedByClicking()
    {
        const NextDialog<SliceDialog> slice([](QDialog& dialog) {
            QTRY_COMPARE(summaryOf(dialog), "Frames: 5");
            clickButton(dialog, "Pick");
            auto* view = dialog.findChild<SliceView*>();
            QTest::mouseClick(view, Qt::LeftButton, {}, view->toView(QPointF(24, 8)).toPoint());
            QTRY_COMPARE(summaryOf(dialog), "Frames: 4");
            clickButton(dialog, "Import");
        });
        const NextDialog<FighterDialog> notNow([](QDialog&) {});
        dropFiles(m_rig->window, {writeTwoRows(0)});
        QCOMPARE(lettersOf(hero(), "row-1"), "ac");
    }

    void aBadFileIsNamedAndChangesNothing()
    {
        writeFile(path("hero.json"), "{\"frames\": [\n").orThrow();
        writeFile(path("noise.wav"), "RIFF").orThrow();
        const Replies replies{"OK", "OK"};
        dropFiles(m_rig->window, {path("hero.json"), path("noise.wav")});
        QVERIFY(replies.seen.value(0).contains(path("noise.wav")));
        QVERIFY(replies.seen.value(1).contains("hero.json: line 2: not valid JSON"));
        QVERIFY(!m_rig->document.isModified());
    }

    void aWavBecomesASoundAndAProjectOpens()
    {
        const QString fixture = QT_TESTCASE_SOURCEDIR "/fixtures/project-v1";
        // Even a text field passes a file on.
        dropFiles(*m_rig->showDock("Atlas").findChild<QLineEdit*>(), {fixture + "/tick.wav"});
        QTRY_VERIFY(m_rig->window.findChild<SoundDock*>()->widget()->isVisible());
        typeInto(m_rig->showDock("Sound"), "volume", "0.5");
        QCOMPARE(content().sounds.find("tick")->volume, 0.5);
        const Replies replies{"Discard"};
        dropFiles(m_rig->window, {fixture});
        QCOMPARE(m_rig->document.folder(), fixture);
    }

    void replacingArtKeepsTheTuningAndListsWhatIsLost()
    {
        m_rig->selection.selectClip({"pip", "idle"});
        const Replies replies{writePaintedSheet(path("new"), "idle:xy attack:ce")};
        clickButton(m_rig->showDock("Sprite"), "Replace");
        QCOMPARE(lettersOf(*content().sprites.find("pip"), "idle"), "xy");
        QCOMPARE(lettersOf(*content().sprites.find("pip"), "attack"), "c?e");

        auto* list = m_rig->showDock("Problems").findChild<QListWidget*>();
        const auto lost = [&] { return list->findItems("no longer has", Qt::MatchContains); };
        QTRY_COMPARE(lost().size(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(lost()[0]).center());
        QVERIFY(m_rig->selection.items().clip == ClipRef("pip", "attack"));
        QVERIFY(m_rig->selection.items().steps == std::vector{1});
        m_rig->document.undoStack().undo();
        QTRY_VERIFY(lost().isEmpty());
    }

    void theSpriteDockMakesShotsAndPalettesAndDeletes()
    {
        importHero("spark:ab");
        QDockWidget& dock = m_rig->showDock("Sprite");
        clickButton(dock, "Make a Shot");
        QVERIFY(content().shots.find(m_rig->selection.items().shot)->clip == ClipRef("hero", "spark"));
        QTest::keyClick(dock.findChild<QSlider*>("hue"), Qt::Key_PageUp);
        QCOMPARE(hero().secondPalette.swaps.size(), 2U);
        clickButton(dock, "Delete Sprite");
        QVERIFY(!content().sprites.find("hero"));
    }

    void anExportIsPreviewedWrittenAndRepeatedOnSave()
    {
        importHero("idle:ab");
        const NextDialog<ExportDialog> exporting([this](QDialog& dialog) {
            QTRY_VERIFY(summaryOf(dialog).contains("One sheet"));
            const QString tight = summaryOf(dialog);
            typeInto(dialog, "gap", "20");
            QTRY_VERIFY(summaryOf(dialog) != tight);
            choose(dialog, "format", "Sparrow");
            typeInto(dialog, "folder", path("engine"));
            QTest::keyClick(dialog.findChild<QCheckBox*>("onSave"), Qt::Key_Space);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        trigger("&Export…");
        const auto exported = [this] {
            const Result<Import> import = importSprite({{path("engine/hero.xml")}});
            return import ? lettersOf(import->sprite, "idle") : QString();
        };
        QCOMPARE(exported(), "ab");

        QVERIFY(m_rig->files.saveAs(path("game")) && m_rig->files.open(path("game")));
        m_rig->document.edit("Reverse", [](Content& edited) {
            edited.editClip({"hero", "idle"}, [](Clip& clip) { std::ranges::reverse(clip.steps); });
        });
        QVERIFY(m_rig->files.save());
        m_rig.reset();
        QCOMPARE(exported(), "ba");
    }

    void anExportElsewhereLeavesTheOneOnSaveAlone()
    {
        importHero("idle:ab");
        const ExportPlan kept{"godot", path("engine")};
        m_rig->document.edit("Plan", [&](Content& edited) {
            edited.sprites.edit("hero", [&](Sprite& hero) { hero.exportOnSave = kept; });
        });
        const NextDialog<ExportDialog> exporting([this](QDialog& dialog) {
            QVERIFY(dialog.findChild<QCheckBox*>("onSave")->isChecked());
            choose(dialog, "format", "Sparrow");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        trigger("&Export…");
        QVERIFY(QFile::exists(path("engine/hero.xml")));
        QVERIFY(m_rig->document.content().sprites.find("hero")->exportOnSave == kept);
    }

    void anExportOverItsOwnArtIsRefused()
    {
        importHero("idle:ab");
        const QByteArray art = *readFile(path("hero.png"));
        const Replies replies{"OK"};
        const NextDialog<ExportDialog> exporting([this](QDialog& dialog) {
            choose(dialog, "format", "Aseprite");
            typeInto(dialog, "folder", m_folder->path());
            QTest::keyClick(&dialog, Qt::Key_Return);
            settle(&dialog);
            QVERIFY(dialog.isVisible());
        });
        trigger("&Export…");
        QVERIFY(replies.seen.value(0).startsWith("hero cannot be exported"));
        QCOMPARE(*readFile(path("hero.png")), art);
    }
};

SPROUT_SUITE(OwnArtTest, "editor formats")

} // namespace sprout

#include "OwnArtTest.moc"
