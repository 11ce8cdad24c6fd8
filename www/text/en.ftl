### Every word of the interface, in English, in Fluent's syntax (https://projectfluent.org).
### tests/catalogues.rs holds each catalogue to the keys and arguments that the code uses.

## The page

play = Play
watch = Watch
run = Run
pause = Pause
paused = Paused
play-again = Play again
another-match = Another match
review = Replay
to-start = Back to the start
step-back = One step back (Page Up)
step-forward = One step forward (Page Down)
timeline = Timeline
slow = Slow
overlays = Overlays
only = Only { $name }
show-everyone = Show every agent
no-overlay = Turn on an overlay to watch the agents think.
setup = Settings
share = Share
help = Help
back = Back
close = Close
fullscreen = Full screen
switch-theme = Switch to the { $next } theme
own-name = English
scores = Scores
cannot-start = The game cannot start
ignore-setting = Ignore this setting
crashed = Vivarium has stopped on an internal error. Reload the page to start again.
crashed-on = This snake crashed on tick { $tick }, { $what }.
enters-too = head-on: { $other } enters { $cell } on the same tick
needs-wasm = Vivarium needs JavaScript and WebAssembly, and they have not started. The connection may have failed, or this browser or site may forbid them.
new-seed = Draw a new seed
restarts = Changing a setting here starts a new match.
turn-buttons = Show large turn buttons
own-tree = Your own tree
open-file = Open a file…
save-replay = Save the replay
help-cursor = When you play, move the cursor. Enter selects the agent under it, or sends the selected agent there.
help-search = When you play, search a wall with the next tap.
help-marks = Jump to the next or previous event marked on the timeline.
done = Done
public-address = Public address of the game
private-address = This address works only on this computer. Enter the address where you published the game, or download the page.
copy = Copy
copy-this = Copy: { $what }
download-page = Download as one HTML file
key-arrows = Arrows, WASD
key-space = Space
key-pages = Page Down, Page Up
key-escape = Esc
help-steer = Steer. On a touch screen, swipe.
help-pause = Pause or resume.
help-step = Go one step forward or back. A presentation remote also works.
help-overlay = Show or hide the overlay.
help-overlays = Turn each overlay on or off.
help-food = While paused, pick a piece of food for the arrows to move. You can also drag it.
help-escape = Deselect the food or the agent.
credit-thesis = Snake follows Guillaume Asselin’s thesis, “Une approche multi-agents pour le développement d’un jeu vidéo” (2013).
theme-dark = dark
theme-light = light
theme-projector = projector
overlay-blocked = Blocked
overlay-paths = Paths
overlay-search = Explored
overlay-messages = Messages
overlay-times = Times
overlay-scores = Scores
overlay-plates = Plates
overlay-truth = True map
section-play = Play
section-learn = Learn
section-lab = Lab
section-teach = Teach
go-to = Go to
game-lab = { section-lab }
headline = Learn game AI by watching it think
pitch = Play against AI agents, see how they plan each move, and then program your own.
about-watching = See their paths, and ask them why.
start-course = Start the course
continue-course = Continue the course
about-course = Search, behaviour trees and teamwork.
write-python = Write an agent
about-writing-python = Python runs right here in the page.
read-lesson = Read the lesson
course-title = The course
steps-done = { $done } of { $all } done
step-done = Done
best-points = Your best: { $points }
about-lab = Step through the algorithms, test a claim, or build agents and boards of your own.
explore = Explore
build-for = Build: { $game }
about-tool-search = Paint a board, and watch A* and other searches cross it step by step.
about-tool-graph = Search a small graph as you would in an exam, with each step checked.
about-tool-experiments = Play hundreds of matches to find out whether a change really helps.
build-program = Python program
about-build-program = Write it, run it, and debug it line by line.
build-tree = Behaviour tree
about-build-tree = Change how the team decides, with no code.
build-rules = Logic rules
about-build-rules = Let agents infer what they cannot see.
build-scene = Scene
about-build-scene = Draw walls and snakes, and set a challenge.
build-level = Level
about-build-level = Paint a map with doors and pressure plates.
about-teach = Set an assignment, mark a whole class, and hold a tournament. To put any screen in your course page, open it and press Share.
lecturers-tools = Your tools
assignments-to-set = Assignments to set
game-snake = Snake
game-hex = Hex
game-search = Search lab
game-experiments = Experiments
game-lessons = Lessons
snippet-link = Link
snippet-iframe = Frame, for Moodle or another course platform
snippet-element = Element, for your own page
notice-copied = Copied.
notice-copy-by-hand = This page is not allowed to use the clipboard. The text is selected: copy it with Ctrl+C or ⌘C.
notice-download-failed = The download needs vivarium.html beside the game’s other files.
notice-download-in-frame = If no file arrives, the page around the game forbids downloads. Copy the link from Share, and open it in a tab of its own.
seeking = Playing to tick { $tick }…
checking-replay = Checking the replay…
forked-to-keep = This change affects earlier ticks, so the match continues as a fork (a copy). The original is kept beside it.
list-or = { $items } or { $last }
list-and = { $items } and { $last }
quoted = “{ $text }”
decimal-mark = .

## The timeline and the inspector

previous-mark = Previous crash, call or door (B)
next-mark = Next crash, call or door (N)
fork = Fork
fork-here = Fork the match here
fork-at = What if, from tick { $tick }…
fork-differs = From tick { $tick }, the fork differs: { $changes }.
fork-better = This time the team did better in the fork: { $fork }, against { $original }.
fork-worse = This time the team did worse in the fork: { $fork }, against { $original }.
fork-same = This time the team did as well in both: { $fork }.
play-from-here = Play on from here
other-attempt = Show my other attempt
stand-in-in-both = A bot takes your place in both matches, so that nothing else differs.
stand-in-in-original = In the original, a bot takes your place.
about-forks = A fork is a copy of the match. Change a setting or take control, and the fork runs beside the original, tick for tick.
see-both = See both
take-over = Take over from here
original = Original
the-fork = Fork
keep = Keep
keep-only = Keep only this one: { $which }
nothing-after-end = The match is over. Step back to see what an agent thought.
played-by-person = A person is playing here, so there is no behaviour tree to show.
rejected = Rejected options
tree-key = Each badge shows the order in which the node was visited, and its result: ✓ success, ✗ failure, … running.
memory-of = { $name }’s memory
at-breakpoint = Stopped at a breakpoint: the next tick visits the marked node.
tree-stopped = The tree was stopped, at { $fault }
no-search = { $name } runs no search for this tick.
search-of = { $name }’s A*:
expansions = Expansions
expansion-of = expansion { $done } of { $all }
expansion-back = One expansion back
expansion-forward = One expansion forward
next-line = Line
zoom = Zoom
open-list = Open: { $count }
about-profile = The time taken by each phase of the next turn, measured in this browser. Planning this turn expands { $nodes } nodes. A budget limits nodes, not time.
tab-none = Board
tab-why = Why
tab-tree = Tree
tab-machine = States
machine-starts = The machine starts in the state “{ $to }”.
machine-stays = The machine stays in the state “{ $to }”.
machine-goes = The machine goes from “{ $from }” to “{ $to }”.
machine-has-no-state = No branch of the tree acts on this tick, so the machine is in no state.
machine-needs-names = This agent’s tree cannot be drawn as a state machine. That needs a ReactiveFallback at the root, with two to four named branches.
tab-search = A*
tab-messages = Messages
tab-time = Time
status-success = success
status-failure = failure
status-running = running
code-open-start = open the start
code-while-open = while any is open:
code-close-lowest-f = close the lowest f
code-close-lowest-h = close the lowest h
code-close-oldest = close the oldest
code-close-newest = close the newest
code-if-goal = if it is the goal: done
code-each-neighbour = for each neighbour:
code-if-cheaper = if this g is lower:
code-if-new = if it is new:
code-if-not-closed = if it is not closed:
code-open-it = open it
code-no-path = there is no path

## Settings

bad-value = { $key } cannot be “{ $value }”. Allowed: { $allowed }.
bad-default = { $key } must be set. Allowed: { $allowed }.
set-by-scene = { $key } cannot be set together with scene, which brings its own board.
only-in = { $key } needs game={ $game }.
allowed-list = none, all, or a list of { $names }
allowed-whole = a whole number from { $min } to { $max }
allowed-decimal = a number from { $min } to { $max }
allowed-fitting = at most { $most }, for snakes and food to fit on a board of size { $size }
allowed-seeds = a rising range such as 1..400, of at most { $most } seeds
allowed-cell = x,y on a board that is { $width } wide and { $height } high, counted from 0
allowed-conditions = 1 to { $most } conditions, each different
bad-condition = compare cannot contain “{ $word }”. A condition is made of words such as team=expert: settings of a match, tree=own if a tree is given, or parameters of the team’s tree.
allowed-agent = a snake’s colour, a hex agent’s letter, or a number from 0 to { $last }
setting-game = Game
setting-scene = Scene
setting-level = Level
setting-budget = Budget, nodes per turn
setting-tree = Tree
setting-replay = Replay
setting-inspect = Inspector
setting-edit = Editor
setting-board = Board
setting-grid = Grid
setting-start = Start
setting-goal = Goal
setting-algorithm = Algorithm
setting-versus = Compare with
setting-heuristic = Heuristic
setting-versus-heuristic = Heuristic
setting-ties = Tie-breaking
setting-versus-ties = Tie-breaking
setting-weight = Weight of h
setting-versus-weight = Weight of h
setting-quiz = Quiz
setting-experiment = Experiment
setting-compare = Conditions
setting-seeds = Seeds
setting-lesson = Lesson
setting-seed = Seed
setting-team = Team
setting-player = Player
setting-size = Board size
setting-snakes = Snakes
setting-food = Pieces of food
setting-ticks = Length in ticks
setting-messages = Messages
setting-loss = Messages lost, %
setting-delay = Message delay, ticks
setting-overlay = Overlay
setting-tick = Tick
setting-agent = Agent
setting-autoplay = Start at once
setting-speed = Speed
setting-panels = Panels
setting-lang = Language
setting-theme = Theme
setting-now = { $setting } → { $value }

## Files that cannot be used

