#include "gamecore/render/fight/Film.h"

#include "gamecore/base/Files.h"
#include "gamecore/formats/GifWriter.h"
#include "gamecore/formats/write/Output.h"
#include "gamecore/render/paint/Renderer.h"

namespace sprout {

Result<QStringList> exportFilm(const History& take, const ViewOptions& options, const QString& path, double scale,
                               Progress& progress)
{
    return attempt(path, [&] {
        const QSize size = stageRect.size() * scale;
        Renderer renderer(1); // The other cores are the running game's.
        const auto frameAt = [&](int number) {
            DrawList list;
            drawFight(list, take.at(take.first() + number), options);
            const bool staysExact = scale >= 1 || (list.isOnArtGrid() && scale * artPixel == 1);
            return renderer.paint(list)
                .scaled(size, Qt::IgnoreAspectRatio, staysExact ? Qt::FastTransformation : Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_ARGB32);
        };
        const int count = int(take.records().size());
        if (!path.endsWith(u".gif", Qt::CaseInsensitive))
            return writeNumberedPngs(path, count, frameAt, {}, &progress);
        GifWriter gif(size);
        for (int number = 0; number < count; ++number) {
            progress.report(number, count);
            gif.add(frameAt(number), oneTick);
        }
        writeFile(path, *gif.finish()).orThrow();
        return QStringList{path};
    });
}

} // namespace sprout
