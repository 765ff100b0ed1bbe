#include "editor/importing/FighterDialog.h"
#include "editor/importing/PictureList.h"
#include "editor/importing/SliceDialog.h"
#include "editor/importing/SliceView.h"
#include "gamecore/formats/image/Pixels.h"
#include "tests/support/Driving.h"
#include "tests/support/EditorRig.h"
#include "tests/support/Packs.h"
#include "tests/support/SampleFiles.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>

namespace sprout {

/// Packs on their way into the real editor.
class PackImportTest : public QObject {
    Q_OBJECT

    static QByteArray strip(int count) { return pngOf(sheetOfFigures(count, {48, 48}, {14, 12, 20, 32})); }
    static void awaitSummary(const QDialog& dialog, const QString& text)
    {
        QTRY_COMPARE(dialog.findChild<QLabel*>("summary")->text(), text);
    }
    static void import(QDialog& dialog) { clickButton(dialog, "Import"); }
    static void play(QDialog& dialog) { clickButton(dialog, "Play It"); }
    const Content& content() const { return m_rig->document.content(); }
    int stepsOf(Id sprite, Id clip) const { return int(content().findClip({sprite, clip})->steps.size()); }

    std::unique_ptr<ArtFolder> m_art;
    std::unique_ptr<EditorRig> m_rig;

private slots:
    void init()
    {
        m_art = std::make_unique<ArtFolder>();
        m_rig = std::make_unique<EditorRig>();
    }
    void cleanup() { m_rig.reset(); }

    void sheetsBesideACoinComeOneAtATime()
    {
        for (const char* name : {"coin", "knight", "slime"})
            m_art->write(QString("pack/%1.png").arg(name), strip(4));
        const NextDialog<SliceDialog> slice(import);
        const NextDialog<FighterDialog> fight(play);
        dropFiles(m_rig->window, {m_art->path("pack")});
        QCOMPARE(m_rig->playedAs, Id("knight"));
    }

    void droppingAPackAgainOffersWhatIsLeftOfIt()
    {
        m_art->write("hero/Idle.png", strip(4));
        m_art->write("hero/Run.png", strip(6));
        m_art->write("hero/coin.png", strip(3));
        const std::size_t before = content().sprites.size();
        for (const std::size_t added : {1U, 2U}) {
            const NextDialog<SliceDialog> slice(import);
            const NextDialog<FighterDialog> fight([](QDialog&) {});
            dropFiles(m_rig->window, {m_art->path("hero")});
            QCOMPARE(content().sprites.size(), before + added);
        }
    }

    void aFolderOfStripsIsPlayedAndCanBeCutAgain()
    {
        m_art->write("hero/Idle.png", strip(4));
        m_art->write("hero/Run.png", strip(6));
        {
            const NextDialog<SliceDialog> slice(import);
            const NextDialog<FighterDialog> fight(play);
            dropFiles(m_rig->window, {m_art->path("hero")});
        }
        QCOMPARE(m_rig->playedAs, Id("hero"));
        QCOMPARE(stepsOf("hero", "run"), 6);

        QCOMPARE(content().fighters.find("hero")->bodyHeight, 96.0);
        typeInto(m_rig->showDock("Sprite"), "scale", "2");
        QCOMPARE(content().fighters.find("hero")->bodyHeight, 64.0);

        const NextDialog<SliceDialog> again([](QDialog& dialog) {
            auto* pictures = dialog.findChild<PictureList*>();
            pictures->setCurrentItem(pictures->topLevelItem(2));
            typeInto(dialog, "columns", "3");
            awaitSummary(dialog, "Frames: 7");
            clickButton(dialog, "Slice");
        });
        clickButton(m_rig->showDock("Sprite"), "Re-slice");
        QCOMPARE(content().sprites.find("hero")->source.slicingOf.value("Run").cell, QSize(96, 48));
        QCOMPARE(stepsOf("hero", "run"), 3);
        QVERIFY(std::ranges::none_of(content().sprites.find("hero")->atlas->frames, &Frame::missing));
    }