in-place = { $place }: { $fault }
at-line = line { $line }: { $fault }
at-line-of-file = { $file }, line { $line }: { $fault }
too-large = the content is over the limit of 16 MB.
damaged = the link is cut off or damaged. Ask for the complete link again.
wrong-result = the replay is damaged: its orders do not lead to the result that it records.
cut-off = the JSON is cut off at line { $line }.
not-json = this is not valid JSON, at line { $line }, column { $column }.
unknown-key = no such key. The keys are { $keys }.
not-allowed = { $found } is not allowed. It must be { $allowed }.
wrong-length = it has { $found } entries, and needs { $wanted }.
newer = the file has format version { $version }, and this Vivarium reads up to { $newest }. Open it in a newer Vivarium.
agent-count = there are { $count } agents, but a level must have 1 to { $most }.
on-forbidden = tile { $tile } is forbidden.
shared-tile = another agent starts on tile { $tile }.
too-few-goals = there are fewer goals ({ $goals }) than agents ({ $agents }).
two-kinds = side { $side } of tile { $tile } is already given as something else, perhaps from the other tile.
other-map-type = the type “{ $name }” is another format. Only “octile” maps are read.
missing-header = the header has no “{ $name }” line.
bad-side = the width or height cannot be “{ $found }”. Each must be from 1 to { $most } cells.
row-count = the header gives a height of { $wanted }, but the number of rows is { $found }.
row-length = this row has { $found } cells, and needs { $wanted }.
unknown-sign = “{ $sign }” is not a kind of cell. Free cells are . G S or 1 to 9, walls are # @ O T, and W is water.
terrain-too-large = costs above 1 need a board of at most { $most } cells a side.
other-size = this scenario is for a map of { $given }, but the map is { $real }.
other-moves = your own moves
outside-map = { $cell } is outside the map, which is { $width } wide and { $height } high.
not-xml = this is not well-formed XML ({ $detail }).
unexpected-element = <{ $name }> is not supported here.
missing-id = <{ $name }> needs an ID.
duplicate-tree = two trees are called “{ $id }”.
unknown-tree = there is no tree called “{ $id }”.
no-main-tree = the main tree could be { $ids }. Name it with main_tree_to_execute.
recursive-tree = the tree “{ $id }” includes itself.
unknown-node = this game has no node “{ $node }”. The nearest name is { $nearest }.
needs-no-child = { $node } takes no child.
needs-one-child = { $node } needs exactly one child.
needs-children = { $node } needs at least one child.
unsupported = { $attribute } of { $node } is a script or a port, which cannot run here.
unknown-parameter = { $node } has no parameter { $attribute }. It takes { $known }.
missing-parameter = { $node } needs the parameter { $attribute }.
bad-parameter = { $attribute } of { $node } cannot be “{ $value }”. Allowed: a whole number from { $min } to { $max }.
too-many-nodes = the tree has over { $most } nodes, subtrees included.
too-deep = the tree is over { $most } levels deep.
endless = { $node } was still looping when the tick reached its work limit. Give the loop a small limit, or a child that returns “running”.
json-missing = it is missing.
json-not-text = it must be a text in quotes.
json-not-list = it must be a list, in [ ].
json-not-object = it must be an object, in {"{"} {"}"}.
json-not-flag = it must be true or false.
level-not-a-door = only a side of the kind “door” can have plates or be open.
level-open-with-plates = a door with plates is open only while an agent stands on one of them.
map-empty = the file is empty.
map-is-scenario = this is a scenario. Open its .map file instead.
map-not-a-query = a line needs a bucket, a map, its width and height, the x and y of the start and goal, and a length.
tree-curly-quotes = a value needs straight quotes ("), not curly ones.
tree-no-tree = there is no <BehaviorTree> inside a <root>.
json-not-number = it must be a whole number, 0 or more.

## The nodes of behaviour trees

node-Sequence = Runs its children in order, until one fails.
node-Fallback = Tries its children in order, until one succeeds.
node-ReactiveSequence = A sequence that starts from its first child on every tick.
node-ReactiveFallback = A fallback that starts from its first child on every tick.
node-SequenceWithMemory = A sequence that resumes where it failed.
node-RandomFallback = Tries its children in random order, until one succeeds.
node-Parallel = Runs all its children, until enough succeed or fail.
node-Inverter = Swaps its child’s success and failure.
node-ForceSuccess = Succeeds whether its child succeeds or fails.
node-ForceFailure = Fails whether its child succeeds or fails.
node-Repeat = Runs its child again while it succeeds.
node-RetryUntilSuccessful = Runs its child again while it fails.
node-KeepRunningUntilFailure = Keeps running until its child fails.
node-SubTree = Runs another tree of the file.
node-AlwaysSuccess = Succeeds.
node-AlwaysFailure = Fails.
node-NeedsDestination = Does the agent need a destination?
node-CalledForHelp = Has a teammate just called for help?
node-PlayerWithin = Is the player within this many cells?
node-PlayerLeads = Does the player have more points than every agent?
node-TeammateHasMorePoints = Does a teammate have more points than this agent?
node-NoTeammateHasFewerPoints = Is this agent last in its team?
node-NearestFood = Chooses the nearest food that nobody has claimed.
node-RichestFood = Chooses the most valuable food that nobody has claimed.
node-StealFood = Chooses the unclaimed food nearest to the player.
node-Isolate = Chooses a cell in the quietest quarter of the board.
node-BlockPlayer = Chooses the cell ahead of the player, for this many ticks.
node-GangUp = Blocks the player, and calls the team.
node-AnswerCall = Answers a call for help by choosing another cell near the player’s route.
node-MoveToDestination = Follows the A* path to the destination, and keeps running until the agent arrives.
node-BestMeal = Chooses the food with the highest utility, taking into account who would get there first.
node-OpenGround = Chooses the place from which the agent would be first to reach the most new food.
node-CutOffPlayer = Chooses a cell that traps the player; fails if there is none.
node-MoveSafely = Takes one step that leaves a way out, and tells the team its path.
node-LearnFromScores = Learns how well the current strategy works from the latest points scored.
node-CarryOn = Keeps the current strategy for a while.
node-LevelTheMatch = Chooses the strategy that should bring the lead over the player to this margin.
node-FollowPlan = Goes on with the plan, unless something new has been seen.
node-PlanToGoals = Plans the whole team’s way through the doors to the goals.
node-ExploreRooms = Explores without crossing a plate door.
node-PlanSafeLook = Plans how to look behind a plate door in such a way that the team can come back.
node-SearchOuterWalls = Searches only the walls that could lead somewhere new.
node-PlanSafeSearch = Plans how to reach other walls in such a way that the team can come back.
node-TakeSmallestRisk = Takes the one-way step that leaves the most options open.
node-TooManyPositions = Were there too many combinations of the agents’ positions to make a plan?
node-EnoughGoalsKnown = Has the team seen as many goals as it has agents?
node-PathForEveryAgent = Can every agent reach a goal of its own?
node-Exploitation = Assigns the goals, starting with the agent that is farthest away.
node-Expedition = Explores, preferring tiles near the known goals.
node-Exploration = Sends each agent to its best tile at the edge of the unexplored area.
node-SearchHiddenDoors = Sends each agent to search the nearest walls.
parameter-success_count = How many children must succeed; −1 means all of them.
parameter-failure_count = How many children must fail for this node to fail.
parameter-num_cycles = How many times the child must succeed; −1 means no limit.
parameter-num_attempts = How many tries the child gets; −1 means no limit.
parameter-cells = The greatest distance between the two heads.
parameter-ticks = How long the chase lasts.
parameter-shun_food = With 1, the agent avoids all food except its destination.
parameter-margin = The lead over the player to aim for, in points.
parameter-travel = Added to a tile’s score for each turn needed to get there.
parameter-spread = Added to a tile’s score for each step from the tiles that teammates have chosen.
parameter-accessible = Added to a tile’s score for each unseen neighbour that can be walked to.
parameter-visible = Added to a tile’s score for each unseen neighbour behind a window.
parameter-goals = Added to a tile’s score for each step from the known goals.
parameter-walls = Added to a tile’s score for each wall that has not been searched.

## Snake

snake-board = Snake board. Arrow keys steer, Space pauses, O shows the overlay.
snake-with-keys = Steer the red snake with the arrow keys, and end with the most points.
snake-with-swipes = Swipe to steer the red snake, and end with the most points.
snake-watched = The agents play by themselves. Turn on an overlay to see them think.
snake-rules = Gold is worth 5 points, silver 3 and bronze 1. A snake that crashes loses 3 points and leaves the board for 8 ticks. The agents are a team: they win if any one of them ends ahead of you.
watch-agents = Watch the agents
play-yourself = Play it yourself
you = You
snake-number = Snake { $seat }
more-snakes = and { $count } more
off-board = crashed
time-left = Time left
time-up = Time is up
tick-and-seed = Tick { $tick } · Seed { $seed }
points = Points
points-an-agent = { $points } points per agent
crashes = Crashes
heading-crashes = { crashes }
no-scene = Open board
drag-food = Drag a piece of food, and the paths follow. On a touch screen, tap it first.
legend-blocked = Blocked for A*: a cell under a snake
legend-path = Planned path
legend-destination = Destination
legend-closed = Closed: already expanded
legend-open = Open: waiting to be expanded
legend-message = A message read in the coming tick
use-messages = Agents send messages
ate = { $name }: +{ $value }.
hit-wall = { $name }: crashed into the wall.
hit-itself = { $name }: crashed into its own body.
hit-other = { $name }: crashed into { $other }.
entered = { $name }: back on the board.
entered-too = head-on: { $other } entered { $cell } on the same tick
into-wall = into the wall
into-itself = into its own body at { $cell }
into-body = into the body of { $other } at { $cell }
your-snake = your snake
saw-as-free = A* saw that cell as free: it knows where the snakes are, not where they are going.
unless-you-turn = The crash will happen unless you turn.
snake-colour-red = Red
snake-colour-yellow = Yellow
snake-colour-blue = Blue
snake-colour-green = Green
direction-up = up
direction-right = right
direction-down = down
direction-left = left
strategy-nearest = nearest
strategy-richest = richest
strategy-steal = steal
strategy-isolate = isolate
strategy-block = block
strategy-gang-up = gang up
strategy-best-meal = best meal
strategy-open-ground = open ground
strategy-cut-off = cut off
player-none = Nobody
player-novice = Bot: Novice
player-expert = Bot: { team-expert }
player-nearest = Bot: { team-nearest }
messages-on = Claims and calls
messages-off = None
messages-claims = Claims only
messages-calls = Calls only
winner-player = Red wins
winner-team = The team wins
winner-draw = A draw
player-human = You
you-win = You win!
team-thesis = Classic
team-nearest = Nearest
team-richest = Richest
team-steal = Steal
team-isolate = Isolate
team-block = Block
team-gang-up = Gang up
team-adaptive = Adaptive
team-expert = Expert
difficulty-adaptive = Medium
difficulty-expert = Hardest
another-team-plays = This caption is about the scene’s own agents. Another team is playing in their place.

## Why a snake does what it does

calls-and-blocks = { $name } has called the team, and heads for { $cell } to cut the player off
answers-call = { $caller } called for help, so { $name } heads for { $cell }, beside the player’s route
chosen-now = (chosen just now)
chosen-on = (chosen on tick { $tick })
has-no-destination = { $name }’s tree found no destination that it can reach.
is-off-board = { $name } has crashed, and waits to come back.
differs = In this recording { $name } { $then }. The current version of the agent { $today } here, so the reasons for the recorded move cannot be shown.
preferred-but = It would have taken { $food }, but { $drawback }.
claimed-by = { $name } claimed it on tick { $tick }
no-path-to-it = no path leads there
branch = branch “{ $label }”
condition-failed = { $condition } was false
follows-path = A* expanded { $cells } and found a path of { $steps }, so it { $going }.
follows-moved-food = { $name } goes for { $food }, which it chose on tick { $tick } with the strategy “{ $strategy }”, before that food was moved.
takes-free-cell = With no path to follow, it takes the first free cell, and { $going }.
is-cornered = Every cell around it is blocked, so it just { $going }.
lapses = The novice is sometimes distracted, so whatever its plan was, it { $going }.
way-is-longer = { $state }, but a path that way would be longer, with at least { $f } steps
free-but-not-first = { $state }, but not its first choice
planned-but-not-taken = the first step of its path, which it does not take on this tick
cell-is-free = free
cell-is-clearing = free once the tail there has moved
place-without-path = a place to which it has no path yet
gave-up-strategy = On this tick it gave up the strategy “{ $strategy }”, because no path led to that destination.
called-all-the-same = It has just called the team for help, although it is not blocking the player itself.
is-wall = the wall
blocked-by = blocked: { $name }
no-shorter = { $state }, but A* found no path that way shorter than { $steps }
free-but-not-taken = { $state }, but not on its path
too-late = the match ends before it could get there
left-to = { $name } has announced a path to it, and is better placed
left-behind = The match cannot use your work yet, so the match has not changed: { $fault }
scope-moment = This very moment
scope-settings = The settings, from the start
scope-play = Ready for students
scope-editor = In the editor
beaten-by = { $name } is nearer, and seems to be heading for it
prospect = { $utility }, at { $steps } and with a { $percent }% chance of getting there first
chosen-promises = It gave that food a utility of { $prospect }.
about-utility = Utility is roughly chance × points ÷ steps, and is raised by a second piece of food nearby. The food that the agent is already heading for also gets a bonus.
promises = a utility of only { $prospect }
takes-safe-cell = With no safe path there, it takes its safest move, and { $going }.
pocket = an enclosed space, with room for only { $steps }
closable = another snake could block the way after { $steps }
wants-gain = To keep the match close, it wanted to gain { $gain } per tick on the player, and it has learnt that this strategy comes closest to that.
learnt-of = Learnt: { $strategy }
lesson = { $gain } per tick compared with the player, measured over { $ticks } ticks
and-path = ; the path that it announced on tick { $tick } ends at { $cell }
strategy-label = Strategy
player-until = the player, until tick { $tick }
believes = What { $name } believes
heard-nothing = has said nothing
claim-is-eaten = unknown: what it claimed on tick { $tick } has been eaten
believed-going = goes for { $food }, as it said on tick { $tick }
but-wrongly = . This is no longer true
believed-free = has claimed nothing since tick { $tick }
believed-blocking = went to block the player on tick { $tick }
message-log = Latest messages
no-messages = No messages in the last few ticks.
tick-label = Tick { $tick }
claims = { $name } claims { $food }.
releases = { $name } gives up { $food }.
calls = { $name } calls for help.
lost-for = {" "}Lost on its way to { $names }.
arrives-on = {" "}Arrives on tick { $tick }.
letter-claim = claim
letter-release = release
letter-path = path
letter-call = help!
aim-nearest = { $name } goes for { $place }, the nearest available food
aim-richest = { $name } goes for { $place }, the most valuable food available
aim-steal = { $name } goes for { $place }, the available food that is nearest to the player
aim-isolate = { $name } heads for { $place }, in the quietest quarter of the board
aim-block = { $name } heads for { $place }, to cut the player off
aim-gang-up = { aim-block }
aim-best-meal = { $name } goes for { $place }, which has the highest utility
aim-open-ground = No food is worth the trip, so { $name } heads for { $place }, where it would be first to reach the most new food
aim-cut-off = { $name } heads for { $place }, which leaves the player no way out
own-aim = { $name } heads for { $place }, by the strategy { $strategy }
outranked-nearest = no nearer when the choice was made, at a distance of { $rank }
outranked-richest = no more valuable: it is worth { $value }
outranked-steal = no nearer to the player when the choice was made, at a distance of { $rank }
food-at = { $value ->
    [5] the gold
    [3] the silver
   *[other] the bronze
} at { $cell }
food-moved = food was moved
food-moved-since = Food has been moved since that choice.
teammate-enters = a teammate is about to enter that cell
contested = another head could take that cell
gain = { $points } points
goes = goes { $way }
going = going { $way }
cells = { $count } { $count ->
    [one] cell
   *[other] cells
}
steps = { $count } { $count ->
    [one] step
   *[other] steps
}
letter-lost = lost

## The hex game

hex-board = Hex map. Space plays or pauses, O shows the overlay. When you play, arrows move a cursor and Enter sends the agent there.
hex-rules = Every agent must stand on a goal, and any agent can take any goal. Walls and windows block the way. A door with a handle takes a turn to open. A numbered door is open while an agent stands on a pressure plate with the same number. Some walls hide a door, which you find by searching the wall.
credit-report = The hex game follows “Rapport final AI BootCamp” (2018), by Guillaume Buchle, Iannick Langevin, Alexys Dussier, Pierrick Humbert and Redha Maouly.
turn-of = Turn { $turn }
turn-limit = of at most { $limit }
watch-team = Watch the team
solve-yourself = Solve it yourself
next-level = Next level
previous-level = Previous level
own-level = Your own level
send-agent = Tap a tile to send { $agent } there.
pick-wall = Tap the wall that { $agent } should search, or the tile behind it.
go = Go
undo = Undo
search-wall = Search a wall
no-known-way = { $agent } knows no way there.
not-beside = { $agent } can search only a wall beside it. Pick the tile behind that wall.
not-saved = not saved
just-now = just now
minutes-ago = { $minutes } min ago
hours-ago = { $hours } hours ago
days-ago = { $days } days ago
untitled-tree = My tree
untitled-level = My level
work-saved = Kept in My work as “{ $name }”.
work-saved-for-now = Kept in My work as “{ $name }”, but this browser may erase it.
save-a-file = Save a file
seconds-ago = { $seconds } s ago
version-with-changes = Version { $number }: { $age }, { $count } { $count ->
    [one] line
   *[other] lines
} changed
copy-of-hand-in = { $name } (from a hand-in)
hand-in-is-not-own = You opened a hand-in, which differs from the work that this browser has kept for the assignment.
open-own-work = Go back to that work
work-copied = This work was changed in another tab. Your change here is kept separately, as “{ $name }”.
work-unchanged = This will be kept in My work once you change it.
storage-full = Not saved: this browser’s storage is full. Use Save or Share, or delete something from My work.
storage-blocked = Not saved: this page is not allowed to use the browser’s storage. Use Save or Share before you leave.
cursor-on = Cursor on tile { $tile }.
won-in = Won in { $turns }.
out-of-turns = Out of turns, after { $turns }.
stuck-after = Stuck after { $turns }: the team has nothing left to try.
program-gave-up = The program gave up after { $turns }: act returned None. Is a return missing?
illegal-in = Illegal order in turn { $turn }. { $reason }
cannot = { $agent } cannot { $order }: { $reason }.
cannot-run = This cannot be played as it is: { $fault }
element-needs-cors = Moodle needs the frame, because it removes the element’s script. On another site, the element stays blank unless the game’s server sends Access-Control-Allow-Origin.
same-tile = { $other } would be on the same tile
swaps-with = it would swap places with { $other }
plate-for = plate for { $asker }
opened-door = { $agent } opens a door.
found-door = { $agent } finds a hidden door.
found-nothing = { $agent } searches a wall, and finds nothing.
moved-to = { $agent } moves to tile { $tile }.
thinking = thinking…
on-goal = on a goal
microseconds = { $count } µs
legend-goal = Goal
legend-window = Window
legend-visited = Visited
legend-door = Door with a handle
legend-plate = Plate, and its door
legend-uncrossable = Blocked: forbidden tiles, and sides that cannot be crossed now
legend-times = Numbers: turns for the agent of that colour to get there
legend-scores = Numbers: the score that { $agent } gives each tile. The best tile has { $best }
no-limit = no limit
holding = { $helper } for { $asker }
legend-no-scores = No tile is scored while the team heads for its goals.
legend-holding = Who holds which plate, for whom
legend-truth = Dimmed: what the team has not seen. Dotted: a hidden door
hex-team-report = Classic team
hex-team-expert = Expert team
mode-exploitation = Exploitation
mode-expedition = Expedition
mode-exploration = Exploration
mode-safe-look = Safe look
mode-risk = Smallest risk
mode-hidden-doors = Hidden doors
purpose-goal = to a goal
purpose-cross-door = through a door
purpose-get-ready = getting ready
purpose-look = exploring
purpose-look-through-door = exploring
purpose-search-walls = searching walls
phase-sense = Sense
phase-flood-fill = Flood fill
phase-think = Think
phase-act = Act
offence-off-the-map = that side is the edge of the map
offence-wall = a wall is in the way
offence-window = a window is in the way
offence-shut-door = the door is shut
offence-forbidden-tile = that tile is forbidden
offence-no-door-to-open = there is no shut door with a handle
offence-no-door-to-close = there is no open door with a handle
offence-no-wall-to-search = only a wall can hide a door
result-out-of-turns = out of turns
result-stuck = stuck
result-illegal = illegal order
hex-team-human = You
turns = { $count } { $count ->
    [one] turn
   *[other] turns
}
order-wait = wait
order-on-side = { $verb } { $side }
verb-move = move
verb-open = open
verb-close = close
verb-search = search
side-NE = NE
side-E = E
side-SE = SE
side-SW = SW
side-W = W
side-NW = NW

## Why the hex team does what it does

tile = tile { $tile }
tile-here = tile { $tile }, where it stands
tile-away = tile { $tile }, { $turns } away
turns-away = it is { $turns } away
takes-goal = { $reason }, so { $name } takes the goal on { $place }.
looks-from = { $reason }, so { $name } goes to look from { $place }.
searches-at = { $reason }, so { $name } searches the walls of { $place }.
must-hold = { $asker } needs a plate door held open, so { $name } is assigned the plate on { $place }.
has-no-task = { $reason }, but no task is left for { $name }.
its-order = Its order is to { $order }.
give-up = give up
order-differs = In this recording { $name } was told to { $then }. The current version of the team would tell it to { $today }, so the reasons for the recorded order cannot be shown.
nothing-left = No branch of the tree gives anybody something to do, so the team gives up.
still-paying = The plan expands { $nodes } nodes, which is over the budget for one turn. Everybody must wait for { $turns } more, until the budget covers the plan.
goes-to = { $other } is going there
its-first-choice = its first choice, put aside for the team
score-sum = score { $total } = { $terms }
swapped = { $a } and { $b } swap tasks, which cuts the longer trip from { $before } turns to { $after }.
drafted = { $helper } must hold the plate on tile { $plate } for { $asker }.
took-over = { $agent } stands in { $from }’s way, and takes over the rest of its path.
met-head-on = { $a } and { $b } meet head-on, and exchange their paths.
gave-way = { $agent } gives way to { $to }.
waits-at-door = { $agent } waits for a door to open.
waits-for-crossing = It stands still while the others go through the door.
waits-without-way = It does not know a way there yet.
waits-on-goal = It has arrived, so it stays there.
waits-on-plate = It stays there to keep the door open.
waits-for-stage = It has arrived, and waits for that stage of the plan.
waits-for-posts = It waits for { $names } to get into place.
waits-with-nothing-to-do = It has arrived, and has nothing more to do in this turn.
planned-around = { $agent } plans around the tiles that { $around } has reserved.
crosses-at = { $reason }, so { $name } is to cross the plate door at { $place }.
gets-ready = { $reason }, and a later stage needs { $name } on { $place }.
stage-label = Plan, stage { $number }
stage-posts = stand on { $tiles }
stage-crossing = , cross { $from } → { $to }
kept-goals = The team keeps last turn’s goals, since the new ones are no better.
tiles-seen = Tiles seen
goals-known = Goals known
last-goal = Last turn’s goal
being-helped = Being helped through
constraints = Constraints
no-constraints = Nobody needs a plate held now.
swaps = Swaps and conflicts
no-swaps = None in the last few turns.
mode-reason-exploitation = The team knows a way to a goal for everybody
mode-reason-expedition = The team has seen goals, but does not yet know a way to a goal for everybody
mode-reason-exploration = The team has more of the map to see
mode-reason-safe-look = The team can learn more past a plate door, and still come back
mode-reason-risk = Only steps with no known way back are left, and this one leaves the most options open
mode-reason-hidden-doors = The team is looking for a hidden door
term-travel = travel
term-spread = spread
term-accessible = accessible
term-visible = visible
term-goals = to goals
term-walls = walls

## The search lab

lab-board = Search board. Arrows move a cursor, and Enter uses the tool there.
lab-rules = Paint walls and terrain costs, or drag the start and the goal, and the search runs again. The snakes use the same search code. g is the cost from the start, h is the estimated cost to the goal, and f = g + h. A diagonal move cannot cut a corner. Drop a Moving AI .map file here to open it.
help-paint = Move a cursor. Enter uses the tool there.
help-zoom = Zoom in or out. You can also pinch, or hold Ctrl and turn the mouse wheel.
help-undo = Undo. With Shift, redo.
send-to-lab = Open in the search lab
own-board = Your own board
nothing = Nothing
tools = Tools
tool-wall = Wall
tool-cost = Cost { $cost }
tool-erase = Erase
tool-pan = Pan
zoom-in = Zoom in (+)
zoom-out = Zoom out (−)
to-end = To the end
found-path = Cost { $cost }, { $expanded } expanded
no-path = No path, { $expanded } expanded
no-work = Nothing yet. Whatever you change in an editor is kept here.
expanded-so-far = { $count } expanded so far
open-map = Open a map…
open = Open
open-this = Open: { $name }
delete = Delete
delete-for-good = Delete permanently, with its versions
legend-numbers = Where there is room, a cell shows { $figures }. Its arrow points to its parent.
always-shortest = This algorithm always finds a shortest path here.
can-miss = This algorithm can miss the shortest path: { $reason }.
overestimates = { $heuristic } overestimates on this grid
inflates = h is multiplied by a weight, so a path may cost up to { $weight } times as much as the best one
missed-by = Here its path costs { $extra } more ({ $percent }%) than the best path, which costs { $best }.
did-not-miss = Here it did not miss it.
cut-short = This search is too long to show in full. The board shows only its beginning, but the path and the numbers are for the whole search.
legend-wall = Blocked
legend-terrain = Terrain cost: what entering the cell costs
legend-best = A shortest path
cursor-at = Cursor on { $cell }.
quiz-question = Which outlined cell is expanded next? Tap it.
quiz-score = { $right } right out of { $asked }
quiz-over = The search is over. Change the board, or go back to the start.
quiz-right = Right: { $cell } { $reason }.
quiz-wrong = No, it was { $cell }: it { $reason }. Yours, { $guess }, { $own }.
quiz-tie = Also right: { $guess } and { $cell } are tied at { $value }. { $cell } goes first, because ties are broken by the rule “{ $rule }”, and then by taking the newest.
quiz-not-open = { $guess } is not in the open list, so it cannot be next.
quiz-close = The difference is too small to see, so your answer counts: { $cell } goes first with { $value }, and { $guess } has { $own }.
has-lowest = has the lowest { $value }
has-value = has { $value }
algorithm-bfs = Breadth-first
algorithm-dfs = Depth-first
algorithm-dijkstra = Dijkstra
algorithm-greedy = Greedy
algorithm-astar = A*
algorithm-weighted = Weighted A*
algorithm-jps = Jump points
heuristic-manhattan = Manhattan
heuristic-diagonal = Diagonal
heuristic-octile = Octile
heuristic-euclidean = Euclidean
heuristic-hex = Hex
heuristic-zero = Zero
ties-low-h = Lowest h
ties-low-g = Lowest g
ties-newest = Newest
ties-oldest = Oldest
moves-4 = 4 neighbours
moves-8 = 8 neighbours
moves-hex = Hexagons
board-cup = The cup
board-small = Small
board-swamp = The swamp
board-rooms = Rooms
board-empty = Empty
board-large = Large and empty
caveat-counts-steps = it counts steps, and they do not all cost the same
caveat-takes-any-path = it takes the first path that it finds
caveat-ignores-cost-so-far = it ignores the cost so far
caveat-ignores-terrain = it assumes that all terrain costs the same
lab-steps = Steps
lab-choices = Choices
goal-blocked = The goal is blocked
needs-diagonals = This algorithm needs a square grid with 8 neighbours
waited-longest = has waited longest
opened-later = was opened later
opened-last = was opened last
opened-earlier = was opened earlier

## Experiments

condition = Condition
team-wins = Team wins, %
agent-score = Score of an agent
turns-when-won = Turns, when won
score-or-turns = Score, or hex turns
against-baseline = Against the baseline
in-thesis = Published
cancel = Cancel
go-on = Continue
trials-done = { $done } of { $all } matches
save-csv = Save CSV
about-intervals = A number with a + or − sign is the difference from the first row of its group, on the same seeds. It is in bold if its interval excludes zero. Tap a condition to list its matches.
about-conditions = Write one condition per line, using settings such as team=expert. A blank line starts a new group.
legend-thesis = ◇ marks the published result (Asselin, 2013).
legend-clearing = Under a snake now. The number is the step at which the cell becomes free, so that the expert’s A* may enter it.
legend-some-searches = Only { $count } searches are shown. Select a snake to see its own.
legend-not-scored = { $agent } scores no tile in this turn.
legend-searched = Searched: no door
legend-water = Water: crossed only from water
legend-rounded = Numbers are rounded, so a sum may look wrong by 0.1.
log-too-large = This match is too large to recompute what the agents did in the last few ticks.
watch-match = Watch: { $what }
watch-both-again = Watch both again, from where they differ
mark-crash = { $name }: crash after tick { $tick }
mark-call = { $name }: call for help on tick { $tick }
mark-door = { $name }: door after turn { $tick }
matches-of = Matches of { $condition }
about-matches = Choose a seed to open its match. ✓ marks a win. { $score }
more = More
interval = [{ $low }, { $high }]
preset-strategies = Strategies
preset-cooperation = Cooperation
preset-teams = Teams
preset-hex = Hex
preset-custom = Your own
question-strategies = Which strategy earns the most points?
question-cooperation = Do messages help? Here they are off, on, half lost, and four ticks late.
question-teams = Which team is strongest, and against whom?
question-hex = What difference do teams, weights and budgets make? Each seed generates a level that can be won.
question-custom = Choose the conditions that would test your claim.

## The editors and the lessons

build = Build
edit = Edit
redo = Redo
save-file = Save
start-from = Start from…
node-kind = Kind
about-drafts = Every change is kept under “My work”, where the browser allows it. To hand it in, use Share or Save.
diagram = Diagram
about-tree-editor = Every agent of the team runs this tree on every tick, from the root on the left. Children run from the top down. A sequence (→) continues until a child fails, and a fallback (?) continues until a child succeeds. Round nodes are conditions, and square nodes are actions.
about-palette = Tap a node below to add it inside the selected node, or after it. A decorator (a node with exactly one child) becomes the parent of the selected node.
about-reference = Choose a name to see an example.
actions = Actions
conditions = Conditions
controls = Control
tree-runs = ✓ The game can run this tree.
main-tree = Main tree
selected-node = Selected node
remove-node = Delete the node
key-delete = Delete
measure = Measure
homework-starter = The homework’s starter
homework = Homework
level-board = Level. Arrows move a cursor, F picks a side of its tile, and Enter uses the tool.
help-side = Pick the next side of the cursor’s tile.
blank-level = A blank map
generate = Generate
test-report = Classic team
test-expert = Expert team
all-lessons = Course map
all-played = Every match has been played. Add seeds, or change a condition.
about-lessons = Each chapter has short lessons with live figures, and then challenges or an assignment to try what you have learnt. Nothing is locked, and this browser keeps your progress.
about-my-work = Your work is kept in this browser only, and a browser may erase it: Safari does so after a week without a visit, and sooner inside a course page. Save important work as a file.
about-versions = An earlier version opens as a copy.
versions = Versions
version-of = Version { $number }: { $age }
edit-tree = Edit the tree
edit-level = Edit the level
move-up = Move up
move-down = Move down
move-out = Move out of its parent
move-in = Move into the node above
tool-door = Door
tool-hidden-door = Hidden door
tool-plate-door = Plate door
tool-plate = Plate
tool-agent = Agent
tool-forbidden = Forbidden
property-name = Name
property-idea = Short description
property-cols = Columns
property-rows = Rows
property-vision = Sight, in tiles
property-max_turns = Turns allowed
property-seed = A level from a seed
property-title = Title
tool-window = Window
tool-goal = Goal
hint-plates = Tap each tile that should have a plate for the circled door.
hint-door-first = First choose a door, with “Plate door”.
hint-plate-door = Tap the side of a tile to put the door there. Then you will place its plates.
hint-erase = Tap a side, or the middle of a tile.
hint-sides = Tap or trace the sides between tiles. Tap again to remove.
hint-tiles = Tap a tile. Tap again to remove.
too-many-values = the file has over { $lists } lists and objects, or over { $values } values, which is more than any Vivarium file needs.
too-long-to-edit = the editor takes a file of at most { $most } kB.
needs-branches = { $node } needs two or three children: a condition, what to do if it is true, and optionally what to do if it is false.
unsupported-node = { $node } is a standard node of BehaviorTree.CPP that Vivarium does not support.
status-skipped = skipped
node-ParallelAll = Runs all its children until they finish, and fails if too many of them failed.
node-IfThenElse = Checks its first child once. Runs the second child if the first succeeded, and otherwise the third.
node-WhileDoElse = Checks its first child on every tick. Runs the second child while the first succeeds, and otherwise the third.
node-RunOnce = Runs its child once, until it finishes. After that, this node is skipped.
parameter-max_failures = How many children must fail for this node to fail.
parameter-then_skip = With 0, the node repeats its first result instead of being skipped.
one-match = one match: the seed changes nothing
ambiguous-kind = This file could hold any of these: { $kinds }. Open the screen that it is meant for, or give it the usual file extension, and try again.
unknown-kind = it is not a tree, a scene, a level, a replay or any other kind of file that Vivarium opens, and holds no link to one.
holds-none = it holds no { $key } of its own
holds-several = it holds { $count } different versions of its { $key }. Leave only the one that is meant.
my-work = My work
crash-ahead = This snake crashes on the coming tick, { $what }.
difficulty-thesis = Easy
difficulty-nearest = Hard

# Playing

sound = Sound
overlay = Overlay
laboratory = Laboratory
big-board = Big board
arena = Arena
back-to-result = Back to the result
start-again = Start again
nobody-joins = No snake can join or leave a match that is under way. To play without the player, use Settings.
win-with = a win, with { $points }
no-win-with = no win, with { $points }
what-decided-it = What decided it
took = { $who ->
    [you] You took
    *[agent] { $name } took
    } { $value ->
    [5] a gold
    [3] a silver
    *[other] a bronze
    } coin
crashed-how = { $who ->
    [you] You
    *[agent] { $name }
    } crashed { $how }
into-own-body = into { $who ->
    [you] your
    *[agent] its
    } own body
into-other = into { $other }
head-on-with = head-on with { $other }
which-was-wanted = {" "}that { $name } was heading for
which-was-left = , which { $name } had left because it was claimed
you-stayed-ahead = From then on you were ahead of { $name }.
stayed-ahead-of-you = From then on { $name } was ahead of you.
stayed-ahead = From then on { $name } was ahead of { $other }.
dead-end = a dead end
in-dead-end = it lies in a dead end
legend-blocked-and-walls = Blocked for A*: a wall, or a cell under a snake

# Challenges

game-challenges = Challenges
about-challenges = To win a challenge, you need to understand one thing that the agents do. Take the challenges in any order.
progress-not-saved = This browser is not keeping your stars, so they last only as long as this page.
arc-paths = Read their paths
about-arc-paths = An agent takes the shortest way, and thinks of nothing else.
arc-team = Listen in
about-arc-team = A team has habits, and its agents tell each other what they are doing.
arc-champions = Beat the best
about-arc-champions = Each of the four opponents has a weakness.
arc-hex = Lead the hex team
about-arc-hex = Bring everybody to a goal. Par is the number of turns that the best team of agents takes.
par = Par is { $par }: the number of turns that the best team takes. Reaching par earns three stars, { $near } turns earn two, and any win earns one.
stars-of = { $earned } of { $most } stars
hint = Hint
next-challenge = Next challenge
next-star = For the next star: { $figure }.
new-best = Your best yet!
your-best = Your best: { $figure }.
stars-not-kept = Stars are kept only when you play the whole challenge without changing its settings.
goal-points = Points to end with
goal-lead = Final lead over the best agent
goal-steals = Eat coins that an agent is heading for
goal-collisions = Make agents crash into each other
goal-traps = Make agents hit a wall or a body
goal-crashes = Crashes allowed, at most
figure-points = { $count } { $count ->
    [one] point
    *[other] points
    }
figure-lead = { $count } ahead
figure-steals = { $count } { $count ->
    [one] steal
    *[other] steals
    }
figure-collisions = { $count } { $count ->
    [one] collision
    *[other] collisions
    }
figure-traps = { $count } trapped
figure-crashes = { $count } { $count ->
    [one] crash
    *[other] crashes
    }
figure-turns = { turns }

# Scenes and their editor

untitled-scene = My scene
edit-scene = Edit the scene
stage-moment = Make a scene from here
stage-four = Make a scene from here, with only the coloured snakes
scenes-own-team = The scene’s own
empty-board = An empty board
scene-board = Scene. Arrows move a cursor, and Enter uses the tool there.
about-scene-editor = Draw a position, and the agents’ plans follow. Red is the player. A snake has 11 segments, and those that you do not draw are coiled on its tail. After a crash it comes back at its start, which is the square of its colour. With a goal, the scene is a challenge.
is-arena = With no snake drawn, this scene is an arena: each snake enters at its start, and food appears at random unless you place some.
tool-gold = Gold
tool-silver = Silver
tool-bronze = Bronze
tool-block = Wall
tool-entrance = Start
hint-walls = Tap or trace walls. Tap one again to remove it.
hint-food = Tap a cell. Tap again to remove.
hint-snake = Trace the snake from its tail to its head, or tap one cell after another.
hint-start = Tap a start square to select it. Then tap a cell to move it there, or tap the square again to turn it.
hint-erase-cells = Tap or trace what you want to erase. Erasing a head removes the whole snake.
played-by = Played by
who-plays = Who plays { $name }
points-of = Points of { $name }
a-person = A person
team-of-match = The match’s team
overlays-at-start = Overlays shown at the start
overlays-as-hint = Overlays shown with the hint
no-goal = None
property-caption = Caption
property-hint = Hint
property-goal = Goal
property-stars = For one, two and three stars
json-not-integer = it must be a whole number.
at-row-and-column = row { $row }, column { $column }: { $fault }
scene-rows = board: it has { $found } rows, and needs { $min } to { $max }.
scene-row-length = this row has { $found } cells. The board is square, so with { $wanted } rows it needs { $wanted }.
scene-sign = “{ $sign }” means nothing in a scene. Floor is . and a wall is #; heads are R Y B G, segments ^ > v <, and food 1 3 5.
scene-second-head = there is already a head { $sign }.
scene-stray-segment = this segment belongs to no snake. Each segment must point to the next, up to the head, and a snake has at most { $most }.
scene-too-large-for-walls = Walls need a board of at most { $most } cells a side.
scene-wall-on-start = this wall is on the start of { $name }. Remove it, or move the start.
scene-food-on-start = this food is on the start of { $name }. Remove it, or move the start.
scene-shared-start = two snakes have their start here.
goal-needs-agents = This goal cannot be reached, because it needs at least { $count ->
    [one] one agent
   *[other] { $count } agents
} on the board.
goal-needs-sight = This goal cannot be reached while the agents see the whole board. Give them a limited sight.
goal-out-of-reach = The third star cannot be earned: it needs { $target }, and no play on this board could do better than { $best }.
scene-no-room = There is room for { $room } pieces of food, and the scene needs { $food }. Each snake takes { $cells } cells of the floor that can be reached.
scene-goal-without-player = A goal needs a player, so draw the red snake.
scene-no-such-agent = the scene has no agent with this seat number or colour. Red is set with “player”.
scene-bad-stars = it must be three whole numbers, each harder to reach than the last, such as { $example }.
no-conditions = An experiment needs at least one condition, such as team=expert.

# Sight, beliefs and rules

team-gossip = Gossip
team-reasoner = Reasoner
with-other-rules = { $team }, with other rules
setting-sight = Sight, in steps
setting-bandwidth = Messages per agent per tick
setting-rules = Rules
edit-rules = Edit the rules
untitled-rules = My rules
tab-beliefs = Beliefs
overlay-sight = Sight
overlay-beliefs = Beliefs
the-team = the team
legend-sight = Lit: what { $who } can see
legend-known-blocked = Blocked for A*, as far as { $who } knows
legend-believed = Food that { $name } sees
legend-stale = Believed to be there, but out of sight. The number is the ticks since it was seen
legend-mistaken = Believed to be there, but gone
sees-only = It sees only { $steps } from its head.
strategy-wanted = by its rules
aim-wanted = { $name } heads for { $place }, the reachable cell that its rules rank highest
node-Reason = Runs the reasoner’s rules, or your own, on what the agent sees, remembers and was told.
node-Gossip = Like Reason, but with the gossip’s rules, which believe whatever the agent is told.
node-MostWanted = Chooses the cell that the rules rank highest with want(X,Y,W); fails if there is none.
letter-rule = rule
tells-fact = { $name } sends the fact { $fact }.
tells-rule = { $name } sends a rule: { $rule }
rule-from = A rule from { $name }, sent on tick { $tick }
saw-it = { $name } saw this on tick { $tick }.
knows-it = { $name } always knows this.
remembers-it = { $name } remembers it from tick { $tick }.
was-told-it = { $teller } told { $name } on tick { $tick }.
believes-that = It believes { $fact }.
rests-on = This belief depends on { $fact }:
belief-is-false = That food is no longer there.
wanted-too = also wanted, because of { $fact }
truth-seen = In sight.
truth-stale = Still there. Last seen { $age ->
    [0] just now
    [one] a tick ago
    *[other] { $age } ticks ago
    }.
truth-false = False: it is gone. Last seen { $age ->
    [0] just now
    [one] a tick ago
    *[other] { $age } ticks ago
    }.
knows-of-no-food = This agent remembers no food: no keep_food(X,Y,V,T) fact is true.
no-beliefs = { $name } runs no rules on this tick.
ask-about = Type a fact to see why the agent believes it, or why not. _ stands for any value.
bad-question = That is not a fact: { $fault }
behind-its-move = The belief behind its move
why-it-believes = Why it believes this
every-belief = All { $count } beliefs
go-to-belief = Go to { $name }, on tick { $tick }
proof-goes-on = The proof goes on. Ask about one of these facts to see more.
does-not-follow = { $fact } does not follow from the rules.
no-rule-concludes = { $fact } is not given, and no rule concludes it. Check its name and its number of arguments.
condition-is-false = The condition { $condition } fails.
failure-unknown = Vivarium could not work out why it failed: { $fault }
concludes-instead = This rule’s conditions are true, but it concludes { $fact }.
rules-unused = rules needs a team that reasons: team=reasoner, team=gossip, or a tree with the leaf Reason.
rules-too-long = The rules must not be larger than { $most } kB.
rules-run = ✓ { $count } { $count ->
    [one] rule
    *[other] rules
    }, which the game can run.
rules-board = The paused board, with what the chosen agent sees and believes.
rules-of-reasoner = { team-reasoner }
rules-of-gossip = { team-gossip }
rules-of-untaught = One agent has the good rule
rules-of-taught = One agent teaches it
about-rules-board = The agents have used your rules since the first tick of this match, against a bot. The board updates when you change the rules.
about-rules-editor = The rule “a(X) :- b(X), not c(X).” means that a(X) is true whenever b(X) is true and c(X) is not. Variables begin with a capital letter, and _ stands for any value. A comment just above a rule is used to explain that rule in a proof, with $X replaced by the value of X. In the list below, the game supplies the first facts on every tick. Your rules conclude the others, and the game acts on them.
term-snakes = The agent’s own colour, its teammates’ colours, and every snake’s points.
term-now = The current tick, and how many steps the agent can see.
term-see = The food (of value V) and the snakes’ heads that the agent can see.
term-spot = Places where the agent can go to look for food.
term-keep = The agent remembers p(…) on its next tick, and forgets everything else.
term-tell = The agent sends p(…), or its rules for p, to its teammates.
term-want = The agent goes to the cell with the highest W.
at-line-of-rules = line { $line } of its rules: { $fault }
logic-end = the end of the text
logic-unexpected = { $wanted } should come here, not { $found }.
expected-name = a name in lower case
expected-value = a number, a symbol or a variable
expected-condition = a condition
expected-comparison = a comparison, such as = or <,
expected-neck = “:-” or a full stop
expected-full-stop = a comma or a full stop
expected-closing = a closing bracket
expected-bar = a closing bar
expected-end = nothing more
logic-open-bracket = a bracket is still open at the end of this line, so { $found } would stand inside it. Close the bracket, and end the rule with a full stop.
logic-unsupported = { $found } belongs to a part of clingo’s language that Vivarium does not have.
logic-number-too-large = a number is beyond ±{ $most }.
logic-rule-too-long = this rule has over { $most } words and signs.
logic-too-many-predicates = there are over { $most } predicates.
logic-unclosed-comment = “%*” begins a comment that no “*%” ends, so it would hide every rule after it. For a comment of one line, put a space after the %.
logic-negated-symbol = a minus sign cannot stand before the symbol { $symbol }. If you meant a variable, begin it with a capital.
is-not-perceived = { $name } does not perceive { $fact } on this tick, and has not been told it.
is-not-remembered = { $name } does not remember { $fact }, and has not been told it on this tick.
logic-unsafe = the variable { $variable } is unsafe: nothing gives it a value. Use it in a condition without “not”, or set it with =.
logic-cycle = { $head } depends on “not { $negated }”, and { $negated } depends on { $head }, so neither can be computed first.
logic-arithmetic-in-query = this arithmetic has no value. A question can only calculate with numbers, and cannot divide by zero.
logic-unfinished = this rule was still running after { $steps } steps. It may never end, or it tries too many combinations.
preset-reasoning = Reasoning
question-reasoning = When agents cannot see far, does it help to share facts, to infer new ones, or to teach a rule?
goal-stealth = Score while no agent can see you
figure-stealth = { $count } { $count ->
    [one] point
    *[other] points
    } unseen
did-not-fit = Some of the scene did not fit on the smaller board. Undo brings it back, and My work keeps that version.
has-no-seed = With no seed, random choices differ each time the scene is opened, such as a classic agent’s choice of strategy.
cost-of-crash = A crash costs 3 points.
figure-lag = { $count } behind
into-a-wall = into a wall
never-holds = nothing gives or concludes { $name } with { $count } { $count ->
    [one] argument
    *[other] arguments
    }, so it is never true. Is it misspelt?
wants-nothing = No rule concludes want(X,Y,W), so the agents will only wander.
concludes-nothing = This rule’s conditions are true, but its head divides by zero or does arithmetic on a symbol.

# Programs

setting-program = Python
edit-program = Edit the Python
untitled-program = My program
own-program = Your own program
stop = Stop
try-again = Try again
role = Which side the program plays
role-program = Plays the team
role-player = Plays Red
starter-team = A greedy team
starter-player = Red, looking ahead
starter-hex = A wanderer
starter-search = Breadth-first search
starter-heuristic = A heuristic
program-code = Code
program-board = Board
board-unrun = Press Run to see what your program does on this board.
reference = Reference
reference-snake = Write a function `act(view)`, which returns `"up"`, `"down"`, `"left"` or `"right"` on each tick. Each snake runs its own copy of your program, so global variables are its memory. Instead of `act`, you may write `game_search(game, rounds)`, which searches the game tree and returns a value and a move.
reference-hex = Write a function `act(view)`, which returns a list with one order for each agent, or `None` to give up. An order is `"wait"`, or `move`, `open`, `close` or `search` followed by a side, as in `"move NE"`.
reference-search = Write a function `search(problem)`, which returns the list of cells from the start to the goal, or `None`. Or write `heuristic(cell, goal)`, which estimates the cost to the goal, and our A\* will use it.
panes = Panes
fold-pane = Fold: { $title }
unfold-pane = Unfold: { $title }
resize-pane = Resize: { $title }
program-files = Files of the program
add-file = Add a file
rename-file = Rename or delete this file
add = Add
rename = Rename
delete-file = Delete the file
file-name = Name of the file
about-files = Your program can use a file called helpers.py by writing “import helpers”. All its files are saved, shared and handed in together. Do not use the name of one of Python’s own modules.
file-deleted = { $file } has been deleted. Undo brings it back.
file-name-taken = The name { $file } is already in use. Choose another.
file-name-unusable = Python cannot import a file with that name. Use letters, digits and underscores, and do not start with a digit.
not-one-program = These files are not one program. Open one main file, together with only the files that it imports.
key-suggest = Ctrl+Space
help-suggest = After “view.” or “problem.”, list the names that can follow.
help-find = Find and replace.
help-debug-step = In the debugger, go one line back or forward.
help-debug-over = Do the same, without going into the functions that the line calls.
help-debug-tick = Debug the next or the previous tick, or expansion.
key-line-number = A line’s number
help-debug-line = Click it to take the debugger to that line.
editor-find = Find
editor-replacement = Replace with
editor-next = Next
editor-previous = Previous
editor-case = Match case
editor-pattern = Regular expression
editor-word = Whole words
editor-replace = Replace
editor-replace-all = Replace all
editor-close = Close
editor-go-to-line = Go to line
editor-suggestions = Suggestions
debug = Debug
debugger = Debugger
debugger-idle = Your program has no answer for the moment on the board. It may still be running, its snake may be off the board, or the match may be over.
debugger-outdated = These are the values of the code as it was last run. Press Run to try your change.
tracing = { $moment }: following your program line by line…
not-traced = Your program could not be followed line by line: { $failure }
trace-unreadable = the record of its lines cannot be read.
no-line-ran = No line of your program has run.
call-of-tick = Tick { $tick }, { $name }
line-is-next = Line { $line } is about to run.
line-returns = Line { $line } returns { $result }
line-raises = Line { $line } raises { $result }
call-fails = This call ends in a failure: { $failure }
trace-cut = This call is very long, so the trace was cut after { $count } steps.
trace-cut-before-error = This call is very long, so the trace was cut after { $count } steps. After that, it has only the lines that raised an exception.
trace-differs = In the debugger, this call ends differently than it did on the board. That can happen if a program reads the clock, or loops over a set of its own objects.
line-not-run = Line { $line } does not run in this call.
line-not-near = Line { $line } does not run in the steps around this one. Move the slider, and try again.
in-function = In { $function }, at line { $line }
global-variables = Global variables
item-count = { $count ->
    [one] 1 item
   *[other] { $count } items
}
light-cells = Light only this variable’s cells on the board
step-of = { $step } / { $count }
steps-of-call = Steps of this call
line-back = Previous line (←)
line-forward = Next line (→)
step-over = Next line, without going into calls (↓)
step-back-over = Previous line, without going into calls (↑)
console = Console
console-unrun = Press Run, or Ctrl+Enter. What your program prints appears here. Press Debug to go through it line by line.
console-outdated = The board shows the code as it was last run. Run again to try your change.
console-empty = The program has printed nothing so far.
about-code-editor = This is real Python, with its standard library. The Reference lists what your program can use. Debug goes through the tick on the board line by line, forwards and backwards, and an exception opens it at the line that failed.
key-run = Ctrl+Enter
help-run = Run
key-indent = Tab, Shift+Tab
help-indent = Indent, or outdent. To leave the code, press Escape and then Tab.
help-comment = Comment or uncomment the lines
program-consent = This Python code has not been run. If you run it, it runs in a sandbox, with no access to this page or to the network.
not-now = Not now
see-the-code = See the code
program-needed = To go on from here, the match needs a Python program that you have not run.
notice-download-lacks-python = The downloaded page cannot run Python, because this copy has none. For that, download it from vivarium-python.html or from the full site.
python-loading = Downloading Python
python-starting = Starting Python…
python-lacking = this copy of Vivarium has no Python in it. Use vivarium-python.html, or a site that has the folder python/. Replays still play here.
python-not-fetched = Python could not be downloaded. Check the connection, and that this site has the folder python/.
python-not-started = Python could not start. The page around this one may forbid it, or memory may be short.
python-restarted = Python was restarted because of another program. Try again.
python-of-another-release = the folder { $folder } comes from another release of Vivarium. Replace it with the one from this release.
sandbox-unavailable = Python’s sandbox cannot start, so no program has been run: { $failure }
no-deno = Deno was not found. Keep the file deno from the release beside vivarium, or install Deno 2 from https://deno.com and put it on the PATH.
no-python-folder = the folder python/ was not found, or is incomplete. Keep the one from the release beside vivarium, or name it in the variable VIVARIUM_PYTHON. In a checkout, ./dev build makes it.
python-not-loaded = Deno could not load Python from { $folder }. If memory is not short, unpack the release again.
deno-not-started = Deno could not be started ({ $cause }).
sandbox-ended = the sandbox ended unexpectedly. This is a fault of the machine, not of the program.
sandbox-silent = the sandbox stopped answering. This is a fault of the machine, not of the program.
sandbox-engine-failed = this machine did not give the sandbox the memory or the stack that it needed, so the program could not be run to its end.
no-python-on-path = there is no working python3, python or py on the PATH. Install Python 3.9 or later, or add --sandbox.
program-cannot-start = cannot start { $name }: { $cause }
program-not-asked-for = this is a program, and a program runs only when a command-line option asks for it.
program-too-long = A program may have at most { $most } kB.
tree-or-program = A team runs a tree or a program. Give only one.
scene-has-no-player = This scene has no red snake to play.
program-fault = tick { $tick }, seat { $seat }: { $failure }
on-seed = seed { $seed }, { $fault }
search-fault = from { $start } to { $goal }: { $failure }
program-failed = { $name } stopped on tick { $tick }: { $failure }
program-out-of-steps = it took too long to answer, and used up its budget of steps. Is there an endless loop?
program-too-deep = its calls or its data are nested too deeply. Is there a very long chain of tuples, one inside another?
program-crashed-python = it made Python crash, or used something that the sandbox does not have.
program-lacks-module = it imports { $found }, which the sandbox does not have. A program can import most of Python’s standard library, the module vivarium, and its own .py files.
program-lacks-heuristic = this part asks for heuristic(cell, goal), which the file does not define. A search does not count here.
heuristic-has-searched = a heuristic may not ask for the successors of a cell.
returned-enum = act returned { $found }, which is a member of an enum. Return a string instead, such as its .value.
returned-function = act returned the function { $found } itself. Are the parentheses that call it missing?
returned-set = act returned the set { $found }. Choose one of its items, and return that as a string.
returned-other = act returned an object of the type { $found }, where a string is needed.
no-answer-in = no answer in { $seconds } s. Is there an endless loop, or output that is not flushed? --timeout allows longer.
program-out-of-memory = it ran out of memory.
program-ended = it exited before it answered.
program-ended-with = it exited before it answered ({ $status }).
program-stopped = it was stopped.
program-flooded = it wrote over 16 MB of output at once.
answer-not-json = its answer is not a JSON object: “{ $line }”. Print anything else to standard error.
answer-has-no-order = its answer has no "move" or "orders".
answer-no-move = it gave no move. act must always return "up", "down", "left" or "right".
answer-bad-move = { $found } is not a move. Give "up", "down", "left" or "right".
answer-bad-order = { $found } is not an order. Give one such as "wait", "move NE", "open E" or "search W".
answer-order-count = it must give a list with one order for each agent: { $agents }, not { $found }.
answer-bad-draw = it drew something that is not a cell. A path and the blocked cells are lists of cells, and a label is a cell and a text.
answer-bad-send = "send" must be a list of objects, each with a "body" and optionally a seat number in "to".
answer-long-body = it sent a message of { $bytes } bytes, and the limit is { $most }.
answer-many-messages = it sent more than { $most } messages in one tick.
answer-no-teammate = it sent a message to seat { $to }, which is not a teammate’s.
answer-bad-heuristic = "heuristic" must list a number, 0 or more, for every cell.
answer-bad-cells = its { $key } must be a list of cells on the board, each (x, y).
answers-not-kept = The program’s output for this tick was not kept, because the match had reached its limit on stored output.
program-awaited = Waiting for the program, on tick { $tick }
program-catching-up = Replaying the match for the program: tick { $tick } of { $last }
program-searching = The program is searching…
program-thinking = The program of { $name } is still working out this tick.
program-unanswered = { $name } has no answer from its program for this tick.
program-moves = { $name } { $going }: its program answered "{ $order }".
program-reverses = Its program answered "{ $order }", but a snake cannot turn back, so { $name } { $going }.
program-orders = The program orders: { $orders }
program-gives-up = The program gives up, because act returned None.
program-team = The team
program-says = { $name } says: “{ $text }”
program-printed = Printed output
program-given = { $name } was given this
played-by-program = A program plays here. The Why tab shows what it was given, and what it answered.
note-from = From { $name }, tick { $tick }
note-to = To { $name }
note-not-sent = Not sent
letter-note = message
legend-program-blocked = Marked as blocked by the program
legend-program-path = Path, as drawn or planned
player-wins = Red wins, %
player-score = Red’s score
side-wins = Wins, %
watch-failed-match = Watch that match
write-a-search = Write your own
own-search = Your search
own-heuristic = A* with your heuristic
board-too-large-for-program = in the page, a program gets a board of at most { $most } cells. The command line takes any.
not-a-path = The result is not a path
path-misses-start = The path does not begin at the start, { $cell }.
path-misses-goal = The path does not end at the goal, { $cell }.
path-leaps = The path goes from { $from } to { $to }, which is not a legal step.
path-missed = The search found no path, but there is one.
path-rightly-none = The search found no path, and there is none.
path-too-long = The path costs { $extra } more than the shortest.
path-is-shortest = The path is a shortest one.
searches-agree = Your search expands the same cells as ours, in the same order.
searches-part = The two searches first differ at expansion { $count }: ours { $ours }, and yours { $theirs }.
takes-cell = takes { $cell }
takes-no-more = has finished
show-parting = Show where they differ
is-admissible = On this board the heuristic is admissible: it never overestimates.
is-consistent = On this board the heuristic is consistent.
overestimates-at = Cells where the heuristic overestimates: { $count }. At { $cell } it gives { $h }, and the true cost is { $truth }.
inconsistent-at = Cells where the heuristic is inconsistent: { $count }. From { $cell } to { $next } it falls by { $fall }, and the step costs { $cost }.
legend-overestimate = Overestimates here
legend-inconsistent = Inconsistent here

## Documents and files

not-toml = this is not TOML ({ $cause }).
json-not-decimal = it must be a number, with no quotes around it.
file-unreadable = it is damaged, or cannot be read.
file-too-large = it is too large.
zip-too-many = it holds over { $most } files.
zip-same-paths = This ZIP holds two files with the same name. Unpack it, and use the folder instead.
zip-locked = it has a password, or is packed by a method other than Deflate.
uploads-too-large = The upload is over the limit of { $most } MB.
upload-unreadable = it cannot be read. If it is a folder, make a ZIP of it.

## Small leaves

node-HeadWithin = Is any other snake’s head within this many cells?
node-NearbyFood = Chooses the nearest unclaimed food that is near enough and valuable enough; fails if there is none.
node-UncontestedFood = Like NearbyFood, but only for food that is nearer to this agent than to any other head.
node-Middle = Chooses a random free cell near the middle of the board.
node-KeepClear = Takes one step that avoids other heads and enclosed spaces, toward the destination if possible; fails if there is no such step.
parameter-within = The maximum number of steps to the food.
parameter-worth = The minimum value of the food.
parameter-radius = The maximum distance from the middle, horizontally or vertically.
strategy-nearby = nearby
strategy-uncontested = uncontested
strategy-middle = middle
aim-nearby = { $name } goes for { $place }, the nearest available food that was near enough and valuable enough
aim-uncontested = { $name } goes for { $place }, the nearest available food that was near enough, valuable enough, and nearer to it than to any other head that it saw
aim-middle = { $name } heads for { $place }, near the middle of the board
outranked-nearby = { outranked-nearest }
outranked-uncontested = { outranked-nearest }
leaf-barred = { $leaf } is not allowed in this assignment.
leaves-barred = Not allowed in this assignment

## Assignments

keeps-clear = It keeps clear of other heads and of enclosed spaces, and { $going }.
game-coursework = { section-teach }
game-assignment = Assignment
game-mark = Mark a class
game-tournament = Tournament
setting-handin = Assignment
untitled-handin = My assignment
about-assignments = Each takes a student an evening or two. Open one, and press Share to get its link. Students check their work as often as they like, and hand in one link.
own-assignment = Open an assignment
about-own-assignment = Open your own TOML file, or a student’s hand-in. Then use Share to get a link to it.
about-tool-mark = Drop your course platform’s ZIP, and get a grade and feedback for each student.
about-tool-tournament = Play the students’ agents against each other, and show any match on the projector.
assignment-too-long = it is over the limit of { $most } kB.
assignment-part-count = it needs from 1 to { $most } parts, each under a line [[part]].
assignment-check-count = it needs from 1 to { $most } checks, each under a line [[part.check]].
name-taken = an earlier one has this name.
bad-part-name = it may hold only letters, digits, spaces, - and _. The key title takes any text.
checks-disagree = the checks of a part must all be on the same game and side.
only-trees-have-leaves = leaves can be forbidden only when the work is a tree.
rules-are-for-the-team = rules can play only Snake’s team.
not-a-setting = { $word } is not a setting, such as loss=50.
bad-points = it must be above 0, and at most a million.
less-is-better = for { $measure } less is better, so full_at cannot be above zero_at.
more-is-better = for { $measure } more is better, so full_at cannot be below zero_at.
bad-rate = a rate lies between 0 and 1, or between 0 and 100 as a percentage.
bad-within = this key applies only to a search, and must be 1 or more. In a test case, it is at most 10.
assignment-case-count = it needs from 1 to { $most } cases, each under a line [[part.check.case]].
check-of-no-kind = it needs the key measure, or else a key that gives a case. For hand_in = “{ $kind }”, that is { $keys }.
all-checks-hidden = at least one of its checks must not be hidden, so that students can try their work.
bad-tolerance = it cannot be negative.
case-expects-nothing = it expects nothing. Give it one of these keys: { $keys }.
scene-case-aim = it needs exactly one aim: moves, with an optional tick; eats, with ticks; or keeps_destination, with ticks.
programs-have-no-destination = only a tree or rules have a destination that can be checked.
case-lacks-snake = the scene must show a snake that the student’s work drives: Y, B or G for the team, or R with side=player.
case-rows-differ = it needs some rows, all of the same length.
case-cannot-be-done = no moves were found that do what this case asks in time.
case-fails-our-search = even our own search fails this case. { $complaint }
program-lacks-search = this part asks for search(problem), which the file does not define. A heuristic alone does not count here.
work-is-empty = it is empty.
work-is-a-tree = it is a tree, which this part does not take.
the-task = The task
parts = Parts
checks = Checks
hint-about-paths = Look at how your search builds its answer, and make sure that it returns it. A path is a list of neighbouring cells, which begins with the start and ends with the goal. If you follow the links back from the goal, you must reverse that list.
earlier-check-fails = An earlier check fails too, and the same mistake may be the cause here, so fix that one first. The hint below applies only if this check still fails afterwards.
checks-outdated = These results are for an earlier version. Check your work again.
check-my-work = Check my work
check-all = Check every part
checking = Checking…
hand-in = Hand in
start-from-part = Start from my part { $number }
back-to-starter = Back to the starter
leave-case = Back to the usual board
file-name-standard = Python has its own module called { $module }, which “import { $module }” would find instead of your file. Choose another name.
files-added = Added to your program: { $files }. Undo takes this back.
wrong-choice-on = The wrong choice is made on tick { $tick }.
found-by-check = In a check: { $fault }
on-a-case = Your work now runs on the board of a check.
program-stops-here = Your program stopped here: { $reason }
work-replaced = Your work has been replaced. To get it back, press Undo.
back-to-editor = Back to the editor
part-untouched = not started
part-unchecked = current version not checked
grade-so-far = Total: { $points }. Your lecturer may mark with other seeds, which can change the total a little.
notes-for-marker = Notes for your marker
notes-too-long = Notes may have up to { $most } characters.
about-handing-in = The link and the file each hold every part and your notes. Put either one on your course platform: nothing is sent from here.
save-hand-in = Save as a file
share-is-not-hand-in = This shares the assignment without your work. For your work, use Hand in.
percent = { $number }%
measure-score = Mean score
measure-win_rate = Matches won
measure-crashes = Crashes per snake per match
measure-turns = Turns taken, or the limit if it is not won
measure-expanded = Cells expanded in a search
measure-optimal = Paths that are cheap enough
found-score = Your work scores { $figure }.
found-win_rate = Your work wins { $figure }.
found-crashes = Your work crashes { $figure } times.
found-turns = Your work takes { $figure } turns.
found-expanded = Your work expands { $figure } cells.
found-optimal = { $figure } of your paths are accepted.
found-other = { $what }: { $figure } on average.
nothing-to-measure = This match gives no figure for “{ $what }”, so the check cannot be marked.
once-other = { $what } { $figure }
once-score = Score { $figure }
once-crashes = Crashes { $figure }
once-turns = Turns { $figure }
once-expanded = Expanded { $figure }
once-win_rate-yes = Won
once-win_rate-no = Not won
once-optimal-yes = Right path
once-optimal-no = Wrong path
as-sentence = { $words }.
found-for-baseline = On the same seeds the baseline’s figure is { $figure }, so the difference is { $difference }.
found-interval = The 95% interval is { $low } to { $high }, so on many other seeds it would probably earn { $fewest } to { $most } points.
found-interval-steady = The 95% interval is { $low } to { $high }, so other seeds would probably give the same points.
questions = Questions
questions-answered = { $done } of { $all } answered
answers-withheld = Your lecturer will mark these questions after you have handed in.
answers-unreadable = These answers cannot be read. They may have been changed by hand.
question-unanswered = This question has not been answered.
question-answered-wrongly = This is not the right answer.
question-has-cases = a question has no cases. Make a check for each question.
question-is-hidden = a question cannot be hidden, since students must answer it. Its answer is already kept from them.
key-is-for-another-kind = a part with hand_in = "{ $kind }" has no use for this key.
options-must-differ = give at least two options, each with a different text.
answer-is-no-option = { $answer } could never be given. An answer must not be empty, and must be the English text of an option if there are options.
answer-to-another-question = This question has no answer, but there is one to { $name }, which is no longer asked. The question may have been renamed.
answer-is-ambiguous = The comma in { $answer } could be read in more than one way. Write a decimal as 1.2, a large number as 1200, and a pair as (1, 200).
answer-is-old-option = The answer { $answer } is no longer one of the options.
answer-needs-a-person = The answer { $answer } is not one that was foreseen, and only a person can tell whether it is right.
answer-unforeseen = That is not the expected answer. If you think that it means the same, try writing it in another way.
answer-is-right-and-wrong = { $answer } is also given as a right answer.
answer-is-not-a-number = The answer must be just a number, but it is { $answer }.
about-own-exercise = The next questions are about a graph. Each student gets a different one.
draw-exercise = Show my graph
exercise-conventions = Search from S to G. The goal is tested when it is expanded, and a closed node is never opened again. Ties go to the name that comes first in the alphabet, and breadth-first search adds neighbours in alphabetical order.
asks-order = Algorithm: { $algorithm }. In which order are the nodes expanded? Type only their names, beginning with S and ending with G.
asks-path = Algorithm: { $algorithm }. Which path does it return? Type only the names of its nodes, from S to G.
asks-cost = Algorithm: { $algorithm }. What does the path that it returns cost? Type just a number.
asks-admissible = Is the heuristic admissible?
asks-consistent = Is the heuristic consistent?
option-yes = Yes
option-no = No
hidden-checks = Your lecturer will also run hidden checks on this part. Points for those checks: { $points }.
cases-right = { $count ->
    [one] The answer is right.
    [2] Both cases are right.
   *[other] All { $count } cases are right.
}
your-answer = Your answer
right-answer = A right answer
watch-case = ▸ Open this case
case-wrong-value = This call gives the wrong value.
case-path-costs = The path costs { $cost }, but the cheapest costs { $least }.
case-path-beyond = The path costs { $cost }, which is more than { $within } times the cheapest, { $least }.
case-expands-twice = The cell { $cell } is expanded more than once.
case-expands-many = The search makes { $count } expansions, and at most { $most } are allowed here.
case-expands-needless = The cell { $cell } is expanded. However its ties are broken, { $algorithm } never expands that cell.
case-skips-cell = The cell { $cell } is not expanded. However its ties are broken, { $algorithm } expands that cell, because a cheaper path could lead through it.
case-algorithm-dijkstra = Dijkstra’s algorithm
case-algorithm-astar = A*
case-search-summary = The path costs { $cost }. The expanded cells are blue, and the search made { $count ->
    [one] one expansion
   *[other] { $count } expansions
}, not counting the goal.
case-search-pathless = No valid path was returned. The expanded cells are blue, and the search made { $count ->
    [one] one expansion
   *[other] { $count } expansions
}.
case-wrong-move = On tick { $tick }, { $snake } went { $way }.
case-crashed = On tick { $tick }, { $snake } crashed.
case-not-eaten = After { $ticks ->
    [one] one tick
   *[other] { $ticks } ticks
}, { $snake } had not eaten the food at { $cell }.
case-no-destination = On tick { $tick }, { $snake } had no destination.
case-dithers = On tick { $tick }, { $snake } chose a new destination before it had reached the last one.
case-aim-move = On tick { $tick }, { $snake } goes { $way }.
case-aim-eat = { $snake } eats the food at { $cells } within { $ticks ->
    [one] one tick
   *[other] { $ticks } ticks
}.
case-aim-keep = { $snake } chooses a destination, and keeps it until it arrives.
case-not-won = The team had not won after { $turns } turns, which is all that this case allows.
case-fact-missing = From these facts, your rules do not conclude { $fact }.
case-fact-unwanted = From these facts, your rules conclude { $fact }, and they should not.
case-no-such-fact = No fact matches { $pattern }.
case-no-facts = Your rules conclude no { $name } fact with the right number of arguments.
case-wants-other = From these facts, your rules want { $own } most, instead of { $cell }.
case-wants-nothing = From these facts, your rules want no cell. They should want { $cell }.
case-wants-most = The cell { $cell } has the highest W.
searches-missed = { $count ->
    [one] One search gave no acceptable path, so it counts as expanding the whole board.
   *[other] { $count } searches gave no acceptable path, so each counts as expanding the whole board.
}
target-difference = { $what }: your work is compared with a baseline ({ $baseline }). A difference of { $zero } earns no points, and a difference of { $full } earns full points.
target-difference-all-or-none = { $what }: your work is compared with a baseline ({ $baseline }). A difference of { $full } or better earns full points, and any other earns none.
target = { $what }: no points at { $zero }, and full points at { $full }.
target-all-or-none = { $what }: full points at { $full }, and otherwise none.
within-least = Only a cheapest path counts.
within-times = A path counts if it costs at most { $times } times as much as the cheapest.
watch-seed = ▸ Watch #{ $seed } · { $what }
watch-it = ▸ Watch it
where-it-fails = Where it fails

## Marking, and the tournament

too-many-students = it holds over { $most } students.
no-submissions = No submission was found in these files.
stray-files = These files belong to no student, and were left out: { $files }
student-has-too-many-files = Only the first { $most } files were read.
student-has-too-much = it is too large. Up to { $most } MB are read for one student.
zip-too-deep = it is a ZIP inside { $most } others.
not-utf-8 = it is not plain text in UTF-8.
part-missing = nothing was handed in.
part-borrowed = marked on { $file }, whose name does not mention any part.
versions-conflict = there are { $count } different versions, in { $files }.
for-another-assignment = it is for another assignment, “{ $name }”.
no-such-part = the assignment has no part “{ $name }”.
work-unplaced = it holds work that was not marked, since its name does not say which part it is for, or no part takes its kind.
no-work-found = No work was found.
programs-not-run = This work is a program, which runs only with --run-programs, or in the page.
marking-too-slow = The checks took over { $seconds } s, and were stopped.
file-out-of-reach = The program needs { $file }, which was handed in, but it cannot reach that file in the sandbox. It gets only the .py files that its import statements name, from its own folder, and no data files.
helper-unused = it was not used, since no marked program imports it from its own folder.
no-score-yet = This submission has no score, because a member of staff must look at it first.
marking-cut-short = The marking was stopped before all the checks were finished.
watch-this-part = ▸ Watch this work
students-words = Notes and other text
file-of-unread-kind = it is a kind of file that cannot be read here, so it may hold work.
text-holds-code = its text seems to hold code, which was not marked.
text-holds-pictures = it has pictures or other files in it, which may show work.
text-holds-link = it has a link from which no work could be read.
notebook-has-no-program = only Python is read from a notebook, and no cell of this one defines act, search or heuristic.
extracted-work-fails = The work that was taken out of { $file } fails, and the cause may lie in the document and not in the work.
file-not-understood = { $file } (not understood)
not-understood = not understood
files-of-one-name = Files of the same name are listed, here and among the versions, in the order in which you added them.
part-or-name = “{ $name }” is both a part and a word of the student’s name, so it is not clear which parts this file answers.
file-superseded = { $file } (an earlier attempt)
part-chosen = marked on { $file }, which the marker chose.
for-shipped-assignment = it was written for the built-in assignment “{ $name }”, and is marked with your own file.
for-another-version = it was written for another version of the assignment’s file.
for-own-assignment = it was written for a lecturer’s own assignment, “{ $name }”, and not for the built-in one. Mark it with that lecturer’s file.
students-copy = this is the students’ copy, which lacks the hidden checks and the answers. Mark with your own file.
decision-outdated = The files of this paper have changed since you made your decisions. Look at the files, and then change your decisions or keep them.
keep-decisions = Keep my decisions
marked-by = Marked with the assignment { $assignment }.
marked-by-on-seeds = Marked with the assignment { $assignment }, on the seeds { $seeds }.
seeds-move-grades = There are too few seeds ({ $count }): chance alone could move a grade by { $points } points either way. Use about { $advised }.
seeds-fewer-than-own = There may be too few seeds ({ $count }). This assignment was written for { $usual }, and with fewer, a grade depends more on chance.
handed-in-late = This work was handed in late.
platform-says = The course platform says “{ $status }”.
group-members = The members of this group are { $names }.
not-in-class-list = Nobody in the class list has this name and id.
fits-several-lines = { $count } lines of the class list could be this student’s.
line-has-two-papers = The paper of { $other } belongs to the same line of the class list.
grade-adjusted = The marker has set this grade, for the reason “{ $reason }”.
adjusted-on-another-total = You gave this paper { $grade } when the assignment was out of { $most }. Set its grade again.
feedback-left-out = These papers have no grade or no number in Moodle, so the ZIP has no feedback for them: { $students }.
gradebook-has-scale = This sheet takes the labels of a scale, and not numbers, so no grade is filled in. Each comment, if the sheet has them, begins with the points.
gradebook-kept = These cells held something other than a number, and are left as they were: { $students }.
gradebook-locked = These grades are locked on the platform, and are left as they were: { $students }.
gradebook-flagged = These are drafts or were late, and are graded with no penalty: { $students }.
gradebook-ungraded = These papers have no grade, so nothing is filled in for them: { $students }.
gradebook-absent = No paper was matched to these students, who are left as they were: { $students }.
gradebook-fits-nobody = No submission fits a line of this sheet. It may be for another assignment or another class.
stays-in-this-browser = Add your platform’s grading sheet too, so that each paper is checked against the class list. Nothing leaves this computer. This browser keeps the class until you tell it to forget.
class-not-kept = This browser has refused to keep the class, so a reload may lose it. Save the marks before you leave.
files-not-kept = This browser no longer has { $files }. Drop the same files again, or remove them from the class. Your decisions are still kept.
hand-ins-added = { $count ->
    [one] One hand-in has been added to the class.
   *[other] { $count } hand-ins have been added to the class.
}
strays = { $count ->
    [one] One file belongs to no student, and is not marked.
   *[other] { $count } files belong to no student, and are not marked.
}
opening-class = Opening the class…
add-files = Add a late hand-in…
begin-another-class = Mark another class
kept-classes = Classes that this browser has kept
forget-class = Forget
remove-files = Remove
give-to = Give to a student…
given-to = { $files } is given to { $student }
take-back = Undo
save-assignment = Save this assignment’s file
marking-waits = Nothing is marked until you correct this.
withdraw-refusal = Go back to the earlier assignment and seeds
mark-again = Mark the unfinished papers again
most-failed = Checks most often failed
failed-by = { $failed } of { $all }
files-handed-in = Files
whose-files = If these files are somebody else’s
versions-marked = What is marked for each part
version-found = As found: { $file }
version-unchosen = Not chosen
version-missing = Nothing: this part was not handed in
your-own-grade = Set the grade yourself
grade-out-of = Grade, out of { $most }
reason-for-student = Reason, which the student will see
adjust-grade = Set this grade
remove-adjustment = Use the checks’ grade
bad-grade = The grade must be a number from 0 to { $most }.
reason-needed = Give a reason for this grade, of up to { $most } characters.
choose-part-first = The hand-ins have several parts. Choose the part that plays, and the tournament begins.
files-placed = Each file has gone to its part: { $files }.
files-left-out = These files were not used: { $files }. Drop one file for each part, with the part in its name: { $names }.
gradebook-too-large = it is over the limit of { $most } MB.
gradebook-not-csv = it is not a text file. Export it as comma-separated or tab-separated values.
gradebook-open-quote = a quote in it is never closed. It may be cut off.
gradebook-unknown = it is not Moodle’s grading worksheet, nor a gradebook of Canvas or Blackboard with a column for grades.
gradebook-which-column = the assignment’s title does not identify a single column, so choose the column to fill: { $headings }.
gradebook-short-line = the line of { $student } has too few cells. It may be cut off.
gradebook-filled = Grades filled in under “{ $heading }”: { $count }.
drop-the-class = Drop the ZIP from Moodle, Canvas, Blackboard or Brightspace here, or the students’ own files.
choose-files = Choose files…
stays-here = Nothing leaves this computer, and nothing is stored: after a reload, drop the files again.
students-count = { $count ->
    [one] One student
   *[other] { $count } students
}
another-class = Other files…
seeds-of-assignment = your own, such as 5001..5100
students-marked = { $done } of { $all } marked
choose-assignment = Choose one, or drop its file
choose-assignment-first = Choose the assignment, or drop its TOML file, and marking begins.
bin = From { $low } to { $high }: { $count }
grades-in-sum = Mean { $mean } and median { $median }, out of { $most }.
ungraded = { $count ->
    [one] One student has no grade, and needs a look.
   *[other] { $count } students have no grade, and need a look.
}
histogram = Students by grade
choose-gradebook = Fill in a gradebook…
fill-gradebook = Fill in { $name }
gradebook-column = Column to fill
save-marks = Marks, as CSV
save-feedback = Feedback pages, as ZIP
feedback-address = Address for the feedback’s links
student = Student
grade = Grade
same-as = The same work as { $student }
about-marking = Choose the assignment, and drop the class with your platform’s grading sheet. Give seeds of your own, so that work tuned to the public ones gains nothing. The papers that need a look come first. Click a student to see their files and checks, to choose a version, or to set the grade yourself.
about-marking-limits = Marking goes on while you use another tab, and waits while you use another screen of Vivarium. Each student’s Python runs in a sandbox of its own.
which-part = The hand-in has several parts. Choose the one that plays: { $parts }.
match-too-slow = it took more steps in one match than are allowed, which is { $seconds } s on its own clock.
tournament-stopped = The tournament has stopped, and nobody forfeits for this: { $failure }
red-against-team = { $red } (red) against { $team } (team)
forfeited = Forfeits
entrant = Entrant
pairings-record = Won – drawn – lost
margin = Margin
about-leaderboard = Entrants are ranked by pairings won, then by margin. The margin is the number of points by which an entrant beats an opponent on a seed, over both roles. Brackets show 95% intervals over the seeds.
pairings = Pairings
about-pairings = Each cell shows the margin of the row’s entrant over the entrant whose rank heads the column. Choose a cell to see their matches. ✓ and ✗ mark forfeits.
about-pairing = Each match has its seed, red’s score and the team’s mean. Choose one to watch it.
entrant-count = A tournament needs from 2 to { $most } entrants.
qualifying = Trying each entrant…
pairings-played = { $done } of { $all } pairings
choose-part = Choose one
part-that-plays = The part that plays
pseudonyms = Pseudonyms
save-standings = Leaderboard, as CSV
about-tournament = Each pair of trees or programs meets twice on every seed: one drives Snake’s team while the other drives red, and then they swap. The larger total wins the pairing.
about-forfeits = An entrant whose tree or program stops with an error against the Nearest team is eliminated. If the error comes later, the entrant forfeits that pairing.
gradebook-no-maximum = the maximum of “{ $heading }” is 0 or is not a number, so the grades cannot be scaled to it. Give that column its points on the platform, and export the sheet again.
fails-on-tick = Fails on tick { $tick }
from-your-file = { $title } (your file)
barred-leaves = Forbidden leaves
name-the-parts = { $conflict } To tell them apart, put the name of the part in each file’s name: { $parts }.
gradebook-read = { $name } is now the class list. Once the class is marked, “Fill in” saves a copy with the grades.
gradebook-replaced = The copy replaces these earlier grades: { $students }.

## Figures

figure-as = { $subject } as { $format }
subject-board = Board
subject-tree = Tree
subject-proof = Proof
subject-chart = Chart
light-floor = Light floor, for paper
tree-shapes = Children are in order from the top. A condition has round ends.

## Stepping through a tree

click-to-stop = Click a node to set a breakpoint on it.
node-by-node = Node by node
next-node = Next node
node-back = One node back
next-tick = Next tick
tick-is-over = None: the tick ends
which-node = Which node runs next? Tap it.
answer-right = Right.
answer-wrong = No.
tick-begins = Every tick begins at the root.
tree-runs-again = The tree ended without a move, so it runs again at once.
starts-with-child = { $parent } runs its first child, { $child }.
resumes-at-child = { $parent } goes straight to { $child }, where it left off.
draws-child = { $parent } runs { $child }, following the order that it chose at random.
goes-on-to = { $answer } So { $parent } runs { $child }.
node-answers = { $node } returns “{ $status }”.
node-abandoned = { $node } is interrupted.
tick-ends = { $answer } That node is the root, so the tick is over.
one-then-other = { $first } { $second }

## Graphs

legend-found = The path found
legend-current = Expanded last
legend-routes = Route to each node so far
quiz-tie-by-name = Also right: { $guess } and { $cell } are tied at { $value }. { $cell } goes first, because of its name or position.
ties-name = Name or position
game-graph = Graphs
setting-graph = The graph, as text
to-boards = Boards
which-is-next = Which node is expanded next?
search-over = The search is over.
graph-draw = Draw
graph-apply = Apply
graph-remove = Remove
graph-direction = Direction
new-exercise = New exercise
save-graph = Graph, as text
save-table = Open list, as CSV
save-worksheet = Exercise and answer
about-graph-text = Write one edge per line: “A - B 3” goes both ways, and “A > B 3” goes one way. Then add the heuristic values (“h A=5 B=2”), the start (“start A”) and the goal (“goal B”, or “goal B C” for several goals).
about-drawing = Tap an empty place to add a node. Tap a node to change it or to give it an edge. Tap a cost to change that edge. Drag a node to move it.
graph-too-large = a graph may have up to { $nodes } nodes and { $edges } edges.
graph-bad-line = it is not an edge with its cost, such as “A - B 3”, nor “h A=5”, “start A” or “goal B”. A name has no spaces.
graph-bad-figure = { $word } is not a number from 0 to { $most }, with at most two decimal places.
graph-bad-name = { $word } is not a name of up to { $most } letters or digits.
graph-add-edge = Add an edge
graph-pick-other = Tap the node to join to { $node }.
graph-second-start = this start replaces the earlier one. A graph can have several goals, but only one start.
graph-stray-estimate = { $node } has an estimate but no edge. Check how its name is spelt.
graph-second-estimate = this estimate for { $node } replaces the earlier one.
heuristic-unchecked = Your heuristic could not be checked, because calling heuristic(cell, goal) failed: { $failure }
graph-loop = an edge cannot join a node to itself.
graph-edge-twice = there is already another edge between { $from } and { $to }.
graph-path-cheapest = { $path } costs { $cost }, the lowest possible.
graph-path-dear = { $path } costs { $cost }, but the cheapest path costs { $least }.
table-step = Step
table-expanded = Expanded
table-open = Open list ({ $figure })
h-admissible = h is admissible.
h-consistent = h is consistent.
h-inadmissible = h is not admissible.
h-inconsistent = h is not consistent.
h-too-high = h({ $node }) is { $h }, but the true cost is { $truth }.
h-too-steep = From { $from } to { $to }, h falls from { $high } to { $low }, but the edge costs only { $cost }.
convention-closed = The goal is tested when it is expanded, and a closed node is never opened again.
convention-ties = Tie-breaking: { $rule }.
convention-order = Neighbours are taken in alphabetical order.
exercise = Exercise
worked-answer = Worked answer
exercise-task = Search from { $start } to { $goal }. Algorithm: { $algorithm }. Give the open list after each expansion.
exercise-path = Which path is found, and is it a cheapest one?
exercise-audit = Is h admissible? Is it consistent? If not, say where.
convention-names = Ties are broken in alphabetical order.

## Lessons

whole-chapter = Read or print the whole chapter
print = Print
answered = Answered
begin-with = Begin: { $title }
go-on-with = Continue: { $title }
reset-figure = Reset
question-number = Question { $number }
check-answer = Check
show-answer = Show the answer
answer-is = The answer is { $answer }.
type-a-number = Type just a number, such as 12 or 2.5.
formula-too-long = This formula is too long to typeset. Split it in two.
formula-unreadable = This formula cannot be typeset. { $reason }
question-has-no-prompt = This question asks nothing. Write what it asks on its first line.
question-has-no-answer = This question has no right answer. Begin a line with “+ ” for an option to choose, or with “= ” for an answer to type.
question-has-one-option = This question has only one option. Add a wrong one, on a line that begins with “- ”.
question-repeats = This question gives the answer “{ $answer }” twice.
chapter-has-no-title = The chapter has no title. Begin it with a line such as “# My title”.
chapter-has-picture = A chapter cannot load a picture, so only its description is shown. Use a figure or a link instead.
formula-lacks-dollars = This looks like a formula, but it is shown as plain text. Put it between dollar signs instead.
formula-is-unclosed = This looks like a formula, but it is shown as plain text. Close each brace, and leave no space just inside the dollar signs.
chapter-has-dead-link = This link leads nowhere. Begin its address with “https://”, or with “?” for a screen of the game.
chapter-has-html = HTML is shown as plain text. Use Markdown instead.
chapter-nests-block = A figure or a question cannot stand inside a list or a quotation. Remove what indents it.
chapter-leaves-block-open = This block is never closed. End it with a line of three backticks (```).
chapter-has-many-figures = A chapter can have at most { $most } figures.
chapter-misspells-block = There is no block called “{ $found }”. Did you mean “{ $meant }”?
lesson-has-bad-name = The name “{ $name }” must be made of the letters a to z, digits and hyphens.
lesson-repeats-name = An earlier lesson is also named “{ $name }”.
lesson-lacks-listing = “{ $key }=listing” needs code of that kind in the same lesson.
lesson-lacks-figure = “{ $key }=figure” needs a figure with that setting in the same lesson.
setting-chapter = Chapter
chapter-too-long = A chapter can have at most { $most } kB of text.
chapter-has-unknown-setting = There is no setting called “{ $key }”.
chapter-has-mistake = The chapter still has a mistake, on line { $line }. { $what }
chapter-has-idle-setting = These settings open { $game }, where “{ $key }” does nothing. Add the board, the graph or the game that you meant.
chapter-is-sound = The chapter has no mistakes in its structure, settings or formulas.
mistake-on-line = Line { $line }: { $what }
more-mistakes = Further mistakes: { $count }.
example-chapter = A short example
untitled-chapter = My chapter
edit-chapter = Edit a copy
read-chapter = Read it
preview = Preview
own-chapter = Write a chapter
about-own-chapter = Start from one of ours, or drop your own Markdown file here. Add live figures and questions.
game-plan = Teaching plan
about-tool-plan = For each week: the reading, a demonstration to project, a lab and the homework.
about-chapter-editor = Write your chapter in Markdown, and the preview follows. Share gives it to your students as a link, an element, one file or a SCORM package. Its code runs only when a reader presses Run.
markdown-headings = The title of the chapter, and the title of a lesson.
markdown-formula = A formula in TeX. Two dollar signs put it on a line of its own.
markdown-link = A link to any screen of Vivarium.
markdown-figure = A live figure. Inside, write settings as in an address, with spaces between them.
markdown-code = Code. With settings after the language, the reader can run it on that board.
markdown-question = A question, and then a line for each answer. Begin it with + if it is right, - if it is wrong, or = if it is to be typed. Feedback follows ::.
download-package = Download a SCORM package
about-package = Upload this ZIP to Moodle or another course platform, which then receives each student’s best score. That score comes from the student’s own browser, where it can be forged, so it suits practice and not exams.
about-handing-in-package = Your best points from “Check my work” are sent to your course platform. If your lecturer also asks for your work, save the file and hand that in.
package-has-no-links = This copy of Vivarium is inside your course platform, so a link to it would not work for anybody else.
platform-not-found = No course platform has answered, so your score will not be recorded. Open this activity from your course page.
platform-has-been-left = You left this activity, so your course platform is no longer recording it. Open it again from your course page.
platform-unreachable = Your course platform has not recorded your latest progress. Check your connection, and then open this activity again in this browser.
platform-is-full = Your course platform has your score, but no room for your latest work. That work is kept in this browser only, so save it as a file before you change computers.
platform-and-browser-are-full = Your course platform has your score, but neither it nor this browser can keep your latest work. Save that work as a file before you leave.
figure-shows-lesson = A figure cannot show a lesson or a chapter. Use a link instead.
open-figure = Open with all controls
open-code = Run it and change it

## What an experiment has found

finding-none = Press Run, and the result will appear here.
finding-so-far = So far — { $finding }
finding-alone = { $what }, with “{ $condition }”: { $mean }, as the mean of { $seeds ->
        [one] { $seeds } match
       *[other] { $seeds } matches
    }.
finding-higher = { $what }: { $by } more with “{ $own }” than with “{ $other }”.
finding-lower = { $what }: { $by } less with “{ $own }” than with “{ $other }”.
finding-same = { $what }: the same with “{ $own }” as with “{ $other }”.
finding-clear = This is unlikely to be luck: over { $seeds } seeds, the difference’s 95% interval { $interval } excludes zero.
finding-unclear = This could be luck: over { $seeds } seeds, the difference’s 95% interval { $interval } includes zero.
finding-too-early = It is too early to say whether that is luck, since matches are still being played.
earlier-experiments = Your earlier experiments
worded-scene = { $value ->
    [own] your own scene
   *[other] scene { $value }
}
hex-tree-report = Classic
hex-tree-expert = { team-expert }
finding-too-few = There are too few matches to say how reliable this result is.
finding-exact = This result is exact, since the seed changes nothing here.
finding-among = Clear differences: { $clear } of { $all }, and this is the largest.
finding-among-unclear = This is the largest of { $all } differences, and none is clear.
about-dots = Dots are means over the seeds; bars and brackets are 95% intervals.
score-is-teams = A match’s score is the mean of the team’s snakes.
score-is-reds = A match’s score is red’s own.
score-is-turns = A level’s result is the number of turns taken, if it was won.
change-conditions = Change the conditions
conditions-as-text = Conditions as text
add-condition = Add a condition
remove-condition = Remove this condition
as-usual = default
worded-team = { $value } team
worded-loss = { $value }% lost
worded-delay = ticks of delay: { $value }
worded-budget = { $value } nodes per turn
worded-level = { $value ->
    [own] your own level
   *[other] level { $value }
}
worded-player = { $value ->
    [none] no player
    [novice] against the novice
    [nearest] against the nearest bot
    [expert] against the expert
    [own] against your player
    [minimax] against the minimax bot
    [expectimax] against the expectimax bot
    [mcts] against the Monte Carlo bot
    [learner] against the learner bot
   *[other] against { $value }
}
red-is = { $value ->
    [novice] as the novice
    [nearest] as the nearest bot
    [expert] as the expert
    [own] as your player
    [minimax] as the minimax bot
    [expectimax] as the expectimax bot
    [mcts] as the Monte Carlo bot
    [learner] as the learner bot
   *[other] red is { $value }
}
worded-side = { $value ->
    [player] red
   *[other] the team
}
worded-messages = { $value ->
    [off] no messages
    [claims] claims only
    [calls] calls only
   *[other] messages on
}
worded-sight = { $value ->
    [all] seeing all
   *[other] seeing { $value } steps
}
worded-bandwidth = { $value ->
    [all] any number of messages
   *[other] messages per tick: { $value }
}
worded-game = { $value ->
    [hex] hex game
   *[other] Snake
}
worded-tree = { $value ->
    [own] your tree
   *[other] tree { $value }
}
worded-program = { $value ->
    [own] your program
   *[other] program { $value }
}
worded-rules = { $value ->
    [own] your rules
    [taught] Yellow teaches its rules
    [untaught] Yellow keeps its rules to itself
   *[other] the rules of { $value }
}

## Game trees as text
game-tree-bad-line = write a node as in “min B: 3 12 8”, or a value as in “E = 2”
game-tree-bad-turn = a node starts with max, min or chance, and not with { $word }
game-tree-ambiguous-comma = { $word } could be one number or several. Put spaces between the children, and write a decimal with a point
game-tree-bad-name = { $word } cannot be a name. A name starts with a letter, and has at most { $most } letters or digits
game-tree-bad-value = { $word } is not a number from −{ $most } to { $most }
game-tree-bad-chance = { $word } is not a probability from 0 to 1
game-tree-too-long = the text of a tree may be at most { $most } kB long
game-tree-empty = There is no tree here. Start with its root, as in “max A: B C”.
game-tree-detached = { $name } cannot be reached from the root, which is the node on the first line
game-tree-defined-twice = { $name } has already been defined on an earlier line
game-tree-too-large = a tree may have at most { $nodes } nodes and { $levels } levels
game-tree-unknown = no line says what { $name } is. Give it children, or a value as in “{ $name } = 2”
game-tree-two-parents = { $name } is already a child of { $parent }, and a node has only one parent
game-tree-cycle = { $name } would lie below itself, and a tree has no cycles
game-tree-no-children = { $name } has no children. List them after the colon
game-tree-stray-chance = { $name } is not a chance node, so its children cannot have probabilities
game-tree-some-chances = give a probability to every child of { $name }, or to none of them
game-tree-bad-sum = the probabilities below { $name } add up to { $sum }, and not to 1

## Agents that look ahead
team-minimax = Minimax
team-expectimax = Expectimax
team-mcts = Monte Carlo
player-minimax = Bot: { team-minimax }
player-expectimax = Bot: { team-expectimax }
player-mcts = Bot: { team-mcts }
count-of-ticks = { $count } { $count ->
    [one] tick
   *[other] ticks
}
visits = { $count } { $count ->
    [one] visit
   *[other] visits
}
setting-depth = Depth of search, in ticks
setting-rollouts = Rollouts per move
node-Minimax = Searches the game tree with alpha-beta, and makes the move whose worst case is best.
node-Expectimax = Searches the game tree, and makes the move that is best on average if the rivals move at random.
node-MonteCarlo = Runs Monte Carlo tree search, and makes the move that it has tried most often.
tab-look-ahead = Look-ahead
overlay-look-ahead = Expected play
looks-ahead = Looks ahead
legend-own-line = The agent’s own moves
legend-replies = The replies that it expects
legend-crash = A crash in that line of play
imagined-now = Imagined: before the tick is applied
imagined-after = Imagined: { count-of-ticks } from now
searched-no-tree = { $name } does not search the game tree on this tick. Choose a snake that does.
searched-positions = { $name } looked { $ticks } ahead with { $method ->
    [minimax] alpha-beta
   *[other] expectimax
}, and searched { $count } { $count ->
    [one] position
   *[other] positions
}.
played-rollouts = { $name } played { $count } { $count ->
    [one] rollout
   *[other] rollouts
} (random games) of up to { $ticks }.
search-was-limited = It did less than the settings ask for, because its limit in this match is { $most } positions for each move.
match-ends-there = The match ends there.
count-includes-shallower = That count includes the shallower searches that it made first.
sampled-replies-are-alike = Every reply that it tried has the same mean result, so it fears none in particular.
game-is-over-here = The search’s game is over in this position, so nearby food is worth nothing.
model-alone = No rival that it can see is near enough to matter, so the tree holds only its own moves.
model-with-rival = In its model, it moves first, { $rival } replies, and then the tick is applied.
model-with-rivals = In its model, it moves first, { $first } and { $second } reply in turn, and then the tick is applied.
searched-tree = The tree that was searched
level-of-tree = tick { $tick } · { $turn ->
    [max] max
    [min] min
   *[chance] chance
}
reading-minimax = Each row holds the children of the marked node above it, in the order in which they were searched. A value with ≤ or ≥ is only a bound, because part of its branch was pruned.
reading-expectimax = Each row holds the children of the marked node above it. A chance row counts with its mean, and unfolds at the reply that is nearest to that mean.
reading-mcts = Each row holds the children of the marked node above it. A node shows the mean result of the rollouts that visited it. Its UCT score adds a bonus for few visits to that mean or, in a min row, to minus the mean.
pruned = pruned
untried = not tried
new-node = new
no-such-future = The node that this link names is not in the tree. A link must give a tick and then the moves, as in future=36:url.
present-position = The present position
position-after = The position after { count-of-ticks }
position-within = The position before tick { $tick } is applied
choose-a-future = Choose a move in the tree to see the position that it leads to on the board.
others-are-dim = The dim snakes are not searched. In the model they stay where they are, while their tails shorten.
node-is-leaf = The search stopped here, so the value of this node is its evaluation.
node-was-searched = The search went deeper, and found this node to be worth { $worth }. It used that value, and not the evaluation below.
node-was-sampled = This node had { visits }, with a mean result of { $value }. Each result is the evaluation of the position in which a rollout ended.
node-was-not-tried = No rollout added this node to the tree.
future-cut-at-min = The search never made this position. The node above was already worth { $value } or less, and { $name } can make sure of { $bound } by going { $way } on tick { $tick }, so it has no reason to come here.
future-cut-at-max = The search never made this position. The node above was already worth { $value } or more, and { $name } can hold the agent to { $bound } by going { $way } on tick { $tick }, so it has no reason to allow this.
term = Term
amount = Amount
weight = Weight
product = Product
evaluation = Evaluation
term-eaten = Points eaten
term-crashed = Own crash
term-rivals-eaten = Points eaten by rivals
term-rivals-crashed = Crashes of rivals
term-food-nearby = Food nearby
value-at-most = at most { $value }
value-at-least = at least { $value }
best-move-is-worth = Going { $way } is worth { $value }, and no other move is worth more.
best-move-was-tried = Going { $way } had { visits }, with a mean result of { $value }, and no other move had more.
so-it-goes = So it { $going }.
both-replies = { $first } and { $second }
fears-nobody = No rival that it can see is near enough to matter, so it fears no reply.
fears-reply = The reply that it fears is this: { $replies }. No other reply is worse for it.
replies-are-alike = Every reply is worth the same to it, so it fears none in particular.
replies-may-be-alike = No reply is worse for it than this one: { $replies }. The others may be just as bad, since alpha-beta left each as soon as it was known to be no worse.
averages-replies = That value is a mean over all the replies. The worst of them would leave it { $value }: { $replies }.
samples-reply = The reply that it fears is the one that it tried most often: { $replies }.
tried-no-reply = It played too few rollouts to add any reply to its tree.
expects-crash = In the line of play that it expects, it crashes after { count-of-ticks }.
move-was-not-tried = no rollout was left for it
move-hits-a-body = a snake’s body is in the way
move-was-tried = it had { visits }, with a mean result of { $value }
move-is-worth = it is worth { $worth }
move-is-worth-if = it is worth { $worth } if { $replies }
line-ends-in-crash = and that line ends in a crash after { count-of-ticks }
preset-look-ahead = Looking ahead
question-look-ahead = In a duel, how much does a deeper search help minimax, and how much do more rollouts help Monte Carlo search?
worded-depth = depth { $value }
worded-rollouts = { $value } rollouts
worded-snakes = { $value } snakes
worded-size = { $value } × { $value } board
conditions-share = Every condition also has these settings: { $settings }.
arc-planners = Outwit a planner
about-arc-planners = An agent that searches the game tree sees only so far, and believes what its model says about you.
phase-selection = Selection
phase-expansion = Expansion
phase-simulation = Simulation
phase-backing-up = Backing up
next-phase = Next phase
phase-back = Back one phase
step-through-rollouts = Step through the rollouts
all-rollouts = Skip to the end
rollout = Rollout
rollout-of = Rollout { $number } of { $all }.
selection-stays-at-root = The root has a move that has not been tried, so selection stops there.
selection-descends = Selection follows the highest UCT score at each level, and stops at a node with a move that has not been tried.
selection-reaches-leaf = Selection follows the highest UCT score at each level, and comes to a leaf, where there are no more moves.
expansion-adds-move = Expansion adds a node for the first move there that has not been tried.
expansion-adds-nothing = A leaf has no children, so expansion adds nothing.
simulation-plays = Simulation plays { $count } random { $count ->
    [one] move
   *[other] moves
} from the new node. The position in which it ends is worth { $value }.
simulation-has-no-move = There is no move left to simulate, and the position is worth { $value }.
backing-up-adds = Every node on the path counts one more visit, and takes { $value } into its mean.

## The lab's game trees
game-game-tree = Game trees
about-tool-game-tree = Work through minimax and alpha-beta on a small tree, with each value and cut checked.
setting-gametree = The tree, as text
setting-prune = Cut when
setting-limit = Depth limit
algorithm-minimax = Minimax
algorithm-alpha-beta = Alpha-beta
algorithm-expectimax = Expectimax
algorithm-mcts = Monte Carlo
prune-equal = v ≥ β, v ≤ α
prune-strict = v > β, v < α
whole-tree = None
count-of-levels = { $count } { $count ->
    [one] level
   *[other] levels
}
count-of-rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}
depth-or-rounds = depth and rounds both limit the search, so give only one of them.
game-tree-no-estimate = the depth limit stops the search at { $name }, which has no estimate. Add a line such as “{ $name } = 2”
game-tree-bad-generator = a generated tree has a name such as exercise-7, or random-3x4-7 for 3 children per node, 4 levels and the seed 7.
game-tree-too-many-nodes = a tree may have at most { $most } nodes.
about-game-tree-text = Write one line for each inner node, starting with the root: “max A: B C”, “min B: 3 12 8” or “chance C: 0.25*14 0.75*1”. A number is a leaf. A line such as “B = 5” gives a node the estimate that a depth limit uses.
about-selecting = Select a node in the tree to change it, or to move it among its siblings.
help-select-node = Select a node, and go from node to node
node-selected = { $name } is selected.
search-earlier = Search earlier
search-later = Search later
add-child = Add a child
leaf-value = Value
node-estimate = Estimate
kind-of-node = Kind of node
node-kind-max = Max
node-kind-min = Min
node-kind-chance = Chance
best-moves-first = Best moves first
worst-moves-first = Worst first
random-tree = Random tree…
tree-shape = { $branching } children, { $levels } levels
save-game-tree = Tree, as text
write-own-search = Write your own search
legend-max = Max node
legend-min = Min node
legend-chance = Chance node
legend-cut = Pruned
legend-best-play = Best play
legend-visits = Visits, with the mean result beside the node
legend-our-order = The order of our search
legend-own-order = The order of your search
legend-columns = The leaves in a column are searched from top to bottom.
legend-received = Each node shows the α and β that it received.
search-finished = finished
step-number-of = step { $number } of { $all }
in-rollout = rollout { $number } of { $all }
search-not-begun = The search has not begun. Step forward to follow it.
search-enters = The search enters { $name }, { $turn ->
    [max] where Max chooses the highest value
    [min] where Min chooses the lowest value
   *[chance] where the move is left to chance
}.
root-has-no-bounds = Nothing is known yet, so α = { $alpha } and β = { $beta }.
receives-bounds = { $name } receives α = { $alpha } and β = { $beta } from { $parent }.
chance-passes-no-bounds = No bounds pass through a chance node, so { $name } starts again with α = { $alpha } and β = { $beta }.
meaning-of-bounds = α is the most that Max can already get by another choice above this node, and is −∞ until one has been searched. β is the least that Min can already hold Max to, and starts at +∞.
leaf-is-worth = The leaf { $name } is worth { $value }.
takes-estimate = { $name } is at the depth limit, so the search takes its estimate, { $value }.
returns-highest = { $name } returns { $value }, the highest value that a child gave it.
returns-lowest = { $name } returns { $value }, the lowest value that a child gave it.
returns-mean = { $name } returns the weighted mean of its children: { $sum } = { $value }.
is-only-a-bound = Part of its branch was pruned, so we know only that it is worth { $worth }.
adds-to-mean = { $name } adds { $share } to its mean.
value-becomes = The { $turn ->
    [max] highest
   *[min] lowest
} value at { $name } is now { $value }.
value-stays = The { $turn ->
    [max] highest
   *[min] lowest
} value at { $name } is still { $value }.
alpha-rises = Its α rises to { $value }.
beta-falls = Its β falls to { $value }.
cut-at-min = Min can already hold { $name } to { $value }, but Max can make sure of α = { $bound } by choosing { $other } at { $chooser }, and so has no reason to come to { $name }.
cut-at-max = Max can already get { $value } at { $name }, but Min can hold Max to β = { $bound } by choosing { $other } at { $chooser }, and so has no reason to allow { $name }.
so-it-prunes = The search therefore prunes { $pruned }, which cannot change that.
no-cut-without-bound = At { $name }, { $letter } is still { $bound }: { $turn ->
    [max] Min
   *[min] Max
} has no other choice to compare it with yet, so the next child must be searched.
no-cut-on-tie = The value at { $name } only equals { $letter } = { $bound }. Under the strict convention a tie does not cut, so the next child is searched.
no-cut-yet = The value at { $name } is { $value } so far, which is { $turn ->
    [max] below
   *[min] above
} { $letter } = { $bound }. { $turn ->
    [max] Min
   *[min] Max
} may still prefer { $name }, so its next child must be searched.
best-move-is = The best move is { $name }, and its value is { $value }.
root-value-is = The root is worth { $value }.
sampled-move-is = The move that was tried most often is { $name }, with a mean result of { $value }.
sampled-value-is = The mean result at the root is { $value }.
nodes-visited = The search visited { $count } of the { $all } nodes.
convention-left-to-right = Children are searched from left to right, and the first of the best moves is chosen.
convention-equal = A node is cut when its value v ≥ β (at a max node) or v ≤ α (at a min node), as in Russell and Norvig’s book.
convention-strict = A node is cut only when its value v > β (at a max node) or v < α (at a min node), as in Berkeley’s CS188.
convention-soft = A node always returns v, and not the bound. No bounds pass through a chance node.
convention-expectimax = Each min node counts as a chance node whose children are equally likely.
convention-mcts = A child’s UCT score is its mean result + c × √(ln N ÷ n), where n is its visits and N its parent’s. At a min node the mean has a minus sign. Here c = { $c }, which is √2 times the range of the leaves.
convention-levels = The search stops after { count-of-levels }, and takes the estimates of the nodes there.
convention-rounds = A round is a move by Max with all the replies to it. The search stops after { count-of-rounds }, and takes the estimates of the nodes there.
scores-at-root = The UCT scores at the root are { $scores }, and selection follows the highest at each level.
min-negates-means = Min wants low results, so its scores count each mean with a minus sign.
selection-stops-at = Selection stops at { $name }, which has a child that has not been tried.
selection-stops-at-leaf = Selection ends at the leaf { $name }.
expansion-adds-node = Expansion adds { $name } to the search’s own tree.
simulation-reaches = Simulation plays at random from { $name }, and ends at { $leaf }, which is worth { $value }.
ask-bounds = The search enters { $name }. Which α and β does it receive?
ask-cut = { $child } has returned { $value }. Are the other children of { $name } pruned?
ask-value = Which value does { $name } return?
ask-move = Which move is made at { $name }?
guess-cut = Yes, cut here
guess-go-on = No, search on
guess-is-no-number = { $text } is not a number. Write one such as 4.25, or a fraction such as 17/4.
wrong-cut = That is wrong: there is no cut here.
missed-cut = That is wrong: you missed a cut.
move-gives-value = { $name } is the first child that returned { $value }.
move-ties = That move is also worth { $value }. The search itself takes { $name }, the first of the best moves.
move-is-worse = The move at { $root } is { $name }, which is worth { $value }. With nothing pruned, { $guess } is worth { $worth }.
task-values = Search the tree, and write beside each inner node the value that it returns. Algorithm: { $algorithm }.
task-bounds = Write beside each inner node the α and β that it receives.
task-cuts = Cross out each branch that is pruned, and say why it cannot matter.
task-move = Which move is made at the root?

## A student's search of a game tree
starter-game-search = A search to complete
reference-game-tree = Write a function `game_search(game, rounds)`, which returns a pair: the value of `game.start`, and the best move there. A round is a move by Max with all the replies to it. When no round is left and it is Max’s turn, use `game.evaluate`. The same file plays Snake, where a round is a tick.
returned-no-pair = game_search returned { $found }. It must return a pair: the value, which is a number, and then the move.
answer-has-no-value = its answer has no number under the key “value”.
answer-is-no-root-move = it returned the move { $found }, which is not one of the moves at the root.
game-search-is-not-measured = a game-search part has only cases. To measure the same file in matches of Snake, add a part with hand_in = “program”.
found-value-and-move = value { $value }, move { $name }, { $count } { $count ->
    [one] node
   *[other] nodes
}
found-value = value { $value }, { $count } { $count ->
    [one] node
   *[other] nodes
}
own-search-is-right = Your search is right on this tree.
search-has-wrong-value = Your search returns the value { $own }, but the root is worth { $right }.
search-has-no-move = Your search returns the right value, but no move.
search-has-wrong-move = Your search chooses { $name }, which is worth { $own }, but the best move is worth { $right }.
search-generates-twice = Your search generates { $name } twice. Call game.result only once for each move.
search-generates-needless = Your search generates { $name }, which alpha-beta never needs.
search-skips-node = Your search never generates { $name }, which alpha-beta cannot prune when it takes the moves in their order.
same-nodes-as-ours = It generates the same nodes as ours, in the same order.
min-is-told-as-chance = For expectimax, your program is told that each min node is a chance node.
trees-part = The two searches first differ at node number { $count }: ours { $ours }, and yours { $theirs }.
parting-is-no-mistake = This is not a mistake. Two right searches can generate different nodes, for example if they treat a tie differently.
generates-node = generates { $name }
generates-no-more = has finished
mistake-never-cuts = Your search never prunes, so it is plain minimax. Leave the loop over a node’s moves as soon as its value reaches β at a max node, or α at a min node.
mistake-depth-in-levels = Your search counts its depth in levels, but `rounds` counts rounds. A round is a move by Max with all the replies to it, so take 1 off only when Max moves.
mistake-stops-early = Your search stops too early, before the last reply of the last round. Use the estimate only when no round is left and it is Max’s turn again.
mistake-stops-late = Your search stops one level too late: it lets Max move once more after the last round. Use the estimate as soon as no round is left and it is Max’s turn.
mistake-starts-at-zero = Your best value starts at 0, so a node can return 0 although none of its children is worth that. Start from −∞ at a max node, and from +∞ at a min node.
mistake-alpha-not-carried = Your search does not carry α from one of the root’s children to the next. The root is a max node like any other: raise α after each child, and pass it to the next one.
mistake-bounds-not-passed = Your search does not pass the bounds down, so it cuts only against a node’s own parent. A bound from far above can cut too: give each child both the α and the β that its parent holds.
mistake-alternates = Your search supposes that max and min simply alternate. With two opponents, one min node follows another, so ask `game.turn(state)` who moves.
mistake-generates-all = Your search generates all of a node’s children before it searches any, so a cut saves none of that work. Call `game.result` inside the loop, just before you search that child.
mistake-generates-twice = Your search asks for the same state more than once, and each call counts as a node. Keep the state that `game.result` returns in a variable, and search each child only once.
mistake-minimum-at-chance = Your search takes the minimum at a chance node, as if an opponent chose there. Chance is not against you: add up each child’s value times its probability.
mistake-sum-at-chance = Your search takes the plain sum at a chance node, which favours a node with many children. Multiply each child’s value by its probability before you add it.
mistake-plain-mean-at-chance = Your search supposes that the children of a chance node are equally likely. Weight each one by `game.chance(state, move)`.
mistake-bounds-through-chance = Your search passes α and β through a chance node, so a child may return a bound where the mean needs an exact value. Search each child of a chance node with α = −∞ and β = +∞.
mistake-chance-uses-round = Your search takes 1 off `rounds` at a chance node. Only a move by Max begins a round, so pass `rounds` on unchanged there.
mistake-no-early-end = Your search does not evaluate a state in which the game has ended early. Such a state has no moves, so it returns the infinity that its best value started from. Test `game.is_over(state)` first.
mistake-last-of-equals = Your search replaces its best move with a later one that returns the same number. After a cut, that number is only a bound, and the move may be worse. Replace the best move only if the new value is strictly better.
likely-mistake = On this tree, your search does exactly what this common mistake would do. { $hint }
mistake-cuts-late = Your search cuts one child too late. Update α or β with the child’s value first, and only then test whether to cut.
mistake-mean-at-min = Your search takes the mean at a min node, as if it were a chance node. Min chooses, so a min node is worth its lowest child.
mistake-returns-last-value = Your search returns the value of the last child that it searched. Return the best value instead.
mistake-no-cut-at-max = Your search cuts at min nodes, but never at max nodes. Leave the loop at a max node too, as soon as its value reaches β.
mistake-no-cut-at-min = Your search cuts at max nodes, but never at min nodes. Leave the loop at a min node too, as soon as its value falls to α.
mistake-bound-overwritten = Your search overwrites α or β with a node’s own value, even when the bound that it received was tighter. Write `alpha = max(alpha, value)` and `beta = min(beta, value)`.
mistake-move-not-kept = Your search finds the right value, but does not return the move that gave it. Store the move at the moment when you store a better value, and only then.

## Grid worlds as text
world-is-empty = the world has no cells. Draw a row such as “S . +1”
world-has-no-start = the world has no start. Mark one cell with S
world-has-two-starts = there is a second S, but a world has only one start
world-too-large = a grid world can have at most { $most } cells
world-row-length = the number of cells in this row is { $found }, but in the first row it is { $wanted }. Put a space between the cells
world-unknown-rule = { $word } is not a rule. A line above the map begins with { $rules }
world-rule-twice = { $rule } is given twice
world-unknown-cell = { $cell } is not a cell. Write . for floor, # for a wall, S for the start, C for a cliff, or a number from −{ $most } to { $most } for an exit, with a space between the cells

## A snake that learns
team-learner = Learner
player-learner = Bot: { team-learner }
own-learnt = Your trained snake
plays-learnt = Highest Q-value
node-LearntMove = Makes the move with the highest Q-value, according to what training has learnt.
worded-learnt = { $value ->
    [own] your trained snake
   *[other] trained as { $value }
}
learnt-unused = learnt has no effect here, because the team does not play what was learnt. Leave out team, tree and program, or use a tree that has the leaf LearntMove.
learnt-needs-its-program = this was learnt by a Python program, so it can only be used inside that program’s file
learnt-too-large = the file of a trained snake can have at most { $most } MB
learnt-is-the-learner = { $key } cannot be set together with learnt, because that file already says what is learnt.
program-is-the-learner = { $key } cannot be set together with program, because the program says what is learnt.
table-has-no-features = features cannot be set for a table, which has none.
trained-too-long = a snake can be trained for at most { $most } matches
too-many-features = there can be at most { $most } different features
weight-too-large = each number must lie between −{ $most } and { $most }
training-halted = Training stopped in match { $number }, on tick { $tick }: { $failure }
weights-diverged = the weights diverged, which means that each update overshot and they grew without limit. Try a learning rate α well below { $alpha }, or smaller features. The learner has gone back to what it knew before this training.
memory-too-large = the program and its memory together have grown beyond { $most } kB. Use fewer states, or round the numbers. This match was dropped, and the earlier ones are kept.
learnt-line-changed = the line that begins with LEARNT has been rewritten, perhaps by a formatter. Use the file as training saved it, or delete LEARNT to start again from nothing.
program-lacks-memory = a program that learns must keep what it learns in a dict called memory. Put memory = {"{}"} at the top of the file.
returned-no-features = move_features must return a dict from names to finite numbers, such as {"{"}"blocked": 1{"}"}, but it returned { $found }
memory-is-not-plain = memory holds { $found }, which cannot be saved. It may hold only numbers, texts, None, and plain tuples, lists and dicts of those.
memory-diverged = memory holds the number { $found }, so the learner has diverged. Try a smaller learning rate. This match was dropped, and the earlier ones are kept.
program-is-untrained = this program gives only features, and has no weights yet. Train it first, in the Lab or with vivarium learn, and then play the file that training saves.
feature-constant = constant
feature-blocked = blocked
feature-food = food
feature-first-food = food it reaches first
feature-rival-head = rival’s head
feature-pocket = pocket
bearing-ahead = ahead
bearing-ahead-right = ahead and to the right
bearing-right = on the right
bearing-behind-right = behind and to the right
bearing-behind = behind
bearing-behind-left = behind and to the left
bearing-left = on the left
bearing-ahead-left = ahead and to the left
plays-what-was-learnt = { $name } plays with what was learnt in { $count } { $count ->
    [one] match
   *[other] matches
} of training. It no longer explores or learns.
value-is-a-sum = The Q-value of a move is a sum, in which each feature of the move is multiplied by its weight.
value-is-looked-up = It looks the Q-values up in its table, in the row for this state: { $count ->
    [0] no cell beside its head is blocked
   *[other] it is blocked { $sides }
}, and its direction for food is “{ $food }”. These directions are as the snake sees them.
tie-goes-straight = Another move has the same value. In a tie, the snake prefers going straight on, and then turning to its left.
own-learner-moves = Red { $going }, as your function act chose.
exploits = Red { $going }, because that move has the highest Q-value. This is not exploration.
exploits-a-tie = Red { $going }. This is not exploration: { $count } moves tie for the highest Q-value, and it drew one of them.
explores-instead = Red { $going }. This is exploration: it draws a move at random with probability ε = { $epsilon }. Going { $best } has a higher Q-value.
explores-onto-best = Red { $going }. This is exploration: it draws a move at random with probability ε = { $epsilon }. As it happens, no move has a higher Q-value.
reward-of-move = The reward is the change of its score, which is { $reward }.
reward-of-crash = It crashes, and the reward is { $reward }.
target-after-move = The target is the reward plus γ times the highest Q-value of the next position: { $reward } + { $gamma } × { $future } ≈ { $target }.
target-after-crash = A crash ends the episode, so the target is only the reward: { $target }.
error-of-estimate = The error is the target minus the move’s Q-value: { $target } − { $estimate } ≈ { $error }.
weights-change = Each weight changes by α × error × its feature, which is { $alpha } × { $error } × its feature.
entry-changes = The table’s entry changes by α × error, and becomes { $estimate } + { $alpha } × { $error } ≈ { $after }.
returned-no-values = value_sweep returned { $found }. It must return a dict with the new value of each state.
returned-bad-value = the dict that value_sweep returned holds { $found }. Each key must be one of mdp.states, and each value must be a finite number.
wrote-bad-entry = q_update set { $found }. Each key must be a pair (state, action) that is already in q, and each value must be a finite number.

## The training screen
game-train = Train a snake
about-tool-train = Watch a snake learn from its own matches, ask it why it moves, and then play against it.
about-training = The red snake learns by Q-learning. Its reward is the change of its score, and a crash ends an episode. α is the learning rate, γ is the discount, and ε is the probability of a random move. Pause on any tick, and open Why to see its values and its update.
about-resuming = What was learnt is saved after each match. A change of α, γ, ε or the team replays the present match from its start. Another kind of learner, or other features, start from nothing, and the earlier snake stays in My work.
setting-learnt = Trained snake
untitled-learnt = My trained snake
setting-learner = What it learns
learner-linear = Weights
learner-table = A table
setting-features = Features
features-to-use = Features (a change starts again from nothing)
setting-alpha = Learning rate α
setting-gamma = Discount γ
setting-epsilon = Exploration ε
setting-matches = Matches in all
setting-pace = Speed of training
ticks-a-second = { $count } ticks/s
full-speed = Full speed
train-from-nothing = Start again from nothing
best-q-value = No move has a higher Q-value than going { $way }, which has { $sum }.
has-q-value = has the Q-value { $sum }
latest-ticks = The latest ticks
train = Train
train-on = Go on training
train-more = Train more
watch-learnt = Watch it
play-learnt = Play against it
save-learnt = Save what was learnt
write-own-learner = Write your own in Python
training-tab = Training
match-and-tick = Match { $number } of { $goal }, tick { $tick }
learner-has = Red { $score }
best-rival-has = best opponent { $score }
curve-score = Score
curve-match = Match
curve-learner = Red
curve-rivals = Mean of its opponents
curve-of-means = { $what }, in means of { $count }
trained-so-far = The learning curve. In match { $count }, the latest, Red scored { $score }.
not-trained-yet = The learning curve, which is empty until the first match ends.
about-training-scores = The curve shows scores during training, when the snake may explore. In any other match, it plays with what it has learnt and learns nothing more.
weights = The weight of each feature
weight-after = Afterwards
q-value = Q-value
table-filled = The table has { $states } states, with three moves in each. Of its { $all } entries, { $known } are no longer 0.
about-own-memory = Your functions act and learn do the learning. The dict memory is kept from one match to the next.
own-learner-is-told = Your function learn was then called with this move and this reward.
no-tick-trained = No tick has been played yet. Step forward, or train and then pause.
learner-is-off-board = Red has crashed and is off the board, so it makes no move and learns nothing on this tick.
the-update = What followed
about-feature-constant = is always 1.
about-feature-blocked = is 1 if the move runs into a wall or a snake’s body. Every later feature is then 0.
about-feature-food = adds up the food within 30 steps. Gold counts 1, silver 0.6 and bronze 0.2, multiplied by 0.85 for each step of the way there.
about-feature-first-food = counts in the same way, but only the best piece that the snake can reach before any rival.
about-feature-rival-head = is 1 if a rival’s head is beside the cell, and so could enter it too.
about-feature-pocket = is 1 if the cell leads to fewer free cells than a snake is long.

## Grid worlds in the lab
game-mdp = Grid worlds
about-tool-mdp = Watch values spread through a small world, by value iteration or by learning from experience.
about-grid-worlds = A grid world is a small Markov decision process. The agent starts on S, and each move may slip to one side. Choose a cell to see its update written out. Step back to the start, and then forward, to watch the values spread.
about-world-text = Write the rules, and then a line for each row. A cell is . for floor, # for a wall, S for the start, C for a cliff, or a number for an exit with that reward. The line “cliff -100” sets the cliff’s reward.
program-working = Your program is running…
setting-world = World
setting-discount = Discount γ
setting-noise = Noise
setting-reward = Step reward
setting-paid = An exit pays
setting-episodes = Episodes
setting-show = What the cells show
paid-leaving = on leaving
paid-arriving = on arriving
exit-pays-leaving = An exit pays its reward when the agent leaves it.
exit-pays-arriving = A move into an exit pays the exit’s reward in place of the step reward.
show-values = Values
show-q-values = Q-values
show-policy = Policy
algorithm-value-iteration = Value iteration
algorithm-policy-iteration = Policy iteration
algorithm-q-learning = Q-learning
algorithm-sarsa = Sarsa
algorithm-says = { $name }:
own-world = Your own
world-named-book = Berkeley’s 4×3
world-named-aima-3 = Russell and Norvig, 3rd edition
world-named-aima-4 = Russell and Norvig, 4th edition
world-named-cliff = The cliff
world-named-frozen-lake = The frozen lake
world-named-corridor = The corridor
world-named-ledge = The ledge
world-columns = Columns
world-rows = Rows
world-tool-inspect = Choose a cell
world-tool-wall = Wall
world-tool-exit = Exit
world-tool-cliff = Cliff
world-tool-start = Start
world-tool-erase = Erase
exit-reward = Its reward
save-world = Save the world as text
write-own-update = Write your own in Python
allowed-world-cell = a cell from 0,0 to { $x },{ $y }
previous-episode = End of the previous episode
next-episode = End of the next episode
legend-gain = Positive value
legend-loss = Negative value
legend-exit = Exit, with its reward
legend-cliff = Cliff: pays { $reward }, and leads back to S
legend-route = Route from S if nothing slips
legend-learner = The agent, after its step
curve-return = Reward of an episode
curve-start-value = Value of the start
curve-episode = Episode
curve-step = Step
curves-end-at = A chart: { $what }. The last values are { $ends }.
cell-has-value = { $cell } has the value { $value }.
action-up = up
action-right = right
action-down = down
action-left = left
action-exit = exit
sweep-of = after sweep { $count } of { $all }
at-the-start = at the start
evaluation-number = after evaluation { $count }
improvement-number = after improvement { $count }
episode-and-step = episode { $episode }, step { $step }
sweeps-begin = Every value starts at 0. Each sweep works out new values from those of the previous sweep.
sweep-changes = In sweep { $count }, no value changed more than that of { $cell }, which went from { $before } to { $after }. Choose a cell to see its next update.
sweep-changes-little = Sweep { $count } changed no value by as much as 0.001. Choose a cell to see its next update.
values-settled = The values have settled after sweep { $count }, and the start is worth { $value }. Choose a cell to see how its value is worked out.
waiting-is-free = Here waiting costs nothing, so wandering ties with heading for the exit. A policy that always takes the first of the tied actions never arrives. Lower the discount to break the tie.
values-unsettled = The values have not settled after { $count } sweeps. { $cause }
policy-unsettled = Policy iteration has not settled after { $count } evaluations. { $cause }
undiscounted = With a discount of 1, values grow without limit if the step reward is positive, or if steps cost something and some cell can reach no exit. Try a lower discount.
barely-discounted = With a discount below 1 they would settle in the end, but this one is so near to 1 that it takes too long. Try a lower discount.
too-many-experiences = Training stopped after { $count } episodes, because they had already taken { $steps } steps, which is over the limit.
policy-begins = Policy iteration starts from the policy that always goes up, with every value at 0.
policy-evaluated = Evaluation: each value is now what the agent can expect if it always follows the arrows. Sweeps needed: { $count }.
policy-partly-evaluated = Evaluation: the values of following the arrows were still changing after { $count } sweeps, so the evaluation stopped there. A policy that never reaches an exit can do this.
policy-improved = Improvement: { $count ->
    [0] no cell switches
    [one] one cell switches
   *[other] { $count } cells switch
} to an action with a higher Q-value.
policy-is-stable = Improvement: no cell has a better action than its arrow, so policy iteration stops.
learning-begins = The agent knows nothing of the rules, and every Q-value starts at 0. Each step forward gives it one experience.
learner-has-earned = { $count ->
    [one] In its last episode, the agent’s reward was
   *[other] Over its last { $count } episodes, the agent’s mean reward was
} { $mean }.
route-reaches = If it does not explore and nothing slips, it reaches the exit { $cell } in { $steps }.
route-loops = If it does not explore and nothing slips, it reaches no exit.
agent-explores = In { $cell }, the agent explores, and draws the action “{ $action }” at random.
agent-exploits = In { $cell }, the agent takes the action “{ $action }”, without exploring.
agent-ends-up = It gets the reward { $reward }, and ends up in { $cell }.
episode-ends-with = It gets the reward { $reward }, and the episode ends.
episode-cut-short = This episode has taken { $count } steps, so it is cut short here.
sarsa-will-take = Its next action will be “{ $action }”.
target-at-end = Nothing follows, so the target is the reward, { $target }.
target-of-q-learning = The target uses the next cell’s highest Q-value: { $sum }.
target-of-sarsa = The target uses the Q-value of the next action: { $sum }.
q-becomes = So Q({ $cell }, { $action }) becomes { $sum }.
cell-is-wall = { $cell } is a wall. A move into it leaves the agent where it was, so it has no value.
cell-is-cliff = { $cell } is a cliff. A move onto it pays { $reward } and puts the agent back on the start, so it has no value.
cell-pays-on-arrival = { $cell } is an exit. The move into it pays { $reward }, and nothing follows, so its own value is 0.
bellman-update-of = The Q-values of { $cell }. Each term is probability × (reward + γ × the next cell’s value), or probability × reward if the episode ends.
next-sweep-gives = The highest is { $value }, so that is this cell’s value after sweep { $count }.
policy-takes = The highest is { $value }. The present policy takes the action “{ $action }”.
q-values-of = The Q-values that have been learnt for { $cell }:
latest-update-was = Its latest update was in episode { $episode }, at step { $step }.
cell-not-visited = The agent has not yet taken an action from this cell.
what-is-next-value = What is the value of { $cell }, the framed cell, after sweep { $count }?
what-is-next-q-value = What does Q({ $cell }, { $action }) become?
given-for-sweep = γ is { $discount }, the noise is { $noise }, and the step reward is { $step }. { $paid } Give two decimal places.
given-for-learner = α is { $alpha }, and γ is { $discount }. Give two decimal places.
best-action-gives = In { $cell }, no action is better than “{ $action }”, which gives { $sum }.
value-is-right = Right. { $working }
value-is-wrong = No, it is not { $guess }. { $working }
values-quiz-over = That was the last question.
nothing-to-ask = No value changes enough in this run to make a question. Try another world, or other rules.

## A student's updates
program-has-no-update = The board shows our own algorithm. A function value_sweep or q_update would be shown beside it.
answer-has-no-steps = the answer must have the key “steps”, with a list of what each of the { $count } steps has written
same-updates-as-ours = Your program gives the same numbers as ours at every step that was compared ({ $count } in all).
sweep-differs = The first difference is in sweep { $count }: your program gives { $cell } the value { $own }, but it should be { $right }.
update-differs = The first difference is in update { $count }: your program leaves q[{ $cell }, "{ $action }"] at { $own }, but it should be { $right }.
update-mistake-changes-nothing = Your function leaves every number at 0. A sweep must return the new values, and an update must write its result into `q`.
update-mistake-fixed-discount = These are the numbers for a discount of 0.9, but this world has another. Read it from `mdp.discount`.
update-mistake-in-place = These are the numbers of a sweep that is made *in place*, in which later cells read values that the same sweep has already changed. Put the new values into a new dict, and read only from the old one.
update-mistake-beyond-exit = These are the numbers of an update that takes a value from beyond an exit. When `done` is true, the episode is over, so only the reward counts.
update-mistake-discount-twice = These are the numbers of an update that applies the discount twice. The next state’s value is multiplied by `mdp.discount` once, and the reward is not multiplied by it at all.
update-mistake-discounts-reward = These are the numbers of an update that discounts the reward too. The reward comes now, so only the next state’s value is multiplied by `mdp.discount`.
update-mistake-no-discount = These are the numbers of an update that has no discount. Multiply the next state’s value by `mdp.discount`.
update-mistake-never-negative = These are the numbers of an update whose search for the highest Q-value starts at 0. If every Q-value is negative, the highest one is negative too.
update-mistake-mean-of-actions = These are the numbers of an update that takes the mean of the actions. The agent chooses its action, so take the highest Q-value.
update-mistake-ignores-slips = These are the numbers of a sweep that looks only at the first outcome of each action. Add up all the outcomes, each multiplied by its probability.
update-mistake-keeps-old-estimate = These are the numbers of an update that adds α times the target. Add α times the *difference* between the target and the old Q-value.
update-mistake-ignores-alpha = These are the numbers of an update that replaces the Q-value by the target. Move it only a share `alpha` of the way.
update-mistake-takes-best-action = These are the numbers of Q-learning, which uses the best next action. Sarsa uses the action that the agent will really take, which is `experience.next_action`.
starter-mdp = Updates to complete
starter-features = Only the features
starter-learner = A whole learner
reference-mdp = For value iteration, write `value_sweep(mdp, values)`. It is given a dict from each state to its value, and returns a new dict with the values after one more sweep. For Q-learning or Sarsa, write `q_update(mdp, q, experience, alpha)`, which changes the dict `q`. Its keys are pairs `(state, action)`, and every value starts at 0. The board’s algorithm decides which function is called.
reference-train = To use our learner, write only `move_features(view, move)`, which returns a dict from names to numbers. A name that is left out counts as 0. To write a whole learner instead, give `act(view)`, `learn(view, move, reward, next_view)` and a dict called `memory`. Only `memory` is kept between matches, and `next_view` is `None` after a crash.

## Assignments on learning
key-is-for-another-algorithm = this key has no effect on { $algorithm }
mdp-is-not-measured = a part of the kind mdp has only cases. Use world, choose or call.
seeds-were-trained-on = these overlap the seeds of train. A learner must be judged on matches that it has not seen.
part-wants-features = This part asks for the function move_features(view, move), with no function act. Our learner chooses the moves.
watch-training = Watch the training
cell-is-no-exit = this must be [x, y] for one of the world’s exits, counted from [0, 0] at the top left
cell-is-no-floor = this must be [x, y] for a floor cell other than the start, counted from [0, 0] at the top left
choice-is-malformed = The function must return a dict with exactly the keys "discount", "noise" and "step". The first two are numbers from 0 to 1, and the step reward is from −10000 to 10000.
route-wanted = Every best route from the start ends at the exit { $exit }.
route-wanted-through = Every best route from the start goes through { $through }, and ends at the exit { $exit }.
route-ends-elsewhere = With these numbers, a best route from the start ends at the exit { $cell }.
route-misses-cell = With these numbers, a best route reaches the right exit without going through { $cell }.
route-never-ends = With these numbers, the best actions can go round in a circle or walk into a wall, if nothing slips. They must lead to the exit without slipping.
