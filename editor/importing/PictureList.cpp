#include "editor/importing/PictureList.h"

#include "editor/theme/Controls.h"

#include <QHeaderView>

namespace sprout {

PictureList::PictureList()
{
    setAccessibleName(tr("Pictures"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideLeft);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    addTopLevelItem(new QTreeWidgetItem({tr("All pictures")}));
    chooseAll();
    connect(this, &QTreeWidget::currentItemChanged, this, &PictureList::choiceChanged);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        emit ticked(indexOfTopLevelItem(item) - 1, item->checkState(0) == Qt::Checked);
    });
}

void PictureList::display(const SliceDraft& draft)
{
    const QSignalBlocker quiet(this);
    while (topLevelItemCount() > std::ssize(draft.pictures) + 1)
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int i = 0; i < std::ssize(draft.pictures); ++i) {
        const SourcePicture& picture = draft.pictures[i];
        QTreeWidgetItem* item = i + 1 < topLevelItemCount() ? topLevelItem(i + 1) : new QTreeWidgetItem(this);
        item->setText(0, picture.name);
        item->setToolTip(0, plainToolTip(picture.problem ? picture.problem->message() : picture.name));
        item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, !picture.problem));
        item->setCheckState(0, draft.isRead(picture) ? Qt::Checked : Qt::Unchecked);
        item->setText(1, picture.problem          ? tr("unreadable")
                         : !draft.isRead(picture) ? QString()
                         : picture.isAnimation    ? tr("moves")
                                                  : QString::number(draft.slices[i].cells.size()));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

std::optional<int> PictureList::chosen() const
{
    const int row = currentIndex().row();
    return row > 0 ? std::optional(row - 1) : std::nullopt;
}

void PictureList::chooseAll()
{
    setCurrentItem(topLevelItem(0));
}

} // namespace sprout
