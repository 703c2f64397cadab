# Birds vs Bats. Copy this to config.yml, beside your notebook, and change what you like.
# Anything that you leave out has the value shown here.
# yaml-language-server: $schema=config.schema.json

# The field. The starting line is row height - 4, and the floor is row height - 1.
layout:
  width: 45  # Columns: at least two for each lane
  height: 30  # Rows
  num_balls: 9  # Lanes, each with one bird

# The flock, and the powers of the birds that have no section of their own.
birds:
  formation: {yellow: 4, red: 3, blue: 2}  # Counts, or a list of names. It repeats to fill the lanes
  randomize_lanes: true  # Shuffle the formation
  speeds: {}  # In place of a bird's own, such as {yellow: 3}
  damages: {}  # In place of a bird's own, such as {red: 6}
  yellow_slowing: 1.0  # Speed that Yellow takes from a falling neighbour
  yellow_seconds: 3.0  # How long for
  red_shot: 3  # Damage of Red's shot
  red_bonus: 2  # More for each rising Red neighbour
  blue_boost: 1  # Speed and damage that Blue gains in a sprint
  blue_seconds: 3.0  # How long for
  white_reach: 2  # Lanes on each side that White helps
  purple_shots: [3, 10, 30, 90]  # Purple's damage after 0, 1, 2 and 3 seconds
  purple_shot_speed: 4  # Rows a frame

# An effect lasts int(seconds / base_sleep) frames.
timing:
  base_sleep: 0.2  # Seconds that a frame lasts at level 1
  level_factor: 0.95  # Each level multiplies that by this
  notice_seconds: 3.0  # How long a notification shows
  debug_notices: false  # Also announce spawns, hits and powers

# A bird flies speed / 6 rows a frame.
physics:
  speed_max: 6  # The highest speed, after every boost

# What a bat leaves behind.
eggs:
  chances: [0.0, 0.25, 0.35, 0.45, 0.55]  # That it is an egg, with 0, 1, 2, 3, and 4 or more empty lanes
  rarity_weights: [[60.0, 25.0, 10.0, 5.0], [60.0, 28.0, 13.0, 8.0], [60.0, 32.0, 17.0, 12.0], [60.0, 35.0, 20.0, 15.0]]  # Common, uncommon, rare and epic, for each tier of bat
  common: {yellow: 50.0, red: 50.0}  # Weights of the common eggs
  uncommon: {patchwork: 40.0, red: 30.0, blue: 30.0}  # Of the uncommon
  rare: {blue: 40.0, clockwork: 20.0, purple: 20.0, gold: 10.0, stealth: 10.0}  # Of the rare
  epic: {white: 30.0, orange: 30.0, dinosaur: 20.0, glitch: 20.0}  # Of the epic
  lifetime: 60.0  # Seconds before any loot disappears

# Lists of six are for the biomes, in order.
bat_enemy:
  hp: [24, 48, 96, 192]  # Hit points of each tier, and the points for it
  descend_frames: 5  # Frames to descend one row
  shift_frames: 10  # Frames between changes of lane
  lifetime: 60.0  # Seconds before it leaves
  first_frame: 10  # When the first one comes
  intervals: [150, 150, 110, 85, 65, 50]  # Frames between bats
  most: [1, 2, 3, 4, 5, 6]  # The most at once
  rows: [[3, 8], [3, 8], [5, 12], [8, 16], [10, 20], [12, 23]]  # Where they stop
  weights: [[100.0, 0.0, 0.0, 0.0], [70.0, 25.0, 5.0, 0.0], [50.0, 35.0, 12.0, 3.0], [30.0, 40.0, 22.0, 8.0], [15.0, 35.0, 35.0, 15.0], [5.0, 25.0, 45.0, 25.0]]  # Of the four tiers

