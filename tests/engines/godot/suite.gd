extends SceneTree
## What the checks share. Their arguments are the export's path without an ending, and the trace's folder.

var stem := OS.get_cmdline_user_args()[0]
var trace_folder := OS.get_cmdline_user_args()[1]
var runs: Array = JSON.parse_string(FileAccess.get_file_as_string(trace_folder.path_join("trace.json")))
var scene: PackedScene = load(stem + ".tscn")
var _failures := 0


func _initialize() -> void:
	await process_frame
	expect(runs.is_empty(), false, "the trace is empty")
	var summary: String = await check()
	expect(summary.is_empty(), false, "the check was cut short")
	print("ok: " + summary if _failures == 0 else "%d mismatches" % _failures)
	quit(mini(_failures, 1))


## Gives a line on what it checked.
func check() -> String:
	await process_frame
	return ""


func expect(seen: Variant, wanted: Variant, what: String, margin := 0.01) -> void:
	if _is_same(seen, wanted, margin):
		return
	_failures += 1
	if _failures <= 20:
		print("%s: %s, not %s" % [what, seen, wanted])


func character(run: Dictionary, parent: Node = root) -> Node2D:
	var player: Node2D = scene.instantiate()
	player.facing = int(run.facing)
	parent.add_child(player)
	player.play(run.clip)
	return player


## An area that every hitbox meets.
func dummy(parent: Node = root) -> Area2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(1e5, 1e5)
	var area := Area2D.new()
	area.name = "Dummy"
	area.collision_layer = 0
	area.collision_mask = 0
	area.add_child(shape)
	parent.add_child(area)
	return area


## The index of the run's first tick with a hit, or -1.
func first_hit(run: Dictionary) -> int:
	for i: int in run.ticks.size():
		if run.ticks[i].landed:
			return i
	return -1


func _is_same(a: Variant, b: Variant, margin: float) -> bool:
	if a is Array and b is Array:
		return a.size() == b.size() and range(a.size()).all(func(i: int) -> bool: return _is_same(a[i], b[i], margin))
	if (a is int or a is float) and (b is int or b is float):
		return absf(a - b) <= margin
	return typeof(a) == typeof(b) and a == b
