version: 1
language: "ca"
sound: true
master_volume: 90
music_volume: 40
game_volume: 100
interface_volume: 70
keyboard: mame
autofire: false
integer_scale: false
reduce_effects: true
name: "AÑA"
coffee:
  difficulty: hard
  preset: red
selva:
  difficulty: peques
