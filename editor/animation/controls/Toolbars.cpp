#include "editor/animation/controls/Toolbars.h"

#include "editor/animation/PartStyle.h"
#include "editor/animation/model/FrameData.h"
#include "editor/form/Picker.h"
#include "editor/theme/Bars.h"
#include "gamecore/base/Tr.h"

#include <QActionGroup>
#include <QMenu>

namespace sprout {
namespace {

Picker* makeSpeedPicker(Playback& playback)
{
    auto* speeds = new Picker;
    PickerOptions options;
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        options.push_back({tr("%1×").arg(speed), speed});
    speeds->setObjectName("speed");
    speeds->setToolTip(tr("Speed of the preview"));
    speeds->setOptions(options);
    speeds->setValue(1.0);
    speeds->setFixedWidth(speeds->fontMetrics().horizontalAdvance(speeds->itemText(1)) + 30);
    QObject::connect(speeds, &Picker::activated, &playback,
                     [&playback, speeds] { playback.setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

QList<QAction*> makeDrawingTools(Preview& preview, QWidget* scope)
{
    auto* tools = new QActionGroup(scope);
    const auto addTool = [&](const QString& text, Qt::Key key, std::optional<PartKind> kind) {
        QAction* tool = makeToggle(scope, Icon::Select, text, key, [&preview, kind](bool chosen) {
            if (chosen)
                preview.setDrawing(kind);
        });
        if (kind)
            tool->setIcon(icon(iconOf(*kind), colourOf(*kind)));
        return tools->addAction(tool);
    };
    QAction* select = addTool(tr("Select and Move"), Qt::Key_V, {});
    addTool(tr("Draw Hitbox"), Qt::Key_B, PartKind::HitBox);
    addTool(tr("Draw Hurt Box"), Qt::Key_U, PartKind::HurtBox);
    select->setChecked(true);
    QObject::connect(&preview, &Preview::boxDrawn, select, &QAction::trigger);
    return tools->actions();
}

void showFrameData(QLabel& label, const Clip* clip)
{
    QStringList plain;
    QStringList rich;
    const auto add = [&](const QString& name, const QString& value, QColor swatch = {}) {
        plain << name + u' ' + value;
        rich << (swatch.isValid() ? "<font color=" + swatch.name() + ">■</font> " : QString()) + name +
                    " <font color=" + colours::text.name() + '>' + value + "</font>";
    };
    if (const std::optional<FrameData> data = clip ? frameDataOf(*clip) : std::nullopt) {
        add(tr("Start-up"), timeNumber(data->startUp, TimeUnit::Ticks), colours::accent);
        add(tr("Active"), timeNumber(data->active, TimeUnit::Ticks), colours::hitBox);
        add(tr("Recovery"), timeNumber(data->recovery, TimeUnit::Ticks), colours::hurtBox);
    }
    if (clip && !clip->steps.empty()) {
        const Duration length = Sampler(*clip).length();
        add(clip->repeat == 0 ? tr("Loop") : tr("Total"),
            tr("%1 (%2)").arg(timeText(length, TimeUnit::Ticks), timeText(length, TimeUnit::Milliseconds)));
    }
    label.setText(rich.join(" &nbsp; &nbsp;"));
    label.setAccessibleDescription(plain.join(", "));
}

} // namespace

QLayout* makePlaybackBar(ClipSession& session, Playback& playback, QWidget* scope)
{
    QAction* play = makeAction(scope, Icon::Play, tr("Play or Pause"), Qt::Key_Space,
                               [&playback] { playback.isPlaying() ? playback.pause() : playback.play(); });
    QObject::connect(&playback, &Playback::playingChanged, play, [play](bool playing) {
        play->setIcon(playing ? icon(Icon::Pause, colours::accent) : icon(Icon::Play));
    });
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
    return bar;
}

QLayout* makePreviewTools(Preview& preview, QWidget* scope)
{
    const auto makeOption = [&](Icon picture, const QString& text, Qt::Key key, bool PreviewOptions::* option) {
        QAction* toggle =
            makeToggle(scope, picture, text, key, [&preview, option](bool on) { preview.setOption(option, on); });
        toggle->setChecked(PreviewOptions().*option);
        toggle->setIconVisibleInMenu(false);
        return toggle;
    };
    QMenu* menu = preview.makeZoomMenu();
    menu->addAction(makeOption(Icon::Eye, tr("Boxes and Pivot"), Qt::Key_X, &PreviewOptions::boxes));
    menu->addAction(makeOption(Icon::Ground, tr("Ground Line"), Qt::Key_N, &PreviewOptions::groundLine));
    preview.addBackdropChoices(*menu);

    QBoxLayout* bar = makeBar(QBoxLayout::TopToBottom);
    addButtons(bar, makeDrawingTools(preview, scope));
    bar->addStretch();
    addButtons(bar, {makeOption(Icon::Onion, tr("Onion Skin"), Qt::Key_O, &PreviewOptions::onionSkin),
                     makeOption(Icon::Mirror, tr("Mirror"), Qt::Key_M, &PreviewOptions::mirrored)});
    bar->addWidget(makeMenuButton(Icon::Eye, tr("Zoom, background and guides"), menu));
    return bar;
}

QWidget* makeFrameDataBar(ClipSession& session)
{
    QLabel* label = makeReadout();
    label->setObjectName("frame-data");
    label->setTextFormat(Qt::RichText);
    label->setIndent(8);
    label->setFixedHeight(label->fontMetrics().height() + 6);
    label->setToolTip(
        tr("In ticks of 1/60 s. Active runs from the first frame with a hitbox or a shot to the end of the last."));
    QObject::connect(&session, &ClipSession::clipChanged, label,
                     [label, &session] { showFrameData(*label, session.clip()); });
    return label;
}

} // namespace sprout
