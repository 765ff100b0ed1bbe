#include "gamecore/formats/read/AtlasBuilder.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Tr.h"
#include "gamecore/formats/image/ImageFile.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/slicing/Keying.h"

namespace sprout {

QByteArray AtlasBuilder::readData(const QString& path)
{
    atlas.files.append(path);
    return *readFile(path);
}

void AtlasBuilder::reservePixels(std::int64_t count)
{
    checkPixelCount(m_pixels += count);
}

int AtlasBuilder::addPage(const QString& path, Alpha alpha)
{
    report(0, 1);
    reservePixels(areaOf(statedImageSize(path)));
    atlas.files.append(path);
    QImage page = readImage(path, m_progress);
    atlas.pages.push_back(keyed(alpha == Alpha::Premultiplied ? unpremultiplied(std::move(page)) : page));
    return int(atlas.pages.size()) - 1;
}

QImage AtlasBuilder::keyed(const QImage& image) const
{
    return m_source.colourKey ? withColourKey(image, m_source.colourKey) : image;
}

void AtlasBuilder::addTag(Tag tag)
{
    // Tags overlap, so a small file could otherwise ask for billions of steps.
    constexpr int mostTaggedFrames = 10 * limits::frames;
    m_taggedFrames += std::ssize(tag.frames);
    if (m_taggedFrames > mostTaggedFrames)
        fail(tr("its tags hold more than the limit of %1 frames between them").arg(mostTaggedFrames));
    atlas.tags.push_back(std::move(tag));
}

void AtlasBuilder::addTag(Tag tag, int first, int last)
{
    const int lastFrame = int(atlas.frames.size()) - 1;
    if (lastFrame < 0)
        return;
    if (first > last)
        std::swap(first, last);
    if (last > lastFrame)
        warn(tr("runs to frame %1, past the last frame, %2").arg(last).arg(lastFrame), tr("tag %1").arg(tag.name));
    for (int frame = std::min(first, lastFrame); frame <= std::min(last, lastFrame); ++frame)
        tag.frames.push_back(frame);
    addTag(std::move(tag));
}

void AtlasBuilder::addWholeTag(const QString& name, int repeat)
{
    addTag({.name = name, .repeat = repeat}, 0, int(atlas.frames.size()) - 1);
}

void AtlasBuilder::warn(const QString& cause, const QString& place)
{
    atlas.problems.push_back({.severity = Severity::Warning, .cause = cause, .place = place});
}

void AtlasBuilder::warnOfFrame(int frame, const QString& cause)
{
    warn(cause, tr("frame %1").arg(atlas.frames[std::size_t(frame)].name));
    atlas.problems.back().frame = frame;
}

void AtlasBuilder::report(std::size_t done, std::size_t total) const
{
    if (m_progress)
        m_progress->report(double(done), double(total));
}

} // namespace sprout
