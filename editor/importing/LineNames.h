#pragma once

#include "gamecore/formats/slicing/Slicing.h"
#include "gamecore/sprite/Atlas.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace sprout {

/// Names the rows or the columns of a sheet as clips. Names that were typed stay while the sheet is cut differently.
class LineNames : public QWidget {
    Q_OBJECT

public:
    /// A sprite that `isNew` starts with its rows as clips, and any other with none.
    explicit LineNames(bool isNew);

    void setCells(std::vector<Cell> cells);
    /// One for each line. Those with no name are not wanted.
    std::vector<Tag> clips() const;
    Qt::Orientation orientation() const;
    /// The index of the line being named, or -1.
    int current() const;

signals:
    void changed();

private:
    void refill();

    QComboBox* m_direction;
    QListWidget* m_list;
    QLabel* m_hint;
    std::vector<Cell> m_cells;
    std::vector<std::vector<int>> m_lines;
    QHash<int, QString> m_typed;
};

} // namespace sprout
