#pragma once

#include "editor/theme/Colours.h"

#include <QIcon>

namespace sprout {

enum class Icon {
    // Transport
    Play,
    Pause,
    Stop,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Loop,
    MarkIn,
    MarkOut,
    Pin,
    Compare,
    Trail,
    Follow,
    Clock,
    // Editing
    Undo,
    Redo,
    Reset,
    Add,
    Remove,
    Delete,
    Duplicate,
    Rename,
    Cut,
    Copy,
    Paste,
    Reverse,
    Mirror,
    Select,
    Stretch,
    Picker,
    // Boxes and events
    HitBox,
    HurtBox,
    Pivot,
    Event,
    Sound,
    Shake,
    Effect,
    Shot,
    Impulse,
    Callout,
    Shield,
    // Views
    ZoomIn,
    ZoomOut,
    ZoomFit,
    ZoomActual,
    Search,
    Grid,
    Onion,
    Ground,
    Eye,
    Layout,
    FullScreen,
    // Files
    New,
    Open,
    Save,
    Import,
    Export,
    Reload,
    // Things
    Image,
    Clip,
    Fighter,
    Settings,
    Gamepad,
    // Signs
    Info,
    Warning,
    Error,
    Check,
    Close,
    More,
    ChevronDown,
    ChevronRight,
};

/// Drawn afresh for each size and device ratio, so it is always sharp. It dims when disabled.
QIcon icon(Icon which, QColor colour = colours::text);

} // namespace sprout
