#include "app/StoredSettings.h"
#include "gamecore/base/Files.h"
#include "gamecore/input/Rebinding.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace sprout {
namespace {

/// What fixtures/settings-v1.ini holds. That file never changes: every later version must still read it.
Settings versionOneSettings()
{
    Settings settings{.musicVolume = 0.3,
                      .effectsVolume = 0.5,
                      .shake = 0,
                      .flashes = false,
                      .rumble = false,
                      .fullScreen = true,
                      .wholePixels = true,
                      .lives = 5,
                      .clockSeconds = 120,
                      .bestDepth = 4,
                      .bestTicks = 9000};
    auto& [first, second] = settings.bindings.players;
    first.keys = {Qt::Key_A, Qt::Key_D, Qt::Key_W, Qt::Key_S, Qt::Key_Space, Qt::Key_J, Qt::Key_Comma, Qt::Key_Shift};
    first.pad[std::size_t(Button::Dodge)] = PadButton::RightTrigger;
    second.keys[std::size_t(Button::Dodge)] = Qt::Key_G;
    std::swap(second.pad[std::size_t(Button::Jump)], second.pad[std::size_t(Button::Attack)]);
    return settings;
}

} // namespace

class StoredSettingsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    int m_files = 0;

    /// Each has a name of its own, because QSettings remembers the files it has read.
    QString fileWith(const QByteArray& bytes)
    {
        const QString path = m_folder.filePath(QString::number(++m_files));
        writeFile(path, bytes).orThrow();
        return path;
    }

    static QByteArray versionOne() { return *readFile(QT_TESTCASE_SOURCEDIR "/fixtures/settings-v1.ini"); }
    Settings loaded(const QByteArray& bytes) { return loadSettings(QSettings(fileWith(bytes), QSettings::IniFormat)); }

private slots:
    void versionOneOpens() { QVERIFY(loaded(versionOne()) == versionOneSettings()); }

    void nothingOrNonsenseGivesTheDefaults()
    {
        QVERIFY(loaded({}) == Settings());
        QVERIFY(loaded(QByteArray("\xff\0[[=\n%%", 8)) == Settings());
    }

    void whatIsSavedComesBack()
    {
        const QString path = fileWith("[options]\nversion=7\nnovelty=kept\n");
        QVERIFY(saveSettings(versionOneSettings(), QSettings(path, QSettings::IniFormat)));
        const QByteArray bytes = *readFile(path);
        QVERIFY(loaded(bytes) == versionOneSettings());
        QVERIFY(bytes.contains("version=7") && bytes.contains("novelty=kept"));
    }

    void theJumpKeyOfVersionOneBecomesUp()
    {
        const auto keysAfter = [this](const QByteArray& stored) {
            return loaded("[keys1]\n" + stored).bindings.players[0].keys;
        };
        using enum Qt::Key;
        QCOMPARE(keysAfter("left=74\nright=76\njump=73\ndown=75\n"),
                 (std::array{Key_J, Key_L, Key_I, Key_K, Key_Space, Key_F, Key_G, Key_H}));
        QCOMPARE(keysAfter("jump=87\nattack=32\n"),
                 (std::array{Key_A, Key_D, Key_W, Key_S, Key_F, Key_Space, Key_G, Key_H}));
        QCOMPARE(keysAfter("up=87\njump=73\n"), (std::array{Key_A, Key_D, Key_W, Key_S, Key_I, Key_F, Key_G, Key_H}));
    }

    void aFailedSaveSaysSo() { QVERIFY(!saveSettings({}, QSettings(fileWith({}) + "/below", QSettings::IniFormat))); }

    void damagedValuesFallBackSingly()
    {
        Settings expected = versionOneSettings();
        expected.musicVolume = Settings().musicVolume;
        expected.flashes = true;
        expected.lives = 3;
        expected.clockSeconds = 0;
        expected.bestTicks = 0;
        expected.bindings.players[0].keys[std::size_t(Button::Attack)] = Qt::Key_F;
        expected.bindings.players[0].pad = PlayerBindings().pad;
        const QByteArray damaged = versionOne()
                                       .replace("music=0.3", "music=nan")
                                       .replace("flashes=0", "flashes=maybe")
                                       .replace("lives=5", "lives=0")
                                       .replace("clockSeconds=120", "clockSeconds=1")
                                       .replace("bestTicks=9000", "bestTicks=1e30")
                                       .replace("attack=74", "attack=16777216")
                                       .replace("jump=32", "jump=7")
                                       .replace("dodge=rt", "dodge=start");
        QVERIFY(loaded(damaged) == expected);
    }

    void noKeyIsLeftWithTwoJobs()
    {
        const Bindings bindings = loaded("[keys1]\nleft=70\nright=70\n[keys2]\njump=87\n").bindings;
        QCOMPARE(bindings.players[0].keys[0], Qt::Key_F);
        std::set<Key> keys;
        for (const BindingSlot& slot : allBindingSlots())
            QVERIFY(keys.insert(boundKey(bindings, slot)).second);
    }
};

SPROUT_SUITE(StoredSettingsTest, "options")

} // namespace sprout

#include "StoredSettingsTest.moc"
