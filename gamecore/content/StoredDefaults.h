#pragma once

#include "gamecore/content/Field.h"
#include "gamecore/content/Move.h"

namespace sprout {

struct Frame;
struct PackOptions;
struct Slicing;
struct Tag;

/// What it means when a file leaves a field of a T out. These never change, so a member's default
/// in C++ may. List a new field with the value that leaves older files playing as they did.
template <class T>
inline constexpr auto storedDefaults = "{}";

template <>
inline constexpr auto storedDefaults<Sprite> = R"({"scale": 1, "facesLeft": false})";
template <>
inline constexpr auto storedDefaults<Slicing> = R"({"slice": "whole", "margin": 0, "spacing": 0, "keepEmpty": false})";
template <>
inline constexpr auto storedDefaults<PackOptions> = R"({
    "gap": 2, "extrude": 0, "maxSide": 16384, "powerOfTwo": false, "trim": true})";
template <>
inline constexpr auto storedDefaults<Frame> = R"({"ms": 100})";
template <>
inline constexpr auto storedDefaults<Tag> = R"({"direction": "forward", "repeat": 0})";
template <>
inline constexpr auto storedDefaults<Clip> = R"({"direction": "forward", "repeat": 0, "intro": 0})";
template <>
inline constexpr auto storedDefaults<Step> = R"({
    "armour": 0, "invulnerable": false, "reflects": false, "gravityScale": 1, "waitsForGround": false, "hold": 0,
    "holdDamage": 1.5, "holdKnockback": 1.5})";
template <>
inline constexpr auto storedDefaults<Point> = R"({"name": "", "x": 0, "y": 0})";
template <>
inline constexpr auto storedDefaults<Branch> = R"({
    "on": "press", "button": "attack", "direction": "none", "then": "clip", "clip": ""})";
template <>
inline constexpr auto storedDefaults<Move> = R"({
    "clip": "", "button": "attack", "direction": "none", "place": "ground", "name": "", "energy": 0, "usesPerJump": 0,
    "landingClip": "", "helpless": false, "mayLeaveLedge": false})";
template <>
inline constexpr auto storedDefaults<HitBox> = R"({
    "damage": 8, "knockback": 300, "angle": 35, "hitStop": -1, "shake": "hit", "sound": "hit", "effect": "effects/hit",
    "group": 0, "hitStun": -1, "grab": false, "point": ""})";
template <>
inline constexpr auto storedDefaults<Event> = R"({
    "kind": "sound", "sound": "", "shake": "", "effect": "", "shot": "", "text": "", "x": 0, "y": 0, "from": "pivot",
    "artX": 0, "artY": 0, "point": "", "follows": false, "angle": 0, "speedX": 0, "speedY": 0, "name": "", "value": ""})";
template <>
inline constexpr auto storedDefaults<Fighter> = R"({
    "health": 100, "weight": 1, "energyPerDamage": 2, "bodyWidth": 48, "bodyHeight": 92, "runSpeed": 480,
    "acceleration": 4800, "airSpeed": 420, "airAcceleration": 2600, "dodgeSpeed": 620, "jumpSpeed": 880,
    "airJumpSpeed": 800, "airJumps": 1, "shortHop": 0.6, "gravity": 2300, "fallSpeed": 900, "fastFall": 1.5,
    "coyoteTicks": 6, "bufferTicks": 6, "sprite": "", "portrait": "", "description": "", "role": "playable"})";
template <>
inline constexpr auto storedDefaults<Shot> = R"({
    "clip": "", "deathClip": "", "speed": 750, "angle": 0, "gravity": 0, "lifetime": 2000, "onGround": "breaks",
    "pierces": false, "reflectable": true})";
template <>
inline constexpr auto storedDefaults<Stage> = R"({
    "music": "", "arena": true, "start1X": 400, "start1Y": 516, "start2X": 880, "start2Y": 516, "layers": []})";
template <>
inline constexpr auto storedDefaults<Platform> = R"({
    "solid": false, "travelX": 0, "travelY": 0, "period": 6000, "art": ""})";
template <>
inline constexpr auto storedDefaults<Layer> = R"({
    "art": "", "x": 0, "y": 0, "parallax": 1, "driftX": 0, "driftY": 0, "repeatX": 0, "repeatY": 0, "swayX": 0,
    "swayY": 0, "period": 6000, "inFront": false})";
template <>
inline constexpr auto storedDefaults<Shake> = R"({
    "strength": 1, "waveform": "noise", "x": 6, "y": 6, "roll": 0, "frequency": 24, "duration": 250, "attack": 0,
    "decay": 1})";
template <>
inline constexpr auto storedDefaults<Sound> = R"({"volume": 1, "pitchSpread": 0.05})";

} // namespace sprout
