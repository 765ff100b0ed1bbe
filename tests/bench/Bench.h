#pragma once

#include <QString>
#include <functional>
#include <vector>

namespace sprout {

/// One result. Lower is better.
struct Row {
    QString name;
    QString unit;
    double ours = 0;
    double peer = 0;
    QString peerName;
};

using Rows = std::vector<Row>;

inline constexpr double frameMs = 1000.0 / 60;

/// The sorted times, in milliseconds, of `runs` calls.
class Timings {
public:
    Timings(int runs, const std::function<void()>& work);

    double median() const { return percentile(50); }
    double percentile(int percent) const { return m_ms[(m_ms.size() - 1) * std::size_t(percent) / 100]; }

private:
    std::vector<double> m_ms;
};

/// A row whose peer is the time of one 60 Hz frame.
Row againstFrame(const QString& name, double ms);

Rows benchDrawing();
Rows benchEditor();
Rows benchFights();
Rows benchImport();
Rows benchArt();

} // namespace sprout
