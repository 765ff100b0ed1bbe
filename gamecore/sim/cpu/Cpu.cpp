#include "gamecore/sim/cpu/Cpu.h"

#include "gamecore/sim/cpu/Footwork.h"
#include "gamecore/sim/cpu/Offence.h"
#include "gamecore/sim/world/Pose.h"

namespace sprout {

/// All that tells the levels apart. Shares are chances, from 0 to 1.
struct CpuSkill {
    int glanceTicks = 0;  ///< Between two glances. It sees three glances late.
    int restTicks = 0;    ///< The usual wait from one attack to the next.
    double alertness = 0; ///< Of being in a mood to defend.
    double eagerness = 0; ///< Of taking an opening.
    double followUp = 0;  ///< Of going on with a chain of attacks, for each tick that allows it.
    double dawdling = 0;  ///< Of staying put when it could move.
};

namespace {

constexpr CpuSkill skillOf(Controller controller)
{
    switch (controller) {
    case Controller::Easy: return {10, 110, 0.1, 0.6, 0.03, 0.45};
    case Controller::Normal: return {6, 55, 0.5, 0.7, 0.15, 0.12};
    default: return {4, 22, 0.95, 0.85, 0.6, 0};
    }
}

/// About how far a steered dodge goes.
constexpr double dodgeRoom = 190;
constexpr double closeQuarters = 150;

Buttons dummyButtons(Controller controller, const World& world, const Actor& self)
{
    Buttons buttons;
    buttons.addIf(Button::Jump, controller == Controller::Jumps && world.tick % 70 < 30);
    buttons.addIf(Button::Dodge, controller == Controller::Dodges && world.tick % 2 == 0);
    if (controller == Controller::Hammers) {
        buttons.addIf(Button::Attack, world.tick % 6 == 0);
        const Actor* opponent = world.opponentOf(self);
        const double way = opponent ? opponent->body.position.x - self.body.position.x : 0;
        buttons.addIf(buttonTowards(way), way * sign(self.body.facing) < 0);
    }
    return buttons;
}

} // namespace

/// One tick of thought.
class Cpu::Turn {
public:
    Turn(Cpu& cpu, const Situation& situation, const Actor& self, const Fighter& fighter)
        : m_cpu(cpu), m_situation(situation), m_self(self), m_fighter(fighter), m_skill(skillOf(cpu.m_controller)),
          m_now(situation.world.tick), m_opponent(situation.world.opponentOf(self))
    {}

    Buttons choose()
    {
        const std::optional<Glance> seen = glance();
        if (!m_self.isGrounded() && !isOverGround(m_self.body.position, m_situation))
            return recover(m_self, m_fighter, held(), m_situation);
        if (m_self.isInMove())
            return followUp().value_or(m_cpu.m_drift | charge());
        if (seen && m_self.isFree()) {
            if (const std::optional<Buttons> buttons = decide(*seen))
                return *buttons;
        }
        return m_now == m_cpu.m_dodgeAt ? dodge() : footwork();
    }

private:
    Buttons held() const { return m_cpu.m_last.held; }
    bool chance(double share) { return m_cpu.m_random.chance(share); }
    Buttons footwork() const
    {
        return m_cpu.m_goal ? travel(m_self, m_fighter, *m_cpu.m_goal, held(), m_situation) : Buttons();
    }

    /// Looks at the opponent if it is time to, and returns the glance that has now sunk in.
    std::optional<Glance> glance()
    {
        if (m_now % m_skill.glanceTicks != 0)
            return std::nullopt;
        auto& glances = m_cpu.m_glances;
        const Glance oldest = glances.back();
        std::shift_right(glances.begin(), glances.end(), 1);
        glances.front() =
            m_opponent ? Glance{m_opponent->identity.serial, m_now, m_opponent->body, m_opponent->action} : Glance();
        if (!m_opponent || !fighterOf(*m_opponent, m_situation.content)) {
            m_cpu.m_goal = footingNear(m_situation.level.starts[std::size_t(m_self.identity.player)], m_situation);
            return std::nullopt;
        }
        const bool isOfThisFight = oldest.serial == m_opponent->identity.serial &&
                                   m_now - oldest.tick == int(glances.size()) * m_skill.glanceTicks;
        return isOfThisFight ? std::optional(oldest) : std::nullopt;
    }

