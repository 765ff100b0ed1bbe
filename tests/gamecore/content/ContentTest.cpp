#include "gamecore/content/FieldBuilder.h"
#include "gamecore/content/FieldJson.h"
#include "gamecore/content/Stock.h"
#include "gamecore/project/PackingFields.h"
#include "tests/support/BuiltIn.h"
#include "tests/support/Suite.h"

namespace sprout {

/// Its speed was 5 by default when files of it were first written.
struct Retuned {
    int speed = 9;
};
template <>
inline constexpr auto storedDefaults<Retuned> = R"({"speed": 5})";

class ContentTest : public QObject {
    Q_OBJECT

    template <class T>
    static QStringList unfrozen(const Fields<T>& fields = fieldsOf<T>())
    {
        QStringList keys;
        for (const Field<T>& field : fields) {
            if (!storedDefault(field))
                keys << field.key;
        }
        return keys;
    }

private slots:
    void aNewDefaultLeavesStoredFilesAsTheyWere()
    {
        const Fields<Retuned> fields{FieldBuilder<Retuned>()(&Retuned::speed, {.key = "speed", .max = 100})};
        Json json = Json::object();
        Retuned read;
        readFields(JsonNode(json), read, fields);
        QCOMPARE(read.speed, 5);
        writeFields(json, read, {}, fields);
        QCOMPARE(json.dump(), "{}");
        writeFields(json, Retuned(), {}, fields);
        QCOMPARE(json.dump(), R"({"speed":9})");
    }

    void everyFieldHasAStoredDefaultUnlessItFollowsTheArt()
    {
        QStringList keys = unfrozen<Step>() + unfrozen<HitBox>() + unfrozen<Event>() + unfrozen<Clip>() +
                           unfrozen<Platform>() + unfrozen<Layer>() + unfrozen(packingFields());
        forEachCatalog([&]<class T>(const char*, Catalog<T> Content::*) { keys += unfrozen<T>(); });
        QCOMPARE(keys, (QStringList{"ms", "pivotX", "pivotY"}));
    }

    void theBuiltInContentHasAllThatTheProgramNames()
    {
        const Content& content = *builtInContent();
        const auto idOf = [](std::string_view name) { return *Id::parse(QString::fromLatin1(QByteArrayView(name))); };
        for (const std::string_view name : stockSounds)
            QVERIFY2(content.sounds.find(idOf(name)), std::string(name).c_str());
        for (const std::string_view name : stockShakes)
            QVERIFY2(content.shakes.find(idOf(name)), std::string(name).c_str());
        for (const std::string_view name : stockEffects)
            QVERIFY2(content.findClip({clipOfEffect("hit").sprite, idOf(name)}), std::string(name).c_str());
    }
};

SPROUT_SUITE(ContentTest, "content")

} // namespace sprout

#include "ContentTest.moc"
