#include "gamecore/sprite/Animation.h"
#include "gamecore/sprite/Picture.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace sprout {
namespace {

Clip clipOfTimes(const std::vector<int>& milliseconds, Direction direction, int repeat, int intro = 0)
{
    Clip clip{.direction = direction, .repeat = repeat, .introSteps = intro};
    for (const int ms : milliseconds)
        clip.steps.push_back({.duration = std::chrono::milliseconds(ms)});
    return clip;
}

/// The steps shown at 0, 10, 20... ms.
QString shownBy(const Clip& clip, int count)
{
    QString shown;
    for (int i = 0; i < count; ++i)
        shown += QString::number(Sampler(clip).at(i * 10ms)->step);
    return shown;
}

/// A red 3x2 block at (1, 2) of an 8x8 canvas, with a blue top left pixel.
Sprite lopsidedSprite()
{
    QImage image(8, 8, QImage::Format_ARGB32);
    image.fill(0);
    for (int i = 0; i < 6; ++i)
        image.setPixel(1 + i % 3, 2 + i / 3, i == 0 ? 0xff0000ff : 0xffff0000);
    Sprite sprite{.atlas = std::make_shared<Atlas>(Atlas{.frames = {makeFrame("f", image)}, .tags = {{"idle", {0}}}}),
                  .scale = 2};
    addClipsOfTags(sprite);
    return sprite;
}

} // namespace

class SpriteTest : public QObject {
    Q_OBJECT

private slots:
    void clipsPlayInEachDirection()
    {
        QCOMPARE(shownBy(clipOfTimes({10, 20, 10}, Direction::Forward, 0), 9), "011201120");
        QCOMPARE(shownBy(clipOfTimes({10, 10, 10}, Direction::Reverse, 1), 5), "21000");
        QCOMPARE(shownBy(clipOfTimes({10, 10, 10}, Direction::PingPong, 0), 9), "012101210");
        QCOMPARE(shownBy(clipOfTimes({10, 10, 10}, Direction::PingPongReverse, 3), 9), "210121000");
        QCOMPARE(shownBy(clipOfTimes({10, 10, 10, 10}, Direction::Forward, 0, 2), 8), "01232323");
    }

    void clipsOfNoLengthAreFinishedAndEmptyOnesShowNothing()
    {
        const Clip instant = clipOfTimes({0, 0}, Direction::Forward, 0);
        QVERIFY(Sampler(instant).isFinished({}));
        QCOMPARE(Sampler(instant).beginningIn({}, 1h).size(), 2U);
        QVERIFY(!Sampler(Clip()).at({}));
    }

    void everyStepBeginsOnceHoweverTimeIsCut()
    {
        QVERIFY(rc::check([] {
            const Clip clip =
                clipOfTimes(*rc::gen::resize(6, rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 7, 40))),
                            Direction(*rc::gen::inRange(0, 4)), *rc::gen::inRange(0, 4), *rc::gen::inRange(0, 4));
            const Duration slice(*rc::gen::inRange(1, 60));
            const Sampler sampler(clip);
            std::vector<Showing> sliced;
            for (int i = 0; i < 20; ++i)
                std::ranges::copy(sampler.beginningIn(slice * i, slice * (i + 1), 9999), std::back_inserter(sliced));
            const auto identity = [](const Showing& visit) { return std::pair(visit.step, visit.start); };
            RC_ASSERT(std::ranges::equal(sliced, sampler.beginningIn({}, slice * 20, 9999), {}, identity, identity));
            for (const Showing& visit : sliced) {
                if (clip.steps[std::size_t(visit.step)].duration > Duration())
                    RC_ASSERT(sampler.at(visit.start)->step == visit.step);
            }
        }));
    }

    void finishCallbackFiresOnce()
    {
        const Clip clip = clipOfTimes({10, 10}, Direction::Forward, 1);
        Animation animation;
        int finished = 0;
        animation.onFinished([&] { ++finished; });
        animation.advance(clip, 19ms);
        QVERIFY(!animation.isFinished());
        for (int i = 0; i < 5; ++i)
            animation.advance(clip, 1ms);
        QCOMPARE(finished, 1);
        animation.restart();
        QCOMPARE(animation.advance(clip, 1s).size(), 2U);
        QCOMPARE(finished, 2);
    }

    void picturesAndBoxesMirrorAboutThePivot()
    {
        const Sprite sprite = lopsidedSprite();
        const Step& step = sprite.clips[0].steps[0];
        QCOMPARE(sprite.frameOf(step).trimRect(), QRect(1, 2, 3, 2));
        const Picture right = pictureOf(sprite, step);
        const Picture left = pictureOf(sprite, step, {Facing::Left});
        QCOMPARE(right.rect(), QRect(-6, -12, 6, 4));
        QCOMPARE(left.rect(), QRect(0, -12, 6, 4));
        QCOMPARE(right.image.pixel(0, 0), 0xff0000ffU);
        QCOMPARE(left.image.pixel(5, 0), 0xff0000ffU);
        QCOMPARE(sprite.fromPivot(step, {1, 2, 3, 2}, Facing::Left), Box::of(left.rect()));
        QCOMPARE(pictureOf(sprite, step, {Facing::Left}).image.cacheKey(), left.image.cacheKey()); // Mirrored once.
    }

    void secondPaletteSwapsOnlyItsColours()
    {
        Sprite sprite = lopsidedSprite();
        sprite.secondPalette.swaps = {{0xffff0000, 0xff00ff00}};
        const QImage image = pictureOf(sprite, sprite.clips[0].steps[0], {.secondPalette = true}).image;
        QCOMPARE(image.pixel(0, 0), 0xff0000ffU);
        QCOMPARE(image.pixel(5, 3), 0xff00ff00U);
    }
};

SPROUT_SUITE(SpriteTest, "sprite")

} // namespace sprout

#include "SpriteTest.moc"
