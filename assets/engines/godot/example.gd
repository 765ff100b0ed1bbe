extends Node2D
## The character, a dummy to hit, and the keys.

const Character := preload("@NAME@.gd")
const CHARACTER_SCENE := preload("@NAME@.tscn")

var _chosen := 0
var _damage := 0.0

@onready var _character: Character = $Character
@onready var _dummy: Character = $Dummy
@onready var _clips: Array = _character.data.clips.keys()
@onready var _fighter: Dictionary = _character.data.get("fighter", {})
@onready var _idle := _character.autoplay
@onready var _run: String = _fighter.states.run if _fighter else _idle


func _ready() -> void:
	_character.camera = $Camera2D
	_character.event_fired.connect(_on_event_fired)
	_character.hit_landed.connect(_on_hit_landed.bind(_character))
	_character.finished.connect(_character.play.bind(_idle).unbind(1))
	_dummy.finished.connect(_dummy.play.bind(_idle).unbind(1))
	if _fighter and _fighter.moves:
		_chosen = maxi(_clips.find(_fighter.moves[0].clip), 0)
	_show_keys()


func _physics_process(delta: float) -> void:
	var direction := signi(roundi(Input.get_axis("ui_left", "ui_right")))
	var is_free := _character.clip in [_idle, _run]
	if _character.frozen > 0 or not (is_free or direction != 0 and _loops(_character.clip)):
		return
	if direction != 0:
		_character.facing = direction
		_character.position.x += direction * _fighter.get("runSpeed", 400) * delta
	var wanted := _idle if direction == 0 else _run
	if _character.clip != wanted and (direction != 0 or _clips[_chosen] != _run):
		_character.play(wanted)


func _unhandled_input(event: InputEvent) -> void:
	if _clips.is_empty():
		return
	if event.is_action_pressed("ui_accept"):
		_character.play(_clips[_chosen])
	elif event.is_action_pressed("ui_down") or event.is_action_pressed("ui_up"):
		_chosen = posmod(_chosen + (1 if event.is_action("ui_down") else -1), _clips.size())
		_show_keys()


func _on_event_fired(event: Dictionary) -> void:
	if event.kind == "sound":
		_play_sound(event.sound)
	elif event.kind == "effect":
		_show_effect(event.effect, (_dummy if event.atTarget else _character).place(event.x, event.y))
	elif event.kind == "spawn" and event.shot:
		var where := (_dummy if event.atTarget else _character).place(event.x, event.y)
		_shoot(_character.data.shots[event.shot], where, event.angle)


func _on_hit_landed(_target: Variant, hitbox: Dictionary, attacker: Character) -> void:
	_damage += hitbox.damage
	_show_keys()
	if attacker != _character:
		_character.start_shake(hitbox.shake)  # A shot's own shake would end with the shot.
	_play_sound(hitbox.sound)
	_show_effect(hitbox.effect, attacker.rect(hitbox.box).get_center())
	if _fighter and not _loops(_fighter.states.hurt):
		_dummy.play(_fighter.states.hurt)


func _loops(clip: String) -> bool:
	return not clip in _clips or _character.data.clips[clip].loopStart >= 0


func _play_sound(sound_name: String) -> void:
	var stream := _character.sound(sound_name)
	if stream == null:
		return
	var voice := AudioStreamPlayer.new()
	voice.stream = stream
	voice.volume_db = linear_to_db(_character.data.sounds[sound_name].volume)
	voice.autoplay = true
	voice.finished.connect(voice.queue_free)
	add_child(voice)


## Effects and shots are clips of the same scene.
func _spawn(clip: String, where: Vector2) -> Character:
	var spawned: Character = CHARACTER_SCENE.instantiate()
	spawned.autoplay = clip
	spawned.position = where
	spawned.facing = _character.facing
	add_child(spawned)
	return spawned


func _show_effect(clip: String, where: Vector2) -> void:
	if not _loops(clip):
		var effect := _spawn(clip, where)
		effect.finished.connect(effect.queue_free.unbind(1))


func _shoot(shot: Dictionary, where: Vector2, degrees: float) -> void:
	if not shot.clip:
		return
	var flier := _spawn(shot.clip, where)
	flier.hit_landed.connect(_on_hit_landed.bind(flier))
	if not shot.pierces:
		flier.hit_landed.connect(flier.queue_free.unbind(2))
	var velocity: Vector2 = Vector2.from_angle(deg_to_rad(shot.angle + degrees)) * Vector2(flier.facing, -1) * shot.speed
	var fly := func(seconds: float) -> void:
		flier.position = where + (velocity + Vector2(0, shot.gravity * seconds / 2)) * seconds
	var flight := flier.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	flight.tween_method(fly, 0.0, shot.lifetime / 1000.0, shot.lifetime / 1000.0)
	flight.tween_callback(flier.queue_free)


func _show_keys() -> void:
	var clip: String = _clips[_chosen] if _clips else ""
	$Hud/Label.text = "Left, Right: run\nUp, Down: choose a clip\nSpace: play %s\nDamage: %d" % [clip, _damage]
