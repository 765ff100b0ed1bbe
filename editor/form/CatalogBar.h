#pragma once

#include "editor/document/Workbench.h"
#include "editor/form/Picker.h"

class QLineEdit;

namespace sprout {

/// The part of the selection that names an entry.
struct Selected {
    using Get = std::function<Id(const Selection::Items&)>;
    using Set = std::function<void(Selection&, Id)>;

    Selected(Get getter, Set setter) : get(std::move(getter)), set(std::move(setter)) {}
    Selected(Id Selection::Items::* which)
        : get(which), set([which](Selection& selection, Id id) { selection.selectEntry(which, id); })
    {}

    Get get;
    Set set;
};

/// Chooses one entry of a catalog for the selection, and adds, duplicates, renames, resets and deletes entries. While
/// it shows, the selection names an entry if there is any. Built-in entries cannot be deleted. See CatalogBarOf.
class CatalogBar : public QWidget {
    Q_OBJECT

public:
    Id current() const { return m_selected.get(m_bench.selection.items()); }

signals:
    /// The user chose an entry from the list.
    void chosen(sprout::Id id);

protected:
    /// `noun` names the kind of entry, in title case. `canAdd` is whether a blank one is of any use.
    CatalogBar(const Workbench& bench, const Selected& selected, const QString& noun, bool canAdd);

    virtual PickerOptions entries(const Content& content) const = 0;
    virtual bool differs(const Content& one, const Content& other) const = 0;
    /// Puts a copy of the entry `model` of `from`, or a blank one if there is none, into `to`.
    virtual void copy(const Content& from, Id model, Content& to, Id id, const std::optional<QString>& name) const = 0;
    virtual void remove(Content& content) const = 0;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    bool has(const Content& content, Id id) const;
    void add(const QString& text, Id model, const QString& name);
    void beginRenaming();
    void endRenaming(bool keep);

    Workbench m_bench;
    Selected m_selected;
    Picker* m_picker = new Picker;
    QLineEdit* m_name;
    Id m_renaming;
    QList<QAction*> m_entryActions;
    QAction* m_reset;
    QAction* m_delete;
};

template <class T>
class CatalogBarOf : public CatalogBar {
public:
    CatalogBarOf(const Workbench& bench, Catalog<T> Content::* catalog, const Selected& selected, const QString& noun,
                 bool canAdd = true)
        : CatalogBar(bench, selected, noun, canAdd), m_catalog(catalog)
    {}

private:
    PickerOptions entries(const Content& content) const override { return namedOptions((content.*m_catalog).all()); }
    bool differs(const Content& one, const Content& other) const override
    {
        const T* first = (one.*m_catalog).find(current());
        const T* second = (other.*m_catalog).find(current());
        return first && second && *first != *second;
    }
    void copy(const Content& from, Id model, Content& to, Id id, const std::optional<QString>& name) const override
    {
        const T* found = (from.*m_catalog).find(model);
        T entry = found ? *found : T{};
        entry.id = id;
        entry.name = name.value_or(entry.name);
        (to.*m_catalog).put(std::move(entry));
    }
    void remove(Content& content) const override { (content.*m_catalog).remove(current()); }

    Catalog<T> Content::* m_catalog;
};

} // namespace sprout
