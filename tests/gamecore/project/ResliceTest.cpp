#include "gamecore/project/Additions.h"
#include "gamecore/project/guess/FighterGuess.h"
#include "gamecore/project/guess/Refit.h"
#include "gamecore/repaint/CarryOver.h"
#include "gamecore/repaint/ReplayEdits.h"
#include "tests/support/Packs.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <map>

namespace sprout {

class ResliceTest : public QObject {
    Q_OBJECT

    static constexpr QSize cell{32, 32};

    Source sourceOf(const QString& name, QSize cut) const
    {
        return {{m_folder.filePath(name)}, {cut.isEmpty() ? SliceMode::Whole : SliceMode::Grid, cut}};
    }

    /// A lone sheet gets a clip of each row, as the slicing view offers.
    static Content played(const Source& source)
    {
        Sprite sprite = importSprite(source)->sprite;
        sprite.id = "hero";
        if (source.paths[0].endsWith(".png")) {
            std::map<int, std::vector<int>> rows;
            for (int frame = 0; frame < std::ssize(sprite.atlas->frames); ++frame)
                rows[sprite.atlas->frames[frame].region->rect.y()].push_back(frame);
            sprite.clips.clear();
            for (const auto& [top, frames] : rows)
                addClipOfFrames(sprite, QString("row %1").arg(sprite.clips.size() + 1), frames);
        }
        Content content;
        addFighter(content, sprite, guessCasting(sprite));
        return content;
    }
    static const Sprite& cutAgain(Content& content, const Source& source)
    {
        resliceSprite(content, "hero", source, importSprite(source)->sprite.atlas, {});
        return *content.sprites.find("hero");
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        const QRect body(10, 8, 12, 22);
        QVERIFY(QDir(m_folder.path()).mkdir("hero"));
        QVERIFY(sheetOfFigures(12, cell, body, 6).save(m_folder.filePath("hero.png")));
        for (const auto& [name, count] : {std::pair{"Idle", 4}, {"Run", 6}, {"Attack", 8}})
            QVERIFY(sheetOfFigures(count, cell, body).save(m_folder.filePath(QString("hero/%1.png").arg(name))));
    }

    void aFighterThatWasCutWronglyBecomesTheOneThatWasCutRightly_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QSize>("wrong");
        for (const QSize wrong : {QSize(64, 32), QSize(16, 32), QSize(48, 32), QSize(32, 30)}) {
            for (const char* name : {"hero", "hero.png"})
                QTest::addRow("%s %dx%d", name, wrong.width(), wrong.height()) << name << wrong;
        }
        QTest::newRow("whole strips") << "hero" << QSize();
        QTest::newRow("quarters") << "hero" << QSize(16, 16);
    }
    void aFighterThatWasCutWronglyBecomesTheOneThatWasCutRightly()
    {
        QFETCH(QString, name);
        QFETCH(QSize, wrong);
        Content content = played(sourceOf(name, wrong));
        const Sprite& sprite = cutAgain(content, sourceOf(name, cell));
        const Content right = played(sourceOf(name, cell));
        QVERIFY(playsAlike(sprite, *right.sprites.find("hero")));
        QCOMPARE(sprite.scale, right.sprites.find("hero")->scale);
        QVERIFY(*content.fighters.find("hero") == *right.fighters.find("hero"));
        QVERIFY(lostFrames(sprite).empty() && sprite.atlas->problems.empty());
    }

    void whatWasSetByHandStays()
    {
        const auto strikeOf = [](auto& clip) -> auto& {
            return *std::ranges::find_if(clip.steps, [](const Step& step) { return !step.hitBoxes.empty(); });
        };
        Content content = played(sourceOf("hero", {64, 32}));
        content.fighters.edit("hero", [](Fighter& fighter) { fighter.bodyHeight = 77; });
        content.sprites.edit("hero", [&](Sprite& sprite) {
            sprite.scale = 7;
            strikeOf(*sprite.findClip("attack")).hitBoxes[0].damage = 33;
            sprite.findClip("special")->steps[2].armour = 9;
            Step& step = sprite.findClip("run")->steps[1];
            step.duration = 250ms;
            step.hurtBoxes = {{44, 10, 8, 8}};
            step.events = {{.sound = "step"}};
        });
        const Sprite& sprite = cutAgain(content, sourceOf("hero", cell));
        const Content right = played(sourceOf("hero", cell));

        QCOMPARE(sprite.scale, 7.0);
        QCOMPARE(content.fighters.find("hero")->bodyHeight, 77.0);
        Clip attack = *right.findClip({"hero", "attack"});
        strikeOf(attack).hitBoxes[0].damage = 33;
        QVERIFY(*sprite.findClip("attack") == attack);
        QCOMPARE(sprite.findClip("special")->steps[2].armour, 9);
        Clip run = *right.findClip({"hero", "run"});
        run.steps[2].duration = run.steps[3].duration = 250ms;
        run.steps[2].events = {{.sound = "step"}};
        run.steps[3].hurtBoxes = {{12, 10, 8, 8}};
        QVERIFY(*sprite.findClip("run") == run);
    }

    void aPictureThatIsLeftOutLeavesOnlyWhatWasSetByHand()
    {
        Source fewer = sourceOf("hero", cell);
        fewer.leftOut = QStringList{"Run", "Attack"};
        Content content = played(sourceOf("hero", cell));
        content.sprites.edit("hero", [](Sprite& sprite) { sprite.findClip("run")->steps[4].armour = 5; });
        QCOMPARE(lostFrames(cutAgain(content, fewer)).size(), 1U);

        const Sprite& sprite = cutAgain(content, sourceOf("hero", cell));
        QVERIFY(lostFrames(sprite).empty());
        QCOMPARE(sprite.findClip("run")->steps.size(), 6U);
        QCOMPARE(sprite.findClip("run")->steps[4].armour, 5);
        QCOMPARE(content.findClip({"hero", content.fighters.find("hero")->moves.at(0).clip})->steps.size(), 8U);
    }
};

SPROUT_SUITE(ResliceTest, "project formats")

} // namespace sprout

#include "ResliceTest.moc"
