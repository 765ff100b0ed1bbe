-- Plays plan.json, saves its screenshots, and prints the ticks. The shake is read back from LÖVE's own transform.
local json = require("dkjson")
local driver = require("driver")
local export = require("art.Pip")

local pivotX, pivotY = 256, 384
local canvas = love.graphics.newCanvas(512, 512)

local function fromPivot(box)
  return { box[1] - pivotX, box[2] - pivotY, box[3], box[4] }
end

local function map(items, change)
  local changed = {}
  for key, item in pairs(items) do changed[key] = change(item) end
  return changed
end

local function pictureOf(player)
  local _, quad, x, y, _, scaleX, scaleY = player:picture()
  if not quad then return nil end
  local _, _, width, height = quad:getViewport()
  return fromPivot({ x + math.min(width * scaleX, 0), y, math.abs(width * scaleX), height * scaleY })
end

local function shakeOf(clock)
  clock:applyShake(512, 512)
  local x, y = love.graphics.inverseTransformPoint(256, 256)
  local rightX, rightY = love.graphics.transformPoint(x + 256, y)
  love.graphics.origin()
  return { 256 - x, 256 - y, math.deg(math.atan2(rightY - 256, rightX - 256)) }
end

--- A canvas holds its colours multiplied by alpha, and a PNG does not.
local function screenshot(player, name)
  canvas:renderTo(function()
    love.graphics.clear()
    player:draw()
  end)
  local pixels = canvas:newImageData()
  pixels:mapPixel(function(_, _, r, g, b, a)
    if a == 0 then return r, g, b, a end
    return r / a, g / a, b / a, a
  end)
  driver.save(pixels, name)
end

local function trace(run)
  local player = export.newPlayer(run.clip, { x = pivotX, y = pivotY, facing = run.facing })
  local clock = export.newClock({ player })
  local ticks, events = {}, {}
  function player.onEvent(event) table.insert(events, event.kind) end
  function clock.onTick()
    local landed = {}
    for _, hit in ipairs(player:hitBoxes()) do
      if player:hit("dummy", hit) then table.insert(landed, hit.damage) end
    end
    table.insert(ticks, {
      picture = pictureOf(player),
      hurt = map(player:hurtBoxes(), fromPivot),
      hit = map(player:hitBoxes(), function(hit) return fromPivot(hit.box) end),
      landed = landed,
      points = map(player:points(), fromPivot),
      events = events,
      branches = #player:branches(),
      frozen = player.frozen,
      shake = shakeOf(clock),
    })
    events = {}
  end
  for _, frame in ipairs(run.frames) do
    clock:update(frame.ticks / 60)
    if frame.screenshot then screenshot(player, frame.screenshot) end
  end
  return ticks
end

local played = map(json.decode((love.filesystem.read("plan.json"))), trace)
print(json.encode({ version = ("LÖVE %d.%d"):format(love.getVersion()), played = played, data = export.data }))
love.event.quit()
