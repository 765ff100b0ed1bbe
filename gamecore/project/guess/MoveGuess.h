#pragma once

#include "gamecore/content/Field.h"
#include "gamecore/content/Fighter.h"
#include "gamecore/project/guess/UseGuess.h"

namespace sprout {

/// A use's key, which is also the id of its move, and its label.
const Choice& choiceOf(Use use);

/// The move that a clip of this use is given, without the clip. Other uses than moves give a plain attack.
Move moveOfUse(Use use);

/// The clips of the fighter's states, and of those of its moves that go by a use's key.
CastClips castOf(const Fighter& fighter);
/// The other way round. It adds the moves that the fighter lacks, and leaves the rest of each move as it is. The attack
/// serves in the air if nothing else does, and so does the special.
void applyCast(Fighter& fighter, const CastClips& cast);

/// `move` with an id that none of the fighter's has, on its own input if that is free, or else on the next that is.
Move onFreeInput(Move move, const Fighter& fighter);

} // namespace sprout
