#include "gamecore/repaint/Rematch.h"

#include "gamecore/project/Additions.h"
#include "gamecore/project/EntryJson.h"
#include "gamecore/repaint/Repaints.h"
#include "gamecore/repaint/ReplayEdits.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/PaintedArt.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace sprout {

class RematchTest : public QObject {
    Q_OBJECT

    static Sprite repainted(const Sprite& sprite, const QString& tags)
    {
        return rematch(sprite, std::make_shared<Atlas>(paintArt(tags)));
    }
    static Sprite withHitOn(Sprite sprite, int step)
    {
        sprite.clips[0].steps[step].hitBoxes.push_back({.damage = 21});
        return sprite;
    }
    static int stepWithHit(const Sprite& sprite)
    {
        const std::vector<Step>& steps = sprite.clips[0].steps;
        return int(std::ranges::find_if(steps, [](const Step& s) { return !s.hitBoxes.empty(); }) - steps.begin());
    }
    static std::shared_ptr<Atlas> named(const QString& tags, const QStringList& names)
    {
        auto atlas = std::make_shared<Atlas>(paintArt(tags));
        for (int i = 0; i < names.size(); ++i)
            atlas->frames[i].name = names[i];
        return atlas;
    }
    /// Art that is moved `by` on a new canvas. Each letter has a width of its own, and 'A' is 'a' redrawn wider.
    static std::shared_ptr<Atlas> resized(const QString& tags, QPoint by, QSize canvas = {40, 40})
    {
        auto atlas = std::make_shared<Atlas>(paintArt(tags));
        for (Frame& frame : atlas->frames) {
            const int width = letterOf(frame).toLower().unicode() - u'a' + 1 + (letterOf(frame).isUpper() ? 6 : 0);
            frame = makeFrame(frame.name, frame.pixels.scaled(width, 10), frame.offset + by, canvas);
        }
        return atlas;
    }

    static int anyBelow(std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange(0, int(count))); }

    static std::shared_ptr<const Atlas> anyArt()
    {
        QStringList tags;
        for (int tag = anyBelow(3); tag >= 0; --tag) {
            tags.append(QStringList{"hit:", "run:", "idle:", "jump:"}[anyBelow(4)]);
            for (int frame = anyBelow(4); frame >= 0; --frame)
                tags.last() += QChar(u'a' + anyBelow(9));
        }
        const QString art = tags.join(u' ');
        return anyBelow(4) == 0 ? resized(art, {3, 2}) : std::make_shared<Atlas>(paintArt(art));
    }

    static Sprite anyTuning(const std::shared_ptr<const Atlas>& art)
    {
        Sprite sprite{.id = "hero", .atlas = art};
        addClipsOfTags(sprite);
        for (int edit = anyBelow(6); edit > 0; --edit) {
            Clip& clip = sprite.clips[anyBelow(sprite.clips.size())];
            Step& step = clip.steps[anyBelow(clip.steps.size())];
            switch (anyBelow(6)) {
            case 0: step.hitBoxes.push_back({.box = {1, 2, 3, 4}}); break;
            case 1: step.pivot.y -= 2; break;
            case 2: step.duration = 40ms; break;
            case 3: std::swap(step, clip.steps.front()); break;
            case 4: clip.tag = -1; break;
            default: clip.steps.push_back(makeStep(*art, anyBelow(art->frames.size()), clip.freeStepId()));
            }
        }
        return sprite;
    }

