#include "gamecore/content/Field.h"
#include "gamecore/moves/MoveData.h"
#include "gamecore/moves/Performance.h"
#include "gamecore/project/Additions.h"
#include "gamecore/project/References.h"
#include "gamecore/project/guess/FighterGuess.h"
#include "gamecore/project/guess/Figure.h"
#include "gamecore/project/guess/MoveGuess.h"
#include "gamecore/project/guess/PackGuess.h"
#include "gamecore/project/guess/PaletteGuess.h"
#include "gamecore/sprite/Sampler.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

namespace sprout {

class GuessTest : public QObject {
    Q_OBJECT

    struct Made {
        Content content;
        Fighter fighter;
        Sprite sprite;

        explicit Made(const Sprite& from) : content(*builtInContent())
        {
            fighter = *content.fighters.find(addFighter(content, from, guessCasting(from)));
            sprite = *content.sprites.find(from.id);
        }
        const Clip& clip(Use use) const { return *sprite.findClip(castOf(fighter)[std::size_t(use)]); }
    };

    /// The painted block, with an arm that is `arm` pixels long on the last frame: to the left if negative.
    static Sprite withArm(int arm)
    {
        Sprite sprite = paintedSprite("idle:a attack:bcd");
        auto atlas = std::make_shared<Atlas>(*sprite.atlas);
        QImage image = atlas->frames[3].untrimmed();
        for (int i = 0; i < std::abs(arm); ++i)
            image.setPixel(arm > 0 ? 11 + i : 4 - i, 8, 0xffffffff);
        atlas->frames[3] = makeFrame("3", image);
        sprite.atlas = atlas;
        return sprite;
    }

private slots:
    void clipsAreCastByName_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("cast");
        QTest::newRow("plain") << "Idle,Walk,Jump,Attack,Hit,Dead"
                               << "idle=Idle run=Walk jump=Jump attack=Attack hurt=Hit die=Dead";
        QTest::newRow("forms") << "standing,running,rune,jumps" << "idle=standing run=running jump=jumps";
        QTest::newRow("run before walk") << "walk,run" << "idle=run run=run";
        QTest::newRow("compounds") << "HeroIdle,HeroJumpAttack,HeroAttack2,Hero take hit"
                                   << "idle=HeroIdle attack=HeroAttack2 air-attack=HeroJumpAttack hurt=Hero take hit";
        QTest::newRow("side view") << "idle_up,idle_left,idle_right" << "idle=idle_right";
        QTest::newRow("one of a cast") << "p1_walk,p2_walk,p2_stand,p1_jump,p2_hurt"
                                       << "idle=p2_stand run=p2_walk hurt=p2_hurt";
        QTest::newRow("the plainest") << "idle-shoot,run-shot,run fast,run"
                                      << "idle=idle-shoot run=run attack=idle-shoot run-attack=run-shot";
        QTest::newRow("spare attacks") << "Idle,Attack1,Attack2,Slash,Kick,Wall Slide"
                                       << "idle=Idle attack=Attack1 run-attack=Kick special=Slash";
        QTest::newRow("aimed up") << "idle,attack,attack_up" << "idle=idle attack=attack up-attack=attack_up";
        QTest::newRow("seen from behind") << "idle,idle_up,attack,attack_up" << "idle=idle attack=attack";
        QTest::newRow("a name like a move") << "fire_imp_idle,fire_imp_run" << "idle=fire_imp_idle run=fire_imp_run";
        QTest::newRow("rows") << "row 1,row 2,row 3" << "idle=row 1 run=row 2";
        QTest::newRow("a shared move") << "run-shot,run" << "idle=run run=run run-attack=run-shot";
        QTest::newRow("a bare name") << "mouse_walk,mouse,mouse_dead" << "idle=mouse run=mouse_walk die=mouse_dead";
        QTest::newRow("initials") << "gmelting,smwalk,sidewalk" << "idle=smwalk run=smwalk die=gmelting";
        QTest::newRow("no hint") << "die,row 1" << "idle=row 1 die=die";
    }
    void clipsAreCastByName()
    {
        QFETCH(QString, names);
        Sprite sprite = paintedSprite("a");
        for (const QString& name : names.split(u','))
            addClipOfFrames(sprite, name, {0});
        QStringList cast;
        const CastClips uses = guessUses(sprite);
        for (std::size_t use = 0; use < useCount; ++use) {
            if (uses[use])
                cast << choiceOf(Use(use)).key + ('=' + sprite.findClip(uses[use])->name);
        }
        QTEST(cast.join(u' '), "cast");
    }

