#include "gamecore/sim/actors/FighterUpdate.h"

#include "gamecore/base/Easing.h"
#include "gamecore/sim/actors/ClipPlay.h"
#include "gamecore/sim/actors/Motion.h"
#include "gamecore/sim/actors/Moves.h"
#include "gamecore/sim/world/Pose.h"

namespace sprout {
namespace {

/// Down drops through a platform when let go or held this long, which leaves time to add Attack for a down attack.
constexpr int dropDelayTicks = 7;
/// Likewise a jump that comes with Up waits this long, if the fighter has an Up move to turn it into.
constexpr int upDelayTicks = 4;
/// For this long after turning round, the way that is held still counts as Back.
constexpr int turnGraceTicks = 6;
constexpr int dodgeRestTicks = 24;
constexpr double dodgeDrag = 0.95;      ///< For each tick.
constexpr double moveFriction = 0.5;    ///< Of the fighter's acceleration, while it slides through a move.
constexpr double launchAirDrag = 700;   ///< In px/s².
constexpr double launchFriction = 1900; ///< In px/s².
/// A step that waits for the ground must get there.
constexpr double leastWaitingGravity = 0.1;
constexpr Duration runDustInterval = 75ms;

class FighterUpdate {
public:
    FighterUpdate(Tick& tick, Actor& actor, const Fighter& fighter, Input input)
        : m_tick(tick), m_actor(actor), m_body(actor.body), m_action(actor.action), m_control(actor.control),
          m_fighter(fighter), m_input(input)
    {}

    void run()
    {
        bufferPresses();
        if (m_actor.status.hitStopTicks > 0) {
            --m_actor.status.hitStopTicks;
            moveFighter(m_actor, m_fighter, {}, m_tick.level, m_tick.time()); // A moving platform still carries it.
            return;
        }
        if (!m_actor.isAlive()) {
            flyOff();
            return;
        }
        takeAutomaticBranch();
        finishAction();
        if (m_actor.isFree())
            chooseAction();
        else if (m_actor.canBranch() && m_action.stateAge > 0)
            tryCancel();
        if (m_actor.isFree())
            chooseStance();
        if (!m_actor.isInMove())
            m_action.clip = clipOf(m_action.state); // Which clip a state plays can be tuned while it plays.
        steer();
        const Step& step = playClip(m_tick, m_actor, isButtonDown());
        if (m_action.state != State::Grabbed)
            fall(step.waitsForGround ? std::max(step.gravityScale, leastWaitingGravity) : step.gravityScale);
        countDown();
    }

private:
    ClipRef clipOf(State state) const { return clipOfState(m_fighter, state, m_tick.content); }
    void enter(State state) { enterState(m_actor, state, clipOf(state)); }
    bool flies() const { return m_fighter.role == Role::Flier; }
    int upOrDown() const
    {
        return int(m_input.holds(Button::Down)) - int(m_input.holds(Button::Up) || m_input.holds(Button::Jump));
    }
    bool isButtonDown() const { return m_actor.canBranch() && m_input.held.has(buttonOf(m_action.move.button)); }
    const Move* presentMove() const { return m_fighter.findMove(m_action.move.id); }

    void bufferPresses()
    {
        for (const Button button : {Button::Jump, Button::Attack, Button::Special, Button::Dodge}) {
            if (m_input.pressed.has(button))
                m_control.buffer(button) = std::uint8_t(m_fighter.bufferTicks + 1);
        }
        if (m_input.pressed.has(Button::Jump)) {
            m_control.jumpIsUp = m_input.pressed.has(Button::Up) && hasMove(m_fighter, Aim::Up, m_actor.isGrounded());
            m_control.buffer(Button::Jump) += m_control.jumpIsUp ? upDelayTicks : 0;
        }
    }

    void countDown()
    {
        for (std::uint8_t& ticks : m_control.bufferTicks)
            ticks -= ticks > 0;
        for (int* ticks : {&m_actor.status.stunTicks, &m_actor.status.safeTicks, &m_control.coyoteTicks,
                           &m_control.dropTicks, &m_control.dodgeWaitTicks, &m_control.turnTicks})
            *ticks -= *ticks > 0;
    }

