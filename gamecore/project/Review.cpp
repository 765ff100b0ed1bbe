#include "gamecore/project/Review.h"

#include "gamecore/formats/Check.h"
#include "gamecore/project/References.h"
#include "gamecore/project/StrayKeys.h"
#include "gamecore/repaint/Rematch.h"

namespace sprout {

Problems review(const Sprite& sprite)
{
    Problems problems = sprite.atlas->problems;
    std::ranges::move(lostFrames(sprite), std::back_inserter(problems));
    std::ranges::move(checkSprite(sprite), std::back_inserter(problems));
    for (Problem& problem : problems)
        problem.sprite = sprite.id;
    return problems;
}

Problems review(const Content& content, const Content& builtIn)
{
    Problems problems = checkReferences(content);
    std::ranges::transform(content.strayKeys, std::back_inserter(problems), problemOf);
    for (const Sound& sound : content.sounds.all())
        std::ranges::copy(sound.problems, std::back_inserter(problems));
    for (const Sprite& sprite : content.sprites.all()) {
        if (const Sprite* original = builtIn.sprites.find(sprite.id); original != &sprite)
            std::ranges::move(review(sprite), std::back_inserter(problems));
    }
    return problems;
}

} // namespace sprout
