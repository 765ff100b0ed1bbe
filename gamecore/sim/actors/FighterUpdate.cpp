#include "gamecore/sim/actors/FighterUpdate.h"

#include "gamecore/base/Easing.h"
#include "gamecore/sim/actors/ClipPlay.h"
#include "gamecore/sim/actors/Motion.h"
#include "gamecore/sim/world/Pose.h"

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
        finishAction();
        if (m_actor.isFree())
            chooseAction();
        else if (isMove(m_action.state))
            tryCancel();
        if (m_actor.isFree())
            chooseStance();
        if (!isMove(m_action.state))
            m_action.clip = clipOf(m_action.state); // Which clip a state plays can be tuned while it plays.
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
    std::uint8_t& buffer(Button button) { return m_control.bufferTicks[std::size_t(button)]; }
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
        for (std::uint8_t& ticks : m_control.bufferTicks)
            ticks -= ticks > 0;
        for (int* ticks : {&m_actor.status.stunTicks, &m_actor.status.safeTicks, &m_control.coyoteTicks,
                           &m_control.dropTicks, &m_control.dodgeWaitTicks})
            *ticks -= *ticks > 0;
    }

    void finishAction()
    {
        const State state = m_action.state;
        if (state == State::Hurt ? m_actor.status.stunTicks > 0
                                 : !playsOnce(m_actor) || !hasClipEnded(m_actor, m_tick.content))
            return;
        if (state == State::Dodge)
            m_control.dodgeWaitTicks = dodgeRestTicks;
        m_actor.status.comboHits = 0;
        enter(m_actor.isGrounded() ? State::Idle : State::Fall);
    }

    void chooseAction()
    {
        if (m_tick.world.isWonBy(m_actor) && m_actor.isGrounded()) {
            enter(State::Win);
            return;
        }
        const bool wasRunning =
            m_actor.isGrounded() && m_body.velocity.x * m_input.sideways() > m_fighter.runSpeed * 0.6;
        if (m_input.sideways() != 0)
            m_body.facing = Facing(m_input.sideways());
        if (!flies())
            tryJump();
        if (m_control.dodgeWaitTicks == 0 && take(Button::Dodge)) {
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
        m_action.moveStart = m_tick.world.tick;
        m_action.earnsEnergy = state != State::Special;
        m_control.downHeld = 0;
    }

    void tryCancel()
    {
        const Pose pose = poseOf(m_actor, m_tick.content);
        if (pose && pose.sprite->findClip(pose.step->cancelInto) && take(Button::Attack))
            startMove(m_action.state, {m_action.clip.sprite, pose.step->cancelInto});
    }

    void tryJump()
    {
        const bool fromGround = m_actor.isGrounded() || m_control.coyoteTicks > 0;
        if ((!fromGround && m_control.airJumpsUsed >= m_fighter.airJumps) || !take(Button::Jump))
            return;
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
        if (m_action.state == State::Hurt) {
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
        const bool isFast = holds(Button::Down) && speed >= 0 && m_action.state != State::Hurt;
        const double haste = isFast ? m_fighter.fastFall : 1;
        const double before = speed;
        if (!m_control.glides && speed < m_fighter.fallSpeed * haste)
            speed =
                approach(speed, m_fighter.fallSpeed * haste, m_fighter.gravity * gravityScale * haste * secondsPerTick);

        const bool wasGrounded = m_actor.isGrounded();
        moveFighter(m_actor, m_fighter, Vector2{m_body.velocity.x, (before + speed) / 2} * secondsPerTick, m_tick.level,
                    m_tick.time());
        if (!m_actor.isGrounded())
            return;
        m_control.coyoteTicks = m_fighter.coyoteTicks + 2; // This tick and the one that leaves the ledge do not count.
        m_control.airJumpsUsed = 0;
        m_control.airDodgeUsed = false;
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