    /// These come before the end of the clip, so that a hit or a landing on its last tick still counts.
    void takeAutomaticBranch()
    {
        const Pose pose = m_actor.canBranch() && m_action.stateAge > 0 ? poseOf(m_actor, m_tick.content) : Pose();
        if (!pose)
            return;
        for (const Branch& branch : pose.step->branches) {
            if (branch.isAutomatic() && isTriggered(branch, m_actor, m_input) && takeBranch(m_tick, m_actor, branch))
                return;
        }
        if (m_action.landedAt == m_action.stateAge && !pose.step->branchesOn(Trigger::Landing))
            tryLandingClip();
    }

    bool tryLandingClip()
    {
        const Move* move = presentMove();
        return move && move->landingClip != m_action.clip.clip && goToClip(m_actor, move->landingClip, m_tick.content);
    }

    bool isActionOver() const
    {
        if (m_actor.isStunned())
            return m_actor.status.stunTicks == 0;
        if (m_action.state == State::Helpless)
            return m_actor.isGrounded();
        return playsOnce(m_actor) && hasClipEnded(m_actor, m_tick.content) &&
               !(isButtonDown() && canHold(m_actor, m_tick.content));
    }

    void finishAction()
    {
        if (!isActionOver())
            return;
        if (m_action.state == State::Dodge)
            m_control.dodgeWaitTicks = dodgeRestTicks;
        m_actor.status.comboHits = 0;
        if (m_action.state == State::Helpless && tryLandingClip())
            return;
        const bool isHelpless = m_actor.isInMove() && presentMove() && presentMove()->leavesHelpless && !flies();
        enter(m_actor.isGrounded() ? State::Idle : isHelpless ? State::Helpless : State::Fall);
    }

    void chooseAction()
    {
        if (m_tick.world.isWonBy(m_actor) && m_actor.isGrounded()) {
            enter(State::Win);
            return;
        }
        // One who has a Back move for the air drifts backwards there, or that move could hardly be reached.
        if (m_input.sideways() == -int(m_body.facing) &&
            (m_actor.isGrounded() || !hasMove(m_fighter, Aim::Back, false))) {
            m_body.facing = opposite(m_body.facing);
            m_control.turnTicks = turnGraceTicks;
        }
        const Move* move = pressedMove(m_actor, m_fighter, m_tick.content, m_input);
        if (!(move && move->aim == Aim::Up && m_control.jumpIsUp) && tryJump())
            move = pressedMove(m_actor, m_fighter, m_tick.content, m_input);
        if (!(move && move->button == MoveButton::Dodge) && m_control.dodgeWaitTicks == 0 &&
            m_control.take(Button::Dodge))
            dodge();
        else if (move)
            startMove(m_tick, m_actor, m_fighter, *move, m_input);
        else
            tryDrop();
    }

    void tryCancel()
    {
        const Pose pose = poseOf(m_actor, m_tick.content);
        if (!pose)
            return;
        for (const Branch& branch : pose.step->branches) {
            if (!branch.isAutomatic() && isTriggered(branch, m_actor, m_input) && tryCancel(branch))
                return;
        }
    }

    bool tryCancel(const Branch& branch)
    {
        if (branch.then != Outcome::AllowMove)
            return branch.isLink() ? takeBranch(m_tick, m_actor, branch) : tryJump();
        const Move* move = pressedMove(m_actor, m_fighter, m_tick.content, m_input, &branch);
        if (move)
            startMove(m_tick, m_actor, m_fighter, *move, m_input);
        return move != nullptr;
    }

