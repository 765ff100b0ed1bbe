#include "gamecore/sim/FighterStep.h"

#include "gamecore/base/Easing.h"
#include "gamecore/sim/ClipPlay.h"
#include "gamecore/sim/Motion.h"
#include "gamecore/sim/Pose.h"

namespace sprout {
namespace {

/// Down drops through a platform when let go or held this long, which leaves time to add Attack for a down attack.
constexpr int dropDelayTicks = 7;
constexpr int dodgeRestTicks = 24;
constexpr double dodgeDrag = 0.95;      ///< For each tick.
constexpr double moveFriction = 0.5;    ///< Of the fighter's acceleration, while it slides through a move.
constexpr double launchAirDrag = 700;   ///< In px/s².
constexpr double launchFriction = 1900; ///< In px/s².
/// A step that waits for the ground must get there.
constexpr double leastWaitingGravity = 0.1;
constexpr Duration runDustInterval = 75ms;

class FighterStep {
public:
    FighterStep(Tick& tick, Actor& actor, const Fighter& fighter, Input input)
        : m_tick(tick), m_actor(actor), m_fighter(fighter), m_input(input)
    {}

    void run()
    {
        bufferPresses();
        if (m_actor.hitStopTicks > 0) {
            --m_actor.hitStopTicks;
            moveFighter(m_actor, m_fighter, {}, m_tick.level, m_tick.time()); // A moving platform still carries it.
            return;
        }
        if (!m_actor.isAlive()) {
            flyOff();
            return;
        }
        finishAction();
        if (m_actor.isFree())
            chooseAction();
        else if (isMove(m_actor.state))
            tryCancel();
        if (m_actor.isFree())
            chooseStance();
        if (!isMove(m_actor.state))
            m_actor.clip = clipOf(m_actor.state); // Which clip a state plays can be tuned while it plays.
        steer();
        const Step& step = playClip(m_tick, m_actor);
        fall(step.waitsForGround ? std::max(step.gravityScale, leastWaitingGravity) : step.gravityScale);
        countDown();
    }

private:
    ClipRef clipOf(State state) const { return clipOfState(m_fighter, state, m_tick.content); }
    void enter(State state) { enterState(m_actor, state, clipOf(state)); }
    bool flies() const { return m_fighter.role == Role::Flier; }
    bool holds(Button button) const { return (m_input.held | m_input.pressed).has(button); }
    int upOrDown() const { return int(holds(Button::Down)) - int(holds(Button::Jump)); }
    std::uint8_t& buffer(Button button) { return m_actor.bufferTicks[std::size_t(button)]; }
    bool take(Button button) { return std::exchange(buffer(button), 0) > 0; }

    void bufferPresses()
    {
        for (const Button button : {Button::Jump, Button::Attack, Button::Special, Button::Dodge}) {
            if (m_input.pressed.has(button))
                buffer(button) = std::uint8_t(m_fighter.bufferTicks + 1);
        }
    }

    void countDown()
    {
        for (std::uint8_t& ticks : m_actor.bufferTicks)
            ticks -= ticks > 0;
        for (int* ticks : {&m_actor.stunTicks, &m_actor.safeTicks, &m_actor.coyoteTicks, &m_actor.dropTicks,
                           &m_actor.dodgeWaitTicks})
            *ticks -= *ticks > 0;
    }

    void finishAction()
    {
        const State state = m_actor.state;
        if (state == State::Hurt ? m_actor.stunTicks > 0
                                 : !playsOnce(m_actor) || !hasClipEnded(m_actor, m_tick.content))
            return;
        if (state == State::Dodge)
            m_actor.dodgeWaitTicks = dodgeRestTicks;
        m_actor.comboHits = 0;
        enter(m_actor.isGrounded() ? State::Idle : State::Fall);
    }

