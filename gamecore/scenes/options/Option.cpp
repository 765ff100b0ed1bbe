#include "gamecore/scenes/options/Option.h"

#include "gamecore/base/Tr.h"

namespace sprout {
namespace {

template <class T>
Option boundTo(T Settings::* member, Option option)
{
    option.get = [member](const Settings& settings) { return double(settings.*member); };
    option.set = [member](Settings& settings, double value) { settings.*member = T(value); };
    return option;
}

Option sliderOption(double Settings::* member, const char* key, const QString& label, const QString& help)
{
    return boundTo(
        member,
        {key, label, help, Option::Kind::Slider, {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}, [](double value) {
             return tr("%1%").arg(qRound(value * 100));
         }});
}

Option switchOption(bool Settings::* member, const char* key, const QString& label, const QString& help)
{
    return boundTo(member, {key, label, help, Option::Kind::Switch, {0, 1}, [](double value) {
                                return value != 0 ? tr("On") : tr("Off");
                            }});
}

} // namespace

int Option::indexIn(const Settings& settings) const
{
    const auto distance = [now = get(settings)](double value) { return std::abs(value - now); };
    return int(std::ranges::min_element(values, {}, distance) - values.begin());
}

const std::vector<Option>& allOptions()
{
    static const std::vector<Option> options{
        switchOption(&Settings::upJumps, "upJumps", tr("Up jumps"), tr("Off leaves jumping to the Jump key alone.")),
        sliderOption(&Settings::musicVolume, "music", tr("Music"), tr("How loud the music is.")),
        sliderOption(&Settings::effectsVolume, "effects", tr("Effects"), tr("How loud hits, jumps and menus are.")),
        sliderOption(&Settings::shake, "shake", tr("Screen shake"), tr("At 0% nothing shakes the view.")),
        switchOption(&Settings::flashes, "flashes", tr("Flashes"), tr("Turn off for no flashing or blinking.")),
        switchOption(&Settings::rumble, "rumble", tr("Rumble"), tr("Pads rumble with hits.")),
        switchOption(&Settings::fullScreen, "fullScreen", tr("Full screen"), tr("F11 switches this at any time.")),
        switchOption(&Settings::wholePixels, "wholePixels", tr("Whole pixels"),
                     tr("The sharpest picture, with borders where it does not fill the window.")),
        boundTo(&Settings::lives, {"lives",
                                   tr("Lives"),
                                   tr("For each fighter, from the next match on."),
                                   Option::Kind::List,
                                   {1, 2, 3, 4, 5},
                                   [](double lives) { return QString::number(lives); }}),
        boundTo(&Settings::clockSeconds,
                {"clockSeconds",
                 tr("Clock"),
                 tr("A time limit, from the next match on."),
                 Option::Kind::List,
                 {0, 60, 120, 180, 300, 480},
                 [](double seconds) { return seconds == 0 ? tr("Off") : tr("%1 min").arg(seconds / 60); }}),
    };
    return options;
}

} // namespace sprout