    bool tryJump()
    {
        const bool fromGround = m_actor.isGrounded() || m_control.coyoteTicks > 0;
        const bool waitsForUpMove = m_control.buffer(Button::Jump) > m_fighter.bufferTicks + 1;
        if (flies() || waitsForUpMove || (!fromGround && m_control.airJumpsUsed >= m_fighter.airJumps) ||
            !m_control.take(Button::Jump))
            return false;
        if (!fromGround && m_input.sideways() != 0)
            m_body.facing = Facing(m_input.sideways());
        m_control.airJumpsUsed += int(!fromGround);
        m_control.cuttableJump = fromGround ? m_fighter.jumpSpeed : m_fighter.airJumpSpeed;
        m_body.velocity.y = -m_control.cuttableJump;
        if (!fromGround && m_body.velocity.x * m_input.sideways() < 0)
            m_body.velocity.x = 0; // An air jump can turn round at once.
        m_body.platform = noPlatform;
        m_control.coyoteTicks = 0;
        enter(State::Jump);
        m_tick.sound(fromGround ? StockSound("jump") : StockSound("air-jump"), m_actor);
        m_tick.effect(fromGround ? StockEffect("jump-dust") : StockEffect("air-jump"), m_actor);
        return true;
    }

    void tryDrop()
    {
        const Platform* ground = m_tick.level.findPlatform(m_body.platform);
        const bool asks = ground && !ground->solid && (m_control.downHeld > 0 || m_input.pressed.has(Button::Down));
        m_control.downHeld = asks ? m_control.downHeld + 1 : 0;
        if (asks && (m_control.downHeld >= dropDelayTicks || !m_input.held.has(Button::Down))) {
            m_control.downHeld = 0;
            m_control.dropTicks = 8;
            m_body.platform = noPlatform;
        }
    }

    void dodge()
    {
        m_action.move = {.button = MoveButton::Dodge, .start = m_tick.world.tick};
        enter(State::Dodge);
        m_tick.sound("dodge", m_actor);
        m_control.cuttableJump = 0;
        const Vector2 way{double(m_input.sideways()), m_actor.isGrounded() ? 0.0 : upOrDown()};
        if (m_actor.isGrounded()) {
            m_body.velocity = way * m_fighter.dodgeSpeed;
        } else if (way != Vector2{} && !m_control.airDodgeUsed) {
            m_control.airDodgeUsed = m_control.glides = true;
            m_body.velocity = way.normalized() * m_fighter.dodgeSpeed;
        }
    }

    /// The state of a fighter that is doing nothing in particular.
    void chooseStance()
    {
        State stance = m_action.state == State::Jump && m_body.velocity.y < 0 ? State::Jump : State::Fall;
        if (m_actor.isGrounded() || flies())
            stance = m_input.sideways() != 0 ? State::Run : m_action.state == State::Land ? State::Land : State::Idle;
        if (stance != m_action.state)
            enter(stance);
        const Duration age = Ticks(m_action.stateAge);
        if (stance == State::Run && m_actor.isPlayer() && m_actor.isGrounded() && age % runDustInterval < oneTick)
            m_tick.effect("run-dust", m_actor);
    }

    void steer()
    {
        Vector2& velocity = m_body.velocity;
        const auto pull = [](double& speed, double goal, double acceleration) {
            speed = approach(speed, goal, acceleration * secondsPerTick);
        };
        if (m_actor.isStunned()) {
            pull(velocity.x, 0, m_actor.isGrounded() ? launchFriction : launchAirDrag);
        } else if (m_control.glides || (m_action.state == State::Dodge && m_actor.isGrounded())) {
            velocity *= dodgeDrag;
        } else if (flies() && !m_actor.isFree()) {
            return; // Its move's impulses alone decide where it goes.
        } else if (!m_actor.isGrounded() || flies()) {
            pull(velocity.x, m_input.sideways() * m_fighter.airSpeed, m_fighter.airAcceleration);
        } else if (m_actor.isFree()) {
            pull(velocity.x, m_input.sideways() * m_fighter.runSpeed, m_fighter.acceleration);
        } else {
            pull(velocity.x, 0, m_fighter.acceleration * moveFriction);
        }
        if (flies())
            pull(velocity.y, m_actor.isFree() ? upOrDown() * m_fighter.airSpeed : 0, m_fighter.airAcceleration);
    }