# Lists of six are for the biomes, in order.
obstacle:
  hp: [5, 8, 16, 32]  # Hit points of each tier
  points: 50  # For destroying one, times its tier
  descend_frames: 5  # Frames to descend one row
  intervals: [34, 28, 24, 20, 17, 15]  # Frames between them
  weights: [[60.0, 28.0, 10.0, 2.0], [45.0, 35.0, 15.0, 5.0], [30.0, 35.0, 25.0, 10.0], [20.0, 35.0, 30.0, 15.0], [10.0, 30.0, 38.0, 22.0], [5.0, 20.0, 45.0, 30.0]]  # Of the four tiers

# A power-up. Lists of four are for common, uncommon, rare and epic.
wide_cursor:
  lanes: [3, 3, 5, 5]  # Lanes that Up reaches: an odd number
  seconds: [10.0, 20.0, 25.0, 50.0]  # How long for

# A power-up.
tailwind:
  rise: [1.0, 2.0, 3.0, 3.0]  # Speed that rising birds gain
  fall: [1.0, 1.0, 2.0, 3.0]  # Speed that falling birds lose
  seconds: [10.0, 15.0, 20.0, 30.0]  # How long for

# A power-up.
shuffle:
  birds: [2, 4, 6, 6]  # The most birds that it moves towards the middle

# The heavy bird.
dinosaur:
  presses: 15  # Presses of Up that bounce it
  slows_every: 3  # Presses that slow its fall by 1

# The bird that passes through things.
stealth:
  seconds: 3.0  # How long its power lasts
  speed: 6.0  # Its speed meanwhile
  lanes: 1  # Lanes on each side that it harms
  rows: 2.0  # Rows above and below

# The bird that earns.
gold:
  points: 10  # A frame

# The bird that bounces itself.
clockwork:
  speed: 3.0  # When wound up
  seconds: 30.0  # How long for

# The unreliable bird. Chances go from 0 to 1.
glitch:
  speed: [1, 6]  # The lowest and highest
  damage: [1, 8]  # The lowest and highest
  ignore_bounce: 0.02  # That a bounce does nothing
  ignore_loot: 0.05  # That it passes loot by
  survive_floor: 0.1  # That it bounces off the floor
  reverse: 0.003  # In each frame: that it turns round
  trade: 0.003  # That it trades lanes with another bird
  nudge: 0.002  # That it moves the cursor
  clone: 0.002  # That it copies itself into an empty lane

# The bird that kills at a touch.
orange:
  relaunch: 0.1  # The chance that Up hatches its egg

# Level n begins at level_points * n * (n - 1).
progression:
  lives: 5  # At the start, and at most
  level_points: 500  # See above
  first_level: 1  # To start in a later biome
  bird_points: 1  # For each flying bird, each frame
  swap_cost: 200  # Times the level

# The flock flies on to the next biome in time, and lost birds rejoin it.
migration:
  enabled: true  # If false, only the score brings new biomes
  first_seconds: 120.0  # Of play, before it can first happen
  seconds: 30.0  # In each biome, after that

# Powers of different colours, close together.
combo:
  frames: 15  # How close

# What happens when a bird meets an enemy.
combat:
  reach: 0.5  # Rows within which two things touch
  stun_seconds: 1.0  # After hitting an obstacle
  fear_seconds: 2.0  # After hitting a bat
  fear_speed: 1.0  # Speed that fear adds to a fall
  shot_speed: 1  # Rows a frame

# A key or a list of keys, named as checkKey names them.
controls:
  left: Left  # Move the cursor
  right: Right  # Move the cursor
  up: Up  # Bounce a bird, or use its power
  swap: space  # Mark a lane, then swap it with another
  help: h  # Pause, and show the birds
  quit: q  # End the game

# A record of game starts, achievements and results.
telemetry:
  enabled: false  # Nothing is recorded or sent unless this is true
  file: telemetry.jsonl  # Where to append the events
  address: ''  # If given, each event is also sent to ADDRESS/events.json. It may end in ?auth=SECRET
