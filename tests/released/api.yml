# What the released docs and notebooks use. Add to this file, but never change or remove a line.
# `...` is a default whose value is not promised. A class also has all that its base has.

modules:
  kit:
    - backup()
    - hand_in(notebook=None)
    - check(step=..., *answers)
    - doctor()
    - fresh
    - fresh(name)
    - guess(question, *choices)
    - share
    - share(main, *args, title=None, pyodide=None)
    - hint(step=...)
    - load(step=...)
    - play(main, *args, title=..., script=..., seconds=10)
    - progress()
    - restore(path=...)
    - solution(step=...)
    - sound(name, volume=1)
    - tone(hz, seconds, volume=1)
    - update_course()
  kit.checks:
    - CheckFailed extends AssertionError
    - Conversation
    - Conversation.lines
    - Conversation.printed
    - Conversation.prompts
    - Conversation.shown
    - Conversation.value
    - NotYet(message, advice=..., picture=..., mistake=...) extends Exception
    - Part
    - Part.label
    - Part.message
    - Part.mistake
    - Part.picture
    - Part.status
    - Result
    - Result.message
    - Result.mistakes
    - Result.parts
    - Result.status
    - Step(name, title, takes=..., methods=..., saves=...)
    - Step.methods
    - Step.name
    - Step.part(label, needs=..., seconds=1.0)
    - Step.saves
    - converse(function, *args, typed=...)
    - expect_printed(function, *args, typed=..., prints, advice=...)
    - Step.takes
    - Step.title
    - advise(text)
    - call(function, *args)
    - check(step=..., *answers)
    - expect(function, *args, returns, within=1e-06, advice=..., picture=..., mistakes=...)
    - expect_answer(function, *args)
    - printed()
  kit.checks.bats.exercise:
    - expect_kept(function, *args, **options)
    - expect_nests(function, before, after, hatched, **mistakes)
    - expect_refused(function, settings, key)
    - expect_robbed(kind, flock, lanes)
    - expect_shots(kind, flock, damages)
  kit.checks.cases:
    - expect_cases(function, cases, advice, mistakes, picture=...)
    - explains(wrong, answers)
  kit.checks.drawn:
    - Box(left, top, right, bottom)
    - Box.bottom
    - Box.height
    - Box.left
    - Box.matches(other)
    - Box.moved(dx, dy)
    - Box.right
    - Box.top
    - Box.width
    - Box.x
    - Box.y
    - Sketch(win, focus=...)
    - Sketch.label(x, y, note, colour=...)
    - Sketch.level(y, note, colour=...)
    - Sketch.outline(box, colour=...)
    - Sketch.upright(x, note, colour=...)
    - box_of(shape, win)
    - boxes(win, kind=...)
    - writing(win)
  kit.checks.flappy.exercise:
    - ScriptedCoin(name, touches, bird=...)
    - ScriptedCoin.hide()
    - ScriptedCoin.touching(x, y, radius)
    - expect_hover(should_flap, start, target)
  kit.checks.piloting:
    - run_piloted(main, screen)
  kit.checks.plots:
    - Plot
    - Plot.figure
    - Plot.picture()
    - Plot.series
    - Plot.shows(points, within=1e-06)
    - Plot.x_label
    - Plot.y_label
    - Series
    - plotted(function, *args)
  kit.checks.pong.exercise:
    - expect_lead(ai, seeds, lead)
    - expect_record(record, games, player, counts, **options)
    - expect_winner(winner, story, target, side, **options)
  kit.checks.pool.arrows:
    - expect_vectors(function, table, advice, mistakes=..., picture=..., slug=...)
  kit.checks.pool.exercise:
    - expect_vectors(function, args, returns, advice=..., mistakes=...)
  kit.checks.shapes:
    - backdrop(width, height, colour)
    - ball_at(win, x, y, radius=15, colour='gold')
    - block_at(win, sides, colour='forest green')
    - box(shape)
    - centre(shape)
    - drawn(win, kind, what)
  kit.checks.snake.exercise:
    - expect_best(function, attempts, table, **options)
    - expect_cheapest(function, board, cost)
    - expect_crash(function, body, direction, rocks, size, steps, **options)
    - expect_rooms(function, board, sizes, **options)
  kit.checks.values:
    - describe(value, depth=0)
    - describe_call(function, args)
    - same(got, wanted, within)
  kit.demos.bats_chance:
    - histogram(weights, drop)
  kit.demos.bats_lanes:
    - Sky(title='Juggling') extends GraphWin
    - Sky.show(lanes, cursor=..., score=..., nests=...)
    - new_bird(row=26, speed=0.25, rising=True, stun=0)
    - new_flock()
  kit.demos.bats_powers:
    - rehearse(*kinds)
  kit.demos.playground:
    - arrow(layer, start, vector, color, label)
    - playground(title, handles, draw, size=...)
  kit.demos.pong_court:
    - court(title='Pong')
  kit.demos.pong_paths:
    - countdown(frames_to)
    - landing(predict_y)
    - mirrors(unfolded_y, fold=...)
    - trace(ai)
  kit.demos.pool_aiming:
    - angles(angle_to)
    - closest(closest_target)
    - ghost(ghost_ball, cut_angle=...)
    - goes_in(cut, error)
    - spread(pot_rate, error=0.5)
    - try_shot(balls, group, angle, power)
  kit.demos.pool_collisions:
    - closing(closing_speed)
    - ledger(collide, momentum, energy)
    - pointer(normal)
    - preview()
    - shadow(dot)
    - split(collide, handles=...)
    - squeeze(separate)
    - triangle()
  kit.demos.pool_contact:
    - explore_contact(contact_time)
    - slow_motion(frame)
  kit.demos.pool_referee:
    - cleared(check_win_condition)
    - names(kind)
    - referee(rule=...)
    - targets(legal_targets, group)
  kit.demos.pool_table:
    - BallPicture(win, number, x, y)
    - BallPicture.moveTo(x, y)
    - BallPicture.undraw()
    - open_table(title='Pool')
  kit.demos.pool_vectors:
    - bank_shot(cushion)
    - coasting(slow)
    - compass(unit)
    - footprints(ahead)
    - rematch(vector)
    - ruler(length)
  kit.demos.snake_grid:
    - Board(title='Snake', size=20) extends GraphWin
    - Board.show(cells, food=..., score=..., walls=..., movers=..., rival=...)
  kit.demos.snake_scores:
    - SECRET
    - seal_twice(encrypt, text='Ada,12')
    - show_counts(counts)
    - show_table(title, scores)
    - tamper(encrypt, decrypt)
    - wheel(text=..., shift=...)
  kit.demos.snake_search:
    - around(neighbours)
    - explore(search=..., other=...)
    - follow(trace)
    - guesses(estimate)
    - spread(flood)
  kit.games.bats:
    - Bird(game, lane)
    - Bird.about
    - Bird.affect(name, seconds, speed=0, damage=0)
    - Bird.bounce()
    - Bird.calm()
    - Bird.color
    - Bird.counts_as(kind)
    - Bird.damage
    - Bird.each_frame()
    - Bird.falling
    - Bird.look
    - Bird.name
    - Bird.neighbours(reach=1)
    - Bird.power()
    - Bird.rarity
    - Bird.shoot(damage, speed=...)
    - Bird.speed
    - Blue(game, lane) extends Bird
    - Clockwork(game, lane) extends Bird
    - ConfigError extends ValueError
    - Dinosaur(game, lane) extends Bird
    - Glitch(game, lane) extends Bird
    - Gold(game, lane) extends Bird
    - Orange(game, lane) extends Bird
    - Patchwork(game, lane) extends Bird
    - Purple(game, lane) extends Bird
    - Red(game, lane) extends Bird
    - Stealth(game, lane) extends Bird
    - White(game, lane) extends Bird
    - Yellow(game, lane) extends Bird
    - load_config(path='config.yml', birds=...)
    - main(config='config.yml', birds=..., seed=...)
    - make_config(**sections)
    - play_with(*birds)
    - sample_config()
    - simulate(config=..., games=10, *, birds=..., presses_a_second=3, most_seconds=600, seed=0)
    - watch(config=..., birds=..., seed=...)
  kit.games.bats.rules.game:
    - Game(config=..., seed=..., birds=...)
    - Game.birds
    - Game.step()
  kit.games.cards:
    - end_screen(win, heading, lines, choices=..., *, escape='Menu', each_frame=...)
  kit.games.flappy:
    - main(width=400, height=600, seed=...)
  kit.games.layer:
    - Layer(win)
    - Layer.add(shape)
    - Layer.box(x1, y1, x2, y2, fill, radius=0, **style)
    - Layer.circle(x, y, radius, fill, **style)
    - Layer.clear()
    - Layer.dim(opacity=0.55)
    - Layer.line(x1, y1, x2, y2, color, width=1, opacity=1)
    - Layer.place(x, y)
    - Layer.polygon(corners, fill, **style)
    - Layer.text(x, y, words, size=18, color='white', *, bold=True, align='center', shadow=False)
  kit.games.loop:
    - Ticker(rate=60)
    - Ticker.wait()
    - titled(title)
    - window(title, width, height, *touch_keys)
  kit.games.pong:
    - Report
    - Report.frames
    - Report.lost
    - Report.misses
    - Report.replay()
    - Report.returns
    - Report.won
    - View(x, y, vx, vy, paddle_y, rival_y, speed)
    - View.paddle_y
    - View.rival_y
    - View.speed
    - View.vx
    - View.vy
    - View.x
    - View.y
    - chasing(view)
    - main(scores='scores.csv', seed=...)
    - match(ai, rival=..., speed=4, rival_speed=..., *, frames=18000, seed=0, ball_speeds=...)
    - play_against(ai, speed=4)
    - predictive(view)
    - read_scores(path='scores.csv')
    - watch(ai, rival=..., speed=4, rival_speed=...)
  kit.games.pool:
    - POCKETS
    - Shot(first_hit=..., potted=..., cushion=False, group=..., on_eight=False, is_break=False)
    - Shot.cushion
    - Shot.first_hit
    - Shot.group
    - Shot.is_break
    - Shot.on_eight
    - Shot.potted
    - main(seed=...)
    - match(player, rival='Hard', games=20, seed=0)
    - play_against(player, seed=...)
    - watch(player, rival='Hard', seed=...)
  kit.games.snake:
    - add_scenario(name, modes, layout)
    - main(seed=...)
    - play_against(search=..., rivals=1)
    - scenario(name, mode=..., rivals=0, seed=...)
    - tour(rivals=1)
    - watch(search=..., rivals=0)
  kit.graphics:
    - sound(name, volume=1)
    - tone(hz, seconds, volume=1)
    - BAD_OPTION
    - Circle(center=..., radius=..., *extra) extends Oval
    - Circle.getRadius()
    - DEFAULT_CONFIG
    - Entry(p=..., width=..., *extra) extends GraphicsObject
    - Entry.getAnchor()
    - Entry.getText()
    - Entry.setFace(face)
    - Entry.setPixelSize(pixels)
    - Entry.setSize(size)
    - Entry.setStyle(style)
    - Entry.setText(t)
    - Entry.setTextColor(color)
    - GraphWin(title='Graphics Window', width=200, height=200, autoflush=True)
    - GraphWin.addItem(item)
    - GraphWin.after(ms, func=..., *args)
    - GraphWin.after_cancel(name)
    - GraphWin.autoflush
    - GraphWin.bind(sequence, func, add=...)
    - GraphWin.bind_all(sequence, func, add=...)
    - GraphWin.checkKey()
    - GraphWin.checkKeys()
    - GraphWin.checkMouse()
    - GraphWin.close()
    - GraphWin.config(**options)
    - GraphWin.configure(**options)
    - GraphWin.create_line(*coordinates, arrow='none', **options)
    - GraphWin.create_oval(*coordinates, **options)
    - GraphWin.create_polygon(*coordinates, **options)
    - GraphWin.create_rectangle(*coordinates, **options)
    - GraphWin.create_text(*coordinates, text=..., font=..., anchor=..., **options)
    - GraphWin.delItem(item)
    - GraphWin.delete(*tags)
    - GraphWin.destroy()
    - GraphWin.flush()
    - GraphWin.focus()
    - GraphWin.focus_force()
    - GraphWin.focus_set()
    - GraphWin.getHeight()
    - GraphWin.getKey()
    - GraphWin.getMouse()
    - GraphWin.getPointer()
    - GraphWin.getWidth()
    - GraphWin.isClosed()
    - GraphWin.isKeyDown(key)
    - GraphWin.isMouseDown()
    - GraphWin.isOpen()
    - GraphWin.mainloop()
    - GraphWin.pack(**options)
    - GraphWin.plot(x, y, color='black')
    - GraphWin.plotPixel(x, y, color='black')
    - GraphWin.quit()
    - GraphWin.redraw()
    - GraphWin.save(filename)
    - GraphWin.saveGif(filename, seconds=30)
    - GraphWin.setBackground(color)
    - GraphWin.setCoords(x1, y1, x2, y2)
    - GraphWin.setMouseHandler(func)
    - GraphWin.setTouchKeys(*names)
    - GraphWin.tag_raise(tag)
    - GraphWin.toImage(scale=1)
    - GraphWin.toScreen(x, y)
    - GraphWin.toWorld(x, y)
    - GraphWin.trans
    - GraphWin.unbind(sequence)
    - GraphWin.unbind_all(sequence)
    - GraphWin.update()
    - GraphWin.update_idletasks()
    - GraphWin.winfo_exists()
    - GraphWin.winfo_height()
    - GraphWin.winfo_pointerx()
    - GraphWin.winfo_pointerxy()
    - GraphWin.winfo_pointery()
    - GraphWin.winfo_rootx()
    - GraphWin.winfo_rooty()
    - GraphWin.winfo_screenheight()
    - GraphWin.winfo_screenwidth()
    - GraphWin.winfo_width()
    - GraphWin.winfo_x()
    - GraphWin.winfo_y()
    - GraphicsError extends Exception
    - GraphicsObject(options)
    - GraphicsObject.clone()
    - GraphicsObject.draw(graphwin=...)
    - GraphicsObject.move(dx=..., dy=...)
    - GraphicsObject.moveTo(x=..., y=...)
    - GraphicsObject.setFill(color)
    - GraphicsObject.setOpacity(opacity)
    - GraphicsObject.setOutline(color)
    - GraphicsObject.setRotation(degrees, about=...)
    - GraphicsObject.setWidth(width)
    - GraphicsObject.undraw()
    - Image(p=..., *pixmap) extends GraphicsObject
    - Image.getAnchor()
    - Image.getHeight()
    - Image.getPixel(x, y)
    - Image.getWidth()
    - Image.img
    - Image.save(filename)
    - Image.setPixel(x, y, color)
    - Line(p1=..., p2=..., *extra) extends GraphicsObject
    - Line.getCenter()
    - Line.getP1()
    - Line.getP2()
    - Line.setArrow(option)
    - OBJ_ALREADY_DRAWN
    - Oval(p1=..., p2=..., *extra) extends GraphicsObject
    - Oval.getCenter()
    - Oval.getP1()
    - Oval.getP2()
    - Point(x=..., y=..., *extra) extends GraphicsObject
    - Point.getX()
    - Point.getY()
    - Polygon(*points) extends GraphicsObject
    - Polygon.getPoints()
    - Rectangle(p1=..., p2=..., *extra) extends GraphicsObject
    - Rectangle.getCenter()
    - Rectangle.getP1()
    - Rectangle.getP2()
    - Rectangle.setCornerRadius(radius)
    - Sprite(p=..., picture=..., scale=1) extends GraphicsObject
    - Sprite.getAnchor()
    - Sprite.getHeight()
    - Sprite.getWidth()
    - Sprite.setPicture(picture)
    - Sprite.setScale(scale)
    - Swarm(centers, radii=2, colors='black', square=False) extends GraphicsObject
    - Swarm.getCenters()
    - Swarm.setDots(centers=..., radii=..., colors=...)
    - Text(p=..., text=..., *extra) extends GraphicsObject
    - Text.getAnchor()
    - Text.getText()
    - Text.setAlign(side)
    - Text.setFace(face)
    - Text.setPixelSize(pixels)
    - Text.setSize(size)
    - Text.setStyle(style)
    - Text.setText(text=..., *extra)
    - Text.setTextColor(color)
    - Transform(w, h, xlow, ylow, xhigh, yhigh)
    - Transform.screen(x, y)
    - Transform.world(xs, ys)
    - UNSUPPORTED_METHOD
    - color_rgb(r, g, b)
    - os
    - sys
    - test()
    - time
    - tk
    - update(rate=...)
  kit.graphics.alias: []
  kit.scores:
    - Entry
    - Entry.details
    - Entry.name
    - Entry.score
    - Entry.time
    - Leaderboard(folder, board)
    - Leaderboard.add(name, score, **details)
    - Leaderboard.top(n=10)
    - LeaderboardError extends ValueError
  kit.screens.headless:
    - Headless(script=..., seconds=60, pilot=..., record=False, variables=False)
    - Headless.click(x, y)
    - Headless.press(key)
    - Headless.stop()
  kit.screens.script:
    - click(at, x, y)
    - drag(at, start, end, seconds)
    - hold(at, key, seconds)
    - point(at, x, y)
    - press(at, key)
    - write(at, text)

