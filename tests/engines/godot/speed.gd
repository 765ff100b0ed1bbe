extends "suite.gd"
## Measures the processor time of whole frames, physics included, with a crowd that plays one clip after another.

const CHARACTERS := 100
const TICKS := 600
const BUDGET_MS := 2.0


func check() -> String:
	var target := dummy()
	target.add_to_group(&"targets")
	var camera := Camera2D.new()
	root.add_child(camera)
	for i in CHARACTERS:
		var player := character(runs[i % runs.size()])
		player.position = Vector2(i % 10, floori(i / 10.0)) * 200
		player.camera = camera
		player.finished.connect(player.play)
		player.advance(i / 60.0)
	var costs: Array[float] = []
	for i in 3:
		var start := _cpu_ms()
		for tick in TICKS:
			await process_frame
		costs.append((_cpu_ms() - start) / TICKS)
	costs.sort()
	var figure := "%d characters cost %.2f ms a tick (%.2f at worst)" % [CHARACTERS, costs[1], costs[2]]
	expect(costs[1] < BUDGET_MS, true, figure)
	return figure


## Of all threads, which Linux counts in hundredths of a second.
func _cpu_ms() -> float:
	var fields := FileAccess.open("/proc/self/stat", FileAccess.READ).get_line().rsplit(") ", true, 1)[1].split(" ")
	return (fields[11].to_float() + fields[12].to_float()) * 10