    void aSpriteStandsOnItsFeetAtAFightersSize()
    {
        const Made made(paintedSprite("idle:ab"));
        QCOMPARE(made.sprite.scale, 10.0);
        QCOMPARE(made.fighter.bodyHeight, 100.0);
        QCOMPARE(made.fighter.bodyWidth, 60.0);
        const Step& step = made.clip(Use::Idle).steps[1];
        QVERIFY(step.pivot == Vector2(8, 14));
        QVERIFY(step.hurtBoxes == std::vector{Box(5, 4, 6, 10)});
    }

    void aPivotAtTheFeetIsKeptAndOneAtTheCentreIsNot()
    {
        for (const auto& [stated, used] : {std::pair{Vector2(7, 13), Vector2(7, 13)}, {{8, 8}, {8, 14}}}) {
            Sprite sprite = paintedSprite("a");
            auto atlas = std::make_shared<Atlas>(*sprite.atlas);
            atlas->frames[0].pivot = stated;
            sprite.atlas = atlas;
            addClipOfFrames(sprite, "idle", {0});
            QVERIFY(Made(sprite).clip(Use::Idle).steps[0].pivot == used);
        }
    }

    void theStrikeIsWhereTheArtReachesAndShowsTheFacing()
    {
        for (const int arm : {5, -5}) {
            const Made made(withArm(arm));
            QCOMPARE(made.sprite.drawnFacingLeft, arm < 0);
            const Step& strike = made.clip(Use::Attack).steps[2];
            QCOMPARE(made.sprite.fromPivot(strike, strike.hitBoxes.at(0).box, Facing::Right).right(), 80.0);
            QCOMPARE(made.clip(Use::Attack).repeat, 1);
        }
    }

    void theEyesTheLeanAndTheNameShowTheFacing()
    {
        QImage standing(40, 40, QImage::Format_ARGB32);
        standing.fill(0);
        QPainter(&standing).fillRect(10, 10, 20, 30, Qt::lightGray);
        QImage looking = standing;
        QPainter(&looking).fillRect(13, 15, 2, 2, Qt::black);
        QImage leaning = standing.transformed(QTransform().shear(0.4, 0)).convertToFormat(QImage::Format_ARGB32);
        const auto facesLeft = [](const QImage& idle, const QImage& run, const QString& name = "hero") {
            Sprite sprite{.name = name,
                          .atlas = std::make_shared<Atlas>(Atlas{{makeFrame("a", idle), makeFrame("b", run)}})};
            addClipOfFrames(sprite, "idle", {0});
            addClipOfFrames(sprite, "run", {1});
            return guessCasting(sprite).drawnFacingLeft;
        };
        QVERIFY(!facesLeft(standing, standing));
        QVERIFY(facesLeft(looking, looking) && !facesLeft(mirrored(looking), mirrored(looking)));
        QVERIFY(facesLeft(standing, leaning) && !facesLeft(standing, mirrored(leaning)));
        QVERIFY(facesLeft(standing, standing, "hero_left") && !facesLeft(looking, looking, "hero_right"));
    }

    void artOfAnyHeightStandsAsTallAsTheBuiltInFighters()
    {
        for (int height = 6; height < 1000; ++height) {
            const double tall = height * fighterScaleFor({0, 0, height / 2.0, double(height)});
            QVERIFY2(tall > 81 && tall < 111, qPrintable(QString::number(height)));
        }
        QCOMPARE(fighterScaleFor({0, 0, 20, 45}), 2.0);
        QCOMPARE(fighterScaleFor({0, 0, 20, 64}), 1.5);
    }

    void aSpriteIsNamedAfterTheNearestTellingFolder()
    {
        QCOMPARE(tellingName({.name = "Sprites", .source = {{"/packs/Martial Hero/PNG/Sprites"}}}), "Martial Hero");
        QCOMPARE(tellingName({.name = "knight", .source = {{"/packs/Heroes/knight.png"}}}), "knight");
        QCOMPARE(tellingName({.name = "art", .source = {{QDir::home().filePath("art")}}}), "art");
    }

    void aSlashIsNoPartOfTheHurtBoxButALeanIs()
    {
        Sprite sprite = paintedSprite("idle:a attack:aaa");
        auto atlas = std::make_shared<Atlas>(*sprite.atlas);
        QImage slash = atlas->frames[2].untrimmed();
        QPainter(&slash).fillRect(11, 0, 5, 16, Qt::white);
        atlas->frames[2] = makeFrame("2", slash);
        atlas->frames[3] = makeFrame("3", atlas->frames[3].pixels.copy(0, 0, 6, 5), {8, 9}, {16, 16});
        sprite.atlas = atlas;
        const Clip attack = Made(sprite).clip(Use::Attack);
        QVERIFY(attack.steps[1].hurtBoxes == std::vector{Box(5, 4, 6, 10)});
        QVERIFY(attack.steps[1].hitBoxes.at(0).box == Box(8, 0, 8, 16));
        QVERIFY(attack.steps[2].hurtBoxes == std::vector{Box(8, 9, 6, 5)});
    }