    /// Renews the plan, and returns any buttons to press at once.
    std::optional<Buttons> decide(const Glance& seen)
    {
        if (m_now >= m_cpu.m_mood.until)
            changeMood();
        const Expectation expectation(m_situation, m_self, *m_opponent, seen);
        const std::optional<Threat> threat = m_cpu.m_mood.isAlert ? expectation.threatTo({held()}) : std::nullopt;
        chooseGoal(expectation, threat.has_value());
        if (const std::optional<Buttons> buttons = attack(expectation, threat))
            return buttons;
        if (threat)
            return defend(expectation, *threat);
        const double distance = std::abs(expectation.opponent().body.position.x - m_self.body.position.x);
        if (m_cpu.m_mood.isBouncy && distance < m_cpu.m_mood.distance + closeQuarters && chance(0.3))
            return jump();
        return std::nullopt;
    }

    void changeMood()
    {
        Random& random = m_cpu.m_random;
        std::vector<Id> clips;
        for (const Move& move : m_fighter.moves) {
            // The plain move comes up twice as often.
            if (move.place != Place::Air && move.energy == 0)
                clips.insert(clips.end(), move.place == Place::Ground && move.aim == Aim::None ? 2 : 1, move.clip);
        }
        const Id clip = clips.empty() ? Id() : clips[std::size_t(random.between(0, int(clips.size()) - 1))];
        const double reach = reachOf({m_fighter.sprite, clip}, m_situation.content);
        const double hangsBack = chance(0.4) ? closeQuarters : 0;
        m_cpu.m_mood = {.until = m_now + random.between(25, 70),
                        .distance = reach * random.uniform(0.6, 1) + hangsBack,
                        .isAlert = chance(m_skill.alertness),
                        .isBouncy = chance(0.25)};
    }

    void chooseGoal(const Expectation& expectation, bool isThreatened)
    {
        if (!isThreatened && chance(m_skill.dawdling)) {
            m_cpu.m_goal = footingNear(m_self.body.position, m_situation);
            return;
        }
        const Actor& opponent = expectation.opponent();
        const Box body = expectation.bodyAt(12);
        // One who is in the air will come down.
        const Vector2 feet{body.centre().x, body.bottom() + (opponent.isGrounded() ? 0 : 70)};
        const double distance = opponent.status.safeTicks > 20 ? 2 * closeQuarters : m_cpu.m_mood.distance;
        const double side = std::copysign(1, m_self.body.position.x - feet.x);
        m_cpu.m_goal = footingNear(feet + Vector2{side * distance, 0}, m_situation);
        // With its back to the edge, it makes for the other side.
        if ((m_cpu.m_goal->x - feet.x) * side < distance / 3)
            m_cpu.m_goal = footingNear(feet - Vector2{side * distance, 0}, m_situation);
    }

    std::optional<Buttons> attack(const Expectation& expectation, const std::optional<Threat>& threat)
    {
        if (m_now < m_cpu.m_restsUntil || !chance(m_skill.eagerness))
            return std::nullopt;
        const Buttons drift = footwork().without({Button::Down});
        std::optional<Opening> best;
        double bestWorth = 0;
        for (const Opening& opening : findOpenings(m_situation, m_self, drift, expectation)) {
            const bool comesTooLate = threat && (threat->isShot || opening.ticks >= threat->ticks);
            const bool isSuper = opening.move->energy >= fullEnergy;
            // The longer a hit takes to arrive, the less likely the opponent is still there.
            if (comesTooLate || !chance(isSuper ? 0.7 : 16.0 / (opening.ticks + 1)))
                continue;
            const double worth =
                (isSuper ? 40 : opening.damage + 4) * m_cpu.m_random.uniform(0.5, 1) / (opening.ticks + 4);
            if (worth > bestWorth) {
                best = opening;
                bestWorth = worth;
            }
        }
        if (!best)
            return std::nullopt;
        m_cpu.m_drift = drift;
        m_cpu.m_restsUntil = m_now + m_cpu.m_random.between(m_skill.restTicks / 2, m_skill.restTicks * 3 / 2);
        return best->buttons;
    }