# The answers that check() is given for each step.
steps:
  bats.balance: [coffee_break]
  bats.bounce: [bounce]
  bats.chicks: [fill_gaps]
  bats.choices: [drops]
  bats.config: [write_config]
  bats.each_frame: [Battery]
  bats.edition: [main]
  bats.egg_odds: [egg_odds]
  bats.fly: [fly]
  bats.hawk: [Hawk]
  bats.incubate: [incubate]
  bats.juggle: [main]
  bats.lanes: [fly_all]
  bats.magpie: [Magpie]
  bats.measure: [measure]
  bats.override: [Owl]
  bats.own_bird: [your bird]
  bats.pick: [pick]
  bats.power: [Nurse]
  bats.rare: [rare_names]
  bats.read_nursery: [read_nursery]
  bats.stun: [stun]
  bats.subclass: [make_hawk]
  bats.super: [Rocket]
  bats.timer: [count_down]
  bats.validate: [validate]
  bats.weights: [chances]
  flappy.autopilot: [should_flap]
  flappy.ball: [draw_ball]
  flappy.balloon_bug: [balloon]
  flappy.bird: [Bird]
  flappy.bird_shapes: [draw_bird]
  flappy.chain: [space_between]
  flappy.cheer: [cheer]
  flappy.clamp: [clamp]
  flappy.cloud: [Cloud]
  flappy.coin: [Coin]
  flappy.collect: [collect]
  flappy.corners: [Bird]
  flappy.crashed: [crashed]
  flappy.deluxe: [main]
  flappy.distance: [distance_to_box]
  flappy.drift: [MovingPipe]
  flappy.feel: [ticks_to_fall]
  flappy.fits: [fits]
  flappy.flap: [flap_or_fall]
  flappy.game_over: [game_over]
  flappy.gap: [random_gap_top]
  flappy.glide: [glide]
  flappy.gone: [count_gone]
  flappy.gravity: [fall]
  flappy.ground: [draw_ground]
  flappy.high_scores: [high_scores]
  flappy.hits_any: [hits_any]
  flappy.levels: [level_for, speed_for]
  flappy.loop: [fly]
  flappy.main: [main]
  flappy.move_all: [move_all]
  flappy.overlap: [overlap]
  flappy.pipe: [Pipe]
  flappy.ready: [wait_for_up]
  flappy.rectangles: [draw_pipe]
  flappy.recycle: [recycle, Pipe]
  flappy.scoreboard: [Scoreboard]
  flappy.spacing: [needs_pipe]
  flappy.sprite: [draw_sprite]
  flappy.steer: [steer]
  flappy.sweep: [still_showing]
  flappy.trail: [trail]
  flappy.tune: [tune]
  flappy.warm_up: [double]
  flappy.window: [make_window]
  pong.ai: [my_ai]
  pong.announce: [announce]
  pong.ball: [Ball]
  pong.bug: [practice]
  pong.champion: [champion]
  pong.chase: [chase]
  pong.controls: [steer]
  pong.crossing: [crossed]
  pong.fold: [fold]
  pong.frames_to: [frames_to]
  pong.game: [play_pong, main]
  pong.held: [direction]
  pong.hit: [return_ball]
  pong.load_rows: [load_rows]
  pong.overshoot: [mirror]
  pong.paddle: [Paddle]
  pong.plot_rates: [plot_rates]
  pong.point: [scorer]
  pong.predict: [predict_y]
  pong.record: [record]
  pong.save_rows: [save_rows]
  pong.serve: [serve_velocity]
  pong.sleepy: [sleepy]
  pong.slowest: [slowest]
  pong.soft_bounce: [soft_bounce]
  pong.towards: [towards]
  pong.trial: [trial]
  pong.turn: [turn]
  pong.two_player: [main]
  pong.unfolded: [unfolded_y]
  pong.velocity: [advance]
  pong.view: [CourtView]
  pong.wall: [in_wall]
  pong.win_rate: [win_rate]
  pong.winner: [winner]
  pool.ahead: [ahead]
  pool.angle: [angle_to]
  pool.ball: [Ball]
  pool.bank_point: [bank_point]
  pool.bumper: [bumper]
  pool.clearance: [clearance]
  pool.closest: [closest_target]
  pool.closing: [closing_speed]
  pool.collide: [collide]
  pool.collide_masses: [collide_masses]
  pool.collisions: [check_collisions]
  pool.computer: [computer_shot]
  pool.contact_time: [contact_time]
  pool.cue: [Cue]
  pool.cushion: [cushion]
  pool.cut: [cut_angle]
  pool.dot: [dot]
  pool.exchange: [exchange]
  pool.first_hit: [good_hit]
  pool.first_moving: [first_moving]
  pool.foul: [is_foul]
  pool.frame: [exact_frame]
  pool.free: [is_free]
  pool.friction: [slow]
  pool.game: [play_game]
  pool.ghost: [ghost_ball]
  pool.group: [group_after]
  pool.human: [human_shot]
  pool.judge: [outcome]
  pool.kind: [kind]
  pool.launch: [launch_velocity]
  pool.legal: [legal_targets]
  pool.length: [length]
  pool.main: [main]
  pool.moving: [anything_moving]
  pool.normal: [normal]
  pool.nudge: [nudge]
  pool.on_eight: [on_the_eight]
  pool.pockets: [check_pockets]
  pool.pot_rate: [pot_rate]
  pool.rack: [create_balls]
  pool.roll: [roll]
  pool.separate: [separate]
  pool.shot: [get_ai_shot]
  pool.stretch: [stretch]
  pool.totals: [momentum, energy]
  pool.triangle: [triangle]
  pool.unit: [unit]
  pool.vector: [vector]
  pool.won: [check_win_condition]
  project.game: [main, HOW_TO_END]
  project.playable: [main, HOW_TO_END]
  snake.astar: [find_path]
  snake.best_scores: [best_scores]
  snake.bfs: [bfs]
  snake.bug: [hungry_snake]
  snake.cheapest_path: [cheapest_path]
  snake.counts: [letter_counts]
  snake.crack: [crack]
  snake.crash: [take_step]
  snake.decrypt: [decrypt]
  snake.duel: [duel]
  snake.encrypt: [encrypt]
  snake.estimate: [estimate]
  snake.flood: [flood]
  snake.food: [place_food]
  snake.forge: [forge]
  snake.game: [main]
  snake.layout: [layout]
  snake.main: [main]
  snake.meet: [meet]
  snake.neighbours: [neighbours]
  snake.obstacle: [Obstacle]
  snake.obstacle_game: [main]
  snake.read: [read_scores]
  snake.room_sizes: [room_sizes]
  snake.save: [save_score]
  snake.shift: [shift]
  snake.slither: [slither]
  snake.snake: [Snake]
  snake.steer: [choose_way]
  snake.steps_to_crash: [steps_to_crash]
  snake.tiles: [draw_cells]
  snake.trace: [trace]
  snake.turn: [can_turn]
  snake.verdict: [verdict]
  snake.view: [View]
  snake.wall: [wall]
  snake.wrap: [ahead]

