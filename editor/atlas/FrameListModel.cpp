#include "editor/atlas/FrameListModel.h"

#include "editor/canvas/Thumbnail.h"
#include "editor/theme/Controls.h"

#include <QPainter>
#include <QWidget>

namespace sprout {

FrameListModel::FrameListModel(const AtlasSession& session, QWidget& view)
    : QAbstractTableModel(&view), m_session(session), m_view(view)
{
    connect(&session, &AtlasSession::contentChanged, this, &FrameListModel::rebuild);
}

void FrameListModel::setSearch(const QString& words)
{
    m_words = words.simplified().split(u' ', Qt::SkipEmptyParts);
    rebuild();
}

bool FrameListModel::isSelected(int row) const
{
    const auto [sprite, frame] = m_rows[row];
    return frame >= 0 && m_session.sprite()->id == sprite && m_session.isSelected(frame);
}

void FrameListModel::rebuild()
{
    const auto matches = [this](const QString& name) {
        return std::ranges::all_of(m_words,
                                   [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
    };
    const bool isSearching = !m_words.isEmpty();
    std::vector<Row> rows;
    for (const Sprite& sprite : m_session.content().sprites.all()) {
        if (!isSearching && &sprite != m_session.sprite())
            continue;
        const std::size_t first = rows.size();
        if (isSearching)
            rows.push_back({sprite.id});
        for (int frame = 0; frame < std::ssize(sprite.atlas->frames); ++frame) {
            if (matches(sprite.atlas->frames[frame].name))
                rows.push_back({sprite.id, frame});
        }
        if (isSearching && rows.size() == first + 1 && !matches(sprite.name))
            rows.pop_back();
    }
    if (rows == m_rows)
        return;
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QVariant FrameListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) // Qt's Copy key asks for the current cell even when there is none.
        return {};
    const Row row = m_rows[index.row()];
    const Sprite& sprite = *m_session.content().sprites.find(row.sprite);
    if (role == Qt::BackgroundRole && isSelected(index.row()))
        return colours::selection;
    if (index.column() == UsesColumn && role == Qt::ForegroundRole)
        return colours::dimText;
    return row.frame < 0 ? spriteData(sprite, index.column(), role)
                         : frameData(sprite, row.frame, index.column(), role);
}

QVariant FrameListModel::spriteData(const Sprite& sprite, int column, int role) const
{
    if (role == Qt::DisplayRole)
        return column == NameColumn ? sprite.name : countOfFrames(sprite.atlas->frames.size());
    if (role == Qt::BackgroundRole)
        return colours::raised;
    return role == Qt::DecorationRole && column == NameColumn ? icon(Icon::Image) : QVariant();
}

QVariant FrameListModel::frameData(const Sprite& sprite, int frame, int column, int role) const
{
    const Frame& source = sprite.atlas->frames[frame];
    const auto text = [&] {
        if (column == NameColumn)
            return source.name;
        const QStringList clips = clipsShowing(sprite, frame);
        return clips.isEmpty() ? tr("unused") : clips.join(QStringLiteral(", "));
    };
    switch (role) {
    case Qt::DisplayRole: return text();
    case Qt::ToolTipRole: return plainToolTip(text());
    case Qt::ForegroundRole: return source.missing ? colours::error : colours::text;
    case Qt::DecorationRole: return column == NameColumn ? thumbnailOf(sprite, frame) : QVariant();
    default: return {};
    }
}

QPixmap FrameListModel::thumbnailOf(const Sprite& sprite, int frame) const
{
    QPixmap thumbnail(QSize(thumbnailSide, thumbnailSide) * m_view.devicePixelRatioF());
    thumbnail.fill(Qt::transparent);
    const double scale = thumbnailScale(drawnArea(sprite.atlas->frames[frame]).size(), thumbnail.size());
    const QImage art = pictureOf(sprite, {.frame = frame}, {.scale = scale}).image;
    QPainter(&thumbnail).drawImage((thumbnail.width() - art.width()) / 2, (thumbnail.height() - art.height()) / 2, art);
    thumbnail.setDevicePixelRatio(m_view.devicePixelRatioF());
    return thumbnail;
}

} // namespace sprout
