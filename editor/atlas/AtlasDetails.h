#pragma once

#include "editor/atlas/SheetView.h"

class QLabel;

namespace sprout {

/// Two lines under the sheet. The first is about the frame that is pointed at or selected. The second is about the
/// pixel that is pointed at, or else the whole atlas: its size, memory and fill.
class AtlasDetails : public QWidget {
    Q_OBJECT

public:
    AtlasDetails(const AtlasSession& session, const SheetView& view);

private:
    void summarise();
    void refresh();
    QString describeFrame(int frame) const;

    const AtlasSession& m_session;
    const SheetView& m_view;
    QLabel* m_frame;
    QLabel* m_swatch;
    QLabel* m_sheet;
    QString m_summary;
};

} // namespace sprout
