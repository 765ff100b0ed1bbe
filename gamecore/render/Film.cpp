#include "gamecore/render/Film.h"

#include "gamecore/base/Files.h"
#include "gamecore/formats/GifWriter.h"
#include "gamecore/render/Presenter.h"
#include "gamecore/render/Renderer.h"

#include <QBuffer>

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
        std::vector<std::pair<QString, QByteArray>> files;
        if (path.endsWith(u".gif", Qt::CaseInsensitive)) {
            GifWriter gif(size);
            forEachFrame([&](const QImage& frame) { gif.add(frame, oneTick); });
            files.emplace_back(path, *gif.finish());
        } else {
            const int digits = std::max(3, int(QString::number(take.last() - take.first()).size()));
            forEachFrame([&](const QImage& frame) {
                QBuffer png;
                frame.save(&png, "png");
                files.emplace_back(path.chopped(4) + u'_' + QString::number(files.size()).rightJustified(digits, u'0') +
                                       ".png",
                                   png.data());
            });
        }
        QStringList written;
        for (const auto& [name, bytes] : files) {
            *writeFile(name, bytes);
            written.append(name);
        }
        return written;
    });
}

} // namespace sprout
