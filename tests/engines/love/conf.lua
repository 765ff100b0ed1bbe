-- An error ends the game, in place of LÖVE's screen that waits for a key.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
