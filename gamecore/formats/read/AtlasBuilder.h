#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/base/Progress.h"
#include "gamecore/sprite/Atlas.h"
#include "gamecore/sprite/Source.h"

namespace sprout {

/// How a sheet's picture holds its colours.
enum class Alpha { Straight, Premultiplied };

/// What every reader fills in. It keeps the whole import within the limits.
class AtlasBuilder {
public:
    AtlasBuilder(Source source, Progress* progress) : m_source(std::move(source)), m_progress(progress) {}

    Atlas atlas;

    const Source& source() const { return m_source; }

    /// The bytes of a data file, which is noted among the atlas's files.
    QByteArray readData(const QString& path);
    /// Call it before allocating that many pixels. Any thread may.
    void reservePixels(std::int64_t count);
    /// Reads a sheet, and returns its index among the pages.
    int addPage(const QString& path, Alpha alpha = Alpha::Straight);
    /// The image with the source's key colour made transparent.
    QImage keyed(const QImage& image) const;

    void addTag(Tag tag);
    /// Adds a tag of the frames `first` to `last`. One that runs past the last frame is cut short, with a warning.
    void addTag(Tag tag, int first, int last);
    /// Adds one tag of all the frames.
    void addWholeTag(const QString& name, int repeat = 0);

    void warn(const QString& cause, const QString& place = {});
    void warnOfFrame(int frame, const QString& cause);
    /// Fails once the import is cancelled. Any thread may call it.
    void report(std::size_t done, std::size_t total) const;

private:
    Source m_source;
    Progress* m_progress;
    std::atomic<std::int64_t> m_pixels = 0;
    std::int64_t m_taggedFrames = 0;
};

} // namespace sprout
