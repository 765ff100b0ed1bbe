-- The character, a dummy and the keys. Start it with `love .` in this folder.

local export = love.filesystem.load("@NAME@" .. ".lua")()
local data = export.data
local fighter = data.fighter or { states = {}, moves = {}, runSpeed = 300 }
local width, height, ground = 960, 540, 440

local clips = {}
for name in pairs(data.clips) do clips[#clips + 1] = name end
-- The clips of effects and shots, named SPRITE/CLIP, go last.
table.sort(clips, function(a, b) return (a:find("/") and "1" or "0") .. a < (b:find("/") and "1" or "0") .. b end)

local function clipOr(name, otherwise)
  return data.clips[name] and name or otherwise
end

local idle = clipOr(fighter.states.idle, clips[1])
local run = clipOr(fighter.states.run, idle)
local hero = export.newPlayer(idle, { x = 440, y = ground })
local dummy = export.newPlayer(idle, { x = 510, y = ground, facing = -1 })
local clock = export.newClock({ dummy, hero })
local flights = {} -- Of effects and shots, by their players.
local sources = {}
local isActing, showsBoxes, browsed, damage = false, false, 0, 0

local function playSound(name)
  local sound = data.sounds[name]
  if not sound then return end
  sources[name] = sources[name] or love.audio.newSource(export.pathOf(sound.file), "static")
  local source = sources[name]:clone()
  source:setVolume(sound.volume)
  source:setPitch(1 + (2 * love.math.random() - 1) * sound.pitchSpread)
  source:play()
end

local function spawn(clip, x, y, shot, degrees)
  if not data.clips[clip] then return end
  local player = export.newPlayer(clip, { x = x, y = y, facing = hero.facing })
  local speed, angle = shot and shot.speed or 0, math.rad(degrees or 0)
  flights[player] = {
    speedX = speed * math.cos(angle) * hero.facing, speedY = -speed * math.sin(angle), ticks = 120, shot = shot,
  }
  table.insert(clock.players, player)
end

local function strikeDummy(attacker)
  local hits = attacker:strike(dummy)
  for _, hit in ipairs(hits) do
    damage = damage + hit.damage
    dummy:play(clipOr(fighter.states.hurt, idle))
    playSound(hit.sound)
    spawn(hit.effect, dummy.x, hit.box[2] + hit.box[4] / 2)
  end
  return #hits > 0
end

local function act(clip)
  if not data.clips[clip] then return end
  hero:play(clip)
  isActing = true
end

local function clipFor(button)
  if isActing then
    for _, branch in ipairs(hero:branches()) do
      if branch.on == "press" and branch["then"] == "clip" and branch.button == button then return branch.clip end
    end
    return nil
  end
  local direction = love.keyboard.isDown("up") and "up" or love.keyboard.isDown("down") and "down" or "none"
  local first
  for _, move in ipairs(fighter.moves) do
    if move.button == button and move.place == "ground" then
      if move.direction == direction then return move.clip end
      first = first or move.clip
    end
  end
  return first
end

function hero.onEvent(event)
  if event.kind == "sound" then playSound(event.sound) end
  if event.kind ~= "effect" and event.kind ~= "spawn" then return end
  local from = event.atTarget and dummy or hero
  local x, y, shot = from.x + event.x * hero.facing, from.y + event.y, data.shots[event.shot]
  if shot then spawn(shot.clip, x, y, shot, shot.angle + event.angle) else spawn(event.effect, x, y) end
end

--- Gives whether the effect or shot goes on.
local function fly(player, flight)
  if flight.shot and player.frozen == 0 then
    flight.speedY = flight.speedY + flight.shot.gravity / 60
    player.x, player.y = player.x + flight.speedX / 60, player.y + flight.speedY / 60
    if strikeDummy(player) and not flight.shot.pierces then
      player:play(clipOr(flight.shot.deathClip, player.clip))
      flight.shot = nil
    end
  end
  flight.ticks = flight.ticks - 1
  return flight.ticks >= 0 and (flight.shot or not player.finished)
end

function clock.onTick()
  strikeDummy(hero)
  if dummy.finished or (dummy.clip ~= idle and dummy.time > 20 * data.unitsPerTick) then dummy:play(idle) end
  for index = #clock.players, 1, -1 do
    local player = clock.players[index]
    if flights[player] and not fly(player, flights[player]) then flights[table.remove(clock.players, index)] = nil end
  end

  local way = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  if hero.finished or (way ~= 0 and data.clips[hero.clip].loopStart >= 0) then isActing = false end
  if isActing or hero.frozen > 0 then return end
  if way ~= 0 then hero.facing = way end
  hero.x = math.min(math.max(hero.x + way * fighter.runSpeed / 60, 0), width)
  local clip = way ~= 0 and run or idle
  if hero.clip ~= clip then hero:play(clip) end
end

function love.load()
  love.window.setMode(width, height)
  love.window.setTitle(data.name)
  love.graphics.setBackgroundColor(0.16, 0.21, 0.27)
  export.load()
end

function love.keypressed(key)
  if key == "z" then act(clipFor("attack")) end
  if key == "x" then act(clipFor("special")) end
  if key == "b" then showsBoxes = not showsBoxes end
  if key == "n" then
    browsed = browsed % #clips + 1
    act(clips[browsed])
  end
end

function love.update(seconds)
  clock:update(seconds)
end

function love.draw()
  love.graphics.push("all")
  clock:applyShake()
  love.graphics.setColor(0.25, 0.35, 0.23)
  love.graphics.rectangle("fill", -width, ground, 3 * width, height)
  for _, player in ipairs(clock.players) do
    love.graphics.setColor(1, 1, 1)
    player:draw()
    if showsBoxes then
      love.graphics.setColor(0.35, 0.77, 1)
      for _, box in ipairs(player:hurtBoxes()) do love.graphics.rectangle("line", unpack(box)) end
      love.graphics.setColor(1, 0.35, 0.35)
      for _, hit in ipairs(player:hitBoxes()) do love.graphics.rectangle("line", unpack(hit.box)) end
    end
  end
  love.graphics.pop()
  love.graphics.print("Left, Right: run    Z: attack    X: special    Up, Down: aim    N: next clip    B: boxes", 16, 16)
  love.graphics.print(("%s. Damage dealt: %d"):format(hero.clip, damage), 16, 40)
end
