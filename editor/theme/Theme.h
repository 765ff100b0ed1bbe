#pragma once

namespace sprout {

/// Gives the whole application the editor's dark, compact look. Calls after the first do nothing.
void applyTheme();
/// All of the theme but its style sheet, under which every change of parent restyles a widget and all its children.
/// Build a large tree of widgets between this and applyTheme().
void beginTheme();

} // namespace sprout