    /// Keeps a held move's button down while the opponent is out of reach, or cannot act for a while yet.
    Buttons charge() const
    {
        constexpr int releaseTicks = 16;
        const Button button = buttonOf(m_self.action.move.button);
        const Pose pose = poseOf(m_self, m_situation.content);
        const auto waits = [](const Step& step) { return step.holdTicks > 0 || step.branchesOn(Trigger::Release); };
        if (!pose || !m_opponent || !held().has(button) || std::ranges::none_of(pose.clip->steps, waits))
            return {};
        const double distance = std::abs(m_opponent->body.position.x - m_self.body.position.x);
        const bool hasTime = m_opponent->status.stunTicks > releaseTicks ||
                             distance > reachOf(m_self.action.clip, m_situation.content) + m_fighter.bodyWidth / 2;
        return hasTime ? Buttons{button} : Buttons();
    }

    /// Takes one of the branches that are open to it, while the opponent is stunned.
    std::optional<Buttons> followUp()
    {
        const Pose pose = poseOf(m_self, m_situation.content);
        if (!pose || !m_opponent || !m_opponent->isStunned() || !fighterOf(*m_opponent, m_situation.content))
            return std::nullopt;
        for (const Branch& branch : pose.step->branches) {
            const bool isOpen = branch.isLink() || (!branch.isAutomatic() && isTriggered(branch, m_self, m_cpu.m_last));
            if (!isOpen || !chance(m_skill.followUp))
                continue;
            if (branch.isLink())
                return buttonsFor(branch.button, branch.aim, m_self.body.facing) |
                       (branch.aim == Aim::None ? m_cpu.m_drift : Buttons());
            if (const std::optional<Buttons> buttons = cancelBy(branch))
                return buttons;
        }
        return std::nullopt;
    }

    std::optional<Buttons> cancelBy(const Branch& branch)
    {
        if (branch.then == Outcome::AllowJump) {
            if (m_opponent->body.velocity.y >= 0)
                return std::nullopt;
            m_cpu.m_restsUntil = m_now;
            return Buttons{Button::Jump};
        }
        const Expectation expectation(m_situation, m_self, *m_opponent, {.tick = m_now});
        const std::vector<Opening> openings = findOpenings(m_situation, m_self, m_cpu.m_drift, expectation, &branch);
        if (openings.empty())
            return std::nullopt;
        return std::ranges::min(openings, {}, &Opening::ticks).buttons;
    }

    /// Counters or jumps clear if that works, and otherwise plans a dodge.
    std::optional<Buttons> defend(const Expectation& expectation, const Threat& threat)
    {
        if (const auto counter = findCounter(m_situation, m_self, expectation.opponent(), threat);
            counter && chance(m_skill.followUp)) {
            m_cpu.m_drift = {};
            return counter;
        }
        const bool canDodge = m_self.control.dodgeWaitTicks <= threat.ticks;
        if (!held().has(Button::Jump) && (!canDodge || chance(0.5))) {
            const Buttons leap = footwork().without({Button::Down}) | Buttons{Button::Jump};
            if (!expectation.threatTo({leap, {Button::Jump}}))
                return leap;
        }
        if (threat.ticks <= m_skill.glanceTicks + 2)
            m_cpu.m_dodgeAt = m_now + std::max(threat.ticks - m_cpu.m_random.between(1, m_skill.glanceTicks + 3), 0);
        return std::nullopt;
    }

    std::optional<Buttons> jump() const
    {
        if (!m_self.isGrounded() || held().has(Button::Jump))
            return std::nullopt;
        return footwork().without({Button::Down}) | Buttons{Button::Jump};
    }

    /// Rolls the way it was going if there is room, and otherwise dodges on the spot.
    Buttons dodge() const
    {
        const double way = Input{footwork()}.sideways();
        Buttons buttons{Button::Dodge};
        buttons.addIf(buttonTowards(way),
                      way != 0 && isOverGround(m_self.body.position + Vector2{way * dodgeRoom, 0}, m_situation));
        return buttons;
    }

    Cpu& m_cpu;
    const Situation m_situation;
    const Actor& m_self;
    const Fighter& m_fighter;
    const CpuSkill m_skill;
    const int m_now;
    const Actor* m_opponent;
};

Input Cpu::think(const World& world, std::size_t player, const Level& level, const Content& content)
{
    const Actor& self = world.actors[player];
    const Fighter* fighter = fighterOf(self, content);
    Buttons buttons;
    if (fighter && self.isAlive() && world.phase == Phase::Fighting) {
        const bool fights = m_controller >= Controller::Easy && m_controller <= Controller::Hard;
        buttons = fights ? Turn(*this, {world, level, content}, self, *fighter).choose()
                         : dummyButtons(m_controller, world, self);
    }
    return m_last = m_last.then(buttons);
}

} // namespace sprout