    void everyAttackHitsSoonEnough()
    {
        const Made made(paintedSprite("idle:a attack:bcdefghi slash:jk kick:lm stab:no bite:pq punch:rstuvwxy"));
        for (const Clip& clip : made.sprite.clips | std::views::drop(1) | std::views::take(6)) {
            Duration startUp{};
            auto step = clip.steps.begin();
            for (; step != clip.steps.end() && step->hitBoxes.empty(); ++step)
                startUp += step->duration;
            QVERIFY2(step != clip.steps.end(), qPrintable(clip.name));
            QVERIFY(startUp <= Ticks(clip.id == made.clip(Use::Special).id ? 14 : 7));
        }
    }

    void aLonePictureOfAnAttackGetsAStartUpAndARecovery()
    {
        const Made made(paintedSprite("idle:a kick:b"));
        const MoveData data = measure(made.fighter, *made.fighter.findMove("attack"), made.content);
        QCOMPARE(std::tuple(data.startup, data.active, data.recovery), std::tuple(5, 6, 10));
        QCOMPARE(lettersOf(made.sprite, made.clip(Use::Attack).id), "aba");
    }

    void aRowThatFacesTheOtherWayIsNotTheRunAndARisingFigureIsMeasuredRisen()
    {
        QImage standing(40, 40, QImage::Format_ARGB32);
        standing.fill(0);
        QPainter(&standing).fillRect(10, 0, 10, 40, Qt::gray);
        QPainter(&standing).fillRect(10, 0, 25, 10, Qt::gray);
        const std::vector frames{makeFrame("a", standing), makeFrame("b", mirrored(standing)),
                                 makeFrame("c", standing.copy(0, 0, 15, 5))};
        Sprite sprite{.atlas = std::make_shared<Atlas>(Atlas{frames})};
        addClipOfFrames(sprite, "row 1", {0});
        addClipOfFrames(sprite, "row 2", {1});
        QVERIFY(!guessUses(sprite)[std::size_t(Use::Run)]);
        const double scale = guessCasting(sprite).scale;
        addClipOfFrames(sprite, "idle", {2, 0});
        QCOMPARE(guessCasting(sprite).scale, scale);
    }

    void numberedAttacksBecomeAChainThatIsATrueCombo()
    {
        const Made made(paintedSprite("idle:a attack3:bcd attack1:efg attack2:hij"));
        const auto content = std::make_shared<const Content>(made.content);
        const Move& attack = *made.fighter.findMove("attack");
        QStringList chain;
        for (const Clip* clip : made.sprite.clipsFrom(attack.clip, &Branch::isLink))
            chain << clip->name;
        QCOMPARE(chain, (QStringList{"attack1", "attack2", "attack3"}));
        QCOMPARE(stagePerformance({{{made.fighter.id}, {"pea"}}, "meadow"}, attack, content, FollowThrough::Yes)
                     .readout.comboHits,
                 3);
    }

    void propsAndBackdropsAreNotFighters()
    {
        Sprite sprite = paintedSprite("spin:abc");
        QVERIFY(looksLikeFighter(sprite));
        auto atlas = std::make_shared<Atlas>(*sprite.atlas);
        sprite.atlas = atlas;
        atlas->frames[1] = makeFrame("edge on", atlas->frames[1].pixels.copy(0, 0, 1, 10), {8, 4}, {16, 16});
        QVERIFY(!looksLikeFighter(sprite));
        atlas->frames.assign(3, makeFrame("opaque", atlas->frames[0].pixels));
        QVERIFY(!looksLikeFighter(sprite));
        sprite = paintedSprite("idle:a run:b hurt:c");
        sprite.name = "Coin Thief";
        QVERIFY(looksLikeFighter(sprite));
    }

    void oneClipIsEnoughToFightWith()
    {
        const Made made(paintedSprite("walk:ab"));
        const auto hits = [](const Step& step) { return !step.hitBoxes.empty(); };
        QVERIFY(std::ranges::none_of(made.clip(Use::Run).steps, hits));
        QVERIFY(std::ranges::any_of(made.clip(Use::Attack).steps, hits));
        QVERIFY(std::ranges::any_of(made.clip(Use::Special).steps, hits));
        const Clip& dodge = made.clip(Use::Dodge);
        QVERIFY(dodge.steps[0].reflects && dodge.steps[1].invulnerable && !dodge.steps.back().invulnerable);
        QVERIFY(Sampler(dodge).length() == Ticks(25));
        QVERIFY(checkReferences(*builtInContent()).empty());
        QVERIFY(checkReferences(made.content).empty());
    }

