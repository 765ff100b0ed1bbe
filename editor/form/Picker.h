#pragma once

#include "gamecore/content/Content.h"
#include "gamecore/content/Field.h"

#include <QComboBox>

namespace sprout {

struct PickerOption {
    QString label;
    QVariant value;

    bool operator==(const PickerOption&) const = default;
};

using PickerOptions = std::vector<PickerOption>;

/// A combo box that fits narrow docks. A click does not take the focus, or the next keys meant for a fighter would
/// choose other entries; and without the focus it ignores the wheel. Connect to activated().
class Picker : public QComboBox {
    Q_OBJECT

public:
    Picker();

    /// Does nothing if they are the same as before, so an open list stays as it is.
    void setOptions(const PickerOptions& options);
    /// A value that is not among the options shows as missing.
    void setValue(const QVariant& value);
    QString labelOf(const QVariant& value) const;
    Id currentId() const;

    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    PickerOptions m_options;
};

/// The names and ids of a catalog's entries, or of a sprite's clips.
template <class Range>
PickerOptions namedOptions(const Range& entries)
{
    PickerOptions options;
    for (const auto& entry : entries)
        options.push_back({entry.name.isEmpty() ? entry.id.toString() : entry.name, entry.id.toString()});
    return options;
}

/// What a field that is a choice or an id can be set to.
PickerOptions optionsFor(const FieldInfo& field, const Content& content, Id ownSprite);

} // namespace sprout
