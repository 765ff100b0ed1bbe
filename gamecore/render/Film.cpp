#include "gamecore/render/Film.h"

#include "gamecore/formats/GifWriter.h"
#include "gamecore/formats/image/PngWriter.h"
#include "gamecore/formats/write/Output.h"
#include "gamecore/render/Renderer.h"

#include <QDir>

namespace sprout {

Result<QStringList> exportFilm(const History& take, const ViewOptions& options, const QString& path, double scale,
                               Progress& progress)
{
    return attempt(path, [&] {
        const QSize size = stageRect.size() * scale;
        Renderer renderer(1); // The other cores are the running game's.
        const auto forEachFrame = [&](const std::function<void(const QImage&)>& use) {
            for (int position = take.first(); position <= take.last(); ++position) {
                progress.report(position - take.first(), take.last() - take.first() + 1);
                DrawList list;
                drawFight(list, take.at(position), options);
                const bool staysExact = scale >= 1 || (list.isOnArtGrid && scale * artPixel == 1);
                use(renderer.paint(list).scaled(size, Qt::IgnoreAspectRatio,
                                                staysExact ? Qt::FastTransformation : Qt::SmoothTransformation));
            }
        };
        const QFileInfo target(path);
        std::vector<OutputFile> files;
        if (path.endsWith(u".gif", Qt::CaseInsensitive)) {
            GifWriter gif(size);
            forEachFrame([&](const QImage& frame) { gif.add(frame, oneTick); });
            files.push_back({target.fileName(), *gif.finish()});
        } else {
            const int digits = std::max(3, int(QString::number(take.last() - take.first()).size()));
            forEachFrame([&](const QImage& frame) {
                const QString number = QString::number(files.size()).rightJustified(digits, u'0');
                files.push_back({target.completeBaseName() + u'_' + number + ".png",
                                 encodePng(frame.convertToFormat(QImage::Format_ARGB32))});
            });
        }
        writeOutput(target.path(), files, {}, &progress);
        QStringList written;
        for (const OutputFile& file : files)
            written.append(target.dir().filePath(file.name));
        return written;
    });
}

} // namespace sprout
