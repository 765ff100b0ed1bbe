#include "editor/form/ClipPicker.h"

#include "gamecore/sprite/Picture.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScreen>
#include <QVBoxLayout>

namespace sprout {
namespace {

constexpr QSize thumbnailSize(48, 36);

/// The step that says most about a clip: its first that attacks, or else its middle one.
const Step& tellingStep(const Clip& clip)
{
    const auto attacking = std::ranges::find_if(clip.steps, &Step::attacks);
    return attacking != clip.steps.end() ? *attacking : clip.steps[clip.steps.size() / 2];
}

QPixmap thumbnailOf(const Content& content, ClipRef ref, double ratio)
{
    QPixmap thumbnail(thumbnailSize * ratio);
    thumbnail.fill(Qt::transparent);
    if (const Clip* clip = content.findClip(ref); clip && !clip->steps.empty()) {
        const QImage art = pictureOf(*content.sprites.find(ref.sprite), tellingStep(*clip), {.scale = 1}).image;
        const bool shrinks = art.width() > thumbnail.width() || art.height() > thumbnail.height();
        const QImage fitted = art.isNull() ? art
                                           : art.scaled(thumbnail.size(), Qt::KeepAspectRatio,
                                                        shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
        QPainter(&thumbnail).drawImage(thumbnail.rect().center() - fitted.rect().center(), fitted);
    }
    thumbnail.setDevicePixelRatio(ratio);
    return thumbnail;
}

/// Makes its picture when it is first seen, as a list may have thousands.
class ClipItem : public QListWidgetItem {
public:
    ClipItem(const QString& label, ContentPtr content, ClipRef clip)
        : QListWidgetItem(label), m_content(std::move(content)), m_clip(clip)
    {}

    QVariant data(int role) const override
    {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (m_thumbnail.isNull())
            m_thumbnail = thumbnailOf(*m_content, m_clip, listWidget()->devicePixelRatioF());
        return m_thumbnail;
    }

private:
    ContentPtr m_content;
    ClipRef m_clip;
    mutable QPixmap m_thumbnail;
};

/// A search field that keeps the focus, over a list that follows its arrow keys.
class SearchPopup : public QFrame {
public:
    SearchPopup(QWidget* parent, const std::function<void(int)>& chosen) : QFrame(parent, Qt::Popup)
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay);
        setFrameShape(StyledPanel);
        m_search->setPlaceholderText(tr("Search"));
        list->setUniformItemSizes(true);
        list->setIconSize(thumbnailSize);
        list->setFocusPolicy(Qt::NoFocus);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 4);
        column->addWidget(m_search);
        column->addWidget(list);
        const auto choose = [this, chosen] {
            const int row = list->currentRow();
            if (row < 0)
                return;
            close();
            chosen(row);
        };
        connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) { narrowTo(text); });
        connect(m_search, &QLineEdit::returnPressed, this, choose);
        connect(list, &QListWidget::itemClicked, this, choose);
        m_search->setFocus();
    }

    QListWidget* const list = new QListWidget;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool moves =
            event->key() == Qt::Key_Up || (event->key() >= Qt::Key_Down && event->key() <= Qt::Key_PageDown);
        if (moves && !m_isForwarding) {
            const QScopedValueRollback forwarding(m_isForwarding, true);
            QCoreApplication::sendEvent(list, event);
        } else if (event->matches(QKeySequence::Cancel)) {
            close();
        }
        event->accept();
    }

private:
    /// Every word must be somewhere in the name. A name that is just the text is chosen before the first that fits.
    void narrowTo(const QString& text)
    {
        const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
        int best = -1;
        for (int row = 0; row < list->count(); ++row) {
            const QString name = list->item(row)->text();
            const bool fits = std::ranges::all_of(
                words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
            list->setRowHidden(row, !fits);
            if (fits && (best < 0 || name.compare(text.trimmed(), Qt::CaseInsensitive) == 0))
                best = row;
        }
        list->setCurrentRow(best);
    }

    QLineEdit* m_search = new QLineEdit;
    bool m_isForwarding = false;
};

} // namespace

void ClipPicker::showPopup()
{
    QVariantList values;
    for (int index = 0; index < count(); ++index)
        values.append(itemData(index));
    auto* popup = new SearchPopup(this, [this, values](int row) {
        // The options may have changed while the list was open.
        if (const int index = findData(values[row]); index >= 0) {
            setCurrentIndex(index);
            emit activated(index);
        }
    });
    for (int index = 0; index < count(); ++index) {
        const QString value = values[index].toString();
        const ClipRef clip = ClipRef::parse(value).value_or(ClipRef{m_ownSprite(), Id::parse(value).value_or(Id())});
        popup->list->addItem(new ClipItem(itemText(index), m_document.snapshot(), clip));
    }
    const QRect room = screen()->availableGeometry();
    const int height = std::min(std::clamp(count(), 3, 10) * (thumbnailSize.height() + 4) + 48, room.height());
    QRect place(mapToGlobal(rect().bottomLeft()), QSize(std::max(width(), 280), height));
    if (place.bottom() > room.bottom())
        place.moveBottom(std::max(mapToGlobal(QPoint()).y(), room.top() + height));
    place.moveRight(std::min(place.right(), room.right()));
    popup->setGeometry(place);
    popup->show();
    popup->list->setCurrentRow(currentIndex());
}

} // namespace sprout
