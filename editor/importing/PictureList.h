#pragma once

#include "editor/importing/SliceDraft.h"

#include <QTreeWidget>

namespace sprout {

/// The pictures of a pack, with how many frames each gives and a tick for whether it is read.
class PictureList : public QTreeWidget {
    Q_OBJECT

public:
    PictureList();

    void display(const SliceDraft& draft);
    /// The index of the picture that is chosen; nothing for all of them.
    std::optional<int> chosen() const;
    void chooseAll();

signals:
    void choiceChanged();
    void ticked(int picture, bool isRead);
};

} // namespace sprout