    void aZipOffersItsCharactersOneByOne()
    {
        const QString zip = m_art->write("pack.zip", zipOf({{"Imp/Idle.png", strip(2)},
                                                            {"Imp/Run.png", strip(3)},
                                                            {"Orc/Idle.png", strip(4)},
                                                            {"Orc/Run.png", strip(5)}}));
        const NextDialog<SliceDialog> slice([](QDialog& dialog) {
            awaitSummary(dialog, "Frames: 5");
            QTest::keyClick(dialog.findChild<QComboBox*>("character"), Qt::Key_Down);
            awaitSummary(dialog, "Frames: 9");
            import(dialog);
        });
        const NextDialog<FighterDialog> fight(play);
        dropFiles(m_rig->window, {zip});
        QCOMPARE(m_rig->playedAs, Id("orc"));

        const NextDialog<SliceDialog> next(import);
        const NextDialog<FighterDialog> fightAgain(play);
        dropFiles(m_rig->window, {zip});
        QCOMPARE(stepsOf("imp", "run"), 3);
    }

    void aDamagedPictureIsNamedAndTheRestImported()
    {
        m_art->write("coins/spin_1.png", strip(1));
        m_art->write("coins/spin_2.png", strip(1));
        m_art->write("coins/spin_3.png", strip(1).first(60));
        QString notice;
        const NextDialog<SliceDialog> slice([&](QDialog& dialog) {
            notice = dialog.findChild<QLabel*>("leftOut")->text();
            import(dialog);
        });
        dropFiles(m_rig->window, {m_art->path("coins")});
        QVERIFY2(notice.startsWith("Left out spin_3.png: is truncated"), qPrintable(notice));
        QCOMPARE(stepsOf("coins", "spin"), 2);
    }

    void namesAreWholeAndLieOnNoSheet()
    {
        SliceView view;
        view.resize(600, 500);
        const auto verifyLabels = [&](const QStringList& names) {
            QStringList shown;
            for (const SliceView::Label& label : view.labels()) {
                shown.append(label.text);
                QVERIFY(view.rect().contains(label.plate));
                for (const SliceView::Sheet& sheet : view.sheets())
                    QVERIFY(!view.toView(QRectF(sheet.place)).adjusted(1, 1, -1, -1).intersects(label.plate));
            }
            QCOMPARE(shown, names);
        };
        const QStringList names{"Fall (32x32)", "Double Jump (32x32)", "Run (32x32)"};
        view.setSheets(
            {{names[0], clearImage({32, 32})}, {names[1], clearImage({32, 32})}, {names[2], clearImage({1600, 32})}});
        verifyLabels(names);

        const QImage sheet = clearImage({1200, 1200});
        view.setSheets(
            {{"hero", sheet, slice(sheet, {.mode = SliceMode::Grid, .cell = {600, 600}, .keepEmpty = true})}});
        view.setClips({{"standing still", {0, 1}}, {"run", {2, 3}}}, Qt::Horizontal, -1);
        verifyLabels({"standing still", "run"});
        view.setClips({{"standing still", {0, 2}}, {"run", {1, 3}}}, Qt::Vertical, -1);
        verifyLabels({"standing still", "run"});
    }

    void aLoneStripOfCoinsIsNamedAndLeftInPeace()
    {
        const NextDialog<SliceDialog> slice(import);
        const NextDialog<FighterDialog> fight(play);
        dropFiles(m_rig->window, {m_art->write("coin (48x48).png", strip(4))});
        QCOMPARE(stepsOf(m_rig->selection.items().clip.sprite, "coin"), 4);
        QVERIFY(!fight.hasCome());
    }
};

SPROUT_SUITE(PackImportTest, "editor formats")

} // namespace sprout

#include "PackImportTest.moc"
