extends "suite.gd"
## Compares the nodes and the script's answers with the trace: in Godot's own loop, and then in long steps.

const LONG_STEP_SECONDS := 0.305


func check() -> String:
	dummy().add_to_group(&"targets")
	var ticks := await _check_each_tick()
	for run: Dictionary in runs:
		await _check_long_steps(run)
	return "%d runs and %d ticks match, also in long steps" % [runs.size(), ticks]


func _check_each_tick() -> int:
	var players := runs.map(_watched)
	var compared := 0
	for tick: int in runs.map(func(run: Dictionary) -> int: return run.ticks.size()).max():
		await process_frame
		for i in runs.size():
			if tick < runs[i].ticks.size():
				_compare(players[i], runs[i], tick, tick + 1)
				compared += 1
	for player: Node in players:
		player.free()
	return compared


func _check_long_steps(run: Dictionary) -> void:
	var player := _watched(run)
	player.set_physics_process(false)
	var steps := 1
	var done := 0
	while true:
		var due := floori(steps * LONG_STEP_SECONDS * 60 + 1e-6)
		if due > run.ticks.size():
			break
		player.advance(LONG_STEP_SECONDS)
		await process_frame
		_compare(player, run, done, due)
		done = due
		steps += 1
	player.free()


func _watched(run: Dictionary) -> Node2D:
	var player := character(run)
	player.camera = Camera2D.new()
	player.add_child(player.camera)
	var events := []
	var landed := []
	player.set_meta(&"heard", {"events": events, "landed": landed})
	player.event_fired.connect(func(event: Dictionary) -> void: events.append(event.kind))
	player.hit_landed.connect(func(_target: Node, hitbox: Dictionary) -> void: landed.append(hitbox.damage))
	return player


## The player has played the ticks from <= i < to since it was last compared.
func _compare(player: Node2D, run: Dictionary, from: int, to: int) -> void:
	var at := "%s facing %d, ticks %d to %d, " % [run.clip, run.facing, from, to]
	var heard: Dictionary = player.get_meta(&"heard")
	for key: String in heard:
		var all := []
		for i in range(from, to):
			all.append_array(run.ticks[i][key])
		expect(heard[key], all, at + key)
		heard[key].clear()

	var wanted: Dictionary = run.ticks[to - 1]
	var sprite: Sprite2D = player.get_node("Body/Sprite")
	var drawn := sprite.global_transform * sprite.get_rect()
	# Pictures are drawn on whole pixels, so their edges may be half a pixel from the exact ones.
	expect(_edges(_numbers(drawn) if sprite.visible else null), _edges(wanted.picture), at + "picture", 0.51)
	expect(_shapes(player.get_node("Body/Hurt")), wanted.hurt, at + "hurt shapes")
	expect(_shapes(player.get_node("Body/Hit")), wanted.hit, at + "hit shapes")
	expect(player.hurt_rects().map(_numbers), wanted.hurt, at + "hurt_rects()")
	var hit := []
	for hitbox: Dictionary in player.hitboxes:
		hit.append(_numbers(player.rect(hitbox.box)))
	expect(hit, wanted.hit, at + "hitboxes")
	expect(player.step.points.size(), wanted.points.size(), at + "points")
	var markers := player.get_node("Body/Points").get_children()
	for point: String in wanted.points:
		var place: Vector2 = player.point(point)
		expect([place.x, place.y], wanted.points[point], at + point)
		var is_its_marker := func(marker: Marker2D) -> bool:
			return marker.name.begins_with(point.validate_node_name()) and marker.global_position.distance_to(place) < 0.01
		expect(markers.any(is_its_marker), true, at + "the marker of " + point)
	expect(player.step.branches.size(), wanted.branches, at + "branches")
	expect(player.frozen, wanted.frozen, at + "frozen")
	expect([player.shake_offset.x, player.shake_offset.y, player.shake_degrees], wanted.shake, at + "shake")
	var camera: Camera2D = player.camera
	expect([-camera.offset.x, -camera.offset.y, -camera.rotation_degrees], wanted.shake, at + "camera")


func _shapes(area: Area2D) -> Array:
	var boxes := []
	for shape: CollisionShape2D in area.get_children():
		if not shape.disabled:
			boxes.append(_numbers(shape.global_transform * shape.shape.get_rect()))
	return boxes


func _edges(box: Variant) -> Array:
	return [box[0], box[1], box[0] + box[2], box[1] + box[3]] if box else []


func _numbers(rect: Rect2) -> Array:
	return [rect.position.x, rect.position.y, rect.size.x, rect.size.y]
