#include "assets/source/scenery/caves/Caves.h"
#include "assets/source/scenery/stages/Stages.h"
#include "assets/source/scenery/ui/Interface.h"
#include "gamecore/base/Files.h"
#include "gamecore/formats/image/PngWriter.h"

#include <cstdio>

namespace sprout::art {
namespace {

void writeScenery(const QString& assets)
{
    writeSheet(assets + "/ui", "font", drawFont());
    writeSheet(assets + "/ui", "ui", drawInterface());
    writeFile(assets + "/ui/icon.png", encodePng(drawIcon().convertToFormat(QImage::Format_ARGB32))).orThrow();

    writeSheet(assets + "/stages", "meadow", drawMeadow());
    writeSheet(assets + "/stages", "greenhouse", drawGreenhouse());
    writeSheet(assets + "/stages", "moonpond", drawMoonpond());
    writeSheet(assets + "/stages", "selector", drawSelector());

    Clips cave = drawCaveGround();
    std::ranges::move(drawCaveProps(), std::back_inserter(cave));
    writeSheet(assets + "/caves", "cave", cave);
    writeSheet(assets + "/caves", "burrow", drawCaveBackdrops());
}

} // namespace
} // namespace sprout::art

int main(int argc, char* argv[])
{
    if (argc != 2) {
        std::fputs("usage: make-scenery ASSETS_FOLDER\n", stderr);
        return 2;
    }
    const QString assets = QString::fromLocal8Bit(argv[1]);
    const auto written = sprout::attempt(assets, [&] { sprout::art::writeScenery(assets); });
    if (!written)
        std::fprintf(stderr, "%s\n", qUtf8Printable(written.problem().message()));
    return written ? 0 : 1;
}
