extends "suite.gd"
## Compares what Godot draws with the game's own pictures.

const SIZE := Vector2i(512, 512)
## Of 255, for the rounding of colours that are partly clear.
const MARGIN := 2.5
## Godot shrinks art with a sharper filter than ours, so only the means of small squares agree.
const SMOOTH_MARGIN := 25.5


func check() -> String:
	var view := SubViewport.new()
	view.size = SIZE
	view.transparent_bg = true
	view.disable_3d = true
	root.add_child(view)
	view.canvas_transform = Transform2D(0, Vector2(256, 384))
	var compared := 0
	for run: Dictionary in runs:
		var player := character(run, view)
		player.set_physics_process(false)
		for tick: Dictionary in run.ticks:
			player.tick()
			for hitbox: Dictionary in player.hitboxes:
				player.hit("dummy", hitbox)
			if tick.has("screenshot"):
				view.render_target_update_mode = SubViewport.UPDATE_ONCE
				await process_frame
				await RenderingServer.frame_post_draw
				var wanted := Image.load_from_file(trace_folder.path_join(tick.screenshot))
				var what := "%s facing %d, pixels unlike %s" % [run.clip, run.facing, tick.screenshot]
				expect(_differing_pixels(view.get_texture().get_image(), wanted, player), 0, what)
				compared += 1
		player.free()
	expect(compared > 0, true, "the trace has screenshots")
	return "%d screenshots match" % compared


func _differing_pixels(seen: Image, wanted: Image, player: Node2D) -> int:
	seen.convert(Image.FORMAT_RGBA8)
	wanted.convert(Image.FORMAT_RGBA8)
	wanted.premultiply_alpha()
	if seen.get_data() == wanted.get_data():
		return 0
	var scale: Vector2 = player.get_node("Body/Sprite").scale
	# At an uneven scale a pixel's middle may fall between two of the art's, and Godot may take either.
	var reach := 0 if scale == scale.round() else 1
	var used := seen.get_used_rect().merge(wanted.get_used_rect())
	var count := 0
	for y in range(used.position.y, used.end.y):
		for x in range(used.position.x, used.end.x):
			var at := Vector2i(x, y)
			var is_alike := false
			if player.data.pixelArt:
				for near in _square(at, reach):
					is_alike = is_alike or _size_of(seen.get_pixelv(at) - wanted.get_pixelv(near)) < MARGIN
			else:
				var sum := Color(0, 0, 0, 0)
				for near in _square(at, 2):
					sum += seen.get_pixelv(near) - wanted.get_pixelv(near)
				is_alike = _size_of(sum / 25) < SMOOTH_MARGIN
			count += int(not is_alike)
	return count


func _square(middle: Vector2i, reach: int) -> Array[Vector2i]:
	var places: Array[Vector2i] = []
	for y in range(-reach, reach + 1):
		for x in range(-reach, reach + 1):
			places.append((middle + Vector2i(x, y)).clamp(Vector2i.ZERO, SIZE - Vector2i.ONE))
	return places


func _size_of(gap: Color) -> float:
	return 255 * maxf(maxf(absf(gap.r), absf(gap.g)), maxf(absf(gap.b), absf(gap.a)))