# Arguments in order, and flags. Brackets mark what can be left out.
commands:
  kit: '[--version]'
  kit start: '[FOLDER] [--launch] [--no-launch]'
  kit fresh: 'NAME [FOLDER]'
  kit doctor: ''
  kit new: 'FOLDER [UNITS...] [--from=] [--title=]'
  kit add: 'NOTEBOOK NAME [--kind=] [--points=] [--after=] [--saves=]'
  kit change: 'NOTEBOOK STEP [--points=] [--name=] [--saves=]'
  kit drop: 'NOTEBOOK STEP'
  kit upgrade: '[--from=]'
  kit build: '[FOLDER] [--check] [--force] [--proof] [--no-proof]'
  kit release: '--out= [NAMES...] [--from=] [--repo=] [--branch=] [--hub=] [--kit-from=] [--force] [--corrections]'
  kit grade: 'SOURCE HANDINS --out= [--gradebook=] [--column=] [--jobs=] [--timeout=] [--memory=] [--gifs] [--no-gifs] [--sandbox] [--no-sandbox] [--overwrite] [--as-latest] [--forget=] [--partial] [--no-partial] [--hidden-cases] [--no-hidden-cases] [--due=] [--late-penalty=] [--late-cap=]'
  kit gradescope: 'SOURCE [--out=]'
  kit total: 'FOLDERS... [--out=]'
  kit stuck: 'PATHS... [--out=] [--from=] [--watch] [--every=] [--hide-names]'
  kit tournament: 'HANDINS --out= [--function=] [--seed=] [--serves=] [--hide-names] [--round-robin] [--sandbox] [--no-sandbox]'
  kit site: '--out= [NAMES...] [--from=] [--pyodide=] [--elsewhere=]'
  kit share: 'FILE [--out=] [--title=] [--pyodide=]'
  kit arcade: 'GAMES --out= [--title=] [--hide-names] [--pyodide=]'

# Run with `python -m`.
programs:
  - kit
  - benchmarks.flappy
  - benchmarks.games
  - benchmarks.grading
  - benchmarks.memory
  - benchmarks.mutants
  - benchmarks.pong
  - benchmarks.pool
  - benchmarks.snake
  - benchmarks.window

# Read by the test suite. The kit's own variables are tested by what they do.
test variables: [KIT_CHROMIUM, KIT_IPYKERNEL6, KIT_REQUIRE_BROWSER]
