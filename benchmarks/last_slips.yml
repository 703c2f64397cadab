# Model-written and model-labelled. `label` is for what the kit said before it had seen these.
- step: flappy.ball
  edits:
  - ['Circle(Point(x, y), 15)', 'Circle(15, Point(x, y))']
  - ['ball = Circle(15, Point(x, y))', 'circle = Circle(15, Point(x, y))']
  - [ball.setFill("gold"), circle.setFill("gold")]
  - [ball.draw(win), circle.draw(win)]
  - [return ball, return circle]
  cause: Gave Circle the radius first and the centre second.
  label: specific
- step: flappy.ground
  edits:
  - ['Point(0, height - 40), Point(width, height)', 'Point(0, height - 40, width, height)']
  - [width = win.getWidth(), w = win.getWidth()]
  - [height = win.getHeight(), h = win.getHeight()]
  - ['ground = Rectangle(Point(0, height - 40, width, height))', 'floor = Rectangle(Point(0, h - 40, w, h))']
  - [ground.setFill("tan"), floor.setFill("tan")]
  - [ground.draw(win), floor.draw(win)]
  cause: Put all four corner numbers into a single Point.
  label: specific
- step: flappy.loop
  edits:
  - [ball.getCenter(), win.getCenter()]
  - ["        key = win.checkKey()\n        steer(ball, key)", '        steer(ball, win.checkKey())']
  cause: Asked the window for its centre in place of the ball.
  play: play(target_practice)
  label: 'false'
- step: flappy.rectangles
  edits:
  - ['    return [upper, lower]', "    both = []\n    both.append(upper, lower)\n    return both"]
  - ['upper = Rectangle(Point(left, 0), Point(left + 60, gap_top))', 'top_part = Rectangle(Point(left, 0), Point(left + 60, gap_top))']
  - ['lower = Rectangle(Point(left, gap_top + 150), Point(left + 60, win.getHeight()))', 'bottom_part = Rectangle(Point(left, gap_top + 150), Point(left + 60, win.getHeight()))']
  - ['for shape in [upper, lower]:', 'for r in [top_part, bottom_part]:']
  - [shape.setFill("forest green"), r.setFill("forest green")]
  - [shape.draw(win), r.draw(win)]
  - ['both.append(upper, lower)', 'both.append(top_part, bottom_part)']
  cause: Used append with both rectangles at once to build the list.
  label: 'false'
- step: flappy.pipe
  edits:
  - [return self.getRightX() < 0, return getRightX(self) < 0]
  - [gap_top = random_gap_top(win.getHeight()), gap = random_gap_top(win.getHeight())]
  - ['self.parts = draw_pipe(win, win.getWidth(), gap_top)', 'self.rects = draw_pipe(win, win.getWidth(), gap)']
  - ['move_all(self.parts, dx, 0)', 'move_all(self.rects, dx, 0)']
  - ['return self.parts[0].getP1().getX()', 'return self.rects[0].getP1().getX()']
  - ['return self.parts[0].getP2().getX()', 'return self.rects[0].getP2().getX()']
  - ['return self.parts[0].getP2().getY()', 'return self.rects[0].getP2().getY()']
  - ['return self.parts[1].getP1().getY()', 'return self.rects[1].getP1().getY()']
  cause: Treated the method getRightX as a plain function that takes self.
  play: play(one_pipe)
  label: specific
