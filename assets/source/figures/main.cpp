#include "assets/source/figures/Sprites.h"
#include "assets/source/kit/Sheet.h"
#include "gamecore/base/Problem.h"

#include <cstdio>

/// Draws the fighters, pests, shots and effects. Their tuning, in project.json, is left alone.
int main(int argc, char** argv)
{
    using namespace sprout::art;
    if (argc != 2) {
        std::fputs("Usage: make-figures ASSETS_FOLDER\n", stderr);
        return 2;
    }
    const QString assets = QString::fromLocal8Bit(argv[1]);
    const auto written = sprout::attempt(assets, [&] {
        const QString fighters = assets + "/fighters";
        writeSheet(fighters, "pea", drawPea());
        writeSheet(fighters, "sunflower", drawSunflower());
        writeSheet(fighters, "cactus", drawCactus());
        writeSheet(fighters, "pumpkin", drawPumpkin());
        writeSheet(fighters, "shots", drawShots());
        writeSheet(fighters, "effects", drawEffects());

        const QString pests = assets + "/pests";
        writeSheet(pests, "beetle", drawBeetle());
        writeSheet(pests, "wasp", drawWasp());
        writeSheet(pests, "slug", drawSlug());
        writeSheet(pests, "mole", drawMole());
        writeSheet(pests, "pest-shots", drawPestShots());
    });
    if (!written)
        std::fprintf(stderr, "%s\n", qPrintable(written.problem().message()));
    return written ? 0 : 1;
}
