#include "editor/importing/LineNames.h"

#include "editor/theme/Controls.h"
#include "gamecore/formats/slicing/NameHints.h"
#include "gamecore/formats/slicing/SheetClips.h"
#include "gamecore/project/guess/UseGuess.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>

namespace sprout {

LineNames::LineNames(bool isNew)
    : m_direction(new QComboBox), m_list(new QListWidget),
      m_hint(
          makeCaption(tr("Click a name to change it. Names like idle, run, jump, attack and hurt are played as such. "
                         "An empty name makes no clip."))),
      m_isGuess(isNew)
{
    m_direction->setObjectName("lines");
    m_direction->setAccessibleName(tr("Clips"));
    m_direction->addItem(tr("A clip of each row"), int(Qt::Horizontal));
    m_direction->addItem(tr("A clip of each column"), int(Qt::Vertical));
    m_direction->addItem(isNew ? tr("One clip of all frames") : tr("Keep the clips as they are"));
    m_direction->setCurrentIndex(isNew ? 0 : 2);
    m_list->setUniformItemSizes(true);
    m_list->setTabKeyNavigation(true);
    m_hint->setWordWrap(true);
    connect(m_direction, &QComboBox::activated, this, [this] {
        m_isGuess = false;
        refill();
    });
    connect(m_list, &QListWidget::itemClicked, m_list, &QListWidget::editItem);
    connect(m_list, &QListWidget::currentRowChanged, this, &LineNames::changed);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_typed[m_list->row(item)] = item->text();
        emit changed();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_direction);
    column->addWidget(m_list);
    column->addWidget(m_hint);
}

void LineNames::setSheet(const QString& name, std::vector<Cell> cells, const QStringList& rowNames)
{
    if (name != m_sheetName)
        m_typed.clear();
    m_sheetName = name;
    m_rowNames = rowNames;
    m_cells = std::move(cells);
    if (m_isGuess) {
        // A sheet called "run" is one animation, however many rows it takes.
        const bool hasRows = linesOf(m_cells, Qt::Horizontal).size() > 1;
        const bool isUpright = hasRows && linesOf(m_cells, Qt::Vertical).size() == 1;
        const bool isWrapped = hasRows && useNamedBy(name) && tagsOfSheet(name, m_cells, rowNames).size() == 1;
        m_direction->setCurrentIndex(isUpright ? 1 : isWrapped ? 2 : 0);
    }
    refill();
}

QString LineNames::defaultName(int line) const
{
    if (m_lines.size() == 1)
        return withoutHints(m_sheetName);
    if (orientation() == Qt::Horizontal && m_cells[m_lines[line].front()].isPortrait)
        return {};
    return orientation() == Qt::Horizontal ? m_rowNames.value(line, tr("row %1").arg(line + 1))
                                           : tr("column %1").arg(line + 1);
}

void LineNames::refill()
{
    const QVariant direction = m_direction->currentData();
    m_lines = direction.isValid() ? linesOf(m_cells, orientation()) : std::vector<std::vector<int>>();
    QSignalBlocker quiet(m_list);
    m_list->clear();
    for (int line = 0; line < std::ssize(m_lines); ++line) {
        auto* item = new QListWidgetItem(m_typed.value(line, defaultName(line)));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        m_list->addItem(item);
    }
    quiet.unblock();
    m_list->setEnabled(direction.isValid());
    m_hint->setEnabled(direction.isValid());
    emit changed();
}

std::vector<Tag> LineNames::clips() const
{
    std::vector<Tag> clips;
    clips.reserve(m_lines.size());
    for (int line = 0; line < m_list->count(); ++line)
        clips.push_back({m_list->item(line)->text().simplified(), m_lines[line]});
    return clips;
}

Qt::Orientation LineNames::orientation() const
{
    return m_direction->currentData().toInt() == Qt::Vertical ? Qt::Vertical : Qt::Horizontal;
}

int LineNames::current() const
{
    return m_list->currentRow();
}

} // namespace sprout
