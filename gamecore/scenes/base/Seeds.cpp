#include "gamecore/scenes/base/Seeds.h"

#include <QRandomGenerator>

namespace sprout {
namespace {

QRandomGenerator& seedSource()
{
    static QRandomGenerator source = QRandomGenerator::securelySeeded();
    return source;
}

} // namespace

std::uint64_t freshSeed()
{
    return seedSource().generate();
}

void repeatSeeds(std::uint32_t start)
{
    seedSource().seed(start);
}

} // namespace sprout
