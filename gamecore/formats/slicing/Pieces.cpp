#include "gamecore/formats/slicing/Pieces.h"

#include "gamecore/formats/image/Pixels.h"

namespace sprout {

std::vector<Piece> findTouching(const QImage& sheet)
{
    struct Run {
        int begin;
        int end;
        std::size_t piece;
    };
    Pieces pieces;
    std::vector<Run> above;
    std::vector<Run> runs;
    const int width = sheet.width();
    for (int y = 0; y < sheet.height() && pieces.count() <= mostPieces; ++y) {
        const QRgb* row = pixelRow(sheet, y);
        auto candidate = above.begin();
        for (int x = 0; x < width; ++x) {
            const int begin = x;
            while (x < width && row[x] > RGB_MASK)
                ++x;
            if (x == begin)
                continue;
            const Piece run{{begin, y, x - begin, 1}, x - begin};
            while (candidate != above.end() && candidate->end < begin)
                ++candidate;
            const bool touches = candidate != above.end() && candidate->begin <= x;
            const std::size_t piece = touches ? candidate->piece : pieces.add(run);
            if (touches)
                pieces.grow(piece, run);
            for (auto other = candidate; other != above.end() && other->begin <= x; ++other)
                pieces.join(piece, other->piece);
            runs.push_back({begin, x, piece});
        }
        above.swap(runs);
        runs.clear();
    }
    return pieces.joined();
}

Piece typicalPiece(std::vector<Piece> pieces)
{
    std::ranges::stable_sort(pieces, {}, &Piece::pixels);
    std::int64_t rest = 0;
    for (const Piece& piece : pieces)
        rest += piece.pixels;
    rest /= 2;
    return *std::ranges::find_if(pieces, [&](const Piece& piece) { return (rest -= piece.pixels) < 0; });
}

} // namespace sprout