- step: flappy.bird_shapes
  edits:
  - [1.5 * size, 1.5(size)]
  - [beak = Polygon(, nose = Polygon(]
  - [beak.setFill("orange red"), nose.setFill("orange red")]
  - ['for shape in [body, eye, beak]:', 'for part in [body, eye, nose]:']
  - [shape.draw(win), part.draw(win)]
  - ['return [body, eye, beak]', 'return [body, eye, nose]']
  cause: Left out the * in a product, writing 1.5(size) as in maths.
  label: specific
- step: flappy.bird
  edits:
  - ['def touching(self, pipe)', 'def touching(self, pipes)']
  - [self.size = size, self.radius = size]
  - ['return fits(y, self.size, self.height)', 'return fits(y, self.radius, self.height)']
  - ['to_upper = distance_to_box(x, y, pipe.getLeftX(), 0, pipe.getRightX(), pipe.getTopY())', 'd1 = distance_to_box(x, y, pipe.getLeftX(), 0, pipe.getRightX(), pipe.getTopY())']
  - [to_lower = distance_to_box(, d2 = distance_to_box(]
  - [return to_upper <= self.size or to_lower <= self.size, return d1 <= self.radius or d2 <= self.radius]
  cause: Named the parameter of touching pipes but used pipe in the body.
  label: specific
- step: flappy.main
  edits:
  - ['    dy = 0

      ', '']
  - [score = score + 1, score += 1]
  - [score = 0, points = 0]
  - [score += 1, points += 1]
  - ['print("Score:", score)', 'print("Score:", points)']
  cause: Never started dy at 0 before the loop that reads it.
  label: specific
- step: flappy.game_over
  edits:
  - ['Point(x, y - 30)', 'Point(x, y) - 30']
  - ['title = Text(Point(x, y) - 30, "GAME OVER")', 'big = Text(Point(x, y) - 30, "GAME OVER")']
  - [title.setSize(36), big.setSize(36)]
  - [title.setStyle("bold"), big.setStyle("bold")]
  - [title.setTextColor("red"), big.setTextColor("red")]
  - [title.draw(win), big.draw(win)]
  - ['result = Text(Point(x, y + 30), f"Final score: {score}")', 'small = Text(Point(x, y + 30), f"Final score: {score}")']
  - [result.setSize(20), small.setSize(20)]
  - [result.draw(win), small.draw(win)]
  cause: Worked out x and y as a pair but subtracted 30 from the Point and not from y.
  label: 'false'
- step: flappy.high_scores
  edits:
  - [board.top(3), Leaderboard.top(3)]
  - [y = y + 30, y += 30]
  - ['for entry in Leaderboard.top(3):', 'for e in Leaderboard.top(3):']
  - ['Text(Point(win.getWidth() / 2, y), f"{entry.name}: {entry.score}").draw(win)', 'Text(Point(win.getWidth() / 2, y), f"{e.name}: {e.score}").draw(win)']
  cause: Called top on the Leaderboard class and not on the opened board.
  label: specific
- step: flappy.glide
  edits:
  - ['ball.move(2, 0)', 'ball.move(frame * 2, 0)']
  - ['for frame in range(frames):', 'for i in range(frames):']
  - ['ball.move(frame * 2, 0)', 'ball.move(i * 2, 0)']
  cause: Moves the ball by the frame number times 2, as if move took a position.
  label: specific
- step: flappy.cloud
  edits:
  - [self.puff.getCenter().getX(), self.puff.getP1().getX()]
  - ['self.puff = Circle(Point(x, y), 30)', 'self.circle = Circle(Point(x, y), 30)']
  - [self.puff.setFill("white"), self.circle.setFill("white")]
  - [self.puff.draw(win), self.circle.draw(win)]
  - ['self.puff.move(dx, 0)', 'self.circle.move(dx, 0)']
  - [return self.puff.getP1().getX(), return self.circle.getP1().getX()]
  cause: Used getP1, as for a rectangle, so getX gives the circle's left side and not its centre.
  label: specific
- step: flappy.pipe
  edits:
  - [self.getRightX() < 0, self.getRightX() < 60]
  - ['        move_all(self.parts, dx, 0)', "        for r in self.parts:\n            r.move(dx, 0)"]
  - ['self.parts = draw_pipe(win, win.getWidth(), gap_top)', 'self.shapes = draw_pipe(win, win.getWidth(), gap_top)']
  - ['for r in self.parts:', 'for r in self.shapes:']
  - ['return self.parts[0].getP1().getX()', 'return self.shapes[0].getP1().getX()']
  - ['return self.parts[0].getP2().getX()', 'return self.shapes[0].getP2().getX()']
  - ['return self.parts[0].getP2().getY()', 'return self.shapes[0].getP2().getY()']
  - ['return self.parts[1].getP1().getY()', 'return self.shapes[1].getP1().getY()']
  cause: offScreen compares the right side with the pipe's width of 60 and not with 0.
  label: specific
- step: flappy.distance
  edits:
  - ['clamp(y, top, bottom)', 'clamp(y, top, right)']
  - ['    return math.hypot(x - near_x, y - near_y)', "    across = x - near_x\n    down = y - near_y\n    return math.hypot(across, down)"]
  - ['near_x = clamp(x, left, right)', 'nx = clamp(x, left, right)']
  - ['near_y = clamp(y, top, right)', 'ny = clamp(y, top, right)']
  - [across = x - near_x, across = x - nx]
  - [down = y - near_y, down = y - ny]
  cause: Copied the clamp line for x and left right in it where bottom belongs.
  label: specific
- step: flappy.corners
  edits:
  - ['pipe.getLeftX(), 0, pipe.getRightX(), pipe.getTopY()', 'pipe.getLeftX(), pipe.getRightX(), 0, pipe.getTopY()']
  - [self.height = win.getHeight(), self.win_height = win.getHeight()]
  - ['self.parts = draw_bird(win, 100, self.height / 2, size)', 'self.parts = draw_bird(win, 100, self.win_height / 2, size)']
  - ['return fits(y, self.size, self.height)', 'return fits(y, self.size, self.win_height)']
  - ['to_upper = distance_to_box(x, y, pipe.getLeftX(), pipe.getRightX(), 0, pipe.getTopY())', 'above = distance_to_box(x, y, pipe.getLeftX(), pipe.getRightX(), 0, pipe.getTopY())']
  - [to_lower = distance_to_box(, below = distance_to_box(]
  - ['x, y, pipe.getLeftX(), pipe.getBottomY(), pipe.getRightX(), self.height', 'x, y, pipe.getLeftX(), pipe.getBottomY(), pipe.getRightX(), self.win_height']
  - [return to_upper <= self.size or to_lower <= self.size, return above <= self.size or below <= self.size]
  cause: Gave the upper box's sides in the order left, right, top, bottom.
  label: specific
- step: flappy.flap
  edits:
  - ['return fall(bird, dy)', 'return dy + fall(bird, dy)']
  - ["        return 0\n    return dy + fall(bird, dy)", "        dy = 0\n    else:\n        dy += fall(bird, dy)\n    return dy"]
  cause: Adds what fall returns to the old speed, though fall has already added gravity.
  label: specific
- step: flappy.feel
  edits:
  - [fallen = fallen + dy, fallen = fallen + dy + gravity]
  - [ticks = ticks + 1, ticks += 1]
  - [dy = dy + gravity, dy += gravity]
  - [dy = 0, speed = 0]
  - [ticks = 0, count = 0]
  - [dy += gravity, speed += gravity]
  - [fallen = fallen + dy + gravity, fallen = fallen + speed + gravity]
  - [ticks += 1, count += 1]
  - [return ticks, return count]
  cause: Added gravity to the distance as well as the speed in each tick.
  label: specific
- step: flappy.spacing
  edits:
  - ['width - pipes[-1].getLeftX() >= 280', 'pipes[-1].getLeftX() <= 280']
  - ['    return pipes[-1].getLeftX() <= 280', "    else:\n        newest = pipes[-1]\n        return newest.getLeftX() <= 280"]
  cause: Measured the newest pipe's position from the left edge, asking whether it is at 280 or less.
  label: specific
- step: flappy.drift
  edits:
  - [self.dy = 0.5, self.dy = 5]
  - ['for shape in self.parts:', 'for rect in self.parts:']
  - [shape.setFill("dark orange"), rect.setFill("dark orange")]
  - [shape.draw(win), rect.draw(win)]
  - ['for shape in self.parts:', 'for rect in self.parts:']
  - ['shape.move(dx, self.dy)', 'rect.move(dx, self.dy)']
  cause: Typed 5 for 0.5, so the gap rushes down after it reaches the top.
  label: specific
- step: flappy.deluxe
  edits:
  - [score + len(pipes) - len(kept), score + len(kept)]
  - [dy = dy + 0.05, dy += 0.05]
  - [alive = True, playing = True]
  - ['while alive:', 'while playing:']
  - [alive = False, playing = False]
  - [alive = False, playing = False]
  - [kept = still_showing(pipes), remaining = still_showing(pipes)]
  - [score = score + len(kept), score = score + len(remaining)]
  - [pipes = kept, pipes = remaining]
  cause: Adds the number of pipes kept to the score in place of the number that have gone.
  label: specific
- step: pong.overshoot
  edits:
  - [490 - (y - 490), 2(490) - y]
  - ['    if y > 490', '    elif y > 490']
  - ['    return y', "    else:\n        return y"]
  cause: Wrote the doubled limit as 2(490), with no multiplication sign.
  label: specific
- step: pong.serve
  edits:
  - ['random.uniform(5, 9)', 'random.uniform([5, 9])']
  - ['vx = 8 * random.choice([-1, 1])', 'across = 8 * random.choice([-1, 1])']
  - ['vy = random.uniform([5, 9]) * random.choice([-1, 1])', 'down = random.uniform([5, 9]) * random.choice([-1, 1])']
  - ['return vx, vy', 'return across, down']
  cause: Gave random.uniform its two limits in a list, as for random.choice.
  label: specific
- step: pong.ball
  edits:
  - ['turn(self.y, self.vy)', 'turn(self, self.y, self.vy)']
  - ['        self.x, self.y = 400, 250', "        self.x = 400\n        self.y = 250"]
  - ['self.circle = Circle(Point(self.x, self.y), 10)', 'self.dot = Circle(Point(self.x, self.y), 10)']
  - [self.circle.setFill("orange"), self.dot.setFill("orange")]
  - [self.circle.draw(win), self.dot.draw(win)]
  - ['self.circle.moveTo(x, y)', 'self.dot.moveTo(x, y)']
  - ['self.circle.moveTo(self.x, self.y)', 'self.dot.moveTo(self.x, self.y)']
  cause: Passed self as an extra first argument to the plain function turn.
  play: play(ball_machine)
  label: specific
- step: pong.paddle
  edits:
  - ['        return self.y', '        return self.shape.getY()']
  - ['        self.y = max(50, min(self.y + dy, 450))', "        self.y += dy\n        if self.y < 50:\n            self.y = 50\n        if self.y > 450:\n            self.y = 450"]
  - ['self.shape = Rectangle(Point(x - 5, 200), Point(x + 5, 300))', 'self.rect = Rectangle(Point(x - 5, 200), Point(x + 5, 300))']
  - [self.shape.setFill("navy"), self.rect.setFill("navy")]
  - [self.shape.draw(win), self.rect.draw(win)]
  - [return self.shape.getY(), return self.rect.getY()]
  - ['self.shape.moveTo(self.x, self.y)', 'self.rect.moveTo(self.x, self.y)']
  cause: Asked the rectangle for getY, which only a point has.
  label: specific
- step: pong.hit
  edits:
  - ['line, paddle_y = 40, left_y', paddle_y = left_y]
  - ['line, paddle_y = 760, right_y', "line = 760\n        paddle_y = right_y"]
  - [line = 760, edge = 760]
  - [paddle_y = right_y, centre = right_y]
  - [paddle_y = left_y, centre = left_y]
  - ['if crossed(x, vx) and abs(y - paddle_y) <= 50:', 'if crossed(x, vx) and abs(y - centre) <= 50:']
  - ['ball.launch(line - (x - line), y, -vx, vy)', 'ball.launch(edge - (x - edge), y, -vx, vy)']
  cause: Set the line only in the branch for the right paddle, so it is undefined on the left.
  label: 'false'
- step: pong.two_player
  edits:
  - ['x, _ = ball.get_position()', 'x, _ = Ball.get_position()']
  - [left_score = left_score + 1, left_score += 1]
  - [right_score = right_score + 1, right_score += 1]
  - ['left_score, right_score = 0, 0', 'score1, score2 = 0, 0']
  - ['left_text = Text(Point(300, 50), left_score)', 'left_text = Text(Point(300, 50), score1)']
  - ['right_text = Text(Point(500, 50), right_score)', 'right_text = Text(Point(500, 50), score2)']
  - [left_score += 1, score1 += 1]
  - [left_text.setText(left_score), left_text.setText(score1)]
  - [right_score += 1, score2 += 1]
  - [right_text.setText(right_score), right_text.setText(score2)]
  cause: Unpacked the ball's position from the Ball class and not the ball object.
  play: play(main)
  label: specific
- step: pong.ai
  edits:
  - ['towards(target,', 'towards(view.target,']
  - ['    return towards(view.target, view.paddle_y, view.speed)', "    step = towards(view.target, view.paddle_y, view.speed)\n    return step"]
  cause: Asked the view for a target attribute in place of using the local variable.
  label: specific
- step: pong.trial
  edits:
  - [won + report.won, won + report]
  - [lost = lost + report.lost, lost += report.lost]
  - [won = 0, wins = 0]
  - [lost = 0, losses = 0]
  - ['report = pong.match(ai, pong.chasing, speed, 5, frames=600, seed=seed)', 'result = pong.match(ai, pong.chasing, speed, 5, frames=600, seed=seed)']
  - [won = won + report, wins = wins + result]
  - [lost += report.lost, losses += result.lost]
  - ['return [won, lost]', 'return [wins, losses]']
  cause: Added the whole report to the total in place of its won points.
  label: specific
- step: pong.load_rows
  edits:
  - [next(reader), next(loaded)]
  - ['loaded = []', 'rows = []']
  - [next(loaded), next(rows)]
  - ['for row in reader:', 'for line in reader:']
  - ['loaded.append([int(row[0]), int(row[1]), int(row[2])])', 'rows.append([int(line[0]), int(line[1]), int(line[2])])']
  - [return loaded, return rows]
  cause: Called next on the loaded list and not on the reader.
  label: specific
- step: pong.plot_rates
  edits:
  - ['win_rate(won, lost)', win_rate(rows)]
  - ['speeds = []', 'xs = []']
  - ['rates = []', 'ys = []']
  - [speeds.append(speed), xs.append(speed)]
  - [rates.append(win_rate(rows)), ys.append(win_rate(rows))]
  - ['plt.plot(speeds, rates, marker="o")', 'plt.plot(xs, ys, marker="o")']
  cause: Passed the whole rows list to win_rate in place of won and lost.
  label: specific
- step: pong.turn
  edits:
  - [return -abs(vy), return -abs(y)]
  - ['    if y > 490', '    elif y > 490']
  - ['    return vy', "    else:\n        return vy"]
  cause: Changes the sign of y and not vy in the bottom wall.
  label: specific
- step: pong.ball
  edits:
  - [self.vy = turn(, self.vx = turn(]
  - ['        self.vx, self.vy = vx, vy', "        self.vx = vx\n        self.vy = vy"]
  - ['self.circle = Circle(Point(self.x, self.y), 10)', 'self.shape = Circle(Point(self.x, self.y), 10)']
  - [self.circle.setFill("orange"), self.shape.setFill("orange")]
  - [self.circle.draw(win), self.shape.draw(win)]
  - ['self.circle.moveTo(x, y)', 'self.shape.moveTo(x, y)']
  - ['self.circle.moveTo(self.x, self.y)', 'self.shape.moveTo(self.x, self.y)']
  cause: move keeps turn's result in self.vx, so the wall changes the wrong velocity.
  label: specific
- step: pong.held
  edits:
  - [way = way + 1, way =+ 1]
  - [way = way - 1, way -= 1]
  - [way = 0, d = 0]
  - [way -= 1, d -= 1]
  - [way =+ 1, d =+ 1]
  - [return way, return d]
  cause: Typed =+ for +=, so holding both keys gives 1.
  label: specific
- step: pong.crossing
  edits:
  - [before = x - vx, before = x - 1]
  - ['    return (before < 760 and x >= 760) or (before > 40 and x <= 40)', "    if before < 760 and x >= 760:\n        return True\n    elif before > 40 and x <= 40:\n        return True\n    else:\n        return False"]
  - [before = x - 1, old_x = x - 1]
  - ['if before < 760 and x >= 760:', 'if old_x < 760 and x >= 760:']
  - ['elif before > 40 and x <= 40:', 'elif old_x > 40 and x <= 40:']
  cause: Worked out the earlier position by taking off 1 and not vx.
  label: specific
- step: pong.hit
  edits:
  - [abs(y - paddle_y), abs(x - paddle_y)]
  - ['        ball.launch(line - (x - line), y, -vx, vy)', "        new_x = line - (x - line)\n        ball.launch(new_x, y, -vx, vy)"]
  - ['line, paddle_y = 760, right_y', 'line, middle = 760, right_y']
  - ['line, paddle_y = 40, left_y', 'line, middle = 40, left_y']
  - ['if crossed(x, vx) and abs(x - paddle_y) <= 50:', 'if crossed(x, vx) and abs(x - middle) <= 50:']
  cause: Measured the ball's x and not its y against the paddle's centre.
  label: specific
- step: pong.two_player
  edits:
  - ['left.get_y(), right.get_y()', 'left.get_y(), left.get_y()']
  - ['    left_score, right_score = 0, 0', "    left_score = 0\n    right_score = 0"]
  - ['left_text = Text(Point(300, 50), left_score)', 'label_l = Text(Point(300, 50), left_score)']
  - ['right_text = Text(Point(500, 50), right_score)', 'label_r = Text(Point(500, 50), right_score)']
  - ['for text in [left_text, right_text]:', 'for t in [label_l, label_r]:']
  - [text.setSize(36), t.setSize(36)]
  - [text.draw(win), t.draw(win)]
  - [left_text.setText(left_score), label_l.setText(left_score)]
  - [right_text.setText(right_score), label_r.setText(right_score)]
  cause: Gave return_ball the left paddle's centre for both sides.
  label: specific
- step: pong.towards
  edits:
  - ['    return max(-speed, min(gap, speed))', "    if gap > speed:\n        return speed\n    elif gap < -speed:\n        return -speed\n    else:\n        return target"]
  - [gap = target - paddle_y, diff = target - paddle_y]
  - ['if gap > speed:', 'if diff > speed:']
  - ['elif gap < -speed:', 'elif diff < -speed:']
  cause: Returns the target height itself, and not the gap, for the short last step.
  label: specific
- step: pong.fold
  edits:
  - [y = 20 - y, y = 20 + y]
  - [y = 980 - y, y = 490 - (y - 490)]
  cause: Mirrors past the top wall by adding 20 to y in place of taking y from 20.
  label: specific
- step: pong.win_rate
  edits:
  - [won + lost == 0, lost == 0]
  - ['    return 100 * won / (won + lost)', "    else:\n        total = won + lost\n        return 100 * won / total"]
  cause: Guards against dividing by zero by testing only lost, so a clean sweep counts as a draw.
  label: specific
- step: pong.slowest
  edits:
  - ['if win_rate(won, lost) >= target', "rate = win_rate(won, lost)\n        if speed >= target"]
  - ['for speed, won, lost in rows:', 'for speed, w, l in rows:']
  - ['rate = win_rate(won, lost)', 'rate = win_rate(w, l)']
  cause: Compares the speed, and not the win rate, with the target.
  label: specific
- step: pool.unit
  edits:
  - [v / length(v), 'v / length[v]']
  - ['    return v / length[v]', "    else:\n        return v / length[v]"]
  cause: Indexed the length function with square brackets in the division.
  play: play(demo.compass, unit)
  label: specific
- step: pool.cushion
  edits:
  - ['vector(x, y), vector(vx, vy)', 'vector((x, y)), vector((vx, vy))']
  - ['vx, vy = velocity', 'dx, dy = velocity']
  - ['x, vx = 10, abs(vx)', 'x, dx = 10, abs(dx)']
  - ['x, vx = 790, -abs(vx)', 'x, dx = 790, -abs(dx)']
  - ['y, vy = 10, abs(vy)', 'y, dy = 10, abs(dy)']
  - ['y, vy = 390, -abs(vy)', 'y, dy = 390, -abs(dy)']
  - ['return vector((x, y)), vector((vx, vy))', 'return vector((x, y)), vector((dx, dy))']
  cause: Returned vector with a tuple for its one argument in place of two numbers.
  label: specific
- step: pool.ball
  edits:
  - [slow(self.velocity), self.velocity.slow()]
  - ['        self.picture.moveTo(self.position[0], self.position[1])', "        x, y = self.position\n        self.picture.moveTo(x, y)"]
  - ['self.picture = BallPicture(win, number, x, y)', 'self.pic = BallPicture(win, number, x, y)']
  - ['self.picture.moveTo(x, y)', 'self.pic.moveTo(x, y)']
  - [self.picture.undraw(), self.pic.undraw()]
  cause: Called slow as if it were a method of the velocity array.
  play: play(practice)
  label: specific
- step: pool.totals
  edits:
  - ["    total = 0\n    for v in velocities", "    total = 0\n    for v in range(velocities)"]
  - [total = total + length(v) ** 2 / 2, total += 0.5 * length(v) ** 2]
  - ['total = np.array([0.0, 0.0])', 'result = np.array([0.0, 0.0])']
  - [total = total + v, result = result + v]
  - [return total, return result]
  - [total = 0, result = 0]
  - [total += 0.5 * length(v) ** 2, result += 0.5 * length(v) ** 2]
  - [return total, return result]
  cause: Looped over range of the list of velocities and not over the list.
  label: 'false'
- step: pool.collisions
  edits:
  - [if a.alive and b.alive, if i.alive and j.alive]
  - ['            a, b = balls[i], balls[j]', "            a = balls[i]\n            b = balls[j]"]
  - ['a = balls[i]', 'first = balls[i]']
  - ['b = balls[j]', 'second = balls[j]']
  - ['if i.alive and j.alive and length(b.position - a.position) <= 20:', 'if i.alive and j.alive and length(second.position - first.position) <= 20:']
  - ['a.position, b.position = separate(a.position, b.position)', 'first.position, second.position = separate(first.position, second.position)']
  - ['a.velocity, b.velocity = collide(a.position, a.velocity, b.position, b.velocity)', 'first.velocity, second.velocity = collide(first.position, first.velocity, second.position, second.velocity)']
  cause: Asked the index and not the ball whether it is alive.
  label: specific
- step: pool.rack
  edits:
  - ["        x, y = places[index]\n        balls.append(Ball(win, numbers[index], x, y))", '        balls.append(Ball(win, numbers[index], places[index]))']
  - ['numbers = [1, 9, 2, 10, 8, 3, 11, 4, 12, 5, 6, 13, 7, 14, 15]', 'order = [1, 9, 2, 10, 8, 3, 11, 4, 12, 5, 6, 13, 7, 14, 15]']
  - ['places = triangle(np.array([600, 200]), 20.5)', 'spots = triangle(np.array([600, 200]), 20.5)']
  - ['for index in range(15):', 'for i in range(15):']
  - ['balls.append(Ball(win, numbers[index], places[index]))', 'balls.append(Ball(win, order[i], spots[i]))']
  cause: Passed the place as one array where Ball wants x and y.
  play: play(the_break, seconds=2)
  label: specific
- step: pool.cue
  edits:
  - [= launch_velocity(, = self.launch_velocity(]
  - ['self.shapes = []', 'self.drawn = []']
  - ['for shape in self.shapes:', 'for shape in self.drawn:']
  - ['self.shapes = []', 'self.drawn = []']
  - ['label = Text(Point(pointer[0], pointer[1] - 20), f"Power: {100 * speed / 25:.0f}%")', 'text = Text(Point(pointer[0], pointer[1] - 20), f"Power: {100 * speed / 25:.0f}%")']
  - [label.setTextColor("white"), text.setTextColor("white")]
  - [self.shapes.append(label.draw(self.win)), self.drawn.append(text.draw(self.win))]
  - ['stick = Line(Point(tip[0], tip[1]), Point(butt[0], butt[1]))', 'line = Line(Point(tip[0], tip[1]), Point(butt[0], butt[1]))']
  - [stick.setFill("burlywood"), line.setFill("burlywood")]
  - [stick.setWidth(5), line.setWidth(5)]
  - [self.shapes.append(stick.draw(self.win)), self.drawn.append(line.draw(self.win))]
  cause: Calls launch_velocity with self. in front, though it is not a method.
  label: specific
- step: pool.contact_time
  edits:
  - [4 * a * c, 4 * ac]
  - ['    d, w = p2 - p1, v2 - v1', "    d = p2 - p1\n    w = v2 - v1"]
  - [discriminant = b * b - 4 * ac, disc = b * b - 4 * ac]
  - ['if discriminant < 0:', 'if disc < 0:']
  - [return (-b - np.sqrt(discriminant)) / (2 * a), return (-b - np.sqrt(disc)) / (2 * a)]
  cause: Wrote 4ac as 4 * ac, running the two names together as in the formula.
  label: specific
- step: pool.judge
  edits:
  - [len(shot.potted) > 0, len(shot.potted > 0)]
  - ['        return "win"', "        else:\n            return \"win\""]
  cause: Took len of the comparison by closing the bracket too late.
  label: specific
- step: pool.closest
  edits:
  - ['legal_targets(list(balls), group)', legal_targets(list(balls))]
  - [best = None, closest = None]
  - [shortest = math.inf, best_dist = math.inf]
  - ['for number in legal_targets(list(balls)):', 'for n in legal_targets(list(balls)):']
  - ['distance = np.linalg.norm(balls[number] - balls[0])', 'd = np.linalg.norm(balls[n] - balls[0])']
  - ['if distance < shortest:', 'if d < best_dist:']
  - [best = number, closest = n]
  - [shortest = distance, best_dist = d]
  - [return best, return closest]
  cause: Called legal_targets without the group.
  label: specific
- step: pool.friction
  edits:
  - [velocity * 0.985, velocity - velocity * 0.985]
  - ['    return slower', "    else:\n        return slower"]
  - [slower = velocity - velocity * 0.985, new_v = velocity - velocity * 0.985]
  - ['if length(slower) < 0.05:', 'if length(new_v) < 0.05:']
  - [return slower, return new_v]
  cause: Takes 0.985 of the velocity away, where the ball should keep that much.
  label: specific
- step: pool.cushion
  edits:
  - ['y, vy = 390, -abs(vy)', 'y, vy = 790, -abs(vy)']
  - ['        x, vx = 10, abs(vx)', "        x = 10\n        vx = abs(vx)"]
  - ['        x, vx = 790, -abs(vx)', "        x = 790\n        vx = -abs(vx)"]
  - ['        y, vy = 10, abs(vy)', "        y = 10\n        vy = abs(vy)"]
  - ['        y, vy = 790, -abs(vy)', "        y = 790\n        vy = -abs(vy)"]
  cause: The bottom cushion puts the ball back at 790, copied from the right one.
  label: unhelpful
- step: pool.exchange
  edits:
  - [v2 + k * n, v1 + k * n]
  - ['    return v1 - k * n, v1 + k * n', "    new1 = v1 - k * n\n    new2 = v1 + k * n\n    return new1, new2"]
  - ['n = normal(p1, p2)', 'way = normal(p1, p2)']
  - ['k = closing_speed(p1, v1, p2, v2)', 'speed = closing_speed(p1, v1, p2, v2)']
  - [new1 = v1 - k * n, new1 = v1 - speed * way]
  - [new2 = v1 + k * n, new2 = v1 + speed * way]
  cause: Builds ball 2's new velocity from v1, after copying the first half.
  label: 'false'
- step: pool.separate
  edits:
  - [20 - length, 10 - length]
  - ['    overlap = max(0, 10 - length(p2 - p1))', "    dist = length(p2 - p1)\n    overlap = max(0, 10 - dist)"]
  - ['overlap = max(0, 10 - dist)', 'amount = max(0, 10 - dist)']
  - ['push = overlap / 2 * normal(p1, p2)', 'shift = amount / 2 * normal(p1, p2)']
  - ['return p1 - push, p2 + push', 'return p1 - shift, p2 + shift']
  cause: Uses the ball's radius of 10 as the touching distance in place of 20.
  label: specific
- step: pool.triangle
  edits:
  - [np.sqrt(3) / 2, np.sqrt(3 / 2)]
  - ['places = []', 'positions = []']
  - ['for row in range(5):', 'for r in range(5):']
  - ['for seat in range(row + 1):', 'for s in range(r + 1):']
  - ['offset = np.array([row * np.sqrt(3 / 2), seat - row / 2])', 'offset = np.array([r * np.sqrt(3 / 2), s - r / 2])']
  - [places.append(apex + spacing * offset), positions.append(apex + spacing * offset)]
  - [return places, return positions]
  cause: Put the division by 2 inside the square root.
  label: specific
- step: pool.pockets
  edits:
  - ['    for ball in balls:

      ', "    for ball in balls:\n        dropped = []\n"]
  - ['dropped = []', 'words = []']
  - ['for ball in balls:', 'for b in balls:']
  - ['dropped = []', 'words = []']
  - ['for pocket in POCKETS:', 'for hole in POCKETS:']
  - ['if ball.alive and np.linalg.norm(ball.position - pocket) < 22:', 'if b.alive and np.linalg.norm(b.position - hole) < 22:']
  - [ball.drop(), b.drop()]
  - ['if ball.number == 0:', 'if b.number == 0:']
  - [dropped.append("cue"), words.append("cue")]
  - ['elif ball.number < 8:', 'elif b.number < 8:']
  - [dropped.append("solid"), words.append("solid")]
  - ['elif ball.number == 8:', 'elif b.number == 8:']
  - [dropped.append("eight"), words.append("eight")]
  - [dropped.append("stripe"), words.append("stripe")]
  - [return dropped, return words]
  cause: Empties the list of dropped balls again for every ball.
  label: specific
- step: pool.frame
  edits:
  - ['p1 + v1 * (1 - t), v1, p2 + v2 * (1 - t), v2', 'p1 + v1 * 1 - t, v1, p2 + v2 * 1 - t, v2']
  - ['    p1, p2 = p1 + v1 * t, p2 + v2 * t', "    p1 = p1 + v1 * t\n    p2 = p2 + v2 * t"]
  - ['t = contact_time(p1, v1, p2, v2)', 'when = contact_time(p1, v1, p2, v2)']
  - ['if t is None or t > 1:', 'if when is None or when > 1:']
  - [p1 = p1 + v1 * t, p1 = p1 + v1 * when]
  - [p2 = p2 + v2 * t, p2 = p2 + v2 * when]
  - ['return p1 + v1 * 1 - t, v1, p2 + v2 * 1 - t, v2', 'return p1 + v1 * 1 - when, v1, p2 + v2 * 1 - when, v2']
  cause: Left out the brackets round 1 - t when moving for the rest of the frame.
  label: specific
- step: pool.won
  edits:
  - [kind(number) == group, kind == group]
  - ['        if kind == group', '        elif kind == group']
  - ['for number in numbers:', 'for n in numbers:']
  - ['if number == 8:', 'if n == 8:']
  cause: Compares the function kind itself with the group, without calling it on the number.
  label: specific
- step: pool.cut
  edits:
  - [b = pocket - target, b = pocket - cue]
  - ['    return math.degrees(math.acos(max(-1, min(cosine, 1))))', "    cosine = max(-1, min(cosine, 1))\n    angle = math.acos(cosine)\n    return math.degrees(angle)"]
  - ['a = ghost_ball(target, pocket) - cue', 'first = ghost_ball(target, pocket) - cue']
  - [b = pocket - cue, second = pocket - cue]
  - ['cosine = np.dot(a / np.linalg.norm(a), b / np.linalg.norm(b))', 'cosine = np.dot(first / np.linalg.norm(first), second / np.linalg.norm(second))']
  cause: Takes the cue ball's path to the pocket in place of the target's path.
  label: specific
- step: pool.shot
  edits:
  - ["    smallest = math.inf\n    for number in legal_targets(list(balls), group):\n", "    for number in legal_targets(list(balls), group):\n        smallest = math.inf\n"]
  - ['for number in legal_targets(list(balls), group):', 'for n in legal_targets(list(balls), group):']
  - [smallest = math.inf, best_cut = math.inf]
  - ['cut = cut_angle(balls[0], balls[number], np.array(pocket))', 'cut = cut_angle(balls[0], balls[n], np.array(pocket))']
  - ['if cut < smallest:', 'if cut < best_cut:']
  - [smallest = cut, best_cut = cut]
  - ['aim = ghost_ball(balls[number], np.array(pocket))', 'ghost = ghost_ball(balls[n], np.array(pocket))']
  - ['return angle_to(balls[0], aim), 0.6', 'return angle_to(balls[0], ghost), 0.6']
  cause: Resets the smallest cut for each ball, so only the last ball is ever chosen.
  label: invalid
- step: snake.slither
  edits:
  - ['cells[:-1]', 'cells[:, -1]']
  - ['    return [head] + cells[:, -1]', "    else:\n        return [head] + cells[:, -1]"]
  - ['head = ahead(cells[0], direction)', 'new_head = ahead(cells[0], direction)']
  - ['if head == food:', 'if new_head == food:']
  - ['return [head] + cells', 'return [new_head] + cells']
  - ['return [head] + cells[:, -1]', 'return [new_head] + cells[:, -1]']
  cause: Put a comma in the slice that drops the tail.
  play: play(snack)
  label: unhelpful
- step: snake.food
  edits:
  - [for y in range(SIZE), for y in SIZE]
  - ['free = []', 'empty = []']
  - ['for x in range(SIZE):', 'for col in range(SIZE):']
  - ['for y in SIZE:', 'for row in SIZE:']
  - ['if (x, y) not in taken:', 'if (col, row) not in taken:']
  - ['free.append((x, y))', 'empty.append((col, row))']
  - ['if len(free) == 0:', 'if len(empty) == 0:']
  - [return random.choice(free), return random.choice(empty)]
  cause: Looped over SIZE itself in the inner loop, forgetting range.
  label: specific
- step: snake.snake
  edits:
  - ['self.direction, food)', 'self.direction, self.food)']
  - [self.cells = cells, self.body = cells]
  - [self.direction = direction, self.heading = direction]
  - [return self.cells, return self.body]
  - ['self.cells = slither(self.cells, self.direction, self.food)', 'self.body = slither(self.body, self.heading, self.food)']
  - ['return self.cells[0] == food', 'return self.body[0] == food']
  - ['if can_turn(self.cells, direction):', 'if can_turn(self.body, direction):']
  - [self.direction = direction, self.heading = direction]
  - ['return self.cells[0] in self.cells[1:]', 'return self.body[0] in self.body[1:]']
  cause: move passes self.food, which was never stored, in place of its parameter.
  label: specific
- step: snake.obstacle
  edits:
  - [self.calls = 0, self.move = 0]
  - [self.calls = self.calls + 1, self.move = self.move + 1]
  - [self.calls % 2, self.move % 2]
  - [self.move = self.move + 1, self.move += 1]
  - [self.cell = cell, self.place = cell]
  - [return self.cell, return self.place]
  - ['self.cell = ahead(self.cell, self.direction)', 'self.place = ahead(self.place, self.direction)']
  cause: Gave the counter the same name as the method move, so calling move fails.
  play: play(traffic)
  label: specific
- step: snake.crash
  edits:
  - [each_was = each.get_cell(), each_was = obstacles.get_cell()]
  - ['    if ate:', '    elif ate:']
  - ['    return "moved"', "    else:\n        return \"moved\""]
  - ['was = player.get_cells()[0]', 'before = player.get_cells()[0]']
  - ['for each in obstacles:', 'for ob in obstacles:']
  - [each_was = obstacles.get_cell(), ob_before = obstacles.get_cell()]
  - [each.move(), ob.move()]
  - ['if meet(was, head, each_was, each.get_cell()):', 'if meet(before, head, ob_before, ob.get_cell()):']
  cause: Asked the whole list of obstacles for its cell and not the one in the loop.
  label: specific
- step: snake.flood
  edits:
  - [frontier.popleft(), seen.popleft()]
  - ['seen = {start}', 'visited = {start}']
  - ['frontier = deque([start])', 'queue = deque([start])']
  - ['while frontier:', 'while queue:']
  - [cell = seen.popleft(), cell = visited.popleft()]
  - ['for near in neighbours(cell, size):', 'for n in neighbours(cell, size):']
  - ['if near not in blocked and near not in seen:', 'if n not in blocked and n not in visited:']
  - [seen.add(near), visited.add(n)]
  - [frontier.append(near), queue.append(n)]
  - [return seen, return visited]
  cause: Called popleft on the set seen in place of the frontier.
  label: specific
- step: snake.astar
  edits:
  - ['steps = {start: 0}', 'steps = {start, 0}']
  - ['frontier = [(0, start)]', 'heap = [(0, start)]']
  - ['while frontier:', 'while heap:']
  - ['cell = heappop(frontier)[1]', 'cell = heappop(heap)[1]']
  - ['walked = steps[cell] + 1', 'cost = steps[cell] + 1']
  - ['for near in neighbours(cell, size):', 'for nxt in neighbours(cell, size):']
  - ['if near not in blocked and (near not in steps or walked < steps[near]):', 'if nxt not in blocked and (nxt not in steps or cost < steps[nxt]):']
  - ['steps[near] = walked', 'steps[nxt] = cost']
  - ['came_from[near] = cell', 'came_from[nxt] = cell']
  - ['heappush(frontier, (walked + estimate(near, goal, size), near))', 'heappush(heap, (cost + estimate(nxt, goal, size), nxt))']
  cause: Made steps a set by typing a comma for the colon.
  label: specific
- step: snake.read
  edits:
  - [os.path.exists(path), path.exists()]
  - ['            scores.append((name, int(score)))', "            score = int(score)\n            scores.append((name, score))"]
  - ['scores = []', 'result = []']
  - ['with open(path, encoding="utf-8") as file:', 'with open(path, encoding="utf-8") as f:']
  - ['for line in file:', 'for line in f:']
  - ['scores.append((name, score))', 'result.append((name, score))']
  - [return scores, return result]
  cause: Asked the path string whether it exists, in place of calling os.path.exists.
  play: play(honest_table)
  label: unhelpful
- step: snake.crack
  edits:
  - [ALPHABET.index(commonest), counts.index(commonest)]
  - [counts = letter_counts(secret), tally = letter_counts(secret)]
  - ['commonest = max(counts, key=counts.get)', 'top = max(tally, key=tally.get)']
  - [return (counts.index(commonest) - ALPHABET.index("e")) % 26, return (tally.index(top) - ALPHABET.index("e")) % 26]
  cause: Looked up the commonest letter's place in the counts dictionary in place of ALPHABET.
  label: specific
- step: snake.decrypt
  edits:
  - ['sealed[:12]', 'sealed[12]']
  - ['        return AESGCM(key).decrypt(sealed[12], sealed[12:], None).decode()', "        nonce = sealed[12]\n        rest = sealed[12:]\n        data = AESGCM(key).decrypt(nonce, rest, None)\n        return data.decode()"]
  cause: Took the single byte at 12 for the nonce, leaving the colon out of the slice.
  label: unhelpful
- step: snake.wrap
  edits:
  - ['dx, dy = direction', 'dy, dx = direction']
  - ['    return ((x + dx) % SIZE, (y + dy) % SIZE)', "    new_x = (x + dx) % SIZE\n    new_y = (y + dy) % SIZE\n    return (new_x, new_y)"]
  cause: Unpacked the direction in the order dy, dx.
  label: specific
- step: snake.snake
  edits:
  - ['self.cells[1:]', 'self.cells[1:-1]']
  - [self.cells = cells, self.parts = cells]
  - [return self.cells, return self.parts]
  - ['self.cells = slither(self.cells, self.direction, food)', 'self.parts = slither(self.parts, self.direction, food)']
  - ['return self.cells[0] == food', 'return self.parts[0] == food']
  - ['if can_turn(self.cells, direction):', 'if can_turn(self.parts, direction):']
  - ['return self.cells[0] in self.cells[1:-1]', 'return self.parts[0] in self.parts[1:-1]']
  cause: crashed leaves the tail cell out of the cells that the head can hit.
  label: specific
- step: snake.game
  edits:
  - ['            food = place_food', '            new_food = place_food']
  - [score = score + 1, score += 1]
  - ['player = Snake([(10, 10), (10, 11), (10, 12)], UP)', 'my_snake = Snake([(10, 10), (10, 11), (10, 12)], UP)']
  - [food = place_food(player.get_cells()), food = place_food(my_snake.get_cells())]
  - [score = 0, points = 0]
  - ['while not player.crashed():', 'while not my_snake.crashed():']
  - ['player.turn(KEYS[key])', 'my_snake.turn(KEYS[key])']
  - ['if player.move(food):', 'if my_snake.move(food):']
  - [score += 1, points += 1]
  - [new_food = place_food(player.get_cells()), new_food = place_food(my_snake.get_cells())]
  - ['win.show(player.get_cells(), food, score)', 'win.show(my_snake.get_cells(), food, points)']
  cause: Keeps the new food under another name, so the eaten food stays where it was.
  label: unhelpful
- step: snake.wall
  edits:
  - ['        cells.add(cell)', '        cells = {cell}']
  - [cells = set(), bricks = set()]
  - [cell = start, here = start]
  - ['for count in range(length):', 'for i in range(length):']
  - ['cells = {cell}', 'bricks = {here}']
  - ['cell = ahead(cell, direction)', 'here = ahead(here, direction)']
  - [return cells, return bricks]
  cause: Replaces the set with a set of one cell in each turn in place of adding to it.
  label: specific
- step: snake.duel
  edits:
  - ['second.get_cells()[0]', 'second.get_cells()[-1]']
  - ['first_hit = first.get_cells()[0] in second.get_cells()', 'hit1 = first.get_cells()[0] in second.get_cells()']
  - ['second_hit = second.get_cells()[-1] in first.get_cells()', 'hit2 = second.get_cells()[-1] in first.get_cells()']
  - ['return first_hit, second_hit', 'return hit1, hit2']
  cause: Tests the second snake's tail, index -1, in place of its head.
  label: specific
- step: snake.obstacle_game
  edits:
  - ['take_step(player, food, walls, obstacles)', 'take_step(player, food, set(), obstacles)']
  - [score = score + 1, score += 1]
  - [result = "", state = ""]
  - ['while result != "dead":', 'while state != "dead":']
  - ['result = take_step(player, food, set(), obstacles)', 'state = take_step(player, food, set(), obstacles)']
  - ['if result == "ate":', 'if state == "ate":']
  - ['movers = [each.get_cell() for each in obstacles]', 'spots = [o.get_cell() for o in obstacles]']
  - ['win.show(player.get_cells(), food, score, walls, movers)', 'win.show(player.get_cells(), food, score, walls, spots)']
  cause: Gives take_step an empty set for the walls, so they are drawn but do no harm.
  label: specific
- step: snake.trace
  edits:
  - ['    path.reverse()', '        path.reverse()']
  - ['path = []', 'route = []']
  - [cell = goal, current = goal]
  - ['while cell != start:', 'while current != start:']
  - [path.append(cell), route.append(current)]
  - ['cell = came_from[cell]', 'current = came_from[current]']
  - [path.reverse(), route.reverse()]
  - [return path, return route]
  cause: Indented the reverse into the loop, so the path is turned round at every step.
  label: specific
- step: snake.estimate
  edits:
  - ['cell[1] - goal[1]', 'cell[1] - cell[0]']
  - ['across = abs(cell[0] - goal[0])', 'dx = abs(cell[0] - goal[0])']
  - ['down = abs(cell[1] - cell[0])', 'dy = abs(cell[1] - cell[0])']
  - ['return min(across, size - across) + min(down, size - down)', 'return min(dx, size - dx) + min(dy, size - dy)']
  cause: Takes the gap down from the cell's own two numbers, not from the cell and the goal.
  label: specific
- step: snake.forge
  edits:
  - ['            file.write(f"{player},{score}\n")', "            file.write(f\"{player},{score}\\n\")\n            if player == name:\n                break"]
  - [scores = read_scores(path), old = read_scores(path)]
  - ['with open(path, "w", encoding="utf-8") as file:', 'with open(path, "w", encoding="utf-8") as f:']
  - ['for player, score in scores:', 'for who, score in old:']
  - ['if player == name:', 'if who == name:']
  - ['file.write(f"{player},{score}\n")', 'f.write(f"{who},{score}\n")']
  - ['if player == name:', 'if who == name:']
  cause: Stops the loop after the forged line, so the later lines are lost.
  label: 'false'
- step: snake.shift
  edits:
  - [result + letter, letter + result]
  - ['            letter = ALPHABET[(ALPHABET.index(letter) + key) % 26]', "            place = ALPHABET.index(letter)\n            letter = ALPHABET[(place + key) % 26]"]
  - [result = "", out = ""]
  - ['for letter in text:', 'for ch in text:']
  - ['if letter in ALPHABET:', 'if ch in ALPHABET:']
  - [place = ALPHABET.index(letter), place = ALPHABET.index(ch)]
  - ['letter = ALPHABET[(place + key) % 26]', 'ch = ALPHABET[(place + key) % 26]']
  - [result = letter + result, out = ch + out]
  - [return result, return out]
  cause: Puts each letter in front of the result, so the text comes out backwards.
  label: specific
- step: bats.fly
  edits:
  - ['bird["row"] = CEILING', 'bird["row"] = "CEILING"']
  - ['bird["row"] = bird["row"] - bird["speed"]', 'bird["row"] -= bird["speed"]']
  - ['bird["row"] = bird["row"] + bird["speed"]', 'bird["row"] += bird["speed"]']
  cause: Put the constant CEILING in quotes when setting the row, so the row becomes text and the next frame's sum fails.
  play: play(solo)
  label: unhelpful
- step: bats.lanes
  edits:
  - [fly(bird), fly(lane)]
  - [lost = lost + 1, lost += 1]
  - [lost = 0, count = 0]
  - ['for lane, bird in enumerate(lanes):', 'for i, bird in enumerate(lanes):']
  - [fly(lane), fly(i)]
  - ['lanes[lane] = None', 'lanes[i] = None']
  - [lost += 1, count += 1]
  - [return lost, return count]
  cause: Passed the lane number to fly in place of the bird.
  play: play(no_hands)
  label: specific
- step: bats.timer
  edits:
  - [for bird in lanes, for bird in enumerate(lanes)]
  - ['bird["stun"] = bird["stun"] - 1', 'bird["stun"] -= 1']
  - ['for bird in enumerate(lanes):', 'for b in enumerate(lanes):']
  - ['if bird is not None and bird["stun"] > 0:', 'if b is not None and b["stun"] > 0:']
  - ['bird["stun"] -= 1', 'b["stun"] -= 1']
  cause: Looped with enumerate but named only one variable, so each bird is a tuple.
  label: specific
- step: bats.juggle
  edits:
  - [count_down(lanes), count_down(lost)]
  - [lost = lost + fly_all(lanes), lost += fly_all(lanes)]
  - [score = score + 1, score += 1]
  - [lanes = new_flock(), flock = new_flock()]
  - [score = 0, points = 0]
  - ['cursor = min(cursor + 1, len(lanes) - 1)', 'cursor = min(cursor + 1, len(flock) - 1)']
  - ['elif key == "Up" and bounce(lanes[cursor]):', 'elif key == "Up" and bounce(flock[cursor]):']
  - [score += 1, points += 1]
  - [lost += fly_all(lanes), lost += fly_all(flock)]
  - ['for bird in lanes:', 'for bird in flock:']
  - ['win.show(lanes, cursor, score)', 'win.show(flock, cursor, points)']
  cause: Called count_down on the number of lost birds in place of the lanes.
  label: 'false'
- step: bats.power
  edits:
  - [self.neighbours(2), bats.Bird.neighbours(2)]
  - ['for other in bats.Bird.neighbours(2):', 'for friend in bats.Bird.neighbours(2):']
  - [other.calm(), friend.calm()]
  - [other.bounce(), friend.bounce()]
  cause: Called neighbours on the class bats.Bird and not on self.
  label: specific
- step: bats.each_frame
  edits:
  - [self.shoot(self.charge), self.shoot(self.charge())]
  - ['        self.charge = min(self.charge + 1, 30)', "        if self.charge < 30:\n            self.charge += 1"]
  cause: Called the charge as if it were a method when shooting.
  label: specific
- step: bats.pick
  edits:
  - ["    for name in weights:\n        end = end + weights[name]", "    for name, weight in weights.values():\n        end = end + weight"]
  - [end = end + weight, end += weight]
  - [end = 0, so_far = 0]
  - [end += weight, so_far += weight]
  - ['if roll < end:', 'if roll < so_far:']
  cause: Unpacked name and weight from the dictionary's values.
  label: specific
- step: bats.validate
  edits:
  - [key not in KNOWN, not KNOWN.contains(key)]
  - ['for key, value in settings.items():', 'for name, v in settings.items():']
  - ['if not KNOWN.contains(key):', 'if not KNOWN.contains(name):']
  - ['raise ValueError(f"{key} is not a setting. Choose from {KNOWN}.")', 'raise ValueError(f"{name} is not a setting. Choose from {KNOWN}.")']
  - ['if type(value) is not int or value < 1 or value > 20:', 'if type(v) is not int or v < 1 or v > 20:']
  - ['raise ValueError(f"{key} should be a whole number from one to twenty, not {value}.")', 'raise ValueError(f"{name} should be a whole number from one to twenty, not {v}.")']
  cause: Looked the key up with KNOWN.contains, as in Java.
  label: specific
- step: bats.config
  edits:
  - ['"w"', w]
  - [text = """, settings = """]
  - ['with open(path, w, encoding="utf-8") as file:', 'with open(path, w, encoding="utf-8") as f:']
  - [file.write(text), f.write(settings)]
  cause: Wrote the mode w without its quotes.
  label: specific
- step: bats.measure
  edits:
  - [statistics.median(seconds), seconds.median()]
  - ['seconds = []', 'times = []']
  - ['destroyed = []', 'kills = []']
  - ['for result in bats.simulate(config, games=9, most_seconds=120):', 'for game in bats.simulate(config, games=9, most_seconds=120):']
  - [seconds.append(result.seconds), times.append(game.seconds)]
  - ['destroyed.append(result.tally["bats"])', 'kills.append(game.tally["bats"])']
  - ['return seconds.median(), statistics.mean(destroyed)', 'return times.median(), statistics.mean(kills)']
  cause: Asked the list seconds for a median method in place of using statistics.
  label: specific
- step: bats.fly
  edits:
  - ['bird["row"] + bird["speed"]', 'bird["row"] + 1']
  - ['bird["row"] = bird["row"] - bird["speed"]', 'bird["row"] -= bird["speed"]']
  - ['bird["row"] = bird["row"] + 1', 'bird["row"] += 1']
  cause: A falling bird moves by 1 row and not by its speed.
  label: unhelpful
- step: bats.lanes
  edits:
  - [lost = lost + 1, lost = lost + lane]
  - [lost = lost + lane, lost += lane]
  - [lost = 0, gone = 0]
  - ['for lane, bird in enumerate(lanes):', 'for i, b in enumerate(lanes):']
  - ['if bird is not None:', 'if b is not None:']
  - [fly(bird), fly(b)]
  - ['if bird["row"] >= FLOOR:', 'if b["row"] >= FLOOR:']
  - ['lanes[lane] = None', 'lanes[i] = None']
  - [lost += lane, gone += i]
  - [return lost, return gone]
  cause: Adds the lane's number to the count of lost birds in place of 1.
  label: specific
- step: bats.bounce
  edits:
  - ['bird["stun"] > 0', 'bird["stun"] > 1']
  - ['    if bird is None or bird["rising"] or', "    if bird is None:\n        return False\n    if bird[\"rising\"] or"]
  - ["    bird[\"rising\"] = True\n    return True", "    else:\n        bird[\"rising\"] = True\n        return True"]
  cause: Treats a bird as stunned only when its timer is above 1.
  label: specific
- step: bats.juggle
  edits:
  - ['max(cursor - 1, 0)', 'max(cursor - 1, 1)']
  - [score = score + 1, score += 1]
  - [cursor = 0, pos = 0]
  - ['for key in win.checkKeys():', 'for k in win.checkKeys():']
  - ['if key == "Left":', 'if k == "Left":']
  - ['cursor = max(cursor - 1, 1)', 'pos = max(pos - 1, 1)']
  - ['elif key == "Right":', 'elif k == "Right":']
  - ['cursor = min(cursor + 1, len(lanes) - 1)', 'pos = min(pos + 1, len(lanes) - 1)']
  - ['elif key == "Up" and bounce(lanes[cursor]):', 'elif k == "Up" and bounce(lanes[pos]):']
  - ['win.show(lanes, cursor, score)', 'win.show(lanes, pos, score)']
  cause: Counts lanes from 1, so Left never reaches the first lane.
  label: specific
- step: bats.override
  edits:
  - [self.row < 15, self.row < 12]
  - ["            self.shoot(12)\n        else:\n            self.shoot(4)", "            amount = 12\n        else:\n            amount = 4\n        self.shoot(amount)"]
  cause: Mixed up the task's numbers, testing the row against the damage of 12 in place of 15.
  label: unhelpful
- step: bats.power
  edits:
  - ['            other.bounce()', "            if other.rising:\n                other.bounce()"]
  - ['        for other in self.neighbours(2):', "        nearby = self.neighbours(2)\n        for other in nearby:"]
  - ['for other in nearby:', 'for b in nearby:']
  - [other.calm(), b.calm()]
  - ['if other.rising:', 'if b.rising:']
  - [other.bounce(), b.bounce()]
  cause: Bounces only the neighbours that are already rising, with the test the wrong way round.
  label: specific
- step: bats.super
  edits:
  - [speed=2, speed=self.speed + 2]
  - ['"boost"', '"rocket"']
  cause: Gives affect the new total speed in place of the 2 to add.
  label: specific
- step: bats.weights
  edits:
  - ['weights[name] / total', 'round(weights[name] / total)']
  - ['shares = {}', 'result = {}']
  - ['for name in weights:', 'for k in weights:']
  - ['shares[name] = round(weights[name] / total)', 'result[k] = round(weights[k] / total)']
  - [return shares, return result]
  cause: Rounds each chance to a whole number with round, so all are 0 or 1.
  label: specific
- step: bats.validate
  edits:
  - [value < 1 or value > 20, 1 > value > 20]
  - ['for key, value in settings.items():', 'for k, v in settings.items():']
  - ['if key not in KNOWN:', 'if k not in KNOWN:']
  - ['raise ValueError(f"{key} is not a setting. Choose from {KNOWN}.")', 'raise ValueError(f"{k} is not a setting. Choose from {KNOWN}.")']
  - ['if type(value) is not int or 1 > value > 20:', 'if type(v) is not int or 1 > v > 20:']
  - ['raise ValueError(f"{key} should be a whole number from one to twenty, not {value}.")', 'raise ValueError(f"{k} should be a whole number from one to twenty, not {v}.")']
  cause: Chains the range test the wrong way round as 1 > value > 20, which is never true.
  label: specific
- step: bats.measure
  edits:
  - ['        destroyed.append', '    destroyed.append']
  - ['    return statistics.median(seconds), statistics.mean(destroyed)', "    middle = statistics.median(seconds)\n    average = statistics.mean(destroyed)\n    return middle, average"]
  - ['destroyed = []', 'kills = []']
  - ['for result in bats.simulate(config, games=9, most_seconds=120):', 'for r in bats.simulate(config, games=9, most_seconds=120):']
  - [seconds.append(result.seconds), seconds.append(r.seconds)]
  - ['destroyed.append(result.tally["bats"])', 'kills.append(r.tally["bats"])']
  - [average = statistics.mean(destroyed), average = statistics.mean(kills)]
  cause: Collects the bats destroyed after the loop, so only the last game counts.
  label: unhelpful
