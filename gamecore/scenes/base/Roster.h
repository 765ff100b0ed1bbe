#pragma once

#include "gamecore/base/Problem.h"
#include "gamecore/replay/Moment.h"

namespace sprout {

std::vector<Id> playableFighters(const Content& content);
std::vector<Id> arenas(const Content& content);

/// The one `steps` further on in `all`, going round; the first if `current` is not among them. `all` is not empty.
template <class T>
T cycled(const std::vector<T>& all, T current, int steps)
{
    const auto found = std::ranges::find(all, current);
    const auto count = std::ssize(all);
    return found == all.end() ? all.front() : all[std::size_t((found - all.begin() + steps + count) % count)];
}

/// Goes `steps` on among the playable fighters. Fails if there are none.
Result<> cycleFighter(Id& fighter, int steps, const Content& content);
/// Replaces the fighters and the stage that `content` lacks with ones that it has. Fails if it has none.
Result<> completeSetup(MatchSetup& setup, const Content& content);

/// Two CPUs with different fighters, if there are two. Every pair is as likely.
Seats randomCpus(const std::vector<Id>& fighters, Random random);

/// The fighter's name, or a question mark if it has been deleted.
QString fighterName(Id fighter, const Content& content);
QString controllerName(Controller controller);

} // namespace sprout
