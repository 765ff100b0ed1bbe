#include "gamecore/base/Box.h"
#include "gamecore/base/Files.h"
#include "gamecore/base/Json.h"
#include "gamecore/base/Random.h"
#include "gamecore/base/Trig.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>
#include <set>

namespace sprout {

class BasicsTest : public QObject {
    Q_OBJECT

private slots:
    void vectorsAddScaleAndNormalise()
    {
        QCOMPARE((Vector2{1, 2} + Vector2{2, 2} * 2 - Vector2{2, 2}), (Vector2{3, 4}));
        QCOMPARE((Vector2{3, 4}.length()), 5.0);
        QCOMPARE((Vector2{0, -7}.normalized()), (Vector2{0, -1}));
        QCOMPARE(Vector2().normalized(), Vector2());
    }

    void boxesThatOnlyTouchDoNotOverlap()
    {
        const Box box{0, 0, 10, 10};
        QVERIFY(!box.overlaps({10, 0, 5, 5}));
        QVERIFY(box.overlaps({9.9, 0, 5, 5}));
        QCOMPARE(Box::between({10, 0}, {0, 10}), box);
    }

    void ownSineMatchesTheLibrarys()
    {
        for (int step = -3000; step < 3000; ++step)
            QVERIFY(std::abs(sinTurns(step / 997.0) - std::sin(step / 997.0 * 2 * std::numbers::pi)) < 1e-7);
    }

    void randomStreamsRepeatAndCoverTheirRange()
    {
        QCOMPARE(Random(7, 1).next(), Random(7, 1).next());
        QVERIFY(Random(7, 1).next() != Random(7, 2).next());
        Random random(1);
        std::set<int> seen;
        for (int draw = 0; draw < 200; ++draw)
            seen.insert(random.between(-2, 2));
        QCOMPARE(seen, (std::set{-2, -1, 0, 1, 2}));
    }

    void idsResembleNamesAndStayUnique()
    {
        QCOMPARE(Id::fromName(u"Épée  Swing!").toString(), "epee-swing");
        QCOMPARE(Id::fromName(u"走る", [](Id id) { return id == Id("item"); }).toString(), "item-2");
        const Id longest = Id::fromName(QString(40, u'a'));
        QCOMPARE(Id::fromName(QString(40, u'a'), [&](Id id) { return id == longest; }).toString(),
                 QString(22, u'a') + "-2");
        QVERIFY(!Id::parse(u"../x"));
    }

    void jsonKeepsOrderAndNamesThePlaceOfAFault()
    {
        QCOMPARE(formatJson(parseJson("\xef\xbb\xbf{\"f10\":1,\r\n\"f2\":[1.5,\"é\"]}")),
                 "{\"f10\": 1, \"f2\": [1.5, \"é\"]}\n");
        QCOMPARE(attempt("a.json", [] { parseJson("{\n\"a\": 1,\n}"); }).problem().place, "line 3");
        const Json json = parseJson(R"({"frames": [{"w": "wide"}]})");
        QCOMPARE(attempt("a.json", [&] { JsonNode(json).items("frames")[0]["w"].toInt(0, 9); }).problem().message(),
                 "a.json: frames[0].w: expected a number from 0 to 9, found \"wide\"");
    }

    void jsonNestsToTheLimitAndNoFurther()
    {
        const auto nested = [](int depth) {
            return attempt({}, [=] { parseJson(QByteArray(depth, '[') + QByteArray(depth, ']')); });
        };
        QVERIFY(nested(limits::nesting));
        QVERIFY(nested(limits::nesting + 1).problem().cause.contains("64"));
    }

    void filesAreWrittenWholeAndFailuresNamed()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("a/b.txt"), "text"));
        QCOMPARE(*readFile(folder.filePath("a/b.txt")), "text");
        QVERIFY(readFile(folder.filePath("a/b.txt"), 3).problem().cause.contains("limit"));
        QCOMPARE(writeFile(folder.filePath("a/b.txt/c"), "text").problem().file, folder.filePath("a/b.txt/c"));
    }
};

SPROUT_SUITE(BasicsTest, "base")

} // namespace sprout

#include "BasicsTest.moc"
