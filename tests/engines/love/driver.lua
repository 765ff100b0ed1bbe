local driver = {}

function driver.save(imageData, name)
  local file = assert(io.open(name, "wb"))
  file:write(imageData:encode("png"):getString())
  file:close()
end

--- Presses each key and lets five seconds of the game pass, then saves the window's picture and quits.
function driver.press(keys, screenshot)
  local update = love.update
  local framesPerKey, frame = 5, 0
  function love.update()
    update(1)
    local key = keys[frame / framesPerKey + 1]
    if key then love.event.push("keypressed", key) end
    frame = frame + 1
    if frame == framesPerKey * #keys + 1 then
      love.graphics.captureScreenshot(function(imageData)
        driver.save(imageData, screenshot)
        love.event.quit()
      end)
    end
  end
end

return driver
