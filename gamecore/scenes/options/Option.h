#pragma once

#include "gamecore/scenes/base/Settings.h"

#include <functional>
#include <vector>

namespace sprout {

/// One setting that is chosen from a few values. The Options scene shows them all, and they are all stored.
struct Option {
    enum class Kind { Slider, Switch, List };

    const char* key; ///< Its permanent name in the stored settings.
    QString label;
    QString help;
    Kind kind = Kind::List;
    std::vector<double> values; ///< Rising. A switch has 0 and 1.
    std::function<QString(double)> text;
    std::function<double(const Settings&)> get;
    std::function<void(Settings&, double)> set;

    /// The place in `values` that is nearest to the setting.
    int indexIn(const Settings& settings) const;
};

const std::vector<Option>& allOptions();

} // namespace sprout
