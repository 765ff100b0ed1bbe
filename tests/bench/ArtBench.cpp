#include "gamecore/base/Files.h"
#include "gamecore/formats/Check.h"
#include "gamecore/formats/Export.h"
#include "gamecore/formats/Import.h"
#include "gamecore/formats/image/Pixels.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/formats/slicing/SheetClips.h"
#include "gamecore/project/Additions.h"
#include "gamecore/project/Project.h"
#include "gamecore/project/References.h"
#include "gamecore/project/guess/FighterGuess.h"
#include "gamecore/repaint/Rematch.h"
#include "tests/bench/Bench.h"
#include "tests/support/AsepriteMaker.h"
#include "tests/support/BuiltIn.h"

#include <QTemporaryDir>
#include <libdeflate.h>

namespace sprout {
namespace {

constexpr int usualFrames = 200;
constexpr int framesInRow = 20;

/// A grid of a built-in fighter's frames, each with a pixel of its own so that no two are the same.
QImage gridOfPoses(int count)
{
    const std::vector<Frame>& poses = builtInContent()->sprites.find("pea")->atlas->frames;
    const QSize cell = poses.front().size;
    QImage sheet = clearImage({cell.width() * framesInRow, cell.height() * count / framesInRow});
    for (int i = 0; i < count; ++i) {
        const Frame& pose = poses[std::size_t(i) % poses.size()];
        const QPoint corner(i % framesInRow * cell.width(), i / framesInRow * cell.height());
        paste(sheet, pose.pixels, corner + pose.offset);
        sheet.setPixel(corner + pose.trimRect().center(), qRgb(i / int(poses.size()), 0, 0));
    }
    return sheet;
}

/// What is done to a sheet of `frames` frames, from slicing it to exporting it, and the milliseconds that each takes.
std::vector<std::pair<QString, double>> timeArtJobs(int frames)
{
    const QTemporaryDir folder;
    const Content& builtIn = *builtInContent();
    const QImage sheet = gridOfPoses(frames);
    const Slicing grid{SliceMode::Grid, {sheet.width() / framesInRow, sheet.height() * framesInRow / frames}};
    const Source source{{folder.filePath("hero.png")}, grid};
    writeFile(source.paths[0], encodePng(sheet)).orThrow();

    Sprite sprite = importSprite(source)->sprite;
    sprite.clips.clear();
    for (const std::vector<int>& row : linesOf(slice(sheet, grid).cells, Qt::Horizontal))
        addClipOfFrames(sprite, QStringLiteral("row %1").arg(sprite.clips.size()), row);
    Content content = builtIn;

    // The repainted sheet has lost its first row, so every frame has to be looked for.
    writeFile(source.paths[0], encodePng(sheet.copy(sheet.rect().adjusted(0, grid.cell.height(), 0, 0)))).orThrow();
    const std::shared_ptr<const Atlas> repainted = importSprite(source)->sprite.atlas;
    writeFile(source.paths[0], encodePng(sheet)).orThrow();

    std::vector<std::pair<QString, double>> times;
    const auto time = [&](const char* name, const std::function<void()>& job) {
        times.emplace_back(name, Timings(5, job).median());
    };
    const auto exportAs = [&](ExportFormat format) {
        const QTemporaryDir out;
        writeExport(*prepareExport(sprite, {}, {format, out.path()})).orThrow();
    };
    time("slice-guess", [&] { slice(sheet, {SliceMode::AutoGrid}); });
    time("slice-islands", [&] { slice(sheet, {SliceMode::Islands}); });
    time("play-it", [&] { addFighter(content = builtIn, sprite, guessCasting(sprite)); });
    sprite = *content.sprites.find(sprite.id);
    time("check", [&] {
        checkSprite(sprite);
        checkReferences(content);
    });
    time("reload-read", [&] { importSprite(source).orThrow(); });
    time("reload-match", [&] { rematch(sprite, repainted); });
    time("save", [&] { saveProject(folder.filePath("project"), content, builtIn).orThrow(); });
    time("open", [&] { loadProject(folder.filePath("project"), builtIn).orThrow(); });
    QByteArray keptAside;
    time("recovery-write",
         [&] { writeFile(folder.filePath("unsaved"), keptAside = projectToText(content, builtIn)).orThrow(); });
    time("recovery-read", [&] { projectFromText(keptAside, builtIn).orThrow(); });
    time("export-sheet", [&] { exportAs(ExportFormat::TexturePacker); });
    time("export-gif", [&] { exportAs(ExportFormat::Gif); });
    return times;
}

/// Milliseconds to guess and cut 30 strips of 4 to 12 poses, each in a roomy cell of 200 px.
double timePackGuess()
{
    constexpr int cell = 200;
    const std::vector<Frame>& poses = builtInContent()->sprites.find("pea")->atlas->frames;
    std::vector<NamedSheet> strips;
    for (std::size_t pose = 0; strips.size() < 30;) {
        const int count = 4 + int(strips.size()) % 9;
        QImage strip = clearImage({count * cell, cell});
        for (int i = 0; i < count; ++i) {
            const Frame& frame = poses[pose++ % poses.size()];
            paste(strip, frame.pixels, QPoint(i * cell + 50, 50) + frame.offset);
        }
        strips.push_back({.image = strip});
    }
    return Timings(5, [&] { slicePack(strips); }).median();
}

} // namespace

Rows benchImport()
{
    const LargeAseprite large = makeLargeAseprite();
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.aseprite");
    writeFile(path, large.bytes).orThrow();

    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    QByteArray pixels;
    const Timings inflating(9, [&] {
        for (const auto& [compressed, size] : large.cels) {
            pixels.resize(size);
            libdeflate_zlib_decompress(inflater.get(), compressed.constData(), std::size_t(compressed.size()),
                                       pixels.data(), std::size_t(size), nullptr);
        }
    });
    const Timings importing(9, [&] { importSprite({{path}}).orThrow(); });
    return {{"import-aseprite", "ms", importing.median(), inflating.median(), "libdeflate on its cels, one thread"}};
}

Rows benchArt()
{
    const auto usual = timeArtJobs(usualFrames);
    const auto large = timeArtJobs(10 * usualFrames);
    Rows rows{{"slice-guess-pack", "ms", timePackGuess(), 100, "the longest that the window may wait"}};
    for (std::size_t i = 0; i < usual.size(); ++i) {
        const auto& [name, ms] = usual[i];
        rows.push_back({name, "ms", ms, 100, "the longest that the window may wait"});
        rows.push_back({name + "-x10", "ms", large[i].second, 10 * ms, "ten jobs of the usual size"});
    }
    return rows;
}

} // namespace sprout
