-- Plays a sprite in LÖVE as it was tuned in Sprout Brawl. The next export replaces this file.
-- Positions are pixels, with y down. In `data` they are from the pivot, for a sprite that faces right; a player gives
-- them in the world. A box is {x, y, width, height}. `page` and `loopStart` count from 0. An empty name means none.

local export = {}
local data
local ticksPerSecond = 60
local folder = debug.getinfo(1, "S").source:match("^@(.*/)") or ""
local noStep = { hurt = {}, points = {}, branches = {} }

--- The path of a page or a sound's file.
function export.pathOf(file)
  return folder .. file
end

local function round(number)
  return math.floor(number + 0.5)
end

local function touches(a, boxes)
  for _, b in ipairs(boxes) do
    if a[1] < b[1] + b[3] and b[1] < a[1] + a[3] and a[2] < b[2] + b[4] and b[2] < a[2] + a[4] then return true end
  end
  return false
end

local function append(list, more)
  for _, item in ipairs(more) do list[#list + 1] = item end
  return list
end

local Player = {}
Player.__index = Player

--- `place` may have x, y and facing: 1 for right, -1 for left. Set `onEvent` to get each event, once and in order.
function export.newPlayer(clip, place)
  place = place or {}
  local player = { x = place.x or 0, y = place.y or 0, facing = place.facing or 1, frozen = 0, _shakes = {} }
  setmetatable(player, Player):play(clip)
  return player
end

--- Starts a clip from its beginning.
function Player:play(clip)
  if not data.clips[clip] then error(('%s has no clip "%s"'):format(data.name, tostring(clip)), 2) end
  self.clip, self.time, self.finished = clip, 0, false
  self._next, self._active, self._alreadyHit = 1, {}, {}
end

--- Plays one tick of the clip, and gives its events.
local function advance(self)
  local clip = data.clips[self.clip]
  local steps = clip.steps
  local loopLength = clip.loopStart < 0 and 0 or clip.length - steps[clip.loopStart + 1].start
  local to = self.time + data.unitsPerTick
  self.finished = loopLength == 0 and to >= clip.length
  if self.finished then to = clip.length + 1 end

  local shown = steps[self._next - 1]
  if shown and self.time < shown.start + shown.duration then append(self._active, shown.hit) end
  local events = {}
  while true do
    if self._next > #steps and loopLength > 0 and to > clip.length then
      to, self._next, self._alreadyHit = to - loopLength, clip.loopStart + 1, {}
    end
    local step = steps[self._next]
    if not step or step.start >= to then break end
    if step.rearms then self._alreadyHit = {} end
    append(events, step.events)
    append(self._active, step.hit)
    self._next = self._next + 1
  end
  self.time = math.min(to, clip.length)
  return events
end

--- Plays 1/60 s. A clock calls it for you.
function Player:tick()
  for index = #self._shakes, 1, -1 do
    local shake = self._shakes[index]
    shake.sample = shake.sample + 1
    if shake.sample > #shake.samples.x then table.remove(self._shakes, index) end
  end
  self._active = {}
  if self.frozen > 0 then
    self.frozen = self.frozen - 1
  elseif not self.finished then
    for _, event in ipairs(advance(self)) do
      if event.kind == "shake" then self:startShake(event.shake) end
      if self.onEvent then self.onEvent(event) end
    end
  end
end

--- For your own collisions: true once for each target and group, and then starts the hit-stop and shake.
function Player:hit(target, hitBox)
  local groups = self._alreadyHit[target] or {}
  local group = hitBox.group .. tostring(hitBox.grab)
  if groups[group] then return false end
  self._alreadyHit[target], groups[group] = groups, true
  self:freeze(hitBox.hitStop)
  self:startShake(hitBox.shake)
  return true
end

--- Lands the hitboxes that touch a player of any export, unless it is invulnerable, freezes it too, and gives them.
function Player:strike(target)
  local landed = {}
  for _, hitBox in ipairs(target:step().invulnerable and {} or self:hitBoxes()) do
    if touches(hitBox.box, target:hurtBoxes()) and self:hit(target, hitBox) then
      target:freeze(hitBox.hitStop)
      landed[#landed + 1] = hitBox
    end
  end
  return landed
end

function Player:freeze(ticks)
  self.frozen = math.max(self.frozen, ticks)
end

function Player:startShake(name)
  local samples = data.shakes[name]
  if samples and #samples.x > 0 then
    table.insert(self._shakes, { samples = samples, facing = self.facing, sample = 1 })
  end
end

--- How far the world moves on the screen in x and y, and how many degrees it turns clockwise about the middle.
function Player:shake()
  local x, y, roll = 0, 0, 0
  for _, shake in ipairs(self._shakes) do
    x = x + shake.samples.x[shake.sample] * shake.facing
    y = y + shake.samples.y[shake.sample]
    roll = roll + shake.samples.roll[shake.sample] * shake.facing
  end
  return x, y, roll
end

--- Where a position in `data`, such as an event's, is now.
function Player:toWorld(x, y)
  return self.x + x * self.facing, self.y + y
end

local function boxToWorld(self, box)
  local x, y = self:toWorld(self.facing < 0 and box[1] + box[3] or box[1], box[2])
  return { x, y, box[3], box[4] }
end

--- The step that shows, with its flags.
function Player:step()
  local steps = data.clips[self.clip].steps
  for _, step in ipairs(steps) do
    if math.max(self.time - 1, 0) < step.start + step.duration then return step end
  end
  return steps[#steps] or noStep
end

--- Those active in the last tick, each with its `box` and its values.
function Player:hitBoxes()
  local hitBoxes = {}
  for index, hitBox in ipairs(self._active) do
    hitBoxes[index] = {}
    for key, value in pairs(hitBox) do hitBoxes[index][key] = value end
    hitBoxes[index].box = boxToWorld(self, hitBox.box)
  end
  return hitBoxes
end

function Player:hurtBoxes()
  local boxes = {}
  for index, box in ipairs(self:step().hurt) do boxes[index] = boxToWorld(self, box) end
  return boxes
end

function Player:points()
  local points = {}
  for name, point in pairs(self:step().points) do points[name] = { self:toWorld(point[1], point[2]) } end
  return points
end

function Player:branches()
  return self:step().branches
end

local pages, quads = {}, {}

--- Loads the pages now, rather than when they are first drawn.
function export.load()
  for index, file in ipairs(data.pages) do
    pages[index] = pages[index] or love.graphics.newImage(export.pathOf(file))
    pages[index]:setFilter(data.pixelArt and "nearest" or "linear")
  end
end

--- The arguments for love.graphics.draw, or nothing if the step is blank.
function Player:picture()
  local picture = self:step().picture
  if not picture then return end
  if not pages[picture.page + 1] then export.load() end
  local page, rect, box = pages[picture.page + 1], picture.rect, picture.box
  quads[picture] = quads[picture] or love.graphics.newQuad(rect[1], rect[2], rect[3], rect[4], page:getDimensions())
  -- Edges go on whole pixels before the picture is mirrored, so that it is crisp and the same both ways.
  local left = picture.flipped and -box[1] - box[3] or box[1]
  local mirror = picture.flipped and -self.facing or self.facing
  return page, quads[picture], round(self.x) + round(left) * mirror, round(self.y) + round(box[2]), 0,
    math.max(round(left + box[3]) - round(left), 1) / rect[3] * mirror,
    math.max(round(box[2] + box[4]) - round(box[2]), 1) / rect[4]
end

function Player:draw()
  if self:step().picture then love.graphics.draw(self:picture()) end
end

local Clock = {}
Clock.__index = Clock

--- Ticks the list `players`, of any export, together: 60 times a second at any frame rate. `onTick` is called once
--- they all have ticked. Look for hits there, and a long frame misses none.
function export.newClock(players)
  return setmetatable({ players = players or {}, _ticksOwed = 0 }, Clock)
end

function Clock:update(seconds)
  self._ticksOwed = self._ticksOwed + seconds * ticksPerSecond
  -- The margin keeps a rounding error from putting a tick off until the next frame.
  while self._ticksOwed > 1 - 1e-6 do
    self._ticksOwed = self._ticksOwed - 1
    for _, player in ipairs(append({}, self.players)) do player:tick() end
    if self.onTick then self.onTick() end
  end
end

--- The sum of its players' shakes.
function Clock:shake()
  local x, y, roll = 0, 0, 0
  for _, player in ipairs(self.players) do
    local moreX, moreY, moreRoll = player:shake()
    x, y, roll = x + moreX, y + moreY, roll + moreRoll
  end
  return x, y, roll
end

--- Shakes all that is drawn afterwards. The size is the view's: by default the window's.
function Clock:applyShake(width, height)
  local x, y, roll = self:shake()
  local middleX, middleY = (width or love.graphics.getWidth()) / 2, (height or love.graphics.getHeight()) / 2
  love.graphics.translate(middleX, middleY)
  love.graphics.rotate(math.rad(roll))
  love.graphics.translate(x - middleX, y - middleY)
end

data = @DATA@

export.data = data
return export
