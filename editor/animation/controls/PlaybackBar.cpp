#include "editor/animation/controls/PlaybackBar.h"

#include "editor/form/Picker.h"
#include "editor/theme/Bars.h"

namespace sprout {
namespace {

Picker* makeSpeedPicker(Playback& playback)
{
    auto* speeds = new Picker;
    PickerOptions options;
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        options.push_back({PlaybackBar::tr("%1×").arg(speed), speed});
    speeds->setObjectName("speed");
    speeds->setToolTip(PlaybackBar::tr("Speed of the preview"));
    speeds->setOptions(options);
    speeds->setValue(1.0);
    speeds->setFixedWidth(speeds->fontMetrics().horizontalAdvance(speeds->itemText(1)) + 30);
    QObject::connect(speeds, &Picker::activated, &playback,
                     [&playback, speeds] { playback.setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

} // namespace

PlaybackBar::PlaybackBar(ClipSession& session, Playback& playback, QWidget* scope)
{
    QAction* play = makeAction(scope, Icon::Play, tr("Play or Pause"), Qt::Key_Space,
                               [&playback] { playback.isPlaying() ? playback.pause() : playback.play(); });
    connect(&playback, &Playback::playingChanged, play,
            [play](bool playing) { play->setIcon(playing ? icon(Icon::Pause, colours::accent) : icon(Icon::Play)); });
    QAction* repeat = makeToggle(scope, Icon::Loop, tr("Repeat Clips That End"), {},
                                 [&playback](bool on) { playback.setRepeating(on); });
    repeat->setChecked(true);
    QAction* audible = makeToggle(scope, Icon::Sound, tr("Fire Sounds and Shakes"), {},
                                  [&playback](bool on) { playback.setFiring(on); });
    audible->setChecked(true);

    QBoxLayout* bar = makeBar();
    addButtons(
        bar,
        {makeAction(scope, Icon::ToStart, tr("First Frame"), Qt::Key_Home,
                    [&playback] { playback.stepBy(-playback.playhead().step); }),
         makeAction(scope, Icon::StepBack, tr("Previous Frame"), Qt::Key_Comma, [&playback] { playback.stepBy(-1); }),
         play,
         makeAction(scope, Icon::StepForward, tr("Next Frame"), Qt::Key_Period, [&playback] { playback.stepBy(1); }),
         makeAction(scope, Icon::ToEnd, tr("Last Frame"), Qt::Key_End,
                    [&] { playback.stepBy(session.stepCount() - 1 - playback.playhead().step); })});
    bar->addSpacing(4);
    bar->addWidget(makeSpeedPicker(playback));
    bar->addSpacing(4);
    addButtons(bar, {repeat, audible});
    setLayout(bar);
}

} // namespace sprout
