#pragma once

#include "editor/form/Form.h"

namespace sprout {

/// Says which T of the content a form edits.
template <class T>
struct Binding {
    /// Null if there is none, which disables the form. It is also asked of the document's baseline.
    std::function<const T*(const Content&)> find;
    /// Applies the change to that T, and to any others that are selected with it.
    std::function<void(Content&, const std::function<void(T&)>&)> edit;
    /// The sprite whose clips FieldKind::OwnClip offers.
    std::function<Id()> sprite;
};

/// Binds the entry of a catalog that `id` names at the time.
template <class T>
Binding<T> bindEntry(Catalog<T> Content::* catalog, const std::function<Id()>& id)
{
    return {[=](const Content& content) { return (content.*catalog).find(id()); },
            [=](Content& content, const std::function<void(T&)>& change) { (content.*catalog).edit(id(), change); }};
}

/// A live form for a table of fields.
template <class T>
class FieldForm : public Form {
public:
    FieldForm(const Workbench& bench, Binding<T> binding, const Fields<T>& fields = fieldsOf<T>())
        : Form(bench, {fields.begin(), fields.end()}), m_binding(std::move(binding)), m_fields(fields)
    {}

private:
    QVariant read(const Content& content, std::size_t field) const override
    {
        const T* owner = m_binding.find(content);
        return owner ? m_fields[field].get(*owner) : QVariant();
    }
    bool applies(const Content& content, std::size_t field) const override
    {
        static const T defaults{};
        const T* owner = m_binding.find(content);
        return m_fields[field].applies(owner ? *owner : defaults);
    }
    void write(Content& content, std::size_t field, const QVariant& value) const override
    {
        m_binding.edit(content, [&](T& owner) { m_fields[field].set(owner, value); });
    }
    Id ownSprite() const override { return m_binding.sprite ? m_binding.sprite() : Id(); }

    Binding<T> m_binding;
    Fields<T> m_fields;
};

} // namespace sprout