    void chooseAction()
    {
        if (m_tick.world.phase == Phase::Over && m_tick.world.winner == m_actor.player && m_actor.isPlayer() &&
            m_actor.isGrounded()) {
            enter(State::Win);
            return;
        }
        const bool wasRunning =
            m_actor.isGrounded() && m_actor.velocity.x * m_input.sideways() > m_fighter.runSpeed * 0.6;
        if (m_input.sideways() != 0)
            m_actor.facing = Facing(m_input.sideways());
        if (!flies())
            tryJump();
        if (m_actor.dodgeWaitTicks == 0 && take(Button::Dodge)) {
            dodge();
        } else if (m_actor.energy >= fullEnergy && take(Button::Special)) {
            m_actor.energy = 0;
            startMove(State::Special, clipOf(State::Special));
        } else if (take(Button::Attack)) {
            const State onGround = holds(Button::Down) ? State::DownAttack
                                   : wasRunning        ? State::RunAttack
                                                       : State::Attack;
            const State inAir = holds(Button::Down) ? State::DownAirAttack : State::AirAttack;
            const State move = m_actor.isGrounded() ? onGround : inAir;
            startMove(move, clipOf(move));
        } else {
            tryDrop();
        }
    }

    void startMove(State state, ClipRef clip)
    {
        enterState(m_actor, state, clip);
        m_actor.moveStart = m_tick.world.tick;
        m_actor.earnsEnergy = state != State::Special;
        m_actor.downHeld = 0;
    }

    void tryCancel()
    {
        const Pose pose = poseOf(m_actor, m_tick.content);
        if (pose && pose.sprite->findClip(pose.step->cancelInto) && take(Button::Attack))
            startMove(m_actor.state, {m_actor.clip.sprite, pose.step->cancelInto});
    }

    void tryJump()
    {
        const bool fromGround = m_actor.isGrounded() || m_actor.coyoteTicks > 0;
        if ((!fromGround && m_actor.airJumpsUsed >= m_fighter.airJumps) || !take(Button::Jump))
            return;
        m_actor.airJumpsUsed += int(!fromGround);
        m_actor.cuttableJump = fromGround ? m_fighter.jumpSpeed : m_fighter.airJumpSpeed;
        m_actor.velocity.y = -m_actor.cuttableJump;
        if (!fromGround && m_actor.velocity.x * m_input.sideways() < 0)
            m_actor.velocity.x = 0; // An air jump can turn round at once.
        m_actor.platform = noPlatform;
        m_actor.coyoteTicks = 0;
        enter(State::Jump);
        m_tick.sound(fromGround ? Id("jump") : Id("air-jump"), m_actor);
        m_tick.effect(fromGround ? Id("jump-dust") : Id("air-jump"), m_actor);
    }

    void tryDrop()
    {
        const bool canDrop = m_actor.isGrounded() && !m_tick.level.platforms[std::size_t(m_actor.platform)].solid;
        const bool asks = canDrop && (m_actor.downHeld > 0 || m_input.pressed.has(Button::Down));
        m_actor.downHeld = asks ? m_actor.downHeld + 1 : 0;
        if (asks && (m_actor.downHeld >= dropDelayTicks || !m_input.held.has(Button::Down))) {
            m_actor.downHeld = 0;
            m_actor.dropTicks = 8;
            m_actor.platform = noPlatform;
        }
    }

    void dodge()
    {
        enter(State::Dodge);
        m_tick.sound("dodge", m_actor);
        m_actor.cuttableJump = 0;
        const Vector2 way{double(m_input.sideways()), m_actor.isGrounded() ? 0.0 : upOrDown()};
        if (m_actor.isGrounded()) {
            m_actor.velocity = way * m_fighter.dodgeSpeed;
        } else if (way != Vector2{} && !m_actor.airDodgeUsed) {
            m_actor.airDodgeUsed = m_actor.glides = true;
            m_actor.velocity = way.normalized() * m_fighter.dodgeSpeed;
        }
    }

