#include "app/StoredSettings.h"

#include "gamecore/input/Rebinding.h"
#include "gamecore/scenes/options/Option.h"

#include <climits>

namespace sprout {
namespace {

/// A stored name never changes its meaning, so every version reads the names it knows. The number is there for a
/// version that has to convert something.
constexpr int settingsVersion = 2;
constexpr auto versionName = "options/version";

constexpr std::pair<const char*, int Settings::*> storedRecords[] = {{"burrow/bestDepth", &Settings::bestDepth},
                                                                     {"burrow/bestTicks", &Settings::bestTicks}};

/// In the order of PadButton.
const QStringList& padButtonNames()
{
    static const QStringList names = QString("a b x y back start lb rb lt rt up down left right").split(u' ');
    return names;
}

QString storedName(const Option& option)
{
    return QStringLiteral("options/") + option.key;
}

QString storedName(const BindingSlot& slot)
{
    constexpr std::array<const char*, buttonCount> buttons{"left", "right",  "up",      "down",
                                                           "jump", "attack", "special", "dodge"};
    return QStringLiteral("%1%2/%3")
        .arg(slot.onPad ? "pad" : "keys")
        .arg(slot.player + 1)
        .arg(buttons[std::size_t(slot.button)]);
}

std::optional<double> storedNumber(const QSettings& store, const QString& name, double min, double max)
{
    bool isNumber = false;
    const double number = store.value(name).toString().toDouble(&isNumber);
    return isNumber && number >= min && number <= max ? std::optional(number) : std::nullopt;
}

std::optional<Key> storedKey(const QSettings& store, const BindingSlot& slot)
{
    if (slot.onPad) {
        const qsizetype index = padButtonNames().indexOf(store.value(storedName(slot)).toString());
        return index >= 0 ? std::optional(Key(slot.player, PadButton(index))) : std::nullopt;
    }
    const std::optional<double> code = storedNumber(store, storedName(slot), 0, Qt::Key_unknown);
    return code ? std::optional(Key(Qt::Key(int(*code)))) : std::nullopt;
}

/// Version 1 had no Up: the key that jumped went up as well, as Up does now. One that is Jump by default stays that.
BindingSlot presentSlot(const QSettings& store, const BindingSlot& stored, Key key)
{
    const BindingSlot up{stored.player, Button::Up, false};
    const bool wasUp = stored.button == Button::Jump && !stored.onPad && !store.contains(storedName(up));
    return wasUp && key != boundKey({}, stored) ? up : stored;
}

} // namespace

Settings loadSettings(const QSettings& store)
{
    Settings settings;
    for (const Option& option : allOptions()) {
        const auto value = storedNumber(store, storedName(option), option.values.front(), option.values.back());
        if (value && (option.kind == Option::Kind::Slider || std::ranges::count(option.values, *value) > 0))
            option.set(settings, *value);
    }
    for (const auto& [name, member] : storedRecords)
        settings.*member = int(storedNumber(store, name, 0, INT_MAX).value_or(0));

    // Rebinding from the defaults leaves every control with a key of its own, whichever ones were lost.
    std::set<Key> taken;
    for (const BindingSlot& slot : allBindingSlots()) {
        const std::optional<Key> key = storedKey(store, slot);
        if (key && isBindable(*key) && taken.insert(*key).second)
            rebind(settings.bindings, presentSlot(store, slot, *key), *key);
    }
    return settings;
}

bool saveSettings(const Settings& settings, QSettings&& store)
{
    store.setValue(versionName, std::max(settingsVersion, store.value(versionName).toInt()));
    for (const Option& option : allOptions())
        store.setValue(storedName(option), QString::number(option.get(settings)));
    for (const auto& [name, member] : storedRecords)
        store.setValue(name, settings.*member);
    for (const BindingSlot& slot : allBindingSlots()) {
        const int code = boundKey(settings.bindings, slot).code;
        store.setValue(storedName(slot), slot.onPad ? padButtonNames()[code] : QString::number(code));
    }
    store.sync();
    return store.status() != QSettings::AccessError;
}

} // namespace sprout