    void fall(double gravityScale)
    {
        double& speed = m_body.velocity.y;
        if (m_control.cuttableJump > 0 && (speed >= 0 || !m_input.held.has(Button::Jump))) {
            // Takes the energy that the top part of the jump would have needed, so a tap always peaks at the same
            // height.
            const double spare =
                speed * speed - (1 - m_fighter.shortHop) * m_control.cuttableJump * m_control.cuttableJump;
            if (speed < 0)
                speed = std::max(speed, -std::sqrt(std::max(spare, 100.0 * 100)));
            m_control.cuttableJump = 0;
        }
        const bool isFast = m_input.holds(Button::Down) && speed >= 0 && m_action.state != State::Hurt;
        const double haste = isFast ? m_fighter.fastFall : 1;
        const double before = speed;
        if (!m_control.glides && speed < m_fighter.fallSpeed * haste)
            speed =
                approach(speed, m_fighter.fallSpeed * haste, m_fighter.gravity * gravityScale * haste * secondsPerTick);

        const bool wasGrounded = m_actor.isGrounded();
        travel(Vector2{m_body.velocity.x, (before + speed) / 2} * secondsPerTick);
        if (!m_actor.isGrounded())
            return;
        if (!wasGrounded)
            m_action.landedAt = m_action.stateAge;
        if (!wasGrounded || !m_actor.isInMove())
            m_control.moveUses = {};
        m_control.coyoteTicks = m_fighter.coyoteTicks + 2; // This tick and the one that leaves the ledge do not count.
        m_control.airJumpsUsed = 0;
        m_control.airDodgeUsed = false;
        if (!wasGrounded && before > 200 && !flies())
            land();
    }

    /// A move on the ground stops at the edge, unless it may leave it or is taking off.
    void travel(Vector2 by)
    {
        const Body before = m_body;
        const bool keepsFooting =
            m_actor.isGrounded() && m_actor.isInMove() && by.y >= 0 && presentMove() && !presentMove()->mayLeaveLedge;
        moveFighter(m_actor, m_fighter, by, m_tick.level, m_tick.time());
        if (!keepsFooting || m_actor.isGrounded())
            return;
        m_body = before;
        m_body.velocity.x = 0;
        moveFighter(m_actor, m_fighter, {0, by.y}, m_tick.level, m_tick.time());
    }

    void land()
    {
        if (m_actor.isFree())
            enter(State::Land);
        m_tick.sound("land", m_actor);
        m_tick.effect("land-dust", m_actor);
    }

    /// A beaten player flies off through everything. A pest drops, and leaves when its death clip ends.
    void flyOff()
    {
        if (!m_actor.isPlayer() && hasClipEnded(m_actor, m_tick.content)) {
            m_actor.gone = true;
            return;
        }
        playClip(m_tick, m_actor);
        m_body.velocity.y += 1800 * secondsPerTick;
        if (!m_actor.isPlayer()) {
            m_body.velocity.x *= 0.92;
            moveFighter(m_actor, m_fighter, m_body.velocity * secondsPerTick, m_tick.level, m_tick.time());
        } else if (m_body.position.y < m_tick.level.blastLines().bottom() + 400) {
            m_body.position += m_body.velocity * secondsPerTick;
            if (m_action.stateAge % 3 == 0)
                m_tick.cues.effects.push_back({clipOfEffect("smoke"), bodyAt(m_body.position, m_fighter).centre()});
        }
    }

    Tick& m_tick;
    Actor& m_actor;
    Body& m_body;
    Action& m_action;
    Control& m_control;
    const Fighter& m_fighter;
    Input m_input;
};

} // namespace

void updateFighter(Tick& tick, Actor& actor, Input input)
{
    actor.status.flashTicks -= int(actor.status.flashTicks > 0);
    if (const Fighter* fighter = fighterOf(actor, tick.content)) {
        actor.health = std::min(actor.health, fighter->health);
        FighterUpdate(tick, actor, *fighter, input).run();
    } else {
        actor.gone = !actor.isPlayer(); // A player waits for its fighter to come back, as it will on undo.
    }
}

} // namespace sprout
