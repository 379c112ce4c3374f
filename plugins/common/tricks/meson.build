sources = files(
  'instinct.c',
  'pad.c',
  'props.c',
  'reasons.c',
  'scene.c',
  'secrets.c',
  'setting.c',
  'tricks.c',
  'words.c',
)
