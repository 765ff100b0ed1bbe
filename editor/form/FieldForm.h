#pragma once

#include "editor/form/Form.h"

#include <QGridLayout>
#include <optional>

namespace sprout {

/// Says which T of the content a form edits.
template <class T>
struct Binding {
    /// Nothing if there is none, which disables the form.
    std::function<std::optional<T>(const Content&)> value;
    /// Applies the change to that T, and to any others that are selected with it.
    std::function<void(Content&, const std::function<void(T&)>&)> edit;
    /// The sprite whose clips FieldKind::OwnClip offers.
    std::function<Id()> sprite = [] { return Id(); };
    /// What to mark changes against, if that is not its value in the document's baseline.
    std::function<std::optional<T>()> original;
};

template <class T>
std::optional<T> copyOf(const T* value)
{
    return value ? std::optional(*value) : std::nullopt;
}

/// Binds the entry of a catalog that `id` names at the time.
template <class T>
Binding<T> bindEntry(Catalog<T> Content::* catalog, const std::function<Id()>& id)
{
    return {[=](const Content& content) { return copyOf((content.*catalog).find(id())); },
            [=](Content& content, const std::function<void(T&)>& change) { (content.*catalog).edit(id(), change); }};
}

/// A live form for part of the document.
template <class T>
class FieldForm : public Form {
public:
    FieldForm(const Workbench& bench, Binding<T> binding, const Fields<T>& fields = fieldsOf<T>())
        : Form(bench, {fields.begin(), fields.end()}), m_binding(std::move(binding)), m_fields(fields)
    {}

private:
    std::vector<Reading> read() const override
    {
        const std::optional<T> value = m_binding.value(bench().played());
        const std::optional<T> original =
            m_binding.original ? m_binding.original() : m_binding.value(bench().document.baseline());
        static const T defaults{};
        std::vector<Reading> readings;
        for (const Field<T>& field : m_fields)
            readings.push_back({value ? field.get(*value) : QVariant(), original ? field.get(*original) : QVariant(),
                                field.applies(value ? *value : defaults) ? Reading::Open : Reading::Hidden,
                                value && field.automatic ? std::optional(field.automatic(*value)) : std::nullopt});
        return readings;
    }
    void write(std::size_t field, const QVariant& value, const QString& text, int gesture) override
    {
        const auto change = [&](T& owner) { m_fields[field].set(owner, value); };
        bench().document.edit(text, [&](Content& content) { m_binding.edit(content, change); }, gesture);
    }
    Id ownSprite() const override { return m_binding.sprite(); }

    Binding<T> m_binding;
    Fields<T> m_fields;
};

/// A form for a value that is not in the document, such as a dialog's choices.
template <class T>
class ValueForm : public Form {
public:
    /// `edited` is told the key of each field that the user changes.
    ValueForm(const Workbench& bench, const Fields<T>& fields, T value, std::function<void(QLatin1String)> edited,
              Id sprite = {})
        : Form(bench, {fields.begin(), fields.end()}), m_fields(fields), m_edited(std::move(edited)), m_sprite(sprite)
    {
        static_cast<QGridLayout*>(layout())->setColumnMinimumWidth(2, 0);
        setValue(std::move(value));
    }

    const T& value() const { return m_value; }
    void setValue(T value)
    {
        m_value = std::move(value);
        refresh();
    }

private:
    std::vector<Reading> read() const final
    {
        std::vector<Reading> readings;
        for (const Field<T>& field : m_fields)
            readings.push_back({field.get(m_value), {}, field.applies(m_value) ? Reading::Open : Reading::Greyed});
        return readings;
    }
    void write(std::size_t field, const QVariant& value, const QString& /*text*/, int /*gesture*/) final
    {
        m_fields[field].set(m_value, value);
        refresh();
        m_edited(QLatin1String(m_fields[field].key));
    }
    Id ownSprite() const final { return m_sprite; }

    Fields<T> m_fields;
    std::function<void(QLatin1String)> m_edited;
    Id m_sprite;
    T m_value;
};

} // namespace sprout
