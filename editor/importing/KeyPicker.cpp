#include "editor/importing/KeyPicker.h"

#include "editor/theme/Colours.h"
#include "editor/theme/Controls.h"
#include "gamecore/content/FieldBuilder.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace sprout {
namespace {

Fields<ColourKey> keyFields()
{
    constexpr FieldBuilder<ColourKey> field;
    Fields<ColourKey> fields{
        field(&ColourKey::tolerance,
              {"tolerance", tr("Tolerance"), tr("Colours this close go too, as a JPEG needs."), {}, 0, 255}),
        field(&ColourKey::ruledLines,
              {"ruledLines", tr("Lines, text"), tr("Clear ruled lines, and captions in one colour.")}),
    };
    fields[0].applies = [](const ColourKey& key) { return bool(key); };
    return fields;
}

} // namespace

KeyPicker::KeyPicker(const Workbench& bench)
    : m_form(new ValueForm<ColourKey>(bench, keyFields(), {}, [this](QLatin1String) { change(m_form->value()); })),
      m_pick(makeToggle(this, Icon::Picker, {}, {}, [this](bool isOn) { emit pickingChanged(isOn); })),
      m_clear(makeAction(this, Icon::Close, tr("No Transparent Colour"), {}, [this] { change({}); }))
{
    m_pick->setObjectName("pickKey");
    m_pick->setToolTip(tr("Then click a colour on the sheet that is to be transparent."));
    auto* row = new QHBoxLayout;
    row->addWidget(makeWideButton(m_pick));
    row->addWidget(makeButton(m_clear));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(m_form);
}

void KeyPicker::display(const ColourKey& key)
{
    m_form->setValue(key);
    const QColor last = key.colours.isEmpty() ? colours::text : QColor(key.colours.last());
    m_pick->setText(key.colours.isEmpty()     ? tr("Pick from the Sheet")
                    : key.colours.size() == 1 ? tr("%1 (Add Another)").arg(last.name())
                                              : tr("%1 colours (Add Another)").arg(key.colours.size()));
    m_pick->setIcon(icon(Icon::Picker, last));
    m_clear->setEnabled(bool(key));
}

void KeyPicker::add(QRgb colour)
{
    ColourKey key = m_form->value();
    if (!key.colours.contains(colour))
        key.colours.append(colour);
    change(key);
}

void KeyPicker::change(const ColourKey& key)
{
    m_pick->setChecked(false);
    emit pickingChanged(false);
    display(key);
    emit edited(key);
}

} // namespace sprout
