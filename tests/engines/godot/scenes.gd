extends "suite.gd"
## Uses the export as a game would: the manual's lines, a fight, the SpriteFrames and the example.


func check() -> String:
	var checked := ["the SpriteFrames", "sounds"]
	var frames: SpriteFrames = load(stem + ".tres")
	var player := character(runs[0])
	for run: Dictionary in runs:
		expect(frames.get_frame_count(run.clip) > 0, player.data.clips[run.clip].length > 0, "frames of " + run.clip)
	for sound: String in player.data.sounds:
		expect(player.sound(sound) is AudioStream, true, "the sound " + sound)
	var attacks := runs.filter(
		func(run: Dictionary) -> bool:
			return run.facing == 1 and first_hit(run) >= 0 and player.data.clips[run.clip].loopStart < 0
	)
	var idle: String = player.autoplay
	player.free()
	if attacks:
		await _check_manual(attacks[0], idle)
		await _check_interruption(attacks[0], idle)
		for is_target_first: bool in [false, true]:
			await _check_fight(attacks[0], idle, is_target_first)
		checked.append_array(["the manual's lines", "a fight"])
	if ResourceLoader.exists(stem + ".example.tscn"):
		await _check_example()
		checked.append("the example")
	return ", ".join(checked) + " work"


## The lines name Pip's clips. Another sprite's own take their places.
func _check_manual(run: Dictionary, idle: String) -> void:
	var stage := Node2D.new()
	var player: Node2D = scene.instantiate()
	var lines := GDScript.new()
	lines.source_code = FileAccess.get_file_as_string("res://manual.gd")
	if stem.get_file() != "Pip":
		var clips := {'"Idle"': idle, '"Slide Kick"': run.clip}
		for named: String in clips:
			lines.source_code = lines.source_code.replace(named, JSON.stringify(clips[named]))
	expect(lines.reload(), OK, "compiling the manual's lines")
	stage.set_script(lines)
	player.name = "Pip"
	stage.add_child(player)
	var camera := Camera2D.new()
	camera.name = "Camera2D"
	stage.add_child(camera)
	dummy(stage)
	root.add_child(stage)
	expect(player.clip, run.clip, "the manual's clip")
	var clips_played := [player.clip]
	for tick: Dictionary in run.ticks:
		await process_frame
		if player.clip != clips_played[-1]:
			clips_played.append(player.clip)
		if clips_played.size() == 1:
			expect(player.frozen, tick.frozen, "the manual's hit-stop")
			expect([-camera.offset.x, -camera.offset.y], tick.shake.slice(0, 2), "the manual's shake")
	expect(clips_played[-1], idle, "the clip after the manual's")
	stage.free()


func _check_interruption(run: Dictionary, idle: String) -> void:
	var player := character(run)
	player.set_physics_process(false)
	for i in first_hit(run) + 1:
		player.tick()
	player.play(idle)
	await process_frame
	for shape: CollisionShape2D in player.get_node("Body/Hit").get_children():
		expect(shape.disabled, true, "a hitbox is off after an interrupted attack")
	player.free()


## The target comes into reach only during the tick of the hit.
func _check_fight(run: Dictionary, idle: String, is_target_first: bool) -> void:
	var attacker := character(run)
	var target := character({"clip": idle, "facing": -1})
	if target.hurt_rects():
		target.position.x = 1e4
		target.add_to_group(&"targets")
		root.move_child(target, 0 if is_target_first else -1)
		for i in first_hit(run):
			await process_frame
		var tick: Dictionary = run.ticks[first_hit(run)]
		var box: Array = tick.hit[0]
		await physics_frame
		target.position += Rect2(box[0], box[1], box[2], box[3]).get_center() - target.hurt_rects()[0].get_center()
		await process_frame
		expect([attacker.frozen, target.frozen], [tick.frozen, tick.frozen], "hit-stop of both in a fight")
	attacker.free()
	target.free()


## Runs, and then plays every clip with the keys.
func _check_example() -> void:
	var example: Node = load(stem + ".example.tscn").instantiate()
	root.add_child(example)
	var player: Node2D = example.get_node("Character")
	await _press(KEY_LEFT)
	expect([player.facing, player.position.x < 0], [-1, true], "running left in the example")
	await _press(KEY_RIGHT)
	var played := {}
	for clip: String in player.data.clips:
		_send(KEY_SPACE, true)
		_send(KEY_SPACE, false)
		played[player.clip] = true
		for i in 40:
			await process_frame
		await _press(KEY_DOWN)
	expect(played.size(), player.data.clips.size(), "clips played in the example")
	if example.get_node("Hud/Label").text.ends_with("Damage: 0") and player.data.has("fighter"):
		expect(player.data.fighter.moves, [], "moves that never hurt the example's dummy")
	example.free()
	# The mixer lets go of the sounds on its own thread.
	OS.delay_msec(300)
	await process_frame


func _press(key: Key) -> void:
	_send(key, true)
	await process_frame
	_send(key, false)
	await process_frame


func _send(key: Key, is_down: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)
	Input.flush_buffered_events()
