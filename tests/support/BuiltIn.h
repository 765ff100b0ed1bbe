#pragma once

#include "gamecore/project/BuiltIn.h"

namespace sprout {

/// The built-in content, loaded once for the whole test program.
inline const ContentPtr& builtInContent()
{
    static const ContentPtr content = [] {
        const Result<ContentPtr> loaded = loadBuiltInContent();
        if (!loaded)
            qFatal("%s", qPrintable(loaded.problem().message()));
        return *loaded;
    }();
    return content;
}

} // namespace sprout
