#include "gamecore/replay/History.h"

namespace sprout {

Record replayed(const Record& from, const Inputs& inputs, ContentPtr content)
{
    Record next{from.moment, from.level, std::move(content), inputs};
    next.cues = advance(next.moment, inputs, *next.level, *next.content);
    return next;
}

} // namespace sprout