private slots:
    void aRedrawnFrameMovesAsItsFellowsOnAResizedCanvas()
    {
        Sprite sprite = withHitOn(paintedSprite("hit:abc"), 1);
        sprite.atlas = resized("hit:abc", {}, {16, 16});
        const Clip clip = rematch(sprite, resized("hit:aBc", {3, 0})).clips[0];
        QVERIFY(clip.steps[1].hitBoxes.at(0).box.topLeft() == Vector2(3, 0));
        for (const Step& step : clip.steps)
            QVERIFY(step.pivot == Vector2(8 + 3, 16));
    }

    void tuningStretchesWithTheArt()
    {
        Sprite sprite = paintedSprite("hit:a");
        sprite.clips[0].steps[0].hitBoxes = {{.box = {3, 4, 5, 6}}};
        sprite.clips[0].steps[0].pivot = {7, 14};
        auto art = std::make_shared<Atlas>(*sprite.atlas);
        art->frames[0] = makeFrame(art->frames[0].name, art->frames[0].untrimmed().scaled(32, 16));
        const auto step = rematch(sprite, art).clips[0].steps[0];
        QVERIFY(step.hitBoxes.at(0).box == Box(6, 4, 10, 6));
        QVERIFY(step.pivot == Vector2(14, 14));
    }

    void tuningStaysWhenAGrownCanvasUncoversMoreArt()
    {
        Sprite sprite = withHitOn(paintedSprite("hit:a"), 0);
        auto whole = std::make_shared<Atlas>(*sprite.atlas);
        auto cut = std::make_shared<Atlas>(*whole);
        cut->frames[0] = makeFrame(whole->frames[0].name, whole->frames[0].untrimmed(), {}, {16, 10});
        sprite.atlas = cut;
        sprite.clips[0].steps[0].pivot = whole->frames[0].pivot.emplace(8, 10);
        QVERIFY(rematch(sprite, whole).clips[0].steps == sprite.clips[0].steps);
    }

    void aMovedPivotMayLandWhereTheDefaultWas()
    {
        Sprite sprite = paintedSprite("run:a");
        sprite.atlas = resized("run:a", {}, {16, 16});
        sprite.clips[0].steps[0].pivot = {8, 14};
        QVERIFY(rematch(sprite, resized("run:a", {0, 2})).clips[0].steps[0].pivot == Vector2(8, 16));
    }

    void anUntunedSpriteStaysUntunedOnAResizedCanvas()
    {
        const Sprite sprite = rematch(paintedSprite("run:a"), resized("run:a", {3, 2}));
        QVERIFY(sprite.clips[0].steps[0] == makeStep(*sprite.atlas, 0, 0));
    }

    void aFrameCanBeInsertedAsTheCanvasIsResized()
    {
        Sprite sprite = withHitOn(paintedSprite("hit:abc"), 1);
        sprite.atlas = resized("hit:abc", {}, {16, 16});
        sprite = rematch(sprite, resized("hit:dabc", {3, 2}));
        QCOMPARE(stepWithHit(sprite), 2);
        QVERIFY(sprite.atlas->problems.empty());
        for (const Step& step : sprite.clips[0].steps)
            QVERIFY(step.pivot == Vector2(8 + 3, 16 + 2));
    }

    void thousandsOfNewTagsMayGiveTheSameId()
    {
        auto art = std::make_shared<Atlas>(paintArt("item:a"));
        art->tags.resize(10000, {"走る", {0}});
        const Sprite sprite = rematch(paintedSprite("item:a"), art);
        QCOMPARE(sprite.clips.at(9999).id, Id("item-10000"));
    }

    void tuningMovesWithTheArtWhenTheCanvasIsResized()
    {
        const Sprite sprite = withHitOn(paintedSprite("hit:ab"), 1);
        Repaints repaints;
        repaints.add(sprite.source, sprite.atlas);
        for (const int border : {4, 9}) {
            auto art = std::make_shared<Atlas>(*sprite.atlas);
            for (Frame& frame : art->frames)
                frame = makeFrame(frame.name, frame.pixels, frame.offset + QPoint(border, 2), {40 + border, 40});
            repaints.add(sprite.source, art);
        }
        const auto content = std::make_shared<Content>();
        content->sprites.put(sprite);
        const Step& before = sprite.clips[0].steps[1];
        const Step after = repaints.appliedTo(content)->sprites.find(sprite.id)->clips[0].steps[1];
        QVERIFY(after.hitBoxes.at(0).box == before.hitBoxes[0].box.translated({9, 2}));
        QVERIFY(after.pivot == before.pivot + Vector2(9, 2));
    }

    void tuningStaysWithItsFrame_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<int>("hitAt");
        QTest::addColumn<bool>("isGuess");
        QTest::newRow("inserted") << "hit:abcd" << "hit:xaybcdz" << "xaybcdz" << 4 << false;
        QTest::newRow("removed") << "hit:abcd" << "hit:cd" << "cd" << 0 << false;
        QTest::newRow("reordered") << "hit:abcd" << "hit:cdba" << "cdba" << 0 << false;
        QTest::newRow("repainted") << "hit:abcd" << "hit:abxd" << "abxd" << 2 << false;
        QTest::newRow("all repainted") << "hit:abcd" << "hit:wxyz" << "wxyz" << 2 << false;
        QTest::newRow("repainted and moved along") << "hit:abcd" << "hit:yabxd" << "yabxd" << 3 << false;
        QTest::newRow("twins") << "hit:abb" << "hit:axbb" << "axbb" << 3 << false;
        QTest::newRow("one twin repainted") << "hit:abbb" << "hit:abxb" << "abxb" << 2 << false;
        QTest::newRow("repainted beside a new one") << "hit:abcd" << "hit:abxyd" << "abxyd" << 2 << true;
        QTest::newRow("all repainted, another tag grew")
            << "idle:ef hit:abcd" << "idle:stu hit:wxyz" << "wxyz" << 2 << false;
        QTest::newRow("gone") << "hit:abcd" << "hit:abd" << "ab?d" << 2 << false;
        QTest::newRow("gone as another tag grew") << "hit:abc run:de" << "hit:ab run:xde" << "ab?" << 2 << false;
    }
    void tuningStaysWithItsFrame()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Sprite sprite = paintedSprite(before);
        std::erase_if(sprite.clips, [](const Clip& clip) { return clip.id != "hit"; });
        sprite = repainted(withHitOn(sprite, 2), after);
        QTEST(lettersOf(sprite, "hit"), "shown");
        QTEST(stepWithHit(sprite), "hitAt");
        QTEST(!sprite.atlas->problems.empty(), "isGuess");
    }

    void namesTellRepaintedFramesApart()
    {
        Sprite sprite = withHitOn(paintedSprite("hit:abc"), 0);
        sprite.atlas = named("hit:abc", {"raise", "swing", "rest"});
        QCOMPARE(stepWithHit(rematch(sprite, named("hit:xyz", {"swing", "rest", "raise"}))), 2);
    }

    void namesThatWereRenumberedAreNotTrusted()
    {
        Sprite sprite = withHitOn(paintedSprite("hit:abc d"), 1);
        sprite.atlas = named("hit:abc d", {"hit_0", "hit_1", "hit_2", "face"});
        QCOMPARE(stepWithHit(rematch(sprite, named("hit:xayc d", {"hit_0", "hit_1", "hit_2", "hit_3", "face"}))), 2);
    }

    void aLostFrameIsListedAndRecovers()
    {
        const Sprite tuned = withHitOn(paintedSprite("hit:abc"), 1);
        const Sprite lost = repainted(tuned, "hit:ac");
        QCOMPARE(lostFrames(lost).size(), 1U);
        QCOMPARE(lostFrames(lost)[0].clip, Id("hit"));
        QVERIFY(repainted(lost, "hit:ac") == lost);
        QCOMPARE(lettersOf(repainted(lost, "hit:acx"), "hit"), "a?cx");
        QVERIFY(repainted(lost, "hit:abc") == tuned);
    }

    void whatIsNotOverriddenFollowsTheSource()
    {
        Sprite sprite = paintedSprite("hit:ab");
        sprite.clips[0].steps[0].duration = 7ms;
        sprite.clips[0].steps[1].pivot = {1, 2};
        sprite.clips[0].repeat = 3;
        auto art = std::make_shared<Atlas>(paintArt("hit:ab"));
        for (Frame& frame : art->frames) {
            frame.duration = 40ms;
            frame.pivot = {5, 5};
        }
        art->tags[0].direction = Direction::PingPong;
        art->tags[0].repeat = 9;
        const Clip clip = rematch(sprite, art).clips[0];
        QVERIFY(clip.steps[0].duration == 7ms && clip.steps[1].duration == 40ms);
        QVERIFY(clip.steps[0].pivot == Vector2(5, 5) && clip.steps[1].pivot == Vector2(1, 2));
        QVERIFY(clip.direction == Direction::PingPong && clip.repeat == 3);
    }

    void aPivotAndHurtBoxSharedByTheClipCoverNewFramesAndHoldNoneBack()
    {
        Sprite sprite = paintedSprite("run:abc");
        for (Step& step : sprite.clips[0].steps) {
            step.pivot = {8, 14};
            step.hurtBoxes = {{5, 4, 6, 10}};
        }
        QCOMPARE(lettersOf(repainted(sprite, "run:bc"), "run"), "bc");
        const Step added = repainted(sprite, "run:xabc").clips[0].steps[0];
        QVERIFY(added.pivot == Vector2(8, 14));
        QCOMPARE(added.hurtBoxes.size(), 1U);
    }

    void theUsersOwnArrangementIsKept()
    {
        Sprite sprite = paintedSprite("run:abcd");
        std::vector<Step>& steps = sprite.clips[0].steps;
        steps = {steps[2], steps[0], makeStep(*sprite.atlas, 0, 9), steps[1]};
        sprite.clips[0].introSteps = 1;
        sprite = repainted(sprite, "run:abcxd");
        QCOMPARE(lettersOf(sprite, "run"), "cxaab");
        QCOMPARE(sprite.clips[0].introSteps, 2);
    }

    void clipsComeAndGoWithTheirTags()
    {
        Sprite sprite = paintedSprite("idle:ab run:cd jump:e old:f");
        sprite.clips.erase(sprite.clips.begin());
        sprite = repainted(sprite, "fall:x idle:ab walk:cd jump:e");
        QCOMPARE(sprite.clips.size(), 3U);
        QCOMPARE(sprite.findClip("run")->name, "walk");
        QCOMPARE(lettersOf(sprite, "jump"), "e");
        QCOMPARE(lettersOf(sprite, "fall"), "x");
    }

    void slicingAgainRefillsTheClipsOfItsRows()
    {
        Sprite sprite = withHitOn(paintedSprite("row:ab cd"), 1);
        setClipsOfFrames(sprite, {{"row", {1, 2}}, {"more", {3}}});
        QCOMPARE(sprite.clips.size(), 2U);
        QCOMPARE(lettersOf(sprite, "row") + lettersOf(sprite, "more"), "bcd");
        QCOMPARE(stepWithHit(sprite), 0);
    }

    void aHandMadeClipKeepsItsSteps()
    {
        Sprite sprite = paintedSprite("row:bc");
        sprite.clips[0].tag = -1;
        QCOMPARE(lettersOf(repainted(sprite, "abxc"), "row"), "bc");
        QCOMPARE(lettersOf(repainted(sprite, "wxyz"), "row"), "wx");
    }

    void tenThousandFramesFollowAReversal()
    {
        QString letters;
        for (char16_t letter = 0x1000; letters.size() < 10000; ++letter)
            letters += QChar(letter);
        const Sprite sprite = withHitOn(paintedSprite("all:" + letters), 0);
        std::ranges::reverse(letters);
        QCOMPARE(stepWithHit(repainted(sprite, "all:x" + letters)), 10000);
    }

    void theSameArtGivesBackTheSameTuningWhateverCameBetween()
    {
        QVERIFY(rc::check([] {
            const Sprite tuned = anyTuning(anyArt());
            Sprite sprite = tuned;
            for (int between = *rc::gen::inRange(1, 40); between > 0; --between)
                sprite = rematch(sprite, anyArt());
            RC_ASSERT(rematch(sprite, tuned.atlas) == tuned);
        }));
    }

    void itDoesSoAcrossARestart()
    {
        QVERIFY(rc::check([] {
            const Sprite tuned = anyTuning(anyArt());
            Sprite sprite = rematch(rematch(tuned, anyArt()), anyArt());
            sprite.source.paths = {"/art"};
            sprite = entryFromJson<Sprite>(JsonNode(entryToJson(sprite, {})), {});
            RC_ASSERT(playsAlike(rematch(sprite, tuned.atlas), tuned));
        }));
    }

    void anEditMadeMeanwhileIsKept()
    {
        QVERIFY(rc::check([] {
            Sprite tuned = anyTuning(anyArt());
            tuned.clips[0].steps[0].armour = 1;
            Sprite sprite = rematch(tuned, anyArt());
            const auto raiseArmour = [id = tuned.clips[0].id, step = tuned.clips[0].steps[0].id](Sprite& edited) {
                std::ranges::find(edited.findClip(id)->steps, step, &Step::id)->armour = 9;
            };
            raiseArmour(sprite);
            raiseArmour(tuned);
            RC_ASSERT(playsAlike(rematch(rematch(sprite, anyArt()), tuned.atlas), tuned));
        }));
    }

    void clipsAddedAndDeletedMeanwhileStaySo()
    {
        Sprite sprite = repainted(paintedSprite("idle:ab hit:cd"), "idle:ab hit:cxd");
        sprite.clips.erase(sprite.clips.begin());
        sprite.clips.push_back({.id = "mine", .steps = {makeStep(*sprite.atlas, 4, 0)}});
        sprite = repainted(sprite, "idle:ab hit:cd");
        QCOMPARE(sprite.clips.size(), 2U);
        QCOMPARE(lettersOf(sprite, "hit") + lettersOf(sprite, "mine"), "cdd");
    }

    void artThatReturnsSlightlyChangedIsStillKnown()
    {
        const Sprite tuned = withHitOn(paintedSprite("hit:abc run:de"), 1);
        const Sprite sprite = repainted(repainted(tuned, "jump:stuv hit:w"), "hit:abc run:dx");
        QVERIFY(sprite.clips == tuned.clips);
    }

    void ordinaryRepaintsStoreNoEarlierTuning()
    {
        Sprite sprite = withHitOn(paintedSprite("hit:abc"), 1);
        for (const char* art : {"hit:axc", "hit:axcd", "hit:axcd run:e"}) {
            sprite = repainted(sprite, art);
            QVERIFY(earlierTunings(sprite).empty());
        }
    }

    void pipSurvivesTheOtherFightersArt()
    {
        const Sprite& pip = *builtInContent()->sprites.find("pea");
        for (const Fighter& other : builtInContent()->fighters.all())
            QVERIFY(rematch(rematch(pip, builtInContent()->sprites.find(other.sprite)->atlas), pip.atlas) == pip);
    }

    void anyChangeKeepsTuningAndSettles()
    {
        QVERIFY(rc::check([] {
            const auto letters = rc::gen::nonEmpty(rc::gen::container<std::string>(rc::gen::inRange('a', 'h')));
            const auto art = [&] { return QString::fromStdString("hit:" + *letters + " run:" + *letters); };
            const QString before = art();
            const QString after = art();
            const Sprite sprite = repainted(withHitOn(paintedSprite(before), 0), after);
            RC_ASSERT(stepWithHit(sprite) < std::ssize(sprite.clips[0].steps));
            RC_ASSERT(lettersOf(sprite, "run") == after.section(u':', -1));
            RC_ASSERT(repainted(sprite, after) == sprite);
        }));
    }
};

SPROUT_SUITE(RematchTest, "project formats")

} // namespace sprout

#include "RematchTest.moc"
