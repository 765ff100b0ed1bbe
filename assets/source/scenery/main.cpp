#include "assets/source/scenery/stages/Stages.h"
#include "assets/source/scenery/ui/Interface.h"
#include "gamecore/base/Problem.h"

#include <cstdio>

using namespace sprout;
using namespace sprout::art;

int main(int argc, char* argv[])
{
    if (argc != 2) {
        std::fputs("usage: make-scenery ASSETS_FOLDER\n", stderr);
        return 2;
    }
    const QString assets = QString::fromLocal8Bit(argv[1]);
    writeSheet(assets + "/ui", "font", drawFont());
    writeSheet(assets + "/ui", "ui", drawInterface());
    drawIcon().save(assets + "/ui/icon.png");
    writeSheet(assets + "/stages", "selector", drawSelector());
    writeSheet(assets + "/stages", "meadow", drawMeadow());
}
