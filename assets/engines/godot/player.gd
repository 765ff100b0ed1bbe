extends Node2D
## Plays a sprite from Sprout Brawl, with its boxes, events, hit-stop and shake.
##
## Exporting again replaces this script and its scene, so instance or inherit them.

## An event of a step. Each comes once, and in order.
signal event_fired(event: Dictionary)
## A hitbox met a target. The hit-stop and the shake have begun.
signal hit_landed(target: Variant, hitbox: Dictionary)
## The clip's last pose has had its time. A clip that is played from here loses no tick.
signal finished(clip: String)

const _TICKS_PER_SECOND := 60.0
const _BLANK := {"start": 0, "duration": 0, "hurt": [], "hit": [], "points": {}, "branches": []}

@export var autoplay := ""
## 1 is right and -1 is left.
@export_enum("Left:-1", "Right:1") var facing := 1:
	set(value):
		facing = -1 if value < 0 else 1
		if is_node_ready():
			_body.scale.x = facing
## Hitboxes strike the nodes of this group: exported characters, areas and bodies.
@export var target_group := &"targets"
## Shakes are added to its offset and rotation, so characters can share it.
@export var camera: Camera2D:
	set(value):
		_move_camera(-shake_offset, -shake_degrees)
		camera = value
		_move_camera(shake_offset, shake_degrees)
@export var play_data: JSON

## The clips, shakes, sounds, shots and fighter.
var data: Dictionary:
	get:
		return play_data.data
var clip := ""
## The step that shows, with its branches and flags.
var step: Dictionary = _BLANK
## Those that are active in this tick.
var hitboxes: Array[Dictionary] = []
var is_finished := false
## Ticks of hit-stop that are left.
var frozen := 0
## How far the shakes move the picture, and turn it clockwise.
var shake_offset := Vector2.ZERO
var shake_degrees := 0.0

var _clip := {}
var _steps := []
var _units_per_tick := 0
var _time := 0
var _next := 0  # The step that begins next.
var _next_start := 0
var _carry := 0.0  # In ticks.
var _struck := {}
var _shakes: Array[Dictionary] = []
var _is_posed := true
var _overrides_hitboxes := false
var _owes_strike := false
var _owes_finished := false

@onready var _body: Node2D = $Body
@onready var _hit_area: Area2D = $Body/Hit
@onready var _animations: AnimationPlayer = $AnimationPlayer


func _ready() -> void:
	_body.scale.x = facing
	if _clip.is_empty() and autoplay != "":
		play(autoplay)
	_pose()


func _physics_process(delta: float) -> void:
	advance(delta)


func _exit_tree() -> void:
	_shakes.clear()
	_sum_shakes()


## Starts a clip from its beginning. Nothing fires until the next tick.
func play(clip_name: String) -> void:
	if not data.clips.has(clip_name):
		push_error('%s has no clip "%s"' % [name, clip_name])
		return
	_strike()
	clip = clip_name
	_clip = data.clips[clip_name]
	_steps = _clip.steps
	_units_per_tick = data.unitsPerTick
	_time = 0
	_next = 0
	_next_start = 0
	_struck.clear()
	hitboxes = []
	is_finished = false
	_owes_finished = false
	step = _BLANK
	for first: Dictionary in _steps:
		step = first
		if first.duration > 0:
			break
	# Godot forbids changing shapes inside a physics signal, which may be the caller.
	_is_posed = false
	_pose.call_deferred()


## Plays as many ticks as fit, and carries the rest.
func advance(seconds: float) -> void:
	_carry += seconds * _TICKS_PER_SECOND
	while _carry > 0.9999:
		_carry -= 1.0
		tick()


func tick() -> void:
	if _owes_strike:
		_strike()
	if _shakes:
		for shake in _shakes:
			shake.age += 1
		_sum_shakes()
	if hitboxes:
		hitboxes = []
		_is_posed = false
	if frozen > 0:
		frozen -= 1
	else:
		if _owes_finished:
			_owes_finished = false
			finished.emit(clip)
		if not is_finished and _clip:
			_play_tick()
	if not _is_posed:
		_pose()


## Lands a hitbox, unless its group has hit this target already. Only your own collision code needs to call it.
func hit(target: Variant, hitbox: Dictionary) -> bool:
	var lands := _land(target, hitbox)
	if lands:
		hit_landed.emit(target, hitbox)
	return lands


func freeze(ticks: int) -> void:
	frozen = maxi(frozen, ticks)


func start_shake(shake_name: String) -> void:
	if data.shakes.has(shake_name):
		_shakes.append({"samples": data.shakes[shake_name], "age": 0, "facing": facing})
		_sum_shakes()


## Where a place of the data is in the world, such as an event's x and y.
func place(x: float, y: float) -> Vector2:
	return to_global(Vector2(x * facing, y))


## Where a box of the data is in the world, such as a hitbox's box.
func rect(box: Array) -> Rect2:
	return global_transform * Rect2(box[0] if facing > 0 else -box[0] - box[2], box[1], box[2], box[3])


## In the world. It is the pivot if the clip has no such point.
func point(point_name: String) -> Vector2:
	var offset: Array = step.points.get(point_name, [0, 0])
	return place(offset[0], offset[1])


## In the world.
func hurt_rects() -> Array[Rect2]:
	var rects: Array[Rect2] = []
	for box: Array in step.hurt:
		rects.append(rect(box))
	return rects


