#pragma once

#include "editor/atlas/AtlasSession.h"

#include <QAbstractTableModel>

namespace sprout {

/// The shown sprite's frames and the clips that use them; or, during a search, every sprite and frame that matches.
class FrameListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        Id sprite;
        int frame = -1; ///< -1 for the sprite's own row.

        bool operator==(const Row&) const = default;
    };
    enum Column { NameColumn, UsesColumn, ColumnCount };
    static constexpr int thumbnailSide = 22;

    FrameListModel(const AtlasSession& session, QWidget& view);

    /// A name matches if it has all of the words, in any case.
    void setSearch(const QString& words);

    const std::vector<Row>& rows() const { return m_rows; }
    bool isSelected(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void rebuild();
    QVariant spriteData(const Sprite& sprite, int column, int role) const;
    QVariant frameData(const Sprite& sprite, int frame, int column, int role) const;
    QPixmap thumbnailOf(const Sprite& sprite, int frame) const;

    const AtlasSession& m_session;
    const QWidget& m_view;
    QStringList m_words;
    std::vector<Row> m_rows;
};

} // namespace sprout
