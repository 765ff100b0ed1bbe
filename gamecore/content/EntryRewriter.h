#pragma once

#include "gamecore/content/Content.h"

#include <functional>
#include <map>
#include <optional>

namespace sprout {

/// Makes one change to the entries of many snapshots, once for each entry that they share.
template <class T>
class EntryRewriter {
public:
    /// `change` gives nothing for an entry that stays as it is.
    explicit EntryRewriter(std::function<std::optional<T>(const T&)> change) : m_change(std::move(change)) {}

    void rewrite(Catalog<T>& catalog)
    {
        catalog.replaceEach([this](const EntryPtr& entry) {
            const auto [known, isNew] = m_successors.try_emplace(entry, entry);
            if (std::optional<T> changed = isNew ? m_change(*entry) : std::nullopt)
                known->second = std::make_shared<const T>(*std::move(changed));
            return known->second;
        });
    }

private:
    using EntryPtr = typename Catalog<T>::EntryPtr;

    std::function<std::optional<T>(const T&)> m_change;
    std::map<EntryPtr, EntryPtr> m_successors;
};

} // namespace sprout