    void tuningThatIsThereIsLeftAlone()
    {
        Sprite sprite = paintedSprite("idle:a attack:bc");
        sprite.scale = 3;
        sprite.clips[1].steps[0].hitBoxes = {{.damage = 40}};
        sprite.clips[1].steps[0].pivot = {1, 1};
        const Made made(sprite);
        QCOMPARE(made.sprite.scale, 3.0);
        QVERIFY(made.clip(Use::Attack).steps[0].pivot == Vector2(1, 1));
        QVERIFY(made.clip(Use::Attack).steps[1].hitBoxes.empty());
    }

    void theSecondPaletteTurnsOnlyTheMainHue()
    {
        QImage image(10, 10, QImage::Format_ARGB32);
        image.fill(0xff00c000);
        image.setPixel(0, 0, 0xff101010);
        image.setPixel(1, 0, 0xffff0000);
        Sprite sprite{.atlas = std::make_shared<Atlas>(Atlas{{makeFrame("a", image)}})};
        const ColourSwap swap = guessSecondPalette(sprite, 120).swaps.at(0);
        QCOMPARE(guessSecondPalette(sprite, 120).swaps.size(), 1U);
        QCOMPARE(std::pair(swap.from, QColor(swap.to).hsvHue()), std::pair(0xff00c000, 240));
        // As bright as the green: 0.59 of 0xc0.
        QCOMPARE(qRound(0.3 * qRed(swap.to) + 0.59 * qGreen(swap.to) + 0.11 * qBlue(swap.to)), 113);
        for (int shade = 1; shade <= 4; ++shade)
            image.setPixelColor(shade, 1, QColor::fromHsv(120 + 25 * shade, 255, 150));
        sprite.atlas = std::make_shared<Atlas>(Atlas{{makeFrame("a", image)}});
        QCOMPARE(guessSecondPalette(sprite).swaps.size(), 5U);
        image.fill(0xff909090);
        sprite.atlas = std::make_shared<Atlas>(Atlas{{makeFrame("a", image)}});
        QVERIFY(QColor(guessSecondPalette(sprite).swaps.at(0).to).saturation() > 100);
    }

    void theSecondPaletteIsOfTheFighterAndNotItsNeighboursOnTheSheet()
    {
        const Made made(paintedSprite("idle:a tree:bcd"));
        QCOMPARE(bodyFrames(made.sprite), std::vector{0});
        QCOMPARE(made.sprite.secondPalette.swaps.size(), 1U);
    }

    void aShotOfAFightersClipLeavesTheFighterHarmless()
    {
        Made made(paintedSprite("idle:a spark:b"));
        const Shot own = *made.content.shots.find(addShot(made.content, {"hero", "spark"}));
        QCOMPARE(own.clip.clip, Id("spark"));
        const Shot copied = *made.content.shots.find(addShot(made.content, {"hero", "idle"}));
        QCOMPARE(made.content.findClip(copied.clip)->steps[0].hitBoxes.size(), 1U);
        QVERIFY(made.content.findClip({"hero", "idle"})->steps[0].hitBoxes.empty());
        const ClipRef ofAttack = made.content.shots.find(addShot(made.content, {"hero", "attack"}))->clip;
        const Step& lunge = made.content.findClip(ofAttack)->steps[1];
        QVERIFY(lunge.events.empty() && lunge.hurtBoxes.empty() && lunge.pivot == Vector2(8, 8));
    }

    void filesChosenTogetherAreSortedIntoSprites()
    {
        const QTemporaryDir folder;
        const QString data = writePaintedSheet(folder.filePath("hero"), "ab");
        const QString sheet = folder.filePath("hero.png");
        const QStringList frames{folder.filePath("run_2.png"), folder.filePath("run_10.png")};
        for (const QString& frame : frames)
            paintSheet("a").save(frame);
        QVERIFY(sourcesOf({sheet, data}) == std::vector{Source{{data}}});
        QVERIFY(sourcesOf({sheet}) == std::vector{Source{{data}}});
        QVERIFY(sourcesOf({frames[1], frames[0]}) == std::vector{Source{frames}});
    }

    void anImportedShakeNeverReplacesOneThatDiffers()
    {
        Content content = *builtInContent();
        Import import{paintedSprite("hit:a"), {{.id = "hit", .name = "Hit", .x = 39}}};
        import.sprite.clips[0].steps[0].hitBoxes = {{.shake = "hit"}};
        const Id shake = content.findClip({addImport(content, import), "hit"})->steps[0].hitBoxes[0].shake;
        QCOMPARE(content.shakes.find(shake)->x, 39.0);
        QVERIFY(*content.shakes.find("hit") == *builtInContent()->shakes.find("hit"));
    }
};

SPROUT_SUITE(GuessTest, "project formats")

} // namespace sprout

#include "GuessTest.moc"
