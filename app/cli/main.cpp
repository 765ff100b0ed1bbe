#include "app/cli/Commands.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("sproutbrawl");
    QCoreApplication::setApplicationName("sproutbrawl");
    QCoreApplication::setApplicationVersion(SPROUT_VERSION);
    return sprout::runCommandLine(argc, argv);
}
