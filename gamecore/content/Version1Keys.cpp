#include "gamecore/content/Version1Keys.h"

#include <optional>

namespace sprout {

void upgradeStep(const JsonNode& node, const Sprite& sprite, Step& step)
{
    if (const std::optional<JsonNode> into = node.find("cancelInto"); into && into->toId())
        step.branches.push_back({Trigger::Press, Outcome::GoToClip, into->toId(), MoveButton::Attack, Aim::None});
    for (auto event = step.events.begin(); const JsonNode& entry : node.items("events")) {
        const std::optional<JsonNode> atTarget = entry.find("atTarget");
        if (event->hasPlace() && !entry.find("from")) {
            if (atTarget && atTarget->toBool()) {
                event->from = Anchor::Opponent;
            } else if (event->offset != Vector2()) {
                event->from = Anchor::Art;
                event->offset = sprite.placeOf(step, event->offset);
            }
        }
        ++event;
    }
}

std::vector<Move> upgradeMoves(const JsonNode& fighter, const Sprite* sprite)
{
    // A sprite that lists no clips gets them when its art is read.
    const bool knowsClips = sprite && !sprite->clips.empty();
    const auto clipOf = [&, states = fighter.find("states")](const char* state, Id standIn = {}) {
        const std::optional<JsonNode> named = states ? states->find(state) : std::nullopt;
        const Id clip = named ? named->toId() : Id();
        return clip && (!knowsClips || sprite->findClip(clip)) ? clip : standIn;
    };
    const Id attack = clipOf("attack", clipOf("idle", knowsClips ? sprite->clips.front().id : Id()));
    const Id running = clipOf("run-attack");
    const Id special = clipOf("special", attack);
    using enum MoveButton;
    std::vector<Move> moves{
        {"attack", {}, Attack, Aim::None, Place::Ground, attack},
        {"run-attack", {}, Attack, Aim::None, Place::Running, running},
        {"down-attack", {}, Attack, Aim::Down, Place::Ground, clipOf("down-attack", running ? attack : Id())},
        {"air-attack", {}, Attack, Aim::None, Place::Air, clipOf("air-attack", attack)},
        {"down-air", {}, Attack, Aim::Down, Place::Air, clipOf("down-air")},
        {"special", {}, Special, Aim::None, Place::Ground, special, int(fullEnergy)},
        {"air-special", {}, Special, Aim::None, Place::Air, special, int(fullEnergy)},
    };
    std::erase_if(moves, [](const Move& move) { return !move.clip; });
    for (Move& move : moves)
        move.mayLeaveLedge = true;
    return moves;
}

const Json& fightersOfVersion1()
{
    static const Json fighters = Json::parse(R"([
    {"id": "pea", "name": "Pip", "health": 103, "weight": 0.92, "bodyWidth": 44, "bodyHeight": 88, "runSpeed": 540,
     "acceleration": 5400, "airSpeed": 470, "airAcceleration": 2900, "jumpSpeed": 900, "airJumpSpeed": 820,
     "sprite": "pea", "portrait": "portrait",
     "description": "A quick little ace who shoots straight and never stands still.", "states": {"idle": "idle",
     "run": "run", "jump": "jump", "fall": "fall", "land": "land", "attack": "attack", "run-attack": "run-attack",
     "down-attack": "down-attack", "air-attack": "air-attack", "down-air": "down-air", "special": "special",
     "dodge": "dodge", "hurt": "hurt", "die": "die", "win": "win"}},
    {"id": "sunflower", "name": "Marisol", "weight": 0.95, "bodyWidth": 44, "bodyHeight": 100, "runSpeed": 440,
     "acceleration": 4400, "airSpeed": 430, "airAcceleration": 2800, "gravity": 1950, "jumpSpeed": 830,
     "airJumpSpeed": 760, "fallSpeed": 740, "sprite": "sunflower", "portrait": "portrait",
     "description": "A light-footed dancer who lobs suns that burst.", "states": {"idle": "idle", "run": "run",
     "jump": "jump", "fall": "fall", "land": "land", "attack": "attack", "run-attack": "run-attack",
     "down-attack": "down-attack", "air-attack": "air-attack", "down-air": "down-air", "special": "special",
     "dodge": "dodge", "hurt": "hurt", "die": "die", "win": "win"}},
    {"id": "cactus", "name": "Tuco", "weight": 0.95, "bodyHeight": 96, "runSpeed": 525, "acceleration": 6200,
     "airSpeed": 420, "gravity": 2550, "jumpSpeed": 940, "airJumpSpeed": 860, "fallSpeed": 980, "dodgeSpeed": 700,
     "sprite": "cactus", "portrait": "portrait",
     "description": "A prickly prizefighter. Get in close and keep punching.", "states": {"idle": "idle", "run": "run",
     "jump": "jump", "fall": "fall", "land": "land", "attack": "attack", "run-attack": "run-attack",
     "down-attack": "down-attack", "air-attack": "air-attack", "down-air": "down-air", "special": "special",
     "dodge": "dodge", "hurt": "hurt", "die": "die", "win": "win"}},
    {"id": "pumpkin", "name": "Gourdon", "weight": 1.35, "energyPerDamage": 1.8, "bodyWidth": 72, "bodyHeight": 86,
     "runSpeed": 420, "acceleration": 3400, "airSpeed": 400, "airAcceleration": 2100, "gravity": 2500,
     "jumpSpeed": 910, "airJumpSpeed": 860, "fallSpeed": 1000, "dodgeSpeed": 560, "sprite": "pumpkin",
     "portrait": "portrait", "description": "Slow and heavy. Light hits do not stop his mallet.",
     "states": {"idle": "idle", "run": "run", "jump": "jump", "fall": "fall", "land": "land", "attack": "attack",
     "run-attack": "run-attack", "down-attack": "down-attack", "air-attack": "air-attack", "down-air": "down-air",
     "special": "special", "dodge": "dodge", "hurt": "hurt", "die": "die", "win": "win"}},
    {"id": "beetle", "name": "Beetle", "health": 28, "weight": 1.2, "bodyWidth": 64, "bodyHeight": 50, "runSpeed": 130,
     "acceleration": 2400, "airSpeed": 130, "airJumps": 0, "sprite": "beetle", "portrait": "portrait",
     "description": "Paws the ground, then charges.", "role": "walker", "states": {"idle": "idle", "run": "run",
     "attack": "attack", "hurt": "hurt", "die": "die"}},
    {"id": "wasp", "name": "Wasp", "health": 20, "weight": 0.9, "bodyWidth": 48, "bodyHeight": 54, "runSpeed": 170,
     "airSpeed": 170, "airAcceleration": 900, "airJumps": 0, "gravity": 0, "sprite": "wasp", "portrait": "portrait",
     "description": "Hovers, rears back and dives.", "role": "flier", "states": {"idle": "idle", "run": "run",
     "attack": "attack", "air-attack": "attack", "hurt": "hurt", "die": "die"}},
    {"id": "slug", "name": "Slug", "health": 24, "weight": 1.3, "bodyWidth": 60, "bodyHeight": 52, "runSpeed": 50,
     "acceleration": 1800, "airSpeed": 50, "airJumps": 0, "sprite": "slug", "portrait": "portrait",
     "description": "Fills its cheeks and lobs slime.", "role": "spitter", "states": {"idle": "idle", "run": "run",
     "attack": "attack", "hurt": "hurt", "die": "die"}},
    {"id": "mole", "name": "The Foreman", "health": 360, "weight": 5, "bodyWidth": 124, "bodyHeight": 180,
     "runSpeed": 150, "acceleration": 2400, "airSpeed": 150, "airJumps": 0, "sprite": "mole", "portrait": "portrait",
     "description": "He dug these tunnels, and he wants you out of them.", "role": "boss", "states": {"idle": "idle",
     "run": "run", "attack": "attack", "run-attack": "run-attack", "special": "special", "hurt": "hurt", "die": "die"}}])");
    return fighters;
}

} // namespace sprout
