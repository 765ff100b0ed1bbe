#include "editor/form/Picker.h"

#include "gamecore/base/Assign.h"
#include "gamecore/base/Tr.h"

#include <QAbstractItemView>
#include <QWheelEvent>

namespace sprout {

Picker::Picker()
{
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setMaxVisibleItems(20);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Picker::setOptions(const PickerOptions& options)
{
    if (!assignIfChanged(m_options, options))
        return;
    clear();
    for (const PickerOption& option : m_options)
        addItem(option.label, option.value);
}

void Picker::setValue(const QVariant& value)
{
    const int index = findData(value);
    if (index < 0)
        setPlaceholderText(labelOf(value));
    setCurrentIndex(index);
}

QString Picker::labelOf(const QVariant& value) const
{
    if (const int index = findData(value); index >= 0)
        return itemText(index);
    return value.toString().isEmpty() ? QString() : sprout::tr("%1 (missing)").arg(value.toString());
}

Id Picker::currentId() const
{
    return Id::parse(currentData().toString()).value_or(Id());
}

void Picker::showPopup()
{
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
    QComboBox::showPopup();
}

void Picker::wheelEvent(QWheelEvent* event)
{
    hasFocus() ? QComboBox::wheelEvent(event) : event->ignore();
}

PickerOptions optionsFor(const FieldInfo& field, const Content& content, Id ownSprite)
{
    PickerOptions options;
    switch (field.kind) {
    case FieldKind::Choice:
        for (const Choice& choice : field.choices)
            options.push_back({choice.label, int(options.size())});
        return options;
    case FieldKind::Clip:
        for (const Sprite& sprite : content.sprites.all()) {
            for (const Clip& clip : sprite.clips)
                options.push_back({tr("%1 / %2").arg(sprite.name, clip.name), ClipRef{sprite.id, clip.id}.toString()});
        }
        break;
    case FieldKind::OwnClip:
        if (const Sprite* sprite = content.sprites.find(ownSprite))
            options = namedOptions(sprite->clips);
        break;
    case FieldKind::Point:
        if (const Sprite* sprite = content.sprites.find(ownSprite)) {
            for (const QString& name : pointNamesOf(sprite->clips))
                options.push_back({name, name});
        }
        break;
    case FieldKind::Sprite: options = namedOptions(content.sprites.all()); break;
    case FieldKind::Shot: options = namedOptions(content.shots.all()); break;
    case FieldKind::Shake: options = namedOptions(content.shakes.all()); break;
    default: options = namedOptions(content.sounds.all());
    }
    options.insert(options.begin(), {tr("None"), QString()});
    return options;
}

} // namespace sprout
