#include "gamecore/project/Review.h"

#include "gamecore/formats/Check.h"
#include "gamecore/project/References.h"
#include "gamecore/project/Rematch.h"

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
    for (const Sprite& sprite : content.sprites.all()) {
        if (const Sprite* original = builtIn.sprites.find(sprite.id); original != &sprite)
            std::ranges::move(review(sprite), std::back_inserter(problems));
    }
    return problems;
}

} // namespace sprout
