#include "gamecore/base/Limits.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Tr.h"

#include <QRgb>

namespace sprout {

void checkNesting(std::int64_t depth)
{
    if (depth > limits::nesting)
        fail(tr("is nested deeper than the limit of %1 levels").arg(limits::nesting));
}

void checkFrameCount(std::int64_t count)
{
    if (count > limits::frames)
        fail(tr("has more than the limit of %1 frames").arg(limits::frames));
}

void checkPixelCount(std::int64_t count)
{
    if (count > limits::decodedBytes / std::int64_t(sizeof(QRgb)))
        fail(tr("needs more than the limit of %1 GiB of decoded pixels").arg(limits::decodedBytes >> 30));
}

} // namespace sprout
