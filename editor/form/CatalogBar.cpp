#include "editor/form/CatalogBar.h"

#include "editor/document/Refresher.h"
#include "editor/theme/Controls.h"
#include "gamecore/base/FreeName.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace sprout {

CatalogBar::CatalogBar(const Workbench& bench, const Selected& selected, const QString& noun, bool canAdd)
    : m_bench(bench), m_selected(selected), m_name(new QLineEdit)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_picker);
    row->addWidget(m_name);
    row->addSpacing(3);
    m_picker->setAccessibleName(noun);
    m_name->hide();
    m_name->installEventFilter(this);
    connect(m_name, &QLineEdit::returnPressed, this, [this] { endRenaming(true); });
    connect(m_picker, &Picker::activated, this, [this] {
        m_selected.set(m_bench.selection, m_picker->currentId());
        emit chosen(current());
    });

    const auto button = [&](Icon picture, const QString& text, const std::function<void()>& clicked) {
        QAction* action = makeAction(this, picture, text.arg(noun), {}, clicked);
        row->addWidget(makeButton(action));
        return action;
    };
    if (canAdd)
        button(Icon::Add, tr("Add %1"), [this, noun] { add(tr("Add %1").arg(noun), {}, tr("New %1").arg(noun)); });
    m_entryActions = {
        button(Icon::Duplicate, tr("Duplicate %1"),
               [this] {
                   const QString name = m_picker->currentText();
                   add(tr("Duplicate %1").arg(name), current(), tr("%1 copy").arg(name));
               }),
        button(Icon::Rename, tr("Rename %1"), [this] { beginRenaming(); }),
    };
    m_reset = button(Icon::Reset, tr("Reset %1"), [this] {
        m_bench.document.edit(tr("Reset %1").arg(m_picker->currentText()), [this](Content& content) {
            copy(m_bench.document.baseline(), current(), content, current(), {});
        });
    });
    m_reset->setIcon(icon(Icon::Reset, colours::changed));
    m_delete = button(Icon::Delete, tr("Delete %1"), [this] {
        m_bench.document.edit(tr("Delete %1").arg(m_picker->currentText()),
                              [this](Content& content) { remove(content); });
    });
    refreshWhileShown(this, bench, [this] { refresh(); });
}

void CatalogBar::refresh()
{
    const Document& document = m_bench.document;
    m_picker->setOptions(entries(document.content()));
    if (!has(document.content(), current())) {
        m_picker->setCurrentIndex(0);
        m_selected.set(m_bench.selection, m_picker->currentId());
    }
    m_picker->setValue(current().toString());
    for (QAction* action : m_entryActions)
        action->setEnabled(bool(current()));
    m_reset->setEnabled(differs(document.content(), document.baseline()));
    m_delete->setEnabled(current() && !has(document.builtIn(), current()));
    if (m_renaming != current())
        endRenaming(false);
}

bool CatalogBar::has(const Content& content, Id id) const
{
    return std::ranges::count(entries(content), QVariant(id.toString()), &PickerOption::value) > 0;
}

void CatalogBar::add(const QString& text, Id model, const QString& name)
{
    endRenaming(true);
    const QString unique = freeName(name, [this](const QString& each) { return m_picker->findText(each) >= 0; });
    const Id id = Id::fromName(unique, [this](Id candidate) { return has(m_bench.document.baseline(), candidate); });
    m_bench.document.edit(text, [&](Content& content) { copy(content, model, content, id, unique); });
    m_selected.set(m_bench.selection, id);
    beginRenaming();
}

void CatalogBar::beginRenaming()
{
    m_renaming = current();
    m_name->setText(m_picker->currentText());
    m_name->selectAll();
    m_name->show();
    m_name->setFocus();
    m_picker->hide();
}

void CatalogBar::endRenaming(bool keep)
{
    const Id id = std::exchange(m_renaming, {});
    if (!id)
        return;
    m_picker->show();
    if (m_name->hasFocus())
        m_picker->setFocus();
    m_name->hide();
    if (const QString name = m_name->text().simplified(); keep && !name.isEmpty()) {
        m_bench.document.edit(tr("Rename %1 to %2").arg(m_picker->currentText(), name),
                              [&](Content& content) { copy(content, id, content, id, name); });
    }
}

bool CatalogBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        endRenaming(false);
    else if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        endRenaming(true);
    return false;
}

} // namespace sprout