    /// The state of a fighter that is doing nothing in particular.
    void chooseStance()
    {
        State stance = m_actor.state == State::Jump && m_actor.velocity.y < 0 ? State::Jump : State::Fall;
        if (m_actor.isGrounded() || flies())
            stance = m_input.sideways() != 0 ? State::Run : m_actor.state == State::Land ? State::Land : State::Idle;
        if (stance != m_actor.state)
            enter(stance);
        const Duration age = Ticks(m_actor.stateAge);
        if (stance == State::Run && m_actor.isPlayer() && m_actor.isGrounded() && age % runDustInterval < oneTick)
            m_tick.effect("run-dust", m_actor);
    }

    void steer()
    {
        Vector2& velocity = m_actor.velocity;
        const auto pull = [](double& speed, double goal, double acceleration) {
            speed = approach(speed, goal, acceleration * secondsPerTick);
        };
        if (m_actor.state == State::Hurt) {
            pull(velocity.x, 0, m_actor.isGrounded() ? launchFriction : launchAirDrag);
        } else if (m_actor.glides || (m_actor.state == State::Dodge && m_actor.isGrounded())) {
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
        double& speed = m_actor.velocity.y;
        if (m_actor.cuttableJump > 0 && (speed >= 0 || !m_input.held.has(Button::Jump))) {
            // Takes the energy that the top part of the jump would have needed, so a tap always peaks at the same
            // height.
            const double spare = speed * speed - (1 - m_fighter.shortHop) * m_actor.cuttableJump * m_actor.cuttableJump;
            if (speed < 0)
                speed = std::max(speed, -std::sqrt(std::max(spare, 100.0 * 100)));
            m_actor.cuttableJump = 0;
        }
        const bool isFast = holds(Button::Down) && speed >= 0 && m_actor.state != State::Hurt;
        const double haste = isFast ? m_fighter.fastFall : 1;
        const double before = speed;
        if (!m_actor.glides && speed < m_fighter.fallSpeed * haste)
            speed =
                approach(speed, m_fighter.fallSpeed * haste, m_fighter.gravity * gravityScale * haste * secondsPerTick);

        const bool wasGrounded = m_actor.isGrounded();
        moveFighter(m_actor, m_fighter, Vector2{m_actor.velocity.x, (before + speed) / 2} * secondsPerTick,
                    m_tick.level, m_tick.time());
        if (!m_actor.isGrounded())
            return;
        m_actor.coyoteTicks = m_fighter.coyoteTicks + 2; // This tick and the one that leaves the ledge do not count.
        m_actor.airJumpsUsed = 0;
        m_actor.airDodgeUsed = false;
        if (!wasGrounded && before > 200 && !flies())
            land();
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
        m_actor.velocity.y += 1800 * secondsPerTick;
        if (!m_actor.isPlayer()) {
            m_actor.velocity.x *= 0.92;
            moveFighter(m_actor, m_fighter, m_actor.velocity * secondsPerTick, m_tick.level, m_tick.time());
        } else if (m_actor.position.y < m_tick.level.blastLines().bottom() + 400) {
            m_actor.position += m_actor.velocity * secondsPerTick;
            if (m_actor.stateAge % 3 == 0)
                m_tick.cues.effects.push_back({{"effects", "smoke"}, bodyAt(m_actor.position, m_fighter).centre()});
        }
    }

    Tick& m_tick;
    Actor& m_actor;
    const Fighter& m_fighter;
    Input m_input;
};

} // namespace

void stepFighter(Tick& tick, Actor& actor, Input input)
{
    actor.flashTicks -= int(actor.flashTicks > 0);
    if (const Fighter* fighter = tick.content.fighters.find(actor.type)) {
        actor.health = std::min(actor.health, fighter->health);
        if (tick.world.rules.endlessEnergy && actor.state != State::Special)
            actor.energy = fullEnergy;
        FighterStep(tick, actor, *fighter, input).run();
    } else {
        actor.gone = !actor.isPlayer(); // A player waits for its fighter to come back, as it will on undo.
    }
}

} // namespace sprout
