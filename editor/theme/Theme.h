#pragma once

namespace sprout {

/// Gives the whole application the editor's dark, compact look. Calls after the first do nothing.
void applyTheme();

} // namespace sprout