## Null if there is none, or Godot cannot read its file.
func sound(sound_name: String) -> AudioStream:
	if not data.sounds.has(sound_name):
		return null
	var path := play_data.resource_path.get_slice("::", 0).get_base_dir().path_join(data.sounds[sound_name].file)
	return load(path) if ResourceLoader.exists(path) else null


func _play_tick() -> void:
	if step.hit and step.start < _time and _time < step.start + step.duration:
		hitboxes.append_array(step.hit)
	_time += _units_per_tick
	var events := _begin_steps() if _time >= _next_start else []
	if hitboxes:
		# area_entered would come a tick late. This comes in the same one, after every node has moved.
		_is_posed = false
		_owes_strike = true
		_strike.call_deferred()
	for event: Dictionary in events:
		if event.kind == "shake":
			start_shake(event.shake)
		event_fired.emit(event)


## Begins the steps whose time has come, and gives their events.
func _begin_steps() -> Array:
	var events := []
	var length: int = _clip.length
	if _clip.loopStart < 0 and _time >= length:
		_time = length
		is_finished = true
		_owes_finished = true
	while _next_start < _time or is_finished:
		if _next == _steps.size():
			if is_finished or _steps[_clip.loopStart].start == length:
				break
			_next = _clip.loopStart
			_time -= length - _steps[_next].start
			_struck.clear()
		var begun: Dictionary = _steps[_next]
		if begun.rearms:
			_struck.clear()
		if begun.duration > 0:
			step = begun
			_is_posed = false
		events.append_array(begun.events)
		hitboxes.append_array(begun.hit)
		_next += 1
		_next_start = begun.start + begun.duration
	return events


func _pose() -> void:
	if _is_posed or not is_node_ready():
		return
	_is_posed = true
	if _animations.assigned_animation != _clip.animation:
		_animations.assigned_animation = _clip.animation
	# Seeking backwards would take the keys after the time.
	_animations.seek(0.0)
	_animations.seek((step.start + step.duration / 2.0) / (_units_per_tick * _TICKS_PER_SECOND), true)
	if _overrides_hitboxes or hitboxes != step.hit:
		_overrides_hitboxes = hitboxes != step.hit
		_pose_hitboxes()


## The tracks hold one step's hitboxes, but a tick may have those of several, or none.
func _pose_hitboxes() -> void:
	var shapes := _hit_area.find_children("Box*", "CollisionShape2D", false, false)
	while shapes.size() < hitboxes.size():
		var extra: CollisionShape2D = shapes[0].duplicate()
		extra.name = "Box%d" % (shapes.size() + 1)
		extra.shape = RectangleShape2D.new()
		_hit_area.add_child(extra)
		shapes.append(extra)
	for i in shapes.size():
		var shape: CollisionShape2D = shapes[i]
		shape.visible = i < hitboxes.size()
		shape.disabled = not shape.visible
		if shape.visible:
			var box: Array = hitboxes[i].box
			shape.position = Vector2(box[0] + box[2] / 2.0, box[1] + box[3] / 2.0)
			shape.shape.size = Vector2(box[2], box[3])


func _strike() -> void:
	if not _owes_strike or not is_inside_tree():
		return
	_owes_strike = false
	var landed := []
	for hitbox in hitboxes:
		var area := rect(hitbox.box)
		for target in get_tree().get_nodes_in_group(target_group):
			if _touches(area, target) and _land(target, hitbox):
				landed.append([target, hitbox])
				if target.has_method(&"hurt_rects"):
					target.freeze(hitbox.hitStop)
	for pair: Array in landed:
		hit_landed.emit(pair[0], pair[1])


## Asks the nodes, since the physics server has last tick's places.
func _touches(area: Rect2, target: Node) -> bool:
	if target == self or target.is_ancestor_of(self):
		return false
	if target.has_method(&"hurt_rects"):
		return not target.step.get("invulnerable", false) and target.hurt_rects().any(area.intersects)
	var body := target as CollisionObject2D
	if body == null:
		return false
	var probe := RectangleShape2D.new()
	probe.size = area.size
	for id in body.get_shape_owners():
		if body.is_shape_owner_disabled(id):
			continue
		var where := body.global_transform * body.shape_owner_get_transform(id)
		for i in body.shape_owner_get_shape_count(id):
			if probe.collide(Transform2D(0, area.get_center()), body.shape_owner_get_shape(id, i), where):
				return true
	return false


func _land(target: Variant, hitbox: Dictionary) -> bool:
	var key := [target, hitbox.group, hitbox.grab]
	if _struck.has(key):
		return false
	_struck[key] = true
	freeze(hitbox.hitStop)
	start_shake(hitbox.shake)
	return true


func _sum_shakes() -> void:
	var offset := Vector2.ZERO
	var degrees := 0.0
	for i in range(_shakes.size() - 1, -1, -1):
		var shake := _shakes[i]
		if shake.age >= shake.samples.x.size():
			_shakes.remove_at(i)
			continue
		offset += Vector2(shake.samples.x[shake.age] * shake.facing, shake.samples.y[shake.age])
		degrees += shake.samples.roll[shake.age] * shake.facing
	_move_camera(offset - shake_offset, degrees - shake_degrees)
	shake_offset = offset
	shake_degrees = degrees


## A camera goes the opposite way to its picture.
func _move_camera(offset: Vector2, degrees: float) -> void:
	if not is_instance_valid(camera):
		return
	camera.offset -= offset
	if degrees != 0.0:
		camera.ignore_rotation = false
		camera.rotation_degrees -= degrees
