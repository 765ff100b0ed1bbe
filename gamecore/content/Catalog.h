#pragma once

#include "gamecore/base/Id.h"

#include <memory>
#include <ranges>
#include <vector>

namespace sprout {

/// Entries of one kind, in a stable order. Copies share the entries, so copying is cheap and changing an entry in one
/// copy never shows in another.
template <class T>
class Catalog {
public:
    using Entry = T;
    using EntryPtr = std::shared_ptr<const T>;

    /// Null if there is none. The entry lives until it is replaced or removed in every copy.
    const T* find(Id id) const
    {
        const auto found = std::ranges::find(m_entries, id, &T::id);
        return found == m_entries.end() ? nullptr : found->get();
    }
    /// The entries, as `const T&`.
    auto all() const
    {
        return m_entries | std::views::transform([](const auto& entry) -> const T& { return *entry; });
    }
    std::size_t size() const { return m_entries.size(); }
    /// An id like `name` that no entry has.
    Id freeId(const QString& name) const
    {
        return Id::fromName(name, [this](Id id) { return find(id) != nullptr; });
    }

    /// Replaces the entry of the same id, or appends.
    void put(T entry)
    {
        const auto found = std::ranges::find(m_entries, entry.id, &T::id);
        (found == m_entries.end() ? m_entries.emplace_back() : *found) = std::make_shared<const T>(std::move(entry));
    }
    /// Calls `change(T&)` on a copy of the entry, which then replaces it. Does nothing if there is no such entry.
    template <class Change>
    void edit(Id id, const Change& change)
    {
        if (const T* entry = find(id)) {
            T copy = *entry;
            change(copy);
            put(std::move(copy));
        }
    }
    /// Puts `replace(entry)` in the place of each entry, so that catalogs which shared one can share its successor.
    template <class Replace>
    void replaceEach(const Replace& replace)
    {
        for (EntryPtr& entry : m_entries)
            entry = replace(entry);
    }

    void remove(Id id)
    {
        std::erase_if(m_entries, [id](const auto& entry) { return entry->id == id; });
    }

    bool operator==(const Catalog& other) const
    {
        return std::ranges::equal(m_entries, other.m_entries,
                                  [](const auto& a, const auto& b) { return a == b || *a == *b; });
    }

private:
    std::vector<EntryPtr> m_entries;
};

} // namespace sprout
