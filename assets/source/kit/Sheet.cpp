#include "assets/source/kit/Sheet.h"

#include "gamecore/base/Files.h"
#include "gamecore/base/Json.h"
#include "gamecore/formats/image/PngWriter.h"

#include <algorithm>
#include <cstring>

namespace sprout::art {
namespace {

/// One trimmed picture on the sheet, which identical frames share.
struct Cell {
    QImage image;
    QPoint place;
};

struct TrimmedFrame {
    const SheetFrame* source = nullptr;
    QString name;
    QRect trim;
    std::size_t cell = 0;
};

/// A blank picture keeps one pixel.
QRect drawnPart(const QImage& image)
{
    QRect drawn;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qAlpha(image.pixel(x, y)) > 0)
                drawn |= QRect(x, y, 1, 1);
        }
    }
    return drawn.isNull() ? QRect(0, 0, 1, 1) : drawn;
}

/// Sets the cells out in rows, in order, so that the sheet reads like a flip book.
QImage layOut(std::vector<Cell>& cells)
{
    constexpr int gap = 2;
    double area = 0;
    for (const Cell& cell : cells)
        area += (cell.image.width() + gap) * (cell.image.height() + gap);
    const int rowWidth = int(std::sqrt(area * 1.6));

    QRect used;
    QPoint next;
    for (Cell& cell : cells) {
        if (next.x() > 0 && next.x() + cell.image.width() > rowWidth)
            next = {0, used.height() + gap};
        cell.place = next;
        used |= QRect(next, cell.image.size());
        next.rx() += cell.image.width() + gap;
    }

    QImage sheet(used.size(), QImage::Format_ARGB32);
    sheet.fill(0);
    for (const auto& [image, place] : cells) {
        for (int y = 0; y < image.height(); ++y)
            std::memcpy(sheet.scanLine(place.y() + y) + place.x() * sizeof(QRgb), image.scanLine(y),
                        image.width() * sizeof(QRgb));
    }
    return sheet;
}

Json sizeJson(QSize size)
{
    return {{"w", size.width()}, {"h", size.height()}};
}

Json rectJson(QRect rect)
{
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

Json framesJson(const std::vector<TrimmedFrame>& frames, const std::vector<Cell>& cells)
{
    Json json = Json::array();
    for (const TrimmedFrame& frame : frames) {
        json.push_back({{"filename", frame.name.toStdString()},
                        {"frame", rectJson({cells[frame.cell].place, frame.trim.size()})},
                        {"rotated", false},
                        {"trimmed", frame.trim != frame.source->image.rect()},
                        {"spriteSourceSize", rectJson(frame.trim)},
                        {"sourceSize", sizeJson(frame.source->image.size())},
                        {"duration", frame.source->durationMs}});
    }
    return json;
}

Json tagsJson(const std::vector<SheetClip>& clips)
{
    Json json = Json::array();
    std::size_t first = 0;
    for (const SheetClip& clip : clips) {
        Json tag{{"name", clip.name.toStdString()},
                 {"from", first},
                 {"to", first + clip.frames.size() - 1},
                 {"direction", "forward"}};
        if (clip.repeat > 0)
            tag["repeat"] = std::to_string(clip.repeat);
        json.push_back(std::move(tag));
        first += clip.frames.size();
    }
    return json;
}

/// A key holds from its frame on, so there is one only where the pivot or the canvas changes.
Json pivotSliceJson(const std::vector<TrimmedFrame>& frames)
{
    Json keys = Json::array();
    const SheetFrame* last = nullptr;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const SheetFrame* frame = frames[i].source;
        if (!last || last->pivot != frame->pivot || last->image.size() != frame->image.size()) {
            keys.push_back({{"frame", i},
                            {"bounds", rectJson(frame->image.rect())},
                            {"pivot", {{"x", frame->pivot.x()}, {"y", frame->pivot.y()}}}});
        }
        last = frame;
    }
    return {{"name", "pivot"}, {"keys", std::move(keys)}};
}

} // namespace

void writeSheet(const QString& folder, const QString& name, const std::vector<SheetClip>& clips)
{
    std::vector<TrimmedFrame> frames;
    std::vector<Cell> cells;
    for (const SheetClip& clip : clips) {
        int number = 0;
        for (const SheetFrame& frame : clip.frames) {
            const QRect trim = drawnPart(frame.image);
            const QImage image = frame.image.copy(trim).convertToFormat(QImage::Format_ARGB32);
            const auto cell = std::size_t(std::ranges::find(cells, image, &Cell::image) - cells.begin());
            if (cell == cells.size())
                cells.push_back({image, {}});
            const QString numbered = QStringLiteral("%1_%2_%3").arg(name, clip.name).arg(number++);
            frames.push_back({&frame, frame.name.isEmpty() ? numbered : frame.name, trim, cell});
        }
    }
    const QImage sheet = layOut(cells);

    const Json data{{"frames", framesJson(frames, cells)},
                    {"meta",
                     {{"image", name.toStdString() + ".png"},
                      {"format", "RGBA8888"},
                      {"size", sizeJson(sheet.size())},
                      {"scale", "1"},
                      {"frameTags", tagsJson(clips)},
                      {"slices", Json::array({pivotSliceJson(frames)})}}}};
    const QString stem = folder + u'/' + name;
    writeFile(stem + QStringLiteral(".png"), encodePng(sheet)).orThrow();
    writeFile(stem + QStringLiteral(".json"), formatJson(data)).orThrow();
}

} // namespace sprout::art
