#include "gamecore/formats/slicing/Blobs.h"

#include "gamecore/formats/image/Pixels.h"

namespace sprout {

std::vector<Blob> findTouching(const QImage& sheet)
{
    struct Run {
        int begin;
        int end;
        std::size_t blob;
    };
    Blobs blobs;
    std::vector<Run> above;
    std::vector<Run> runs;
    const int width = sheet.width();
    for (int y = 0; y < sheet.height() && blobs.count() <= mostBlobs; ++y) {
        const QRgb* row = pixelRow(sheet, y);
        auto candidate = above.begin();
        for (int x = 0; x < width; ++x) {
            const int begin = x;
            while (x < width && row[x] > RGB_MASK)
                ++x;
            if (x == begin)
                continue;
            const Blob run{{begin, y, x - begin, 1}, x - begin};
            while (candidate != above.end() && candidate->end < begin)
                ++candidate;
            const bool touches = candidate != above.end() && candidate->begin <= x;
            const std::size_t blob = touches ? candidate->blob : blobs.add(run);
            if (touches)
                blobs.grow(blob, run);
            for (auto other = candidate; other != above.end() && other->begin <= x; ++other)
                blobs.join(blob, other->blob);
            runs.push_back({begin, x, blob});
        }
        above.swap(runs);
        runs.clear();
    }
    return blobs.joined();
}

Blob typicalBlob(std::vector<Blob> blobs)
{
    std::ranges::stable_sort(blobs, {}, &Blob::pixels);
    std::int64_t rest = 0;
    for (const Blob& blob : blobs)
        rest += blob.pixels;
    rest /= 2;
    return *std::ranges::find_if(blobs, [&](const Blob& blob) { return (rest -= blob.pixels) < 0; });
}

} // namespace sprout
