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
    /// A sprite that `isNew` starts with the lines that seem to be its clips, and any other with none.
    explicit LineNames(bool isNew);

    /// `rowNames` are those that its layout gives, if any.
    void setSheet(const QString& name, std::vector<Cell> cells, const QStringList& rowNames);
    /// One for each line. Those with no name are not wanted.
    std::vector<Tag> clips() const;
    Qt::Orientation orientation() const;
    /// The index of the line being named, or -1.
    int current() const;

signals:
    void changed();

private:
    void refill();
    QString defaultName(int line) const;

    QComboBox* m_direction;
    QListWidget* m_list;
    QLabel* m_hint;
    bool m_isGuess; ///< The direction is of a new sprite, and has not been chosen by the user.
    QString m_sheetName;
    QStringList m_rowNames;
    std::vector<Cell> m_cells;
    std::vector<std::vector<int>> m_lines;
    QHash<int, QString> m_typed;
};

} // namespace sprout
