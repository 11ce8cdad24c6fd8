### Tous les mots de l’interface, en français. Les clés et les arguments sont ceux de en.ftl.

## La page

play = Jouer
watch = Regarder
run = Lancer
pause = Pause
paused = En pause
play-again = Rejouer
another-match = Une autre partie
review = Revoir
to-start = Revenir au début
step-back = Un pas en arrière (Page précédente)
step-forward = Un pas en avant (Page suivante)
timeline = Ligne du temps
slow = Lent
overlays = Calques
only = { $name } seulement
show-everyone = Montrer tous les agents
no-overlay = Activez un calque pour voir les agents réfléchir.
setup = Réglages
share = Partager
help = Aide
back = Retour
close = Fermer
fullscreen = Plein écran
switch-theme = Passer au thème { $next }
own-name = Français
scores = Scores
cannot-start = Le jeu ne peut pas démarrer
ignore-setting = Ignorer ce réglage
crashed = Vivarium s’est arrêté sur une erreur interne. Rechargez la page pour recommencer.
crashed-on = Ce serpent est entré en collision au tour { $tick }, { $what }.
enters-too = de front : { $other } entre en { $cell } au même tour
needs-wasm = Vivarium a besoin de JavaScript et de WebAssembly, qui n’ont pas démarré. La connexion a peut-être échoué, ou ce navigateur ou ce site les interdit.
new-seed = Tirer une autre graine
restarts = Tout changement lance une nouvelle partie.
turn-buttons = Afficher de grands boutons de direction
own-tree = Votre arbre
open-file = Ouvrir un fichier…
save-replay = Enregistrer la partie
help-cursor = Quand vous jouez, déplacer un curseur. Entrée choisit l’agent qui s’y trouve, ou y envoie le vôtre.
help-search = Quand vous jouez, sonder un mur au prochain choix de case.
help-marks = Aller au repère suivant ou précédent de la ligne du temps.
done = Terminé
public-address = Adresse publique du jeu
private-address = Cette adresse ne fonctionne que sur cet ordinateur. Indiquez celle où vous avez publié le jeu, ou téléchargez la page.
copy = Copier
copy-this = Copier : { $what }
download-page = Télécharger en un seul fichier HTML
key-arrows = Flèches, ZQSD
key-space = Espace
key-pages = Page suivante, Page précédente
key-escape = Échap
help-steer = Diriger. Sur un écran tactile, glissez le doigt.
help-pause = Mettre en pause ou reprendre.
help-step = Un pas en avant ou en arrière, comme avec une télécommande de présentation.
help-overlay = Afficher ou masquer le calque.
help-overlays = Activer ou désactiver chaque calque.
help-food = En pause, choisir une pièce à déplacer avec les flèches. Vous pouvez aussi la faire glisser.
help-escape = Désélectionner la pièce ou l’agent.
credit-thesis = Le Snake suit le mémoire de Guillaume Asselin, « Une approche multi-agents pour le développement d’un jeu vidéo » (2013).
theme-dark = sombre
theme-light = clair
theme-projector = projecteur
overlay-blocked = Obstacles
overlay-paths = Chemins
overlay-search = Explorées
overlay-messages = Messages
overlay-times = Durées
overlay-scores = Scores
overlay-plates = Dalles
overlay-truth = Vraie carte
section-play = Jouer
section-learn = Apprendre
section-lab = Labo
section-teach = Enseigner
go-to = Aller à
game-lab = { section-lab }
headline = Apprenez l’IA des jeux en la regardant réfléchir
pitch = Jouez contre des agents d’IA, voyez comment ils préparent chaque coup, puis programmez les vôtres.
about-watching = Voyez leurs chemins, et demandez-leur pourquoi.
start-course = Commencer le cours
continue-course = Reprendre le cours
about-course = Recherche, arbres de comportement et coopération.
write-python = Écrire un agent
about-writing-python = Python s’exécute directement dans la page.
read-lesson = Lire la leçon
course-title = Le cours
steps-done = { $done } sur { $all }
step-done = Terminé
best-points = Votre record : { $points }
about-lab = Suivez les algorithmes pas à pas, vérifiez une affirmation, ou créez vos propres agents et plateaux.
explore = Explorer
build-for = Créer : { $game }
about-tool-search = Dessinez un plateau, et regardez A* et d’autres recherches le traverser pas à pas.
about-tool-graph = Parcourez un petit graphe comme à l’examen, avec vérification de chaque étape.
about-tool-experiments = Jouez des centaines de parties pour savoir si un changement aide vraiment.
build-program = Programme Python
about-build-program = Écrivez-le, lancez-le et déboguez-le ligne par ligne.
build-tree = Arbre de comportement
about-build-tree = Changez la façon dont l’équipe décide, sans programmer.
build-rules = Règles logiques
about-build-rules = Faites déduire aux agents ce qu’ils ne voient pas.
build-scene = Scène
about-build-scene = Dessinez murs et serpents, et lancez un défi.
build-level = Niveau
about-build-level = Dessinez une carte avec des portes et des dalles.
about-teach = Donnez un devoir, corrigez toute une classe et organisez un tournoi. Pour placer un écran dans votre page de cours, ouvrez-le et appuyez sur Partager.
lecturers-tools = Vos outils
assignments-to-set = Devoirs prêts à donner
game-snake = Snake
game-hex = Hex
game-search = Labo A*
game-experiments = Expériences
game-lessons = Leçons
snippet-link = Lien
snippet-iframe = Cadre, pour Moodle ou une autre plateforme de cours
snippet-element = Élément, pour votre propre page
notice-copied = Copié.
notice-copy-by-hand = Cette page n’a pas accès au presse-papiers. Le texte est sélectionné : copiez-le avec Ctrl+C ou ⌘C.
notice-download-failed = Le téléchargement a besoin de vivarium.html à côté des autres fichiers du jeu.
notice-download-in-frame = Si aucun fichier n’arrive, c’est que la page qui contient le jeu interdit les téléchargements. Copiez le lien proposé par Partager, et ouvrez-le dans un nouvel onglet.
seeking = Avance jusqu’au tour { $tick }…
checking-replay = Vérification de l’enregistrement…
forked-to-keep = Ce changement modifie des tours déjà joués : la partie continue donc dans une variante (une copie). L’original est conservé à côté.
list-or = { $items } ou { $last }
list-and = { $items } et { $last }
quoted = « { $text } »
decimal-mark = ,

## La ligne du temps et l’inspecteur

previous-mark = Collision, appel ou porte précédente (B)
next-mark = Collision, appel ou porte suivante (N)
fork = Variante
fork-here = Variante à partir d’ici
fork-at = Et si, à partir du tour { $tick }…
fork-differs = À partir du tour { $tick }, la variante diffère : { $changes }.
fork-better = Cette fois, l’équipe a fait mieux dans la variante : { $fork }, contre { $original }.
fork-worse = Cette fois, l’équipe a fait moins bien dans la variante : { $fork }, contre { $original }.
fork-same = Cette fois, l’équipe a fait aussi bien dans les deux : { $fork }.
play-from-here = Rejouer à partir d’ici
other-attempt = Voir mon autre tentative
stand-in-in-both = Un robot vous remplace des deux côtés, pour que rien d’autre ne diffère.
stand-in-in-original = Dans l’original, un robot vous remplace.
about-forks = Une variante est une copie de la partie. Changez un réglage ou prenez la main : elle se joue à côté de l’original, au même rythme.
see-both = Voir les deux
take-over = Prendre la main ici
original = Original
the-fork = Variante
keep = Garder
keep-only = Garder seulement : { $which }
nothing-after-end = La partie est finie. Revenez en arrière pour voir ce que pensait un agent.
played-by-person = C’est une personne qui joue ici : il n’y a pas d’arbre à examiner.
rejected = Options écartées
tree-key = Chaque étiquette indique l’ordre de visite du nœud et son résultat : ✓ succès, ✗ échec, … en cours.
memory-of = Mémoire de { $name }
at-breakpoint = Point d’arrêt : le prochain tour visite ce nœud.
tree-stopped = L’arbre a été arrêté, { $fault }
no-search = { $name } ne lance aucune recherche à ce tour.
search-of = A* de { $name } :
expansions = Développements
expansion-of = développement { $done } sur { $all }
expansion-back = Un développement en arrière
expansion-forward = Un développement en avant
next-line = Ligne
zoom = Zoom
open-list = Ouvertes : { $count }
about-profile = Durée de chaque phase du prochain tour, mesurée dans ce navigateur. La planification de ce tour développe { $nodes } nœuds. Le budget limite les nœuds, et non le temps.
tab-none = Plateau
tab-why = Pourquoi
tab-tree = Arbre
tab-machine = États
machine-starts = La machine démarre dans l’état « { $to } ».
machine-stays = La machine reste dans l’état « { $to } ».
machine-goes = La machine passe de « { $from } » à « { $to } ».
machine-has-no-state = Aucune branche de l’arbre n’agit à ce tour, et la machine n’est donc dans aucun état.
machine-needs-names = L’arbre de cet agent ne peut pas être dessiné comme une machine à états. Il faut pour cela un ReactiveFallback à la racine, avec deux à quatre branches nommées.
tab-search = A*
tab-messages = Messages
tab-time = Temps
status-success = succès
status-failure = échec
status-running = en cours
code-open-start = ouvrir le départ
code-while-open = tant qu’il y a des ouvertes :
code-close-lowest-f = fermer le plus petit f
code-close-lowest-h = fermer le plus petit h
code-close-oldest = fermer la plus ancienne
code-close-newest = fermer la plus récente
code-if-goal = si c’est le but : fini
code-each-neighbour = pour chaque voisine :
code-if-cheaper = si ce g est plus bas :
code-if-new = si elle est nouvelle :
code-if-not-closed = si elle n’est pas fermée :
code-open-it = l’ouvrir
code-no-path = il n’y a pas de chemin

## Les réglages

bad-value = { $key } ne peut pas valoir « { $value } ». Valeurs permises : { $allowed }.
bad-default = Il faut régler { $key }. Valeurs permises : { $allowed }.
set-by-scene = { $key } ne peut pas être réglé en même temps que scene, qui apporte son propre plateau.
only-in = { $key } demande game={ $game }.
allowed-list = none, all, ou une liste parmi { $names }
allowed-whole = un entier de { $min } à { $max }
allowed-decimal = un nombre de { $min } à { $max }
allowed-fitting = au plus { $most }, pour que les serpents et les pièces tiennent sur un plateau de taille { $size }
allowed-seeds = un intervalle croissant comme 1..400, d’au plus { $most } graines
allowed-cell = x,y sur un plateau de largeur { $width } et de hauteur { $height }, à partir de 0
allowed-conditions = de 1 à { $most } conditions, toutes différentes
bad-condition = compare ne peut pas contenir « { $word } ». Une condition est faite de mots comme team=expert : des réglages d’une partie, tree=own si un arbre est donné, ou des paramètres de l’arbre de l’équipe.
allowed-agent = la couleur d’un serpent (en anglais), la lettre d’un agent, ou un numéro de 0 à { $last }
setting-game = Jeu
setting-scene = Scène
setting-level = Niveau
setting-budget = Budget, nœuds par tour
setting-tree = Arbre
setting-replay = Enregistrement
setting-inspect = Inspecteur
setting-edit = Éditeur
setting-board = Plateau
setting-grid = Grille
setting-start = Départ
setting-goal = But
setting-algorithm = Algorithme
setting-versus = Comparer avec
setting-heuristic = Heuristique
setting-versus-heuristic = Heuristique
setting-ties = Départage
setting-versus-ties = Départage
setting-weight = Poids de h
setting-versus-weight = Poids de h
setting-quiz = Quiz
setting-experiment = Expérience
setting-compare = Conditions
setting-seeds = Graines
setting-lesson = Leçon
setting-seed = Graine
setting-team = Équipe
setting-player = Joueur
setting-size = Taille du plateau
setting-snakes = Serpents
setting-food = Pièces
setting-ticks = Durée en tours
setting-messages = Messages
setting-loss = Messages perdus, %
setting-delay = Retard des messages, en tours
setting-overlay = Calque
setting-tick = Tour
setting-agent = Agent
setting-autoplay = Démarrer aussitôt
setting-speed = Vitesse
setting-panels = Panneaux
setting-lang = Langue
setting-theme = Thème
setting-now = { $setting } → { $value }

## Les fichiers inutilisables

in-place = { $place } : { $fault }
at-line = ligne { $line } : { $fault }
at-line-of-file = { $file }, ligne { $line } : { $fault }
too-large = le contenu dépasse la limite de 16 Mo.
damaged = le lien est tronqué ou abîmé. Redemandez-le en entier.
wrong-result = l’enregistrement est endommagé : ses ordres ne mènent pas au résultat qu’il indique.
cut-off = le JSON est tronqué à la ligne { $line }.
not-json = ce JSON n’est pas valide, ligne { $line }, colonne { $column }.
unknown-key = clé inconnue. Les clés sont { $keys }.
not-allowed = { $found } n’est pas permis. Il faut { $allowed }.
wrong-length = il y a { $found } éléments, et il en faut { $wanted }.
newer = son format est en version { $version }, et ce Vivarium lit jusqu’à la version { $newest }. Ouvrez-le avec un Vivarium plus récent.
agent-count = il y a { $count } agents, alors qu’un niveau en admet de 1 à { $most }.
on-forbidden = la case { $tile } est interdite.
shared-tile = un autre agent part de la case { $tile }.
too-few-goals = il y a moins de buts ({ $goals }) que d’agents ({ $agents }).
two-kinds = le côté { $side } de la case { $tile } est déjà défini autrement, peut-être depuis l’autre case.
other-map-type = le type « { $name } » est un autre format. Seules les cartes « octile » sont lues.
missing-header = l’en-tête n’a pas de ligne « { $name } ».
bad-side = un côté ne peut pas valoir « { $found } ». Une carte a de 1 à { $most } cases de côté.
row-count = l’en-tête annonce une hauteur de { $wanted }, et le nombre de rangées est { $found }.
row-length = cette rangée a { $found } cases, et il en faut { $wanted }.
unknown-sign = « { $sign } » n’est pas une case. Les cases libres sont . G S ou 1 à 9, les murs # @ O T, et W est l’eau.
terrain-too-large = les coûts supérieurs à 1 demandent un plateau d’au plus { $most } cases de côté.
other-size = ce scénario est prévu pour une carte de { $given }, alors que la carte fait { $real }.
other-moves = vos propres coups
outside-map = { $cell } est hors de la carte, de largeur { $width } et de hauteur { $height }.
not-xml = ce XML est mal formé ({ $detail }).
unexpected-element = <{ $name }> n’est pas pris en charge ici.
missing-id = <{ $name }> a besoin d’un ID.
duplicate-tree = deux arbres s’appellent « { $id } ».
unknown-tree = aucun arbre ne s’appelle « { $id } ».
no-main-tree = l’arbre principal pourrait être { $ids }. Désignez-le avec main_tree_to_execute.
recursive-tree = l’arbre « { $id } » s’inclut lui-même.
unknown-node = ce jeu n’a pas de nœud « { $node } ». Le nom le plus proche est { $nearest }.
needs-no-child = { $node } n’admet aucun enfant.
needs-one-child = { $node } demande exactement un enfant.
needs-children = { $node } demande au moins un enfant.
unsupported = { $attribute } de { $node } est un script ou un port, qui ne peut pas s’exécuter ici.
unknown-parameter = { $node } n’a pas de paramètre { $attribute }. Il admet { $known }.
missing-parameter = { $node } demande le paramètre { $attribute }.
bad-parameter = { $attribute } de { $node } ne peut pas valoir « { $value } ». Il faut un entier de { $min } à { $max }.
too-many-nodes = l’arbre dépasse { $most } nœuds, sous-arbres compris.
too-deep = l’arbre dépasse { $most } niveaux.
endless = { $node } bouclait encore quand le tour a atteint sa limite de calcul. Donnez à la boucle une petite limite, ou un enfant qui reste en cours.
json-missing = cette valeur est absente.
json-not-text = il faut un texte entre guillemets.
json-not-list = il faut une liste, entre [ ].
json-not-object = il faut un objet, entre {"{"} {"}"}.
json-not-flag = il faut true ou false.
level-not-a-door = seul un côté de type « door » peut avoir des dalles ou être ouvert.
level-open-with-plates = une porte à dalles n’est ouverte que si un agent occupe l’une de ses dalles.
map-empty = le fichier est vide.
map-is-scenario = ceci est un scénario. Ouvrez plutôt son fichier .map.
map-not-a-query = une ligne demande un groupe, une carte, sa largeur et sa hauteur, x et y du départ et du but, et une longueur.
tree-curly-quotes = une valeur demande des guillemets droits (").
tree-no-tree = il n’y a pas de <BehaviorTree> dans un <root>.
json-not-number = il faut un entier positif ou nul.

## Les nœuds des arbres de comportement

node-Sequence = Exécute ses enfants dans l’ordre, jusqu’à un échec.
node-Fallback = Essaie ses enfants dans l’ordre, jusqu’à un succès.
node-ReactiveSequence = Une séquence qui repart de son premier enfant à chaque tour.
node-ReactiveFallback = Un sélecteur qui repart de son premier enfant à chaque tour.
node-SequenceWithMemory = Une séquence qui reprend là où elle a échoué.
node-RandomFallback = Essaie ses enfants au hasard, jusqu’à un succès.
node-Parallel = Exécute tous ses enfants, jusqu’à assez de succès ou d’échecs.
node-Inverter = Inverse le succès et l’échec de son enfant.
node-ForceSuccess = Réussit, que son enfant réussisse ou échoue.
node-ForceFailure = Échoue, que son enfant réussisse ou échoue.
node-Repeat = Relance son enfant tant qu’il réussit.
node-RetryUntilSuccessful = Relance son enfant tant qu’il échoue.
node-KeepRunningUntilFailure = Reste en cours jusqu’à l’échec de son enfant.
node-SubTree = Exécute un autre arbre du fichier.
node-AlwaysSuccess = Réussit.
node-AlwaysFailure = Échoue.
node-NeedsDestination = L’agent est-il sans destination ?
node-CalledForHelp = Un coéquipier vient-il d’appeler à l’aide ?
node-PlayerWithin = Le joueur est-il à ce nombre de cases au plus ?
node-PlayerLeads = Le joueur a-t-il plus de points que chaque agent ?
node-TeammateHasMorePoints = Un coéquipier a-t-il plus de points que cet agent ?
node-NoTeammateHasFewerPoints = Cet agent est-il le dernier de son équipe ?
node-NearestFood = Choisit la pièce non réservée la plus proche.
node-RichestFood = Choisit la pièce non réservée qui vaut le plus.
node-StealFood = Choisit la pièce non réservée la plus proche du joueur.
node-Isolate = Choisit une case dans le quart le plus calme du plateau.
node-BlockPlayer = Choisit la case devant le joueur, pour ce nombre de tours.
node-GangUp = Bloque le joueur, et appelle l’équipe.
node-AnswerCall = Répond à un appel à l’aide en choisissant une autre case près de la route du joueur.
node-MoveToDestination = Suit A* vers la destination, et reste en cours jusqu’à l’arrivée.
node-BestMeal = Choisit la pièce de plus grande utilité, en tenant compte de qui y arriverait en premier.
node-OpenGround = Choisit l’endroit d’où l’agent atteindrait en premier le plus de nouvelles pièces.
node-CutOffPlayer = Choisit une case qui enferme le joueur ; échoue s’il n’y en a pas.
node-MoveSafely = Fait un pas qui garde une issue, et annonce son chemin à l’équipe.
node-LearnFromScores = Évalue la stratégie en cours d’après les derniers points marqués.
node-CarryOn = Garde un moment la stratégie en cours.
node-LevelTheMatch = Choisit la stratégie qui devrait amener l’avance sur le joueur à cette marge.
node-FollowPlan = Poursuit le plan, sauf si l’équipe a découvert quelque chose.
node-PlanToGoals = Planifie le passage de toute l’équipe par les portes, jusqu’aux buts.
node-ExploreRooms = Explore sans franchir de porte à dalle.
node-PlanSafeLook = Planifie un coup d’œil derrière une porte à dalle, avec retour possible.
node-SearchOuterWalls = Ne sonde que les murs qui pourraient mener ailleurs.
node-PlanSafeSearch = Planifie un trajet vers d’autres murs, avec retour possible.
node-TakeSmallestRisk = Fait le pas sans retour qui laisse le plus de possibilités.
node-TooManyPositions = Y avait-il trop de combinaisons de positions des agents pour établir un plan ?
node-EnoughGoalsKnown = L’équipe a-t-elle vu autant de buts qu’elle a d’agents ?
node-PathForEveryAgent = Chaque agent peut-il atteindre un but à lui ?
node-Exploitation = Distribue les buts, d’abord à l’agent le plus éloigné.
node-Expedition = Explore en privilégiant les cases proches des buts connus.
node-Exploration = Envoie chaque agent vers sa meilleure case au bord de la zone inexplorée.
node-SearchHiddenDoors = Envoie chaque agent sonder les murs les plus proches.
parameter-success_count = Nombre d’enfants qui doivent réussir ; −1 pour tous.
parameter-failure_count = Nombre d’enfants qui doivent échouer pour que ce nœud échoue.
parameter-num_cycles = Nombre de succès demandés à l’enfant ; −1 signifie sans limite.
parameter-num_attempts = Nombre d’essais accordés à l’enfant ; −1 signifie sans limite.
parameter-cells = La plus grande distance entre les deux têtes.
parameter-ticks = La durée de la poursuite.
parameter-shun_food = Avec 1, l’agent évite toutes les pièces, sauf sa destination.
parameter-margin = L’avance visée sur le joueur, en points.
parameter-travel = S’ajoute au score d’une case pour chaque tour de trajet.
parameter-spread = S’ajoute au score d’une case pour chaque pas qui la sépare des cases choisies par les coéquipiers.
parameter-accessible = S’ajoute au score d’une case pour chaque voisine inconnue où l’on peut aller.
parameter-visible = S’ajoute au score d’une case pour chaque voisine inconnue derrière une fenêtre.
parameter-goals = S’ajoute au score d’une case pour chaque pas qui la sépare des buts connus.
parameter-walls = S’ajoute au score d’une case pour chaque mur qui n’a pas été sondé.

## Snake

snake-board = Plateau de Snake. Les flèches dirigent, Espace met en pause, O affiche le calque.
snake-with-keys = Dirigez le serpent rouge avec les flèches, et finissez avec le plus de points.
snake-with-swipes = Glissez le doigt pour diriger le serpent rouge, et finissez avec le plus de points.
snake-watched = Les agents jouent seuls. Activez un calque pour les voir réfléchir.
snake-rules = L’or vaut 5 points, l’argent 3 et le bronze 1. Une collision coûte 3 points et 8 tours hors jeu. Les agents font équipe : ils gagnent si un seul d’entre eux finit devant vous.
watch-agents = Regarder les agents
play-yourself = Jouer vous-même
you = Vous
snake-number = Serpent { $seat }
more-snakes = et { $count } autres
off-board = hors jeu
time-left = Temps restant
time-up = Temps écoulé
tick-and-seed = Tour { $tick } · Graine { $seed }
points = Points
points-an-agent = { $points } points par agent
crashes = Collisions
heading-crashes = { crashes }
no-scene = Plateau ouvert
drag-food = Déplacez une pièce : les chemins suivent. Sur un écran tactile, touchez-la d’abord.
legend-blocked = Obstacle pour A* : case sous un serpent
legend-path = Chemin prévu
legend-destination = Destination
legend-closed = Fermée : déjà développée
legend-open = Ouverte : en attente
legend-message = Message lu au prochain tour
use-messages = Les agents communiquent
ate = { $name } : +{ $value }.
hit-wall = { $name } : collision avec le mur.
hit-itself = { $name } : collision avec son propre corps.
hit-other = { $name } : collision avec { $other }.
entered = { $name } : retour sur le plateau.
entered-too = de front : { $other } est entré en { $cell } au même tour
into-wall = contre le mur
into-itself = contre son propre corps, en { $cell }
into-body = contre le corps de { $other }, en { $cell }
your-snake = votre serpent
saw-as-free = A* voyait cette case libre : il sait où sont les serpents, pas où ils vont.
unless-you-turn = La collision aura lieu si vous ne tournez pas.
snake-colour-red = Rouge
snake-colour-yellow = Jaune
snake-colour-blue = Bleu
snake-colour-green = Vert
direction-up = en haut
direction-right = à droite
direction-down = en bas
direction-left = à gauche
strategy-nearest = au plus près
strategy-richest = au plus riche
strategy-steal = voler
strategy-isolate = s’isoler
strategy-block = bloquer
strategy-gang-up = encercler
strategy-best-meal = meilleur repas
strategy-open-ground = se placer
strategy-cut-off = enfermer
player-none = Personne
player-novice = Robot : Novice
player-expert = Robot : { team-expert }
player-nearest = Robot : { team-nearest }
messages-on = Réservations et appels
messages-off = Aucun
messages-claims = Réservations seules
messages-calls = Appels seuls
winner-player = Rouge a gagné
winner-team = L’équipe a gagné
winner-draw = Match nul
player-human = Vous
you-win = Vous avez gagné !
team-thesis = Classique
team-nearest = Au plus près
team-richest = Au plus riche
team-steal = Voler
team-isolate = S’isoler
team-block = Bloquer
team-gang-up = Encercler
team-adaptive = Adaptatif
team-expert = Expert
difficulty-adaptive = Moyen
difficulty-expert = Très difficile
another-team-plays = Cette légende parle des agents de la scène. Une autre équipe joue à leur place.

## Pourquoi un serpent agit ainsi

calls-and-blocks = { $name } a appelé l’équipe, et va vers { $cell } pour couper la route au joueur
answers-call = { $caller } a appelé à l’aide : { $name } va donc vers { $cell }, près de la route du joueur
chosen-now = (choisi à l’instant)
chosen-on = (choisi au tour { $tick })
has-no-destination = L’arbre de { $name } n’a trouvé aucune destination accessible.
is-off-board = { $name } est hors jeu, et attend de revenir.
differs = Dans cet enregistrement, { $name } { $then }. La version actuelle de l’agent { $today } ici : les raisons du coup enregistré ne peuvent donc pas être montrées.
preferred-but = Il aurait pris { $food }, mais { $drawback }.
claimed-by = { $name } l’a réservé au tour { $tick }
no-path-to-it = aucun chemin n’y mène
branch = branche « { $label } »
condition-failed = la condition { $condition } était fausse
follows-path = A* a développé { $cells } et trouvé un chemin de { $steps } : il { $going }.
follows-moved-food = { $name } vise { $food }, qu’il a choisi au tour { $tick } selon la stratégie « { $strategy } », avant que cette pièce soit déplacée.
takes-free-cell = Sans chemin à suivre, il prend la première case libre et { $going }.
is-cornered = Toutes les cases voisines sont bloquées : il { $going }, faute de mieux.
lapses = Un novice est parfois distrait : quel que soit le plan, il { $going }.
way-is-longer = { $state }, mais un chemin par là serait plus long, d’au moins { $f } pas en tout
free-but-not-first = { $state }, mais ce n’est pas son premier choix
planned-but-not-taken = le premier pas de son chemin, qu’il ne fait pas à ce tour
cell-is-free = libre
cell-is-clearing = libre dès que la queue qui s’y trouve aura avancé
place-without-path = un endroit vers lequel il n’a pas encore de chemin
gave-up-strategy = À ce tour, il a abandonné la stratégie « { $strategy } », car aucun chemin ne menait à cette destination.
called-all-the-same = Il vient d’appeler l’équipe à l’aide, bien qu’il ne bloque pas lui-même le joueur.
is-wall = le mur
blocked-by = bloqué : { $name }
no-shorter = { $state }, mais A* n’a trouvé par là aucun chemin de moins de { $steps }
free-but-not-taken = { $state }, mais hors de son chemin
too-late = la partie finira avant qu’il y arrive
left-to = { $name } a annoncé un chemin qui y mène, et est mieux placé
left-behind = La partie ne peut pas encore utiliser votre travail, et reste donc comme avant : { $fault }
scope-moment = Cet instant précis
scope-settings = Les réglages, depuis le début
scope-play = Prêt pour les étudiants
scope-editor = Dans l’éditeur
beaten-by = { $name } en est plus près, et semble s’y diriger
prospect = { $utility }, à { $steps } et avec { $percent } % de chances d’arriver le premier
chosen-promises = Il lui a attribué une utilité de { $prospect }.
about-utility = L’utilité vaut à peu près chance × points ÷ pas. Elle augmente si une seconde pièce est proche, et pour la pièce déjà visée.
promises = une utilité de seulement { $prospect }
takes-safe-cell = Sans chemin sûr, il fait le pas le moins risqué et { $going }.
pocket = une impasse, avec de la place pour { $steps } seulement
closable = un autre serpent pourrait fermer le passage après { $steps }
wants-gain = Pour garder la partie serrée, il voulait gagner { $gain } par tour sur le joueur, et il a appris que cette stratégie s’en approche le plus.
learnt-of = Appris : { $strategy }
lesson = { $gain } par tour par rapport au joueur, mesuré sur { $ticks } tours
and-path =  ; son chemin du tour { $tick } finit en { $cell }
strategy-label = Stratégie
player-until = le joueur, jusqu’au tour { $tick }
believes = Ce que croit { $name }
heard-nothing = n’a rien dit
claim-is-eaten = inconnu : ce qu’il a réservé au tour { $tick } a été mangé
believed-going = vise { $food }, comme il l’a dit au tour { $tick }
but-wrongly = . Ce n’est plus vrai
believed-free = n’a rien réservé depuis le tour { $tick }
believed-blocking = est allé bloquer le joueur au tour { $tick }
message-log = Derniers messages
no-messages = Aucun message ces derniers tours.
tick-label = Tour { $tick }
claims = { $name } réserve { $food }.
releases = { $name } renonce à prendre { $food }.
calls = { $name } appelle à l’aide.
lost-for = {" "}Perdu pour { $names }.
arrives-on = {" "}Arrive au tour { $tick }.
letter-claim = réservation
letter-release = abandon
letter-path = chemin
letter-call = à l’aide !
aim-nearest = { $name } vise { $place }, la plus proche des pièces disponibles
aim-richest = { $name } vise { $place }, la pièce disponible qui vaut le plus
aim-steal = { $name } vise { $place }, la pièce disponible la plus proche du joueur
aim-isolate = { $name } va vers { $place }, dans le quart le plus calme du plateau
aim-block = { $name } va vers { $place } pour couper la route au joueur
aim-gang-up = { aim-block }
aim-best-meal = { $name } vise { $place }, qui a la plus grande utilité
aim-open-ground = Aucune pièce ne vaut le trajet : { $name } va vers { $place }, d’où il atteindrait en premier le plus de nouvelles pièces
aim-cut-off = { $name } va vers { $place }, ce qui ne laisse aucune issue au joueur
own-aim = { $name } va vers { $place }, selon la stratégie { $strategy }
outranked-nearest = pas plus proche au moment du choix, à une distance de { $rank }
outranked-richest = ne vaut pas davantage : sa valeur est { $value }
outranked-steal = pas plus proche du joueur au moment du choix, à une distance de { $rank }
food-at = { $value ->
    [5] l’or
    [3] l’argent
   *[other] le bronze
} en { $cell }
food-moved = une pièce a été déplacée
food-moved-since = Une pièce a été déplacée depuis ce choix.
teammate-enters = un coéquipier va y entrer
contested = une autre tête pourrait prendre cette case
gain = { $points } point
goes = va { $way }
going = aller { $way }
cells = { $count } { $count ->
    [one] case
   *[other] cases
}
steps = { $count } pas
letter-lost = perdu

## Le jeu hexagonal

hex-board = Carte hexagonale. Espace lance ou met en pause, O affiche le calque. Quand vous jouez, les flèches déplacent un curseur et Entrée y envoie l’agent.
hex-rules = Chaque agent doit se trouver sur un but, n’importe lequel. Murs et fenêtres barrent le passage. Une porte à poignée s’ouvre en un tour ; une porte numérotée est ouverte tant que quelqu’un occupe une dalle du même numéro. Certains murs cachent une porte, qu’on trouve en les sondant.
credit-report = Le jeu hexagonal suit le « Rapport final AI BootCamp » (2018) de Guillaume Buchle, Iannick Langevin, Alexys Dussier, Pierrick Humbert et Redha Maouly.
turn-of = Tour { $turn }
turn-limit = sur { $limit } au plus
watch-team = Regarder l’équipe
solve-yourself = Résoudre vous-même
next-level = Niveau suivant
previous-level = Niveau précédent
own-level = Votre niveau
send-agent = Touchez une case pour y envoyer { $agent }.
pick-wall = Touchez le mur que { $agent } doit sonder, ou la case derrière ce mur.
go = Avancer
undo = Annuler
search-wall = Sonder un mur
no-known-way = { $agent } ne connaît aucun chemin pour y aller.
not-beside = { $agent } ne peut sonder qu’un mur voisin. Choisissez la case derrière ce mur.
not-saved = non enregistré
just-now = à l’instant
minutes-ago = il y a { $minutes } min
hours-ago = il y a { $hours } heures
days-ago = il y a { $days } jours
untitled-tree = Mon arbre
untitled-level = Mon niveau
work-saved = Gardé dans Mes travaux : « { $name } ».
work-saved-for-now = Gardé dans Mes travaux sous le nom « { $name } », mais ce navigateur peut l’effacer.
save-a-file = Enregistrer un fichier
seconds-ago = il y a { $seconds } s
version-with-changes = Version { $number } : { $age }, { $count } { $count ->
    [one] ligne modifiée
   *[other] lignes modifiées
}
copy-of-hand-in = { $name } (repris d’un rendu)
hand-in-is-not-own = Vous avez ouvert un rendu qui diffère du travail que ce navigateur a gardé pour ce devoir.
open-own-work = Revenir à ce travail
work-copied = Ce travail a été modifié dans un autre onglet. Votre modification est gardée à part, sous le nom « { $name } ».
work-unchanged = Pas encore dans Mes travaux : rien n’a été modifié.
storage-full = Non enregistré : le stockage de ce navigateur est plein. Utilisez Enregistrer ou Partager, ou supprimez un de vos travaux.
storage-blocked = Non enregistré : cette page n’a pas accès au stockage du navigateur. Utilisez Enregistrer ou Partager avant de partir.
cursor-on = Curseur sur la case { $tile }.
won-in = Gagné en { $turns }.
out-of-turns = Temps écoulé, après { $turns }.
stuck-after = Coincé après { $turns } : l’équipe n’a plus rien à essayer.
program-gave-up = Le programme a abandonné après { $turns } : act a renvoyé None. Manque-t-il un return ?
illegal-in = Ordre interdit au tour { $turn }. { $reason }
cannot = { $agent } ne peut pas { $order } : { $reason }.
cannot-run = Ceci ne peut pas être joué tel quel : { $fault }
element-needs-cors = Dans Moodle, utilisez le cadre, car Moodle retire le script de l’élément. Sur un autre site, l’élément reste vide si le serveur du jeu n’envoie pas Access-Control-Allow-Origin.
same-tile = { $other } serait sur la même case
swaps-with = il échangerait sa place avec { $other }
plate-for = dalle pour { $asker }
opened-door = { $agent } ouvre une porte.
found-door = { $agent } trouve une porte cachée.
found-nothing = { $agent } sonde un mur, sans rien trouver.
moved-to = { $agent } va sur la case { $tile }.
thinking = réfléchit…
on-goal = sur un but
microseconds = { $count } µs
legend-goal = But
legend-window = Fenêtre
legend-visited = Visitée
legend-door = Porte à poignée
legend-plate = Dalle, et sa porte
legend-uncrossable = Obstacles : cases interdites, et côtés infranchissables pour l’instant
legend-times = Nombres : tours nécessaires à l’agent de cette couleur pour atteindre la case
legend-scores = Nombres : scores donnés par { $agent }. La meilleure case a { $best }
no-limit = sans limite
holding = { $helper } pour { $asker }
legend-no-scores = Aucune case n’est notée quand l’équipe va vers ses buts.
legend-holding = Qui tient quelle dalle, et pour qui
legend-truth = Assombri : ce que l’équipe n’a pas vu. Pointillé : porte cachée
hex-team-report = Équipe classique
hex-team-expert = Équipe experte
mode-exploitation = Exploitation
mode-expedition = Expédition
mode-exploration = Exploration
mode-safe-look = Reconnaissance
mode-risk = Moindre risque
mode-hidden-doors = Portes cachées
purpose-goal = vers un but
purpose-cross-door = passe une porte
purpose-get-ready = se prépare
purpose-look = explore
purpose-look-through-door = explore
purpose-search-walls = sonde les murs
phase-sense = Percevoir
phase-flood-fill = Remplissage
phase-think = Décider
phase-act = Agir
offence-off-the-map = c’est le bord de la carte
offence-wall = un mur barre le passage
offence-window = une fenêtre barre le passage
offence-shut-door = la porte est fermée
offence-forbidden-tile = cette case est interdite
offence-no-door-to-open = il n’y a pas de porte à poignée fermée
offence-no-door-to-close = il n’y a pas de porte à poignée ouverte
offence-no-wall-to-search = seul un mur peut cacher une porte
result-out-of-turns = temps écoulé
result-stuck = coincé
result-illegal = ordre interdit
hex-team-human = Vous
turns = { $count } { $count ->
    [one] tour
   *[other] tours
}
order-wait = attendre
order-on-side = { $verb } côté { $side }
verb-move = aller
verb-open = ouvrir
verb-close = fermer
verb-search = sonder
side-NE = NE
side-E = E
side-SE = SE
side-SW = SO
side-W = O
side-NW = NO

## Pourquoi l’équipe agit ainsi

tile = case { $tile }
tile-here = la case { $tile }, où il se trouve
tile-away = la case { $tile }, à { $turns }
turns-away = elle est à { $turns }
takes-goal = { $reason } : { $name } prend donc le but de { $place }.
looks-from = { $reason } : { $name } va donc regarder depuis { $place }.
searches-at = { $reason } : { $name } sonde donc les murs de { $place }.
must-hold = { $asker } a besoin qu’on lui tienne une porte : { $name } doit donc occuper la dalle de { $place }.
has-no-task = { $reason }, mais il ne reste aucune mission pour { $name }.
its-order = Son ordre : { $order }.
give-up = abandonner
order-differs = Dans cet enregistrement, { $name } devait { $then }. La version actuelle de l’équipe lui dirait : { $today }. Les raisons de l’ordre enregistré ne peuvent donc pas être montrées.
nothing-left = Aucune branche de l’arbre ne donne de mission à un agent : l’équipe abandonne.
still-paying = Le plan développe { $nodes } nœuds, ce qui dépasse le budget d’un tour. Tout le monde doit attendre encore { $turns }, le temps que le budget couvre ce calcul.
goes-to = { $other } s’y rend
its-first-choice = son premier choix, mis de côté pour l’équipe
score-sum = un score de { $total } = { $terms }
swapped = { $a } et { $b } échangent leurs missions : le plus long trajet passe de { $before } à { $after } tours.
drafted = { $helper } doit tenir la dalle de la case { $plate } pour { $asker }.
took-over = { $agent } barre la route à { $from }, et reprend la fin de son chemin.
met-head-on = { $a } et { $b } se font face, et échangent leurs chemins.
gave-way = { $agent } cède le passage à { $to }.
waits-at-door = { $agent } attend qu’une porte s’ouvre.
waits-for-crossing = Il reste immobile pendant que les autres passent la porte.
waits-without-way = Il ne connaît pas encore de chemin pour y aller.
waits-on-goal = Il est arrivé, et reste donc sur place.
waits-on-plate = Il y reste pour garder la porte ouverte.
waits-for-stage = Il est arrivé, et attend cette étape du plan.
waits-for-posts = Il attend la mise en place de { $names }.
waits-with-nothing-to-do = Il est arrivé, et n’a plus rien à faire à ce tour.
planned-around = { $agent } contourne les cases que { $around } a réservées.
crosses-at = { $reason } : { $name } doit donc passer la porte à dalle de { $place }.
gets-ready = { $reason }, et une étape suivante a besoin de { $name } sur { $place }.
stage-label = Plan, étape { $number }
stage-posts = occuper { $tiles }
stage-crossing = , passer { $from } → { $to }
kept-goals = L’équipe garde les buts du tour précédent : les nouveaux ne valent pas mieux.
tiles-seen = Cases vues
goals-known = Buts connus
last-goal = But du tour précédent
being-helped = Aidé en priorité
constraints = Contraintes
no-constraints = Personne n’a besoin d’une dalle pour l’instant.
swaps = Échanges et conflits
no-swaps = Aucun dans les derniers tours.
mode-reason-exploitation = L’équipe connaît un chemin vers un but pour chacun
mode-reason-expedition = L’équipe a vu des buts, mais ne connaît pas encore un chemin vers un but pour chacun
mode-reason-exploration = L’équipe a encore des cases à découvrir
mode-reason-safe-look = L’équipe peut en savoir plus derrière une porte à dalle, et revenir
mode-reason-risk = Il ne reste que des pas sans retour connu, et celui-ci laisse le plus de possibilités
mode-reason-hidden-doors = L’équipe cherche une porte cachée
term-travel = trajet
term-spread = dispersion
term-accessible = accessibles
term-visible = visibles
term-goals = distance aux buts
term-walls = murs

## Le labo de recherche

lab-board = Plateau de recherche. Les flèches déplacent un curseur, et Entrée y applique l’outil.
lab-rules = Dessinez des murs et des terrains coûteux, ou déplacez le départ et le but : la recherche est relancée. Les serpents utilisent le même code de recherche. g est le coût depuis le départ, h le coût estimé jusqu’au but, et f = g + h. Un déplacement en diagonale ne peut pas couper un coin. Déposez ici un fichier .map de Moving AI pour l’ouvrir.
help-paint = Déplacer un curseur. Entrée y applique l’outil.
help-zoom = Agrandir ou réduire. Vous pouvez aussi pincer l’écran, ou utiliser Ctrl et la molette.
help-undo = Annuler. Avec Maj, rétablir.
send-to-lab = Ouvrir dans le labo de recherche
own-board = Votre plateau
nothing = Rien
tools = Outils
tool-wall = Mur
tool-cost = Coût { $cost }
tool-erase = Gomme
tool-pan = Déplacer
zoom-in = Agrandir (+)
zoom-out = Réduire (−)
to-end = Aller à la fin
found-path = Coût { $cost }, { $expanded } { $expanded ->
        [one] développée
       *[other] développées
    }
no-path = Aucun chemin, { $expanded } { $expanded ->
        [one] développée
       *[other] développées
    }
no-work = Rien pour l’instant. Tout ce que vous modifiez dans un éditeur est gardé ici.
expanded-so-far = { $count } { $count ->
        [one] développée
       *[other] développées
    } jusqu’ici
open-map = Ouvrir une carte…
open = Ouvrir
open-this = Ouvrir : { $name }
delete = Supprimer
delete-for-good = Supprimer définitivement, avec ses versions
legend-numbers = Si la place le permet, une case montre { $figures }. Sa flèche désigne son parent.
always-shortest = Cet algorithme trouve toujours un plus court chemin ici.
can-miss = Cet algorithme peut manquer le plus court chemin : { $reason }.
overestimates = l’heuristique « { $heuristic } » surestime sur cette grille
inflates = h est multipliée par un poids, et un chemin peut donc coûter jusqu’à { $weight } fois le meilleur
missed-by = Ici, son chemin coûte { $extra } de plus ({ $percent } %) que le meilleur, qui coûte { $best }.
did-not-miss = Ce n’est pas le cas ici.
cut-short = Cette recherche est trop longue pour être montrée en entier. Le plateau n’en montre que le début, mais le chemin et les chiffres portent sur toute la recherche.
legend-wall = Obstacle
legend-terrain = Coût du terrain : ce que coûte l’entrée dans la case
legend-best = Un plus court chemin
cursor-at = Curseur sur { $cell }.
quiz-question = Quelle case encadrée sera développée ensuite ? Touchez-la.
quiz-score = { $right } sur { $asked }
quiz-over = La recherche est finie. Changez le plateau, ou revenez au début.
quiz-right = Juste : { $cell } { $reason }.
quiz-wrong = Non, c’était { $cell } : elle { $reason }. La vôtre, { $guess }, { $own }.
quiz-tie = Juste aussi : { $guess } et { $cell } sont à égalité, à { $value }. { $cell } passe d’abord, car on départage par la règle « { $rule } », puis en prenant la plus récente.
quiz-not-open = { $guess } n’est pas dans la liste ouverte, et ne peut donc pas venir ensuite.
quiz-close = L’écart est trop petit pour se voir, et votre réponse est donc acceptée : { $cell } passe d’abord avec { $value }, et { $guess } a { $own }.
has-lowest = a la plus petite valeur, { $value }
has-value = a { $value }
algorithm-bfs = En largeur
algorithm-dfs = En profondeur
algorithm-dijkstra = Dijkstra
algorithm-greedy = Glouton
algorithm-astar = A*
algorithm-weighted = A* pondéré
algorithm-jps = Points de saut
heuristic-manhattan = Manhattan
heuristic-diagonal = Diagonale
heuristic-octile = Octile
heuristic-euclidean = Euclidienne
heuristic-hex = Hexagonale
heuristic-zero = Nulle
ties-low-h = Plus petit h
ties-low-g = Plus petit g
ties-newest = Plus récente
ties-oldest = Plus ancienne
moves-4 = 4 voisines
moves-8 = 8 voisines
moves-hex = Hexagones
board-cup = La cuvette
board-small = Petit
board-swamp = Le marais
board-rooms = Des salles
board-empty = Vide
board-large = Grand et vide
caveat-counts-steps = il compte les pas, qui n’ont pas tous le même coût
caveat-takes-any-path = il prend le premier chemin qu’il trouve
caveat-ignores-cost-so-far = il ignore le coût déjà payé
caveat-ignores-terrain = il suppose que tous les terrains coûtent autant
lab-steps = Étapes
lab-choices = Choix
goal-blocked = Le but est sur un obstacle
needs-diagonals = Cet algorithme demande une grille carrée à 8 voisines
waited-longest = attend depuis le plus longtemps
opened-later = a été ouverte plus tard
opened-last = a été ouverte en dernier
opened-earlier = a été ouverte plus tôt

## Les expériences

condition = Condition
team-wins = Victoires, %
agent-score = Score d’un agent
turns-when-won = Tours, si gagné
score-or-turns = Score, ou tours en hex
against-baseline = Écart à la référence
in-thesis = Publié
cancel = Arrêter
go-on = Reprendre
trials-done = { $done } parties sur { $all }
save-csv = Enregistrer le CSV
about-intervals = Un nombre précédé de + ou de − est l’écart avec la première ligne de son groupe, sur les mêmes graines. Il est en gras si son intervalle exclut zéro. Touchez une condition pour lister ses parties.
about-conditions = Écrivez une condition par ligne, avec des réglages comme team=expert. Une ligne vide ouvre un nouveau groupe.
legend-thesis = ◇ indique le résultat publié (Asselin, 2013).
legend-clearing = Sous un serpent pour l’instant. Le nombre est le pas à partir duquel la case est libre, et l’A* de l’expert peut y entrer.
legend-some-searches = Seules { $count } recherches sont montrées. Choisissez un serpent pour voir la sienne.
legend-not-scored = { $agent } ne note aucune case à ce tour.
legend-searched = Sondé : pas de porte
legend-water = Eau : ne se traverse que depuis l’eau
legend-rounded = Les nombres sont arrondis : une somme peut sembler fausse de 0,1.
log-too-large = Cette partie est trop grande pour recalculer ce que les agents ont fait ces derniers tours.
watch-match = Regarder : { $what }
watch-both-again = Revoir les deux, là où elles divergent
mark-crash = { $name } : collision après le tour { $tick }
mark-call = { $name } : appel à l’aide au tour { $tick }
mark-door = { $name } : porte après le tour { $tick }
matches-of = Parties de { $condition }
about-matches = Choisissez une graine pour ouvrir sa partie. ✓ indique une victoire. { $score }
more = Suite
interval = [{ $low }; { $high }]
preset-strategies = Stratégies
preset-cooperation = Coopération
preset-teams = Équipes
preset-hex = Hex
preset-custom = La vôtre
question-strategies = Quelle stratégie rapporte le plus ?
question-cooperation = Les messages sont-ils utiles ? Ils sont ici coupés, actifs, perdus une fois sur deux, ou en retard de quatre tours.
question-teams = Quelle équipe est la plus forte, et contre qui ?
question-hex = Que changent les équipes, les poids et les budgets ? Chaque graine donne un niveau qui peut être gagné.
question-custom = Choisissez les conditions qui mettraient votre idée à l’épreuve.

## Les éditeurs et les leçons

build = Créer
edit = Modifier
redo = Rétablir
save-file = Enregistrer
start-from = Partir de…
node-kind = Type
about-drafts = Chaque modification est gardée dans « Mes travaux », si le navigateur le permet. Pour la rendre, utilisez Partager ou Enregistrer.
diagram = Schéma
about-tree-editor = Chaque agent de l’équipe exécute cet arbre à chaque tour, depuis la racine, à gauche. Les enfants s’exécutent de haut en bas. Une séquence (→) continue jusqu’à l’échec d’un enfant, et un sélecteur (?) jusqu’au succès d’un enfant. Les nœuds ronds sont des conditions, et les nœuds carrés des actions.
about-palette = Touchez un nœud ci-dessous pour l’ajouter dans le nœud choisi, ou après lui. Un décorateur (un nœud à un seul enfant) devient le parent du nœud choisi.
about-reference = Choisissez un nom pour voir un exemple.
actions = Actions
conditions = Conditions
controls = Contrôle
tree-runs = ✓ Le jeu peut exécuter cet arbre.
main-tree = Arbre principal
selected-node = Nœud choisi
remove-node = Supprimer le nœud
key-delete = Suppr
measure = Mesurer
homework-starter = L’arbre de départ du devoir
homework = Devoir
level-board = Niveau. Les flèches déplacent un curseur, F choisit un côté de sa case, et Entrée applique l’outil.
help-side = Choisir le côté suivant de la case du curseur.
blank-level = Une carte vierge
generate = Générer
test-report = Équipe classique
test-expert = Équipe experte
all-lessons = Plan du cours
all-played = Toutes les parties ont été jouées. Ajoutez des graines, ou changez une condition.
about-lessons = Chaque chapitre propose de courtes leçons aux figures animées, puis des défis ou un devoir pour mettre en pratique. Rien n’est verrouillé, et ce navigateur retient votre progression.
about-my-work = Vos travaux ne sont gardés que dans ce navigateur, qui peut les effacer : Safari le fait après une semaine sans visite, et plus tôt dans une page de cours. Enregistrez vos travaux importants dans un fichier.
about-versions = Une version antérieure s’ouvre comme une copie.
versions = Versions
version-of = Version { $number } : { $age }
edit-tree = Modifier l’arbre
edit-level = Modifier le niveau
move-up = Monter
move-down = Descendre
move-out = Sortir de son parent
move-in = Entrer dans le nœud du dessus
tool-door = Porte
tool-hidden-door = Porte cachée
tool-plate-door = Porte à dalle
tool-plate = Dalle
tool-agent = Agent
tool-forbidden = Interdite
property-name = Nom
property-idea = Brève description
property-cols = Colonnes
property-rows = Rangées
property-vision = Vue, en cases
property-max_turns = Tours permis
property-seed = Un niveau tiré d’une graine
property-title = Titre
tool-window = Fenêtre
tool-goal = But
hint-plates = Touchez chaque case qui doit porter une dalle pour la porte entourée.
hint-door-first = Choisissez d’abord une porte, avec « Porte à dalle ».
hint-plate-door = Touchez le côté d’une case pour y placer la porte. Vous placerez ensuite ses dalles.
hint-erase = Touchez un côté, ou le milieu d’une case.
hint-sides = Touchez ou suivez les côtés entre les cases. Touchez de nouveau pour enlever.
hint-tiles = Touchez une case. Touchez-la de nouveau pour enlever.
too-many-values = le fichier a plus de { $lists } listes et objets, ou plus de { $values } valeurs, ce qu’aucun fichier de Vivarium ne demande.
too-long-to-edit = l’éditeur prend un fichier d’au plus { $most } ko.
needs-branches = { $node } demande deux ou trois enfants : une condition, l’action à faire si elle est vraie, et éventuellement l’action à faire sinon.
unsupported-node = { $node } est un nœud standard de BehaviorTree.CPP que Vivarium ne prend pas en charge.
status-skipped = sauté
node-ParallelAll = Exécute tous ses enfants jusqu’au bout, et échoue si trop d’entre eux ont échoué.
node-IfThenElse = Interroge une fois son premier enfant, puis exécute le deuxième s’il a réussi, sinon le troisième.
node-WhileDoElse = Interroge son premier enfant à chaque tour, et exécute le deuxième tant qu’il réussit, sinon le troisième.
node-RunOnce = Exécute son enfant une seule fois, jusqu’au bout. Ensuite, ce nœud est sauté.
parameter-max_failures = Nombre d’enfants qui doivent échouer pour que ce nœud échoue.
parameter-then_skip = Avec 0, le nœud répète son premier résultat au lieu d’être sauté.
one-match = une seule partie : la graine n’y change rien
ambiguous-kind = Ce fichier peut être lu de plusieurs façons : { $kinds }. Ouvrez l’écran auquel il est destiné, ou donnez-lui son extension habituelle, puis réessayez.
unknown-kind = ce n’est ni un arbre, ni une scène, ni un niveau, ni une partie enregistrée, ni un autre fichier que Vivarium sait ouvrir, et il n’en contient aucun lien.
holds-none = il ne contient rien pour { $key }
holds-several = il contient { $count } versions différentes pour { $key }. Ne laissez que la bonne.
my-work = Mes travaux
crash-ahead = Ce serpent entre en collision au prochain tour, { $what }.
difficulty-thesis = Facile
difficulty-nearest = Difficile

# Playing

sound = Son
overlay = Calque
laboratory = Laboratoire
big-board = En grand
arena = Arène
back-to-result = Retour au résultat
start-again = Recommencer
nobody-joins = Aucun serpent ne peut rejoindre ou quitter une partie en cours. Pour jouer sans le joueur, passez par Réglages.
win-with = une victoire, avec { $points }
no-win-with = pas de victoire, avec { $points }
what-decided-it = Ce qui a fait la différence
took = { $who ->
    [you] Vous avez pris
    *[agent] { $name } a pris
    } une pièce { $value ->
    [5] d’or
    [3] d’argent
    *[other] de bronze
    }
crashed-how = { $who ->
    [you] Vous avez
    *[agent] { $name } a
    } percuté { $how }
into-own-body = { $who ->
    [you] votre
    *[agent] son
    } propre corps
into-other = { $other }
head-on-with = { $other } de face
which-was-wanted = {" "}que visait { $name }
which-was-left = , que { $name } avait laissée parce qu’elle était réservée
you-stayed-ahead = Dès lors, vous étiez devant { $name }.
stayed-ahead-of-you = Dès lors, { $name } était devant vous.
stayed-ahead = Dès lors, { $name } était devant { $other }.
dead-end = une impasse
in-dead-end = elle est dans une impasse
legend-blocked-and-walls = Obstacle pour A* : un mur, ou une case sous un serpent

# Challenges

game-challenges = Défis
about-challenges = Pour gagner un défi, il faut comprendre un comportement des agents. Relevez les défis dans l’ordre qui vous plaît.
progress-not-saved = Ce navigateur ne garde pas vos étoiles : elles ne dureront pas plus que cette page.
arc-paths = Lire leurs chemins
about-arc-paths = Un agent prend le plus court chemin, et ne pense à rien d’autre.
arc-team = Écouter l’équipe
about-arc-team = Une équipe a ses habitudes, et ses agents s’annoncent ce qu’ils font.
arc-champions = Battre les meilleurs
about-arc-champions = Chacun des quatre adversaires a un point faible.
arc-hex = Mener l’équipe Hex
about-arc-hex = Amenez tout le monde sur un but, en aussi peu de tours que la meilleure équipe d’agents.
par = La meilleure équipe gagne en { $par } tours. En faire autant vaut trois étoiles, { $near } tours en valent deux, et toute victoire en vaut une.
stars-of = Étoiles : { $earned } sur { $most }
hint = Indice
next-challenge = Défi suivant
next-star = Pour l’étoile suivante : { $figure }.
new-best = Votre meilleur résultat !
your-best = Votre record : { $figure }.
stars-not-kept = Les étoiles ne comptent que si vous jouez tout le défi sans changer ses réglages.
goal-points = Points à atteindre
goal-lead = Avance finale sur le meilleur agent
goal-steals = Manger des pièces que vise un agent
goal-collisions = Faire se percuter des agents
goal-traps = Envoyer des agents dans un mur ou un corps
goal-crashes = Collisions permises, au plus
figure-points = { $count } { $count ->
    [one] point
    *[other] points
    }
figure-lead = { $count } d’avance
figure-steals = { $count } { $count ->
    [one] vol
    *[other] vols
    }
figure-collisions = { $count } { $count ->
    [one] carambolage
    *[other] carambolages
    }
figure-traps = { $count } { $count ->
    [one] piégé
    *[other] piégés
    }
figure-crashes = { $count } { $count ->
    [one] collision
    *[other] collisions
    }
figure-turns = { turns }

# Scenes and their editor

untitled-scene = Ma scène
edit-scene = Modifier la scène
stage-moment = Créer une scène à partir d’ici
stage-four = Créer une scène à partir d’ici, avec les seuls serpents de couleur
scenes-own-team = Celle de la scène
empty-board = Un plateau vide
scene-board = Scène. Les flèches déplacent un curseur, et Entrée y applique l’outil.
about-scene-editor = Dessinez une position : les plans des agents suivent. Rouge est le joueur. Un serpent a 11 segments, et ceux que vous ne dessinez pas sont enroulés sur sa queue. Après une collision, il revient à son départ, le carré de sa couleur. Avec un objectif, la scène est un défi.
is-arena = Sans serpent dessiné, cette scène est une arène : chaque serpent entre par son départ, et les pièces apparaissent au hasard si vous n’en placez pas.
tool-gold = Or
tool-silver = Argent
tool-bronze = Bronze
tool-block = Mur
tool-entrance = Départ
hint-walls = Touchez ou tracez des murs. Touchez un mur pour l’enlever.
hint-food = Touchez une case. Touchez la pièce pour l’enlever.
hint-snake = Tracez le serpent de la queue à la tête, ou touchez les cases une à une.
hint-start = Touchez un carré de départ pour le choisir. Touchez ensuite une case pour l’y déplacer, ou de nouveau le carré pour le tourner.
hint-erase-cells = Touchez ou tracez ce que vous voulez effacer. Effacer une tête supprime tout le serpent.
played-by = Joué par
who-plays = Qui joue { $name }
points-of = Points de { $name }
a-person = Une personne
team-of-match = L’équipe de la partie
overlays-at-start = Calques à l’ouverture
overlays-as-hint = Calques affichés avec l’indice
no-goal = Aucun
property-caption = Légende
property-hint = Indice
property-goal = Objectif
property-stars = Pour une, deux et trois étoiles
json-not-integer = il faut un nombre entier.
at-row-and-column = ligne { $row }, colonne { $column } : { $fault }
scene-rows = board : il a { $found } lignes, et il en faut de { $min } à { $max }.
scene-row-length = cette ligne a { $found } cases. Le plateau est carré : avec { $wanted } lignes, il en faut { $wanted }.
scene-sign = « { $sign } » n’est pas un signe de scène. Le sol est . et un mur #, les têtes sont R Y B G, les segments ^ > v <, et les pièces 1 3 5.
scene-second-head = il y a déjà une tête { $sign }.
scene-stray-segment = ce segment n’appartient à aucun serpent. Chacun pointe vers le suivant, jusqu’à la tête, et un serpent en a au plus { $most }.
scene-too-large-for-walls = Les murs demandent un plateau d’au plus { $most } cases de côté.
scene-wall-on-start = ce mur est sur le départ de { $name }. Enlevez-le, ou déplacez le départ.
scene-food-on-start = cette pièce est sur le départ de { $name }. Enlevez-la, ou déplacez le départ.
scene-shared-start = deux serpents ont leur départ ici.
goal-needs-agents = Cet objectif est hors d’atteinte, car il faut au moins { $count ->
    [one] un agent
   *[other] { $count } agents
} sur le plateau.
goal-needs-sight = Cet objectif est hors d’atteinte tant que les agents voient tout le plateau. Limitez leur vue.
goal-out-of-reach = La troisième étoile est hors d’atteinte : il faut { $target }, et personne ne peut faire mieux que { $best } sur ce plateau.
scene-no-room = Il y a de la place pour { $room } pièces, et la scène en demande { $food }. Chaque serpent prend { $cells } cases du sol accessible.
scene-goal-without-player = Un objectif demande un joueur : dessinez le serpent rouge.
scene-no-such-agent = la scène n’a pas d’agent de ce numéro ou de cette couleur. Rouge se règle avec « player ».
scene-bad-stars = il faut trois nombres entiers, chacun plus dur à atteindre que le précédent, comme { $example }.
no-conditions = Une expérience demande au moins une condition, comme team=expert.

# Sight, beliefs and rules

team-gossip = Bavard
team-reasoner = Raisonneur
with-other-rules = { $team }, avec d’autres règles
setting-sight = Portée de la vue, en pas
setting-bandwidth = Messages par agent et par tour
setting-rules = Règles
edit-rules = Modifier les règles
untitled-rules = Mes règles
tab-beliefs = Croyances
overlay-sight = Vue
overlay-beliefs = Croyances
the-team = l’équipe
legend-sight = Éclairé : ce que voit { $who }
legend-known-blocked = Obstacle pour A*, pour autant que { $who } le sache
legend-believed = Pièce que voit { $name }
legend-stale = Supposée présente, mais hors de vue. Le nombre compte les tours depuis qu’elle a été vue
legend-mistaken = Supposée présente, mais disparue
sees-only = Il ne voit qu’à { $steps } de sa tête.
strategy-wanted = selon ses règles
aim-wanted = { $name } se dirige vers { $place }, la case accessible que ses règles classent en tête
node-Reason = Applique les règles du raisonneur, ou les vôtres, à ce que l’agent voit, retient et a entendu.
node-Gossip = Comme Reason, mais avec les règles du bavard, qui croit tout ce qu’on lui dit.
node-MostWanted = Choisit la case que les règles classent en tête avec want(X,Y,W) ; échoue s’il n’y en a pas.
letter-rule = règle
tells-fact = { $name } envoie le fait { $fact }.
tells-rule = { $name } envoie une règle : { $rule }
rule-from = Règle de { $name }, envoyée au tour { $tick }
saw-it = { $name } l’a vu au tour { $tick }.
knows-it = { $name } le sait toujours.
remembers-it = { $name } s’en souvient depuis le tour { $tick }.
was-told-it = { $teller } l’a dit à { $name } au tour { $tick }.
believes-that = Il croit { $fact }.
rests-on = Cette croyance repose sur { $fact } :
belief-is-false = Cette pièce n’y est plus.
wanted-too = également souhaitée, d’après { $fact }
truth-seen = En vue.
truth-stale = La pièce est encore là. Vue { $age ->
    [0] à l’instant
    [one] il y a un tour
    *[other] il y a { $age } tours
    }.
truth-false = Faux : la pièce n’y est plus. Vue { $age ->
    [0] à l’instant
    [one] il y a un tour
    *[other] il y a { $age } tours
    }.
knows-of-no-food = Cet agent ne retient aucune pièce : aucun fait keep_food(X,Y,V,T) n’est vrai.
no-beliefs = { $name } n’applique aucune règle à ce tour.
ask-about = Saisissez un fait pour savoir pourquoi l’agent le croit, ou ne le croit pas. _ remplace toute valeur.
bad-question = Ce n’est pas un fait : { $fault }
behind-its-move = La croyance qui motive son coup
why-it-believes = Pourquoi il le croit
every-belief = Les { $count } croyances
go-to-belief = Voir { $name }, au tour { $tick }
proof-goes-on = La preuve continue. Interrogez un de ces faits pour en voir plus.
does-not-follow = { $fact } ne se déduit pas des règles.
no-rule-concludes = { $fact } n’est pas donné, et aucune règle ne le conclut. Vérifiez son nom et son nombre d’arguments.
condition-is-false = La condition { $condition } échoue.
failure-unknown = Vivarium n’a pas pu établir pourquoi elle échoue : { $fault }
concludes-instead = Les conditions de cette règle sont remplies, mais elle conclut { $fact }.
rules-unused = rules demande une équipe qui raisonne : team=reasoner, team=gossip, ou un arbre avec la feuille Reason.
rules-too-long = Les règles font au plus { $most } ko.
rules-run = ✓ { $count } { $count ->
    [one] règle
    *[other] règles
    }, que le jeu peut appliquer.
rules-board = Le plateau en pause, avec ce que voit et croit l’agent choisi.
rules-of-reasoner = { team-reasoner }
rules-of-gossip = { team-gossip }
rules-of-untaught = Un seul a la bonne règle
rules-of-taught = Un seul l’enseigne
about-rules-board = Les agents appliquent vos règles depuis le premier tour de cette partie, contre un robot. Le plateau se met à jour quand vous les modifiez.
about-rules-editor = La règle « a(X) :- b(X), not c(X). » signifie que a(X) est vrai dès que b(X) est vrai et que c(X) ne l’est pas. Les variables commencent par une majuscule, et _ remplace toute valeur. Un commentaire placé juste au-dessus d’une règle sert à l’expliquer dans une preuve, où $X est remplacé par la valeur de X. Dans la liste ci-dessous, le jeu fournit les premiers faits à chaque tour. Vos règles concluent les autres, et le jeu agit en conséquence.
term-snakes = La couleur de l’agent, celles de ses coéquipiers, et les points de chaque serpent.
term-now = Le tour en cours, et la portée de la vue de l’agent, en pas.
term-see = Les pièces (de valeur V) et les têtes de serpent que voit l’agent.
term-spot = Les endroits où l’agent peut aller pour chercher des pièces.
term-keep = L’agent se souvient de p(…) au tour suivant, et oublie tout le reste.
term-tell = L’agent envoie p(…), ou ses règles pour p, à ses coéquipiers.
term-want = L’agent va à la case dont le W est le plus grand.
at-line-of-rules = ligne { $line } de ses règles : { $fault }
logic-end = la fin du texte
logic-unexpected = il faut ici { $wanted }, et non { $found }.
expected-name = un nom en minuscules
expected-value = un nombre, un symbole ou une variable
expected-condition = une condition
expected-comparison = une comparaison, comme = ou <
expected-neck = « :- » ou un point
expected-full-stop = une virgule ou un point
expected-closing = une parenthèse fermante
expected-bar = une barre fermante
expected-end = s’arrêter
logic-open-bracket = une parenthèse est encore ouverte à la fin de cette ligne, et { $found } se trouverait donc dedans. Fermez-la, et terminez la règle par un point.
logic-unsupported = { $found } relève d’une partie du langage de clingo que Vivarium n’a pas.
logic-number-too-large = un nombre dépasse ±{ $most }.
logic-rule-too-long = cette règle a plus de { $most } mots et signes.
logic-too-many-predicates = il y a plus de { $most } prédicats.
logic-unclosed-comment = « %* » ouvre un commentaire qu’aucun « *% » ne ferme, et qui cacherait donc toutes les règles suivantes. Pour un commentaire d’une ligne, mettez une espace après le %.
logic-negated-symbol = un signe moins ne peut pas précéder le symbole { $symbol }. Pour une variable, commencez par une majuscule.
is-not-perceived = { $name } ne perçoit pas { $fact } à ce tour, et personne ne le lui a dit.
is-not-remembered = { $name } ne se souvient pas de { $fact }, et personne ne le lui a dit à ce tour.
logic-unsafe = la variable { $variable } n’est pas sûre : rien ne lui donne de valeur. Employez-la dans une condition sans « not », ou fixez-la avec =.
logic-cycle = { $head } dépend de « not { $negated } », et { $negated } dépend de { $head } : aucun des deux ne peut être calculé en premier.
logic-arithmetic-in-query = ce calcul n’a pas de valeur. Une question ne peut calculer qu’avec des nombres, et ne peut pas diviser par zéro.
logic-unfinished = cette règle tournait encore après { $steps } pas. Elle ne finit peut-être jamais, ou essaie trop de combinaisons.
preset-reasoning = Raisonnement
question-reasoning = Quand les agents ne voient pas loin, est-il utile de partager des faits, d’en déduire d’autres, ou d’enseigner une règle ?
goal-stealth = Marquer sans être vu d’aucun agent
figure-stealth = { $count } { $count ->
    [one] point
    *[other] points
    } en cachette
did-not-fit = Une partie de la scène ne tient pas sur ce plateau plus petit. Annuler la rétablit, et Mes travaux garde cette version.
has-no-seed = Sans graine, tout ce qui dépend du hasard change à chaque ouverture de la scène, comme la stratégie que choisit un agent classique.
cost-of-crash = Une collision coûte 3 points.
figure-lag = { $count } de retard
into-a-wall = un mur
never-holds = rien ne donne ni ne conclut { $name } avec { $count } { $count ->
    [one] argument
    *[other] arguments
    } : ce n’est donc jamais vrai. Est-ce une faute de frappe ?
wants-nothing = Aucune règle ne conclut want(X,Y,W) : les agents ne feront qu’errer.
concludes-nothing = Les conditions de cette règle sont remplies, mais sa tête divise par zéro ou calcule avec un symbole.

# Programs

setting-program = Python
edit-program = Modifier le programme
untitled-program = Mon programme
own-program = Votre programme
stop = Arrêter
try-again = Réessayer
role = Camp joué par le programme
role-program = Joue l’équipe
role-player = Joue Rouge
starter-team = Une équipe gloutonne
starter-player = Rouge, qui anticipe
starter-hex = Un promeneur
starter-search = Recherche en largeur
starter-heuristic = Une heuristique
program-code = Code
program-board = Plateau
board-unrun = Appuyez sur Lancer pour voir ce que fait votre programme sur ce plateau.
reference = Référence
reference-snake = Écrivez une fonction `act(view)`, qui renvoie `"up"`, `"down"`, `"left"` ou `"right"` à chaque tour. Chaque serpent exécute sa propre copie de votre programme : les variables globales sont sa mémoire. À la place de `act`, vous pouvez écrire `game_search(game, rounds)`, qui explore l’arbre de jeu et renvoie une valeur et un coup.
reference-hex = Écrivez une fonction `act(view)`, qui renvoie une liste d’un ordre par agent, ou `None` pour abandonner. Un ordre est `"wait"`, ou bien `move`, `open`, `close` ou `search` suivi d’un côté, comme `"move NE"`.
reference-search = Écrivez une fonction `search(problem)`, qui renvoie la liste des cases du départ au but, ou `None`. Ou bien écrivez `heuristic(cell, goal)`, qui estime le coût jusqu’au but : notre A\* s’en servira.
panes = Panneaux
fold-pane = Replier : { $title }
unfold-pane = Déplier : { $title }
resize-pane = Redimensionner : { $title }
program-files = Fichiers du programme
add-file = Ajouter un fichier
rename-file = Renommer ou supprimer ce fichier
add = Ajouter
rename = Renommer
delete-file = Supprimer le fichier
file-name = Nom du fichier
about-files = Votre programme peut utiliser un fichier nommé outils.py en écrivant « import outils ». Tous ses fichiers sont enregistrés, partagés et rendus ensemble. N’utilisez pas le nom d’un module de Python.
file-deleted = { $file } a été supprimé. Annuler le rétablit.
file-name-taken = Le nom { $file } est déjà utilisé. Choisissez-en un autre.
file-name-unusable = Python ne peut pas importer un fichier de ce nom. Utilisez des lettres, des chiffres et des tirets bas, sans commencer par un chiffre.
not-one-program = Ces fichiers ne forment pas un seul programme. Ouvrez un seul fichier principal, accompagné uniquement des fichiers qu’il importe.
key-suggest = Ctrl+Espace
help-suggest = Après « view. » ou « problem. », afficher les noms possibles.
help-find = Rechercher et remplacer.
help-debug-step = Dans le débogueur, reculer ou avancer d’une ligne.
help-debug-over = Faire de même, sans entrer dans les fonctions appelées par la ligne.
help-debug-tick = Déboguer le tour, ou le développement, suivant ou précédent.
key-line-number = Un numéro de ligne
help-debug-line = Cliquez dessus pour amener le débogueur à cette ligne.
editor-find = Rechercher
editor-replacement = Remplacer par
editor-next = Suivant
editor-previous = Précédent
editor-case = Respecter la casse
editor-pattern = Expression régulière
editor-word = Mots entiers
editor-replace = Remplacer
editor-replace-all = Tout remplacer
editor-close = Fermer
editor-go-to-line = Aller à la ligne
editor-suggestions = Suggestions
debug = Déboguer
debugger = Débogueur
debugger-idle = Votre programme n’a pas de réponse pour le moment affiché. Il tourne peut-être encore, son serpent est peut-être hors du plateau, ou la partie est terminée.
debugger-outdated = Ces valeurs sont celles du code tel qu’il a été lancé. Appuyez sur Lancer pour essayer votre modification.
tracing = { $moment } : suivi de votre programme ligne par ligne…
not-traced = Votre programme n’a pas pu être suivi ligne par ligne : { $failure }
trace-unreadable = le relevé de ses lignes est illisible.
no-line-ran = Aucune ligne de votre programme n’a été exécutée.
call-of-tick = Tour { $tick }, { $name }
line-is-next = La ligne { $line } va être exécutée.
line-returns = La ligne { $line } renvoie { $result }
line-raises = La ligne { $line } lève { $result }
call-fails = Cet appel se termine par un échec : { $failure }
trace-cut = Cet appel est très long : la trace a été coupée après { $count } étapes.
trace-cut-before-error = Cet appel est très long : la trace a été coupée après { $count } étapes. Elle ne contient ensuite que les lignes qui ont levé une exception.
trace-differs = Dans le débogueur, cet appel se termine autrement que sur le plateau. Cela peut arriver si un programme lit l’horloge, ou parcourt un ensemble de ses propres objets.
line-not-run = La ligne { $line } n’est pas exécutée dans cet appel.
line-not-near = La ligne { $line } n’est pas exécutée dans les étapes voisines. Déplacez le curseur, puis réessayez.
in-function = Dans { $function }, à la ligne { $line }
global-variables = Variables globales
item-count = { $count ->
    [one] { $count } élément
   *[other] { $count } éléments
}
light-cells = N’éclairer sur le plateau que les cases de cette variable
step-of = { $step } / { $count }
steps-of-call = Étapes de cet appel
line-back = Ligne précédente (←)
line-forward = Ligne suivante (→)
step-over = Ligne suivante, sans entrer dans les appels (↓)
step-back-over = Ligne précédente, sans entrer dans les appels (↑)
console = Console
console-unrun = Appuyez sur Lancer, ou sur Ctrl+Entrée. Ce que votre programme affiche apparaît ici. Appuyez sur Déboguer pour le suivre ligne par ligne.
console-outdated = Le plateau montre le code tel qu’il a été lancé. Relancez pour essayer votre modification.
console-empty = Le programme n’a encore rien affiché.
about-code-editor = C’est du vrai Python, avec sa bibliothèque standard. La Référence indique ce que votre programme peut utiliser. Déboguer parcourt ligne par ligne le tour affiché, en avant comme en arrière, et une exception ouvre le débogueur à la ligne fautive.
key-run = Ctrl+Entrée
help-run = Lancer
key-indent = Tab, Maj+Tab
help-indent = Indenter, ou désindenter. Pour quitter le code, appuyez sur Échap puis Tab.
help-comment = Commenter ou décommenter les lignes
program-consent = Ce code Python n’a pas été lancé. Il s’exécuterait dans un bac à sable, coupé de cette page et du réseau.
not-now = Pas maintenant
see-the-code = Voir le code
program-needed = Pour continuer, la partie a besoin d’un programme Python que vous n’avez pas lancé.
notice-download-lacks-python = La page téléchargée ne peut pas lancer Python, car cette copie ne le contient pas. Pour cela, téléchargez-la depuis vivarium-python.html ou depuis le site complet.
python-loading = Téléchargement de Python
python-starting = Démarrage de Python…
python-lacking = cette copie de Vivarium ne contient pas Python. Utilisez vivarium-python.html, ou un site qui a le dossier python/. Les enregistrements se lisent quand même ici.
python-not-fetched = Python n’a pas pu être téléchargé. Vérifiez la connexion, et que ce site a le dossier python/.
python-not-started = Python n’a pas pu démarrer. La page qui entoure celle-ci l’interdit peut-être, ou la mémoire manque.
python-restarted = Python a été relancé à cause d’un autre programme. Réessayez.
python-of-another-release = le dossier { $folder } vient d’une autre version de Vivarium. Remplacez-le par celui de cette version.
sandbox-unavailable = Le bac à sable de Python ne démarre pas, donc aucun programme n’a été lancé : { $failure }
no-deno = Deno est introuvable. Gardez le fichier deno de l’archive à côté de vivarium, ou installez Deno 2 depuis https://deno.com et mettez-le dans le PATH.
no-python-folder = le dossier python/ est introuvable ou incomplet. Gardez celui de l’archive à côté de vivarium, ou indiquez-le dans la variable VIVARIUM_PYTHON. Dans une copie du dépôt, ./dev build le crée.
python-not-loaded = Deno n’a pas pu charger Python depuis { $folder }. Si la mémoire ne manque pas, décompressez de nouveau l’archive.
deno-not-started = Deno n’a pas pu être lancé ({ $cause }).
sandbox-ended = le bac à sable s’est arrêté sans prévenir. C’est une panne de la machine, et non une erreur du programme.
sandbox-silent = le bac à sable ne répond plus. C’est une panne de la machine, et non une erreur du programme.
sandbox-engine-failed = cette machine n’a pas donné au bac à sable la mémoire ou la pile nécessaire, et le programme n’a donc pas pu aller jusqu’au bout.
no-python-on-path = aucun python3, python ou py du PATH ne fonctionne. Installez Python 3.9 ou plus récent, ou ajoutez --sandbox.
program-cannot-start = impossible de lancer { $name } : { $cause }
program-not-asked-for = c’est un programme, et un programme n’est lancé que si une option de la ligne de commande le demande.
program-too-long = Un programme peut faire au plus { $most } ko.
tree-or-program = Une équipe exécute un arbre ou un programme. N’en donnez qu’un.
scene-has-no-player = Cette scène n’a pas de serpent rouge à jouer.
program-fault = tour { $tick }, place { $seat } : { $failure }
on-seed = graine { $seed }, { $fault }
search-fault = de { $start } à { $goal } : { $failure }
program-failed = Arrêt au tour { $tick } ({ $name }) : { $failure }
program-out-of-steps = il a mis trop de temps à répondre, et a épuisé son budget d’instructions. Y a-t-il une boucle sans fin ?
program-too-deep = ses appels ou ses données sont imbriqués trop profondément. Y a-t-il une très longue chaîne de tuples, les uns dans les autres ?
program-crashed-python = il a fait planter Python, ou s’est servi d’une chose que le bac à sable n’a pas.
program-lacks-module = il importe { $found }, que le bac à sable n’a pas. Un programme peut importer l’essentiel de la bibliothèque standard de Python, le module vivarium et ses propres fichiers .py.
program-lacks-heuristic = cette partie demande heuristic(cell, goal), que le fichier ne définit pas. Une fonction search ne compte pas ici.
heuristic-has-searched = une heuristique n’a pas le droit de demander les successeurs d’une case.
returned-enum = act a renvoyé { $found }, qui est un membre d’une énumération. Renvoyez plutôt une chaîne, par exemple son attribut .value.
returned-function = act a renvoyé la fonction { $found } elle-même. Manque-t-il les parenthèses qui l’appellent ?
returned-set = act a renvoyé l’ensemble { $found }. Choisissez l’un de ses éléments, et renvoyez-le sous forme de chaîne.
returned-other = act a renvoyé un objet de type { $found }, alors qu’il faut une chaîne.
no-answer-in = pas de réponse en { $seconds } s. Y a-t-il une boucle sans fin, ou une sortie non vidée ? --timeout accorde plus de temps.
program-out-of-memory = il a épuisé la mémoire.
program-ended = il s’est terminé avant de répondre.
program-ended-with = il s’est terminé avant de répondre ({ $status }).
program-stopped = il a été arrêté.
program-flooded = il a écrit plus de 16 Mo d’un coup.
answer-not-json = sa réponse n’est pas un objet JSON : « { $line } ». Écrivez le reste sur la sortie d’erreur.
answer-has-no-order = sa réponse n’a ni "move" ni "orders".
answer-no-move = il n’a donné aucun coup. act doit toujours renvoyer "up", "down", "left" ou "right".
answer-bad-move = { $found } n’est pas un coup. Donnez "up", "down", "left" ou "right".
answer-bad-order = { $found } n’est pas un ordre. Donnez par exemple "wait", "move NE", "open E" ou "search W".
answer-order-count = il doit donner une liste d’un ordre par agent : { $agents }, et non { $found }.
answer-bad-draw = il a dessiné autre chose qu’une case. Un chemin et les cases bloquées sont des listes de cases, et une étiquette est une case et un texte.
answer-bad-send = "send" doit être une liste d’objets, chacun avec un "body" et éventuellement un numéro de place dans "to".
answer-long-body = il a envoyé un message de { $bytes } octets, et la limite est de { $most }.
answer-many-messages = il a envoyé plus de { $most } messages en un tour.
answer-no-teammate = il a envoyé un message à la place { $to }, qui n’est pas celle d’un coéquipier.
answer-bad-heuristic = "heuristic" doit donner un nombre positif ou nul pour chaque case.
answer-bad-cells = son { $key } doit être une liste de cases du plateau, chacune (x, y).
answers-not-kept = La sortie du programme à ce tour n’a pas été conservée, car la partie avait atteint sa limite de stockage.
program-awaited = En attente du programme, au tour { $tick }
program-catching-up = Le programme rejoue la partie : tour { $tick } sur { $last }
program-searching = Le programme cherche…
program-thinking = Le programme de { $name } calcule encore ce tour.
program-unanswered = { $name } n’a pas de réponse de son programme pour ce tour.
program-moves = { $name } { $going } : son programme a répondu "{ $order }".
program-reverses = Son programme a répondu "{ $order }", mais un serpent ne peut pas faire demi-tour, donc { $name } { $going }.
program-orders = Le programme ordonne : { $orders }
program-gives-up = Le programme abandonne, car act a renvoyé None.
program-team = L’équipe
program-says = { $name } dit : « { $text } »
program-printed = Sortie affichée
program-given = { $name } a reçu ceci
played-by-program = C’est un programme qui joue ici. L’onglet Pourquoi montre ce qu’il a reçu, et ce qu’il a répondu.
note-from = De { $name }, tour { $tick }
note-to = À { $name }
note-not-sent = Non envoyé
letter-note = message
legend-program-blocked = Marqué comme bloqué par le programme
legend-program-path = Chemin, tracé ou prévu
player-wins = Victoires de Rouge, %
player-score = Score de Rouge
side-wins = Victoires, %
watch-failed-match = Voir cette partie
write-a-search = Écrire la vôtre
own-search = Votre recherche
own-heuristic = A* avec votre heuristique
board-too-large-for-program = dans la page, un programme reçoit un plateau d’au plus { $most } cases. La ligne de commande les accepte tous.
not-a-path = Le résultat n’est pas un chemin
path-misses-start = Le chemin ne commence pas au départ, { $cell }.
path-misses-goal = Le chemin ne finit pas au but, { $cell }.
path-leaps = Le chemin va de { $from } à { $to }, ce qui n’est pas un déplacement permis.
path-missed = La recherche n’a pas trouvé de chemin, mais il en existe un.
path-rightly-none = La recherche n’a pas trouvé de chemin, et il n’y en a pas.
path-too-long = Le chemin coûte { $extra } de plus que le plus court.
path-is-shortest = Le chemin trouvé est un plus court chemin.
searches-agree = Votre recherche développe les mêmes cases que la nôtre, dans le même ordre.
searches-part = Les deux recherches divergent au développement { $count } : la nôtre { $ours }, et la vôtre { $theirs }.
takes-cell = prend { $cell }
takes-no-more = a terminé
show-parting = Montrer où elles divergent
is-admissible = Sur ce plateau, l’heuristique est admissible : elle ne surestime jamais.
is-consistent = Sur ce plateau, l’heuristique est cohérente.
overestimates-at = Cases où l’heuristique surestime : { $count }. En { $cell } elle donne { $h }, et le vrai coût est { $truth }.
inconsistent-at = Cases où l’heuristique est incohérente : { $count }. De { $cell } à { $next } elle baisse de { $fall }, et le pas coûte { $cost }.
legend-overestimate = Surestime ici
legend-inconsistent = Incohérente ici

## Documents and files

not-toml = ce n’est pas du TOML ({ $cause }).
json-not-decimal = il faut un nombre, sans guillemets.
file-unreadable = il est abîmé ou illisible.
file-too-large = il est trop volumineux.
zip-too-many = il contient plus de { $most } fichiers.
zip-same-paths = Ce ZIP contient deux fichiers de même nom. Décompressez-le et utilisez plutôt le dossier.
zip-locked = il a un mot de passe, ou une compression autre que Deflate.
uploads-too-large = Les fichiers déposés dépassent la limite de { $most } Mo.
upload-unreadable = illisible. Si c’est un dossier, faites-en un ZIP.

## Small leaves

node-HeadWithin = La tête d’un autre serpent est-elle à ce nombre de cases, ou moins ?
node-NearbyFood = Choisit la plus proche des pièces non réservées qui sont assez proches et valent assez ; échoue s’il n’y en a pas.
node-UncontestedFood = Comme NearbyFood, mais seulement si aucune autre tête n’en est aussi proche.
node-Middle = Choisit au hasard une case libre près du centre.
node-KeepClear = Fait un pas hors de portée des autres têtes et des impasses, vers la destination si possible ; échoue s’il n’y en a pas.
parameter-within = La distance maximale à la pièce.
parameter-worth = La valeur minimale de la pièce.
parameter-radius = L’écart maximal au centre, en largeur ou en hauteur.
strategy-nearby = à proximité
strategy-uncontested = sans rival
strategy-middle = centre
aim-nearby = { $name } vise { $place }, la plus proche des pièces disponibles qui étaient assez proches et valaient assez
aim-uncontested = { $name } vise { $place }, la plus proche des pièces disponibles qui étaient assez proches, valaient assez, et étaient plus près de sa tête que de toute autre tête en vue
aim-middle = { $name } se dirige vers { $place }, près du centre
outranked-nearby = { outranked-nearest }
outranked-uncontested = { outranked-nearest }
leaf-barred = { $leaf } est interdit dans ce devoir.
leaves-barred = Interdits dans ce devoir

## Assignments

keeps-clear = Il évite les autres têtes et les impasses, et { $going }.
game-coursework = { section-teach }
game-assignment = Devoir
game-mark = Corriger une classe
game-tournament = Tournoi
setting-handin = Devoir
untitled-handin = Mon devoir
about-assignments = Chacun demande une ou deux soirées à un étudiant. Ouvrez-en un, et appuyez sur Partager pour obtenir son lien. Les étudiants vérifient leur travail autant qu’ils le veulent, et rendent un seul lien.
own-assignment = Ouvrir un devoir
about-own-assignment = Ouvrez votre fichier TOML, ou un travail rendu. Utilisez ensuite Partager pour en obtenir le lien.
about-tool-mark = Déposez le ZIP de votre plateforme : chaque personne reçoit une note et un retour.
about-tool-tournament = Faites s’affronter les agents de la classe, et projetez la partie de votre choix.
assignment-too-long = il dépasse la limite de { $most } ko.
assignment-part-count = il faut de 1 à { $most } parties, chacune sous une ligne [[part]].
assignment-check-count = il faut de 1 à { $most } vérifications, chacune sous une ligne [[part.check]].
name-taken = ce nom est déjà pris.
bad-part-name = seuls les lettres, les chiffres, les espaces, - et _ sont permis. La clé title accepte tout texte.
checks-disagree = les vérifications d’une partie doivent porter sur le même jeu et le même camp.
only-trees-have-leaves = seul un arbre a des feuilles à interdire.
rules-are-for-the-team = des règles ne peuvent jouer que l’équipe de Snake.
not-a-setting = { $word } n’est pas un réglage tel que loss=50.
bad-points = il faut plus de 0, et au plus un million.
less-is-better = pour { $measure }, une valeur plus basse est meilleure : full_at ne peut pas dépasser zero_at.
more-is-better = pour { $measure }, une valeur plus haute est meilleure : full_at ne peut pas être inférieur à zero_at.
bad-rate = un taux va de 0 à 1, ou de 0 à 100 en pourcentage.
bad-within = cette clé concerne une recherche, et vaut au moins 1. Dans un cas, elle vaut au plus 10.
assignment-case-count = il lui faut de 1 à { $most } cas, chacun sous une ligne [[part.check.case]].
check-of-no-kind = il lui faut la clé measure, ou bien une clé qui décrit un cas. Pour hand_in = « { $kind } », c’est { $keys }.
all-checks-hidden = au moins une de ses vérifications doit rester visible, pour que les étudiants puissent essayer leur travail.
bad-tolerance = elle ne peut pas être négative.
case-expects-nothing = ce cas n’attend rien. Donnez-lui l’une de ces clés : { $keys }.
scene-case-aim = il lui faut un seul objectif : moves, avec tick en option ; eats, avec ticks ; ou keeps_destination, avec ticks.
programs-have-no-destination = seuls un arbre ou des règles ont une destination que l’on peut vérifier.
case-lacks-snake = la scène doit montrer un serpent que conduit le travail de l’étudiant : Y, B ou G pour l’équipe, ou R avec side=player.
case-rows-differ = il lui faut des rangées, toutes de même longueur.
case-cannot-be-done = aucune suite de coups n’a été trouvée qui fasse à temps ce que demande ce cas.
case-fails-our-search = même notre propre recherche échoue à ce cas. { $complaint }
program-lacks-search = cette partie demande search(problem), que le fichier ne définit pas. Une heuristique seule ne compte pas ici.
work-is-empty = il est vide.
work-is-a-tree = c’est un arbre, ce que cette partie n’accepte pas.
the-task = L’énoncé
parts = Parties
checks = Vérifications
hint-about-paths = Regardez comment votre recherche construit sa réponse, et vérifiez qu’elle la renvoie. Un chemin est une liste de cases voisines, qui commence par le départ et finit par le but. Si vous remontez les liens depuis le but, il faut inverser cette liste.
earlier-check-fails = Une vérification précédente échoue aussi, et la même erreur peut être en cause ici : corrigez-la d’abord. L’indice ci-dessous ne vaut que si cette vérification échoue encore ensuite.
checks-outdated = Ces résultats portent sur une version antérieure. Vérifiez de nouveau votre travail.
check-my-work = Vérifier
check-all = Vérifier toutes les parties
checking = Vérification…
hand-in = Rendre
start-from-part = Partir de ma partie { $number }
back-to-starter = Revenir au point de départ
leave-case = Revenir au plateau habituel
file-name-standard = Python a son propre module { $module }, que « import { $module } » trouverait à la place de votre fichier. Choisissez un autre nom.
files-added = Ajouté à votre programme : { $files }. Annuler revient en arrière.
wrong-choice-on = Le mauvais choix est fait au tour { $tick }.
found-by-check = Dans une vérification : { $fault }
on-a-case = Votre travail s’exécute maintenant sur le plateau d’une vérification.
program-stops-here = Votre programme s’est arrêté ici : { $reason }
work-replaced = Votre travail a été remplacé. Pour le retrouver, appuyez sur Annuler.
back-to-editor = Retour à l’éditeur
part-untouched = pas commencée
part-unchecked = pas vérifiée dans son état actuel
grade-so-far = Au total : { $points }. La correction peut se faire sur d’autres graines, et donner une note un peu différente.
notes-for-marker = Notes pour la correction
notes-too-long = Les notes sont limitées à { $most } caractères.
about-handing-in = Le lien et le fichier contiennent chacun toutes les parties et vos notes. Déposez l’un ou l’autre sur votre plateforme de cours : rien n’est envoyé d’ici.
save-hand-in = Enregistrer le fichier
share-is-not-hand-in = Ce lien partage l’énoncé, sans votre travail. Pour remettre votre travail, utilisez Rendre.
percent = { $number } %
measure-score = Score moyen
measure-win_rate = Parties gagnées
measure-crashes = Collisions par serpent et par partie
measure-turns = Tours joués, ou la limite en cas d’échec
measure-expanded = Cases développées par recherche
measure-optimal = Chemins de coût acceptable
found-score = Score : { $figure }.
found-win_rate = Victoires : { $figure }.
found-crashes = Collisions : { $figure }.
found-turns = Tours : { $figure }.
found-expanded = Cases développées : { $figure }.
found-optimal = { $figure } de vos chemins sont acceptés.
found-other = { $what } : { $figure } en moyenne.
nothing-to-measure = Cette partie ne donne aucune valeur pour « { $what } », donc ce critère ne peut pas être noté.
once-other = { $what } { $figure }
once-score = Score { $figure }
once-crashes = Collisions : { $figure }
once-turns = Tours : { $figure }
once-expanded = Cases : { $figure }
once-win_rate-yes = Gagné
once-win_rate-no = Pas gagné
once-optimal-yes = Bon chemin
once-optimal-no = Mauvais chemin
as-sentence = { $words }.
found-for-baseline = Sur les mêmes graines, la référence obtient { $figure }, soit un écart de { $difference }.
found-interval = L’intervalle de confiance à 95 % va de { $low } à { $high } : sur beaucoup d’autres graines, cela rapporterait sans doute de { $fewest } à { $most } points.
found-interval-steady = L’intervalle de confiance à 95 % va de { $low } à { $high } : d’autres graines donneraient sans doute les mêmes points.
questions = Questions
questions-answered = Réponses : { $done } sur { $all }
answers-withheld = Votre enseignant corrigera ces questions après votre rendu.
answers-unreadable = Ces réponses sont illisibles. Elles ont peut-être été modifiées à la main.
question-unanswered = Cette question est restée sans réponse.
question-answered-wrongly = Ce n’est pas la bonne réponse.
question-has-cases = une question n’a pas de cas. Créez une vérification par question.
question-is-hidden = une question ne peut pas être cachée, puisque les étudiants doivent y répondre. Sa réponse leur est déjà cachée.
key-is-for-another-kind = une partie avec hand_in = "{ $kind }" n’utilise pas cette clé.
options-must-differ = donnez au moins deux choix, chacun avec un texte différent.
answer-is-no-option = { $answer } ne pourrait jamais être donné. Une réponse ne doit pas être vide et, s’il y a des choix, doit être le texte anglais de l’un d’eux.
answer-to-another-question = Cette question est sans réponse, mais il y en a une pour { $name }, qui n’est plus posée. La question a peut-être été renommée.
answer-is-ambiguous = La virgule de { $answer } peut se lire de plusieurs façons. Écrivez un nombre décimal comme 1.2, un grand nombre comme 1200, et un couple comme (1, 200).
answer-is-old-option = La réponse { $answer } ne fait plus partie des choix.
answer-needs-a-person = La réponse { $answer } n’était pas prévue, et seule une personne peut dire si elle est juste.
answer-unforeseen = Ce n’est pas la réponse attendue. Si vous pensez qu’elle a le même sens, essayez de l’écrire autrement.
answer-is-right-and-wrong = { $answer } figure aussi parmi les bonnes réponses.
answer-is-not-a-number = La réponse doit être un simple nombre, mais c’est { $answer }.
about-own-exercise = Les questions suivantes portent sur un graphe. Chaque étudiant en reçoit un différent.
draw-exercise = Afficher mon graphe
exercise-conventions = Cherchez un chemin de S à G. Le but est testé au moment où il est développé, et un nœud fermé n’est jamais rouvert. En cas d’égalité, le premier nom dans l’ordre alphabétique l’emporte, et la recherche en largeur ajoute les voisins dans cet ordre.
asks-order = Algorithme : { $algorithm }. Dans quel ordre les nœuds sont-ils développés ? Tapez seulement leurs noms, en commençant par S et en finissant par G.
asks-path = Algorithme : { $algorithm }. Quel chemin renvoie-t-il ? Tapez seulement les noms de ses nœuds, de S à G.
asks-cost = Algorithme : { $algorithm }. Combien coûte le chemin qu’il renvoie ? Tapez seulement un nombre.
asks-admissible = L’heuristique est-elle admissible ?
asks-consistent = L’heuristique est-elle cohérente ?
option-yes = Oui
option-no = Non
hidden-checks = Votre enseignant soumettra aussi cette partie à des vérifications cachées. Points de ces vérifications : { $points }.
cases-right = { $count ->
    [one] La réponse est juste.
    [2] Les deux cas sont justes.
   *[other] Les { $count } cas sont justes.
}
your-answer = Votre réponse
right-answer = Une bonne réponse
watch-case = ▸ Ouvrir ce cas
case-wrong-value = Cet appel ne donne pas la bonne valeur.
case-path-costs = Le chemin coûte { $cost }, alors que le moins cher coûte { $least }.
case-path-beyond = Le chemin coûte { $cost }, soit plus de { $within } fois le moins cher, qui coûte { $least }.
case-expands-twice = La case { $cell } est développée plusieurs fois.
case-expands-many = La recherche fait { $count } expansions, alors que { $most } au plus sont permises ici.
case-expands-needless = La case { $cell } est développée. Quel que soit le départage des égalités, { $algorithm } ne la développe jamais.
case-skips-cell = La case { $cell } n’est pas développée. Quel que soit le départage des égalités, { $algorithm } la développe, car un chemin moins cher pourrait y passer.
case-algorithm-dijkstra = l’algorithme de Dijkstra
case-algorithm-astar = A*
case-search-summary = Le chemin coûte { $cost }. Les cases développées sont en bleu, et la recherche a fait { $count ->
    [one] { $count } expansion
   *[other] { $count } expansions
}, sans compter le but.
case-search-pathless = Aucun chemin valide n’a été renvoyé. Les cases développées sont en bleu, et la recherche a fait { $count ->
    [one] { $count } expansion
   *[other] { $count } expansions
}.
case-wrong-move = Au tour { $tick }, { $snake } est allé { $way }.
case-crashed = Au tour { $tick }, { $snake } a eu une collision.
case-not-eaten = Après { $ticks ->
    [one] un tour
   *[other] { $ticks } tours
}, { $snake } n’avait pas mangé la pièce en { $cell }.
case-no-destination = Au tour { $tick }, { $snake } n’avait aucune destination.
case-dithers = Au tour { $tick }, { $snake } a choisi une nouvelle destination avant d’avoir atteint la précédente.
case-aim-move = Au tour { $tick }, { $snake } va { $way }.
case-aim-eat = { $snake } mange en { $cells }, en { $ticks ->
    [one] un tour
   *[other] { $ticks } tours
} au plus.
case-aim-keep = { $snake } choisit une destination, et la garde jusqu’à son arrivée.
case-not-won = L’équipe n’avait pas gagné après { $turns } tours, et ce cas n’en permet pas davantage.
case-fact-missing = À partir de ces faits, vos règles ne concluent pas { $fact }.
case-fact-unwanted = À partir de ces faits, vos règles concluent { $fact }, à tort.
case-no-such-fact = Aucun fait ne correspond à { $pattern }.
case-no-facts = Vos règles ne concluent aucun fait { $name } qui ait le bon nombre d’arguments.
case-wants-other = À partir de ces faits, vos règles préfèrent { $own }, au lieu de { $cell }.
case-wants-nothing = À partir de ces faits, vos règles ne veulent aucune case. Elles devraient vouloir { $cell }.
case-wants-most = La case { $cell } a le W le plus élevé.
searches-missed = { $count ->
    [one] Une recherche n’a pas donné de chemin acceptable : elle compte comme si elle avait développé tout le plateau.
   *[other] { $count } recherches n’ont pas donné de chemin acceptable : chacune compte comme si elle avait développé tout le plateau.
}
target-difference = { $what } : votre travail est comparé à une référence ({ $baseline }). Un écart de { $zero } ne rapporte aucun point, et un écart de { $full } les rapporte tous.
target-difference-all-or-none = { $what } : votre travail est comparé à une référence ({ $baseline }). Un écart de { $full } ou mieux rapporte tous les points, et tout autre écart n’en rapporte aucun.
target = { $what } : aucun point à { $zero }, et tous les points à { $full }.
target-all-or-none = { $what } : tous les points à { $full }, sinon aucun.
within-least = Seul un chemin de coût minimal compte.
within-times = Un chemin compte s’il coûte au plus { $times } fois le minimum.
watch-seed = ▸ Voir la nº { $seed } · { $what }
watch-it = ▸ Voir
where-it-fails = Voir l’échec

## Marking, and the tournament

too-many-students = il contient plus de { $most } personnes.
no-submissions = Aucun travail n’a été trouvé dans ces fichiers.
stray-files = Ces fichiers n’appartiennent à aucun étudiant, et ont été ignorés : { $files }
student-has-too-many-files = Seuls les { $most } premiers fichiers ont été lus.
student-has-too-much = trop volumineux. La limite est de { $most } Mo par personne.
zip-too-deep = c’est un ZIP contenu dans { $most } autres.
not-utf-8 = ce n’est pas du texte en UTF-8.
part-missing = rien n’a été rendu.
part-borrowed = notée sur { $file }, qui ne désigne aucune partie.
versions-conflict = il y a { $count } versions différentes, dans { $files }.
for-another-assignment = il répond à un autre devoir, « { $name } ».
no-such-part = le devoir n’a pas de partie « { $name } ».
work-unplaced = il contient un travail non noté, car son nom ne dit pas à quelle partie il répond, ou aucune partie n’est de ce genre.
no-work-found = Aucun travail n’a été trouvé.
programs-not-run = Ce travail est un programme, qui n’est lancé qu’avec --run-programs, ou dans la page.
marking-too-slow = Les vérifications ont dépassé { $seconds } s, et ont été arrêtées.
file-out-of-reach = Le programme a besoin de { $file }, qui a bien été rendu, mais il n’y a pas accès dans le bac à sable. Il ne reçoit que les fichiers .py de son propre dossier que nomment ses instructions import, et aucun fichier de données.
helper-unused = ce fichier n’a pas servi, car aucun programme corrigé ne l’importe depuis son propre dossier.
no-score-yet = Ce rendu n’a pas de note, car un enseignant doit d’abord l’examiner.
marking-cut-short = La correction a été arrêtée avant la fin de toutes les vérifications.
watch-this-part = ▸ Voir ce travail
students-words = Notes et autres textes
file-of-unread-kind = ce type de fichier ne peut pas être lu ici, et peut donc contenir du travail.
text-holds-code = son texte semble contenir du code, qui n’a pas été corrigé.
text-holds-pictures = il contient des images ou d’autres fichiers, qui montrent peut-être du travail.
text-holds-link = il contient un lien dont aucun travail n’a pu être tiré.
notebook-has-no-program = seul le code Python d’un notebook est lu, et aucune cellule de celui-ci ne définit act, search ou heuristic.
extracted-work-fails = Le travail extrait de { $file } échoue, et la cause tient peut-être au document plutôt qu’au travail.
file-not-understood = { $file } (non compris)
not-understood = non compris
files-of-one-name = Les fichiers de même nom figurent, ici et parmi les versions, dans l’ordre où vous les avez ajoutés.
part-or-name = « { $name } » est à la fois une partie et un mot du nom de l’étudiant : on ne sait donc pas à quelles parties ce fichier répond.
file-superseded = { $file } (tentative précédente)
part-chosen = corrigée sur { $file }, au choix du correcteur.
for-shipped-assignment = il a été écrit pour le devoir fourni « { $name } », et il est corrigé d’après votre propre fichier.
for-another-version = il a été écrit pour une autre version du fichier du devoir.
for-own-assignment = il a été écrit pour le devoir d’un enseignant, « { $name } », et non pour le devoir fourni. Corrigez-le d’après ce fichier-là.
students-copy = ceci est la copie des étudiants, où manquent les vérifications cachées et les réponses. Corrigez avec votre propre fichier.
decision-outdated = Les fichiers de cette copie ont changé depuis votre décision. Examinez-les, puis modifiez vos décisions ou gardez-les.
keep-decisions = Garder mes décisions
marked-by = Corrigé d’après le devoir { $assignment }.
marked-by-on-seeds = Corrigé d’après le devoir { $assignment }, sur les graines { $seeds }.
seeds-move-grades = Il y a trop peu de graines ({ $count }) : le hasard seul peut déplacer une note de { $points } points dans un sens ou dans l’autre. Prenez-en environ { $advised }.
seeds-fewer-than-own = Il y a peut-être trop peu de graines ({ $count }). Ce devoir a été écrit pour { $usual }, et avec moins, une note dépend davantage du hasard.
handed-in-late = Le travail a été rendu en retard.
platform-says = La plateforme de cours indique « { $status } ».
group-members = Les membres de ce groupe sont { $names }.
not-in-class-list = Personne dans la liste de la classe n’a ce nom et cet identifiant.
fits-several-lines = { $count } lignes de la liste de la classe peuvent être celles de cet étudiant.
line-has-two-papers = La copie de { $other } correspond à la même ligne de la liste de la classe.
grade-adjusted = Le correcteur a fixé cette note, au motif suivant : « { $reason } ».
adjusted-on-another-total = Vous avez donné { $grade } à cette copie quand le devoir était noté sur { $most }. Fixez sa note de nouveau.
feedback-left-out = Ces copies n’ont pas de note, ou pas de numéro dans Moodle, et le ZIP ne contient donc pas leur retour : { $students }.
gradebook-has-scale = Cette feuille attend les libellés d’un barème, et non des nombres : aucune note n’est donc inscrite. Chaque commentaire, si la feuille en a, commence par les points.
gradebook-kept = Ces cellules contenaient autre chose qu’un nombre, et restent inchangées : { $students }.
gradebook-locked = Ces notes sont verrouillées sur la plateforme, et restent inchangées : { $students }.
gradebook-flagged = Ces travaux sont des brouillons ou sont en retard, et sont notés sans pénalité : { $students }.
gradebook-ungraded = Ces copies n’ont pas de note, et rien n’est donc inscrit pour elles : { $students }.
gradebook-absent = Aucune copie n’a été associée à ces étudiants, dont la ligne reste inchangée : { $students }.
gradebook-fits-nobody = Aucune copie ne correspond à une ligne de cette feuille. Elle concerne peut-être un autre devoir ou une autre classe.
stays-in-this-browser = Ajoutez aussi la feuille de notes de votre plateforme, pour que chaque copie soit rapprochée de la liste de la classe. Rien ne quitte cet ordinateur. Ce navigateur garde la classe jusqu’à ce que vous lui demandiez de l’oublier.
class-not-kept = Ce navigateur a refusé de garder la classe, qu’un rechargement peut donc faire perdre. Enregistrez les notes avant de partir.
files-not-kept = Ce navigateur n’a plus { $files }. Déposez de nouveau les mêmes fichiers, ou retirez-les de la classe. Vos décisions sont conservées.
hand-ins-added = { $count ->
    [one] Une copie a été ajoutée à la classe.
   *[other] { $count } copies ont été ajoutées à la classe.
}
strays = { $count ->
    [one] Un fichier n’appartient à aucun étudiant, et n’est pas corrigé.
   *[other] { $count } fichiers n’appartiennent à aucun étudiant, et ne sont pas corrigés.
}
opening-class = Ouverture de la classe…
add-files = Ajouter une copie…
begin-another-class = Corriger une autre classe
kept-classes = Classes gardées par ce navigateur
forget-class = Oublier
remove-files = Retirer
give-to = Attribuer à un étudiant…
given-to = { $files } est attribué à { $student }
take-back = Annuler
save-assignment = Enregistrer le fichier du devoir
marking-waits = Rien n’est corrigé tant que vous n’avez pas rectifié cela.
withdraw-refusal = Revenir au devoir et aux graines précédents
mark-again = Recorriger les copies inachevées
most-failed = Vérifications le plus souvent ratées
failed-by = { $failed } sur { $all }
files-handed-in = Fichiers
whose-files = Si ces fichiers sont à quelqu’un d’autre
versions-marked = Ce qui est corrigé pour chaque partie
version-found = Tel que trouvé : { $file }
version-unchosen = Aucun choix
version-missing = Rien : cette partie n’a pas été rendue
your-own-grade = Fixer la note vous-même
grade-out-of = Note, sur { $most }
reason-for-student = Motif, que l’étudiant verra
adjust-grade = Fixer cette note
remove-adjustment = Reprendre la note des vérifications
bad-grade = La note doit être un nombre entre 0 et { $most }.
reason-needed = Indiquez le motif de cette note, en { $most } caractères au plus.
choose-part-first = Les copies ont plusieurs parties. Choisissez celle qui joue, et le tournoi commence.
files-placed = Chaque fichier est allé à sa partie : { $files }.
files-left-out = Ces fichiers n’ont pas été utilisés : { $files }. Déposez un seul fichier par partie, avec le nom de la partie dans le sien : { $names }.
gradebook-too-large = il dépasse la limite de { $most } Mo.
gradebook-not-csv = ce n’est pas un fichier texte. Exportez-le en valeurs séparées par des virgules ou des tabulations.
gradebook-open-quote = un guillemet n’y est jamais fermé. Il est peut-être tronqué.
gradebook-unknown = ce n’est ni une fiche d’évaluation de Moodle, ni un carnet de Canvas ou de Blackboard avec une colonne de notes.
gradebook-which-column = aucune colonne n’est seule à porter le titre du devoir. Choisissez donc la colonne à remplir : { $headings }.
gradebook-short-line = la ligne de { $student } a trop peu de cellules. Le fichier est peut-être tronqué.
gradebook-filled = Notes inscrites sous « { $heading } » : { $count }.
drop-the-class = Déposez ici le ZIP de Moodle, Canvas, Blackboard ou Brightspace, ou les fichiers des étudiants.
choose-files = Choisir des fichiers…
stays-here = Rien ne quitte cet ordinateur, et rien n’est conservé : après un rechargement, déposez de nouveau les fichiers.
students-count = { $count ->
    [one] Une personne
   *[other] { $count } personnes
}
another-class = Autres fichiers…
seeds-of-assignment = les vôtres, comme 5001..5100
students-marked = { $done } sur { $all }
choose-assignment = En choisir un, ou déposer son fichier
choose-assignment-first = Choisissez le devoir, ou déposez son fichier TOML, et la correction commence.
bin = De { $low } à { $high } : { $count }
grades-in-sum = Moyenne { $mean } et médiane { $median }, sur { $most }.
ungraded = { $count ->
    [one] Une personne est sans note : à examiner.
   *[other] { $count } personnes sont sans note : à examiner.
}
histogram = Effectif par note
choose-gradebook = Remplir un carnet de notes…
fill-gradebook = Remplir { $name }
gradebook-column = Colonne à remplir
save-marks = Notes, en CSV
save-feedback = Pages de retour, en ZIP
feedback-address = Adresse pour les liens des retours
student = Nom
grade = Note
same-as = Même travail que { $student }
about-marking = Choisissez le devoir, et déposez la classe avec la feuille de notes de votre plateforme. Donnez vos propres graines, pour qu’un travail réglé sur les graines publiques n’y gagne rien. Les copies à examiner viennent en premier. Cliquez sur un étudiant pour voir ses fichiers et ses vérifications, choisir une version, ou fixer la note vous-même.
about-marking-limits = La correction continue pendant que vous utilisez un autre onglet, et attend pendant que vous utilisez un autre écran de Vivarium. Le Python de chaque étudiant s’exécute dans son propre bac à sable.
which-part = Le travail a plusieurs parties. Choisissez celle qui joue : { $parts }.
match-too-slow = il a dépassé le nombre d’instructions permis dans une partie, soit { $seconds } s à sa propre horloge.
tournament-stopped = Le tournoi s’est arrêté, et personne ne perd par forfait pour autant : { $failure }
red-against-team = { $red } (rouge) contre { $team } (équipe)
forfeited = Forfait
entrant = Concurrent
pairings-record = Gagnés – nuls – perdus
margin = Écart
about-leaderboard = Les concurrents sont classés par duels gagnés, puis par écart. L’écart est le nombre de points d’avance sur un adversaire pour une graine, sur les deux rôles. Les crochets donnent l’intervalle à 95 % sur les graines.
pairings = Duels
about-pairings = Chaque case donne l’écart entre le concurrent de la ligne et celui dont le rang figure en tête de colonne. Choisissez une case pour voir leurs parties. ✓ et ✗ indiquent des forfaits.
about-pairing = Chaque partie indique sa graine, le score du rouge et la moyenne de l’équipe. Choisissez-en une pour la voir.
entrant-count = Un tournoi demande de 2 à { $most } concurrents.
qualifying = Essai de chaque concurrent…
pairings-played = { $done } duels sur { $all }
choose-part = En choisir une
part-that-plays = La partie qui joue
pseudonyms = Pseudonymes
save-standings = Classement, en CSV
about-tournament = Chaque paire d’arbres ou de programmes se rencontre deux fois par graine : l’un mène l’équipe et l’autre le serpent rouge, puis ils échangent. Le plus grand total remporte le duel.
about-forfeits = Un concurrent dont l’arbre ou le programme s’arrête sur une erreur contre l’équipe « Au plus près » est éliminé. Si l’erreur survient plus tard, il perd ce duel par forfait.
gradebook-no-maximum = le maximum de « { $heading } » vaut 0 ou n’est pas un nombre, et les notes ne peuvent donc pas y être ramenées. Donnez ses points à cette colonne sur la plateforme, puis exportez de nouveau la feuille.
fails-on-tick = Échoue au tour { $tick }
from-your-file = { $title } (votre fichier)
barred-leaves = Feuilles interdites
name-the-parts = { $conflict } Pour les distinguer, mettez le nom de la partie dans celui de chaque fichier : { $parts }.
gradebook-read = { $name } sert désormais de liste de la classe. Une fois la classe corrigée, « Remplir » en enregistre une copie avec les notes.
gradebook-replaced = La copie remplace ces notes précédentes : { $students }.

## Figures

figure-as = { $subject } en { $format }
subject-board = Plateau
subject-tree = Arbre
subject-proof = Preuve
subject-chart = Graphique
light-floor = Fond clair, pour le papier
tree-shapes = Les enfants se suivent de haut en bas. Une condition a les bouts ronds.

## Stepping through a tree

click-to-stop = Cliquez sur un nœud pour y placer un point d’arrêt.
node-by-node = Nœud par nœud
next-node = Nœud suivant
node-back = Nœud précédent
next-tick = Tour suivant
tick-is-over = Aucun : le tour finit
which-node = Quel nœud s’exécute ensuite ? Touchez-le.
answer-right = Juste.
answer-wrong = Non.
tick-begins = Chaque tour commence à la racine.
tree-runs-again = L’arbre a fini sans déplacement, et repart donc aussitôt.
starts-with-child = { $parent } exécute son premier enfant, { $child }.
resumes-at-child = { $parent } reprend directement à { $child }, où il en était resté.
draws-child = { $parent } exécute { $child }, dans l’ordre qu’il a tiré au sort.
goes-on-to = { $answer } { $parent } exécute donc { $child }.
node-answers = { $node } renvoie « { $status } ».
node-abandoned = { $node } est interrompu.
tick-ends = { $answer } Ce nœud est la racine, et le tour est donc fini.
one-then-other = { $first } { $second }

## Graphs

legend-found = Le chemin trouvé
legend-current = Dernière expansion
legend-routes = Route actuelle vers chaque nœud
quiz-tie-by-name = Juste aussi : { $guess } et { $cell } sont à égalité, à { $value }. { $cell } passe d’abord, en raison de son nom ou de sa position.
ties-name = Nom ou position
game-graph = Graphes
setting-graph = Le graphe, en texte
to-boards = Plateaux
which-is-next = Quel nœud est développé ensuite ?
search-over = La recherche est finie.
graph-draw = Dessiner
graph-apply = Appliquer
graph-remove = Supprimer
graph-direction = Sens
new-exercise = Nouvel exercice
save-graph = Graphe, en texte
save-table = Liste ouverte, en CSV
save-worksheet = Exercice et corrigé
about-graph-text = Écrivez une arête par ligne : « A - B 3 » va dans les deux sens, et « A > B 3 » dans un seul. Ajoutez ensuite les valeurs de l’heuristique (« h A=5 B=2 »), le départ (« départ A ») et le but (« but B », ou « but B C » pour plusieurs buts).
about-drawing = Touchez un endroit vide pour ajouter un nœud. Touchez un nœud pour le modifier ou lui ajouter une arête. Touchez un coût pour modifier son arête. Faites glisser un nœud pour le déplacer.
graph-too-large = un graphe a au plus { $nodes } nœuds et { $edges } arêtes.
graph-bad-line = ce n’est ni une arête avec son coût, comme « A - B 3 », ni « h A=5 », « départ A » ou « but B ». Un nom n’a pas d’espace.
graph-bad-figure = { $word } n’est pas un nombre de 0 à { $most }, à deux décimales au plus.
graph-bad-name = { $word } n’est pas un nom d’au plus { $most } lettres ou chiffres.
graph-add-edge = Ajouter une arête
graph-pick-other = Touchez le nœud à relier à { $node }.
graph-second-start = ce départ remplace le précédent. Un graphe peut avoir plusieurs buts, mais un seul départ.
graph-stray-estimate = { $node } a une estimation mais aucune arête. Vérifiez l’orthographe de son nom.
graph-second-estimate = cette estimation de { $node } remplace la précédente.
heuristic-unchecked = Votre heuristique n’a pas pu être vérifiée, car l’appel heuristic(cell, goal) a échoué : { $failure }
graph-loop = une arête ne peut pas relier un nœud à lui-même.
graph-edge-twice = il y a déjà une autre arête entre { $from } et { $to }.
graph-path-cheapest = { $path } coûte { $cost }, le minimum.
graph-path-dear = { $path } coûte { $cost }, mais le chemin le moins cher coûte { $least }.
table-step = Étape
table-expanded = Développé
table-open = Liste ouverte ({ $figure })
h-admissible = h est admissible.
h-consistent = h est cohérente.
h-inadmissible = h n’est pas admissible.
h-inconsistent = h n’est pas cohérente.
h-too-high = h({ $node }) vaut { $h }, mais le vrai coût est { $truth }.
h-too-steep = De { $from } à { $to }, h passe de { $high } à { $low }, alors que l’arête ne coûte que { $cost }.
convention-closed = Le but est testé quand il est développé, et un nœud fermé n’est jamais rouvert.
convention-ties = Départage : { $rule }.
convention-order = Les voisins sont pris dans l’ordre alphabétique.
exercise = Exercice
worked-answer = Corrigé
exercise-task = Cherchez de { $start } à { $goal }. Algorithme : { $algorithm }. Donnez la liste ouverte après chaque expansion.
exercise-path = Quel chemin est trouvé, et est-il l’un des moins chers ?
exercise-audit = h est-elle admissible ? Est-elle cohérente ? Sinon, dites où.
convention-names = Les égalités sont départagées par ordre alphabétique.

## Lessons

whole-chapter = Lire ou imprimer tout le chapitre
print = Imprimer
answered = Réussie
begin-with = Commencer : { $title }
go-on-with = Continuer : { $title }
reset-figure = Réinitialiser
question-number = Question { $number }
check-answer = Vérifier
show-answer = Voir la réponse
answer-is = La réponse est { $answer }.
type-a-number = Tapez seulement un nombre, par exemple 12 ou 2,5.
formula-too-long = Cette formule est trop longue pour être composée. Coupez-la en deux.
formula-unreadable = Cette formule ne peut pas être composée. { $reason }
question-has-no-prompt = Cette question ne demande rien. Écrivez son énoncé sur sa première ligne.
question-has-no-answer = Cette question n’a pas de bonne réponse. Commencez une ligne par « + » et une espace pour une réponse à choisir, ou par « = » et une espace pour une réponse à taper.
question-has-one-option = Cette question n’offre qu’un choix. Ajoutez une mauvaise réponse, sur une ligne qui commence par « - » et une espace.
question-repeats = Cette question donne deux fois la réponse « { $answer } ».
chapter-has-no-title = Le chapitre n’a pas de titre. Commencez-le par une ligne comme « # Mon titre ».
chapter-has-picture = Un chapitre ne peut pas charger d’image, et seule sa description est affichée. Utilisez plutôt une figure ou un lien.
formula-lacks-dollars = Ceci ressemble à une formule, mais s’affiche comme du texte. Placez-la plutôt entre deux signes dollar.
formula-is-unclosed = Ceci ressemble à une formule, mais s’affiche comme du texte. Refermez chaque accolade, et ne laissez pas d’espace entre la formule et ses signes dollar.
chapter-has-dead-link = Ce lien ne mène nulle part. Commencez son adresse par « https:// », ou par un point d’interrogation pour un écran du jeu.
chapter-has-html = Le HTML est affiché comme du texte brut. Utilisez plutôt Markdown.
chapter-nests-block = Une figure ou une question ne peut pas se trouver dans une liste ou une citation. Supprimez son retrait.
chapter-leaves-block-open = Ce bloc n’est jamais refermé. Terminez-le par une ligne de trois accents graves (```).
chapter-has-many-figures = Un chapitre peut avoir au plus { $most } figures.
chapter-misspells-block = Il n’existe pas de bloc « { $found } ». Vouliez-vous dire « { $meant } » ?
lesson-has-bad-name = Le nom « { $name } » ne doit contenir que les lettres de a à z, des chiffres et des traits d’union.
lesson-repeats-name = Une leçon précédente s’appelle déjà « { $name } ».
lesson-lacks-listing = « { $key }=listing » demande du code de ce type dans la même leçon.
lesson-lacks-figure = « { $key }=figure » demande une figure qui ait ce réglage dans la même leçon.
setting-chapter = Chapitre
chapter-too-long = Un chapitre peut compter au plus { $most } ko de texte.
chapter-has-unknown-setting = Il n’existe pas de réglage « { $key } ».
chapter-has-mistake = Le chapitre contient encore une erreur, à la ligne { $line }. { $what }
chapter-has-idle-setting = Ces réglages ouvrent le jeu { $game }, où « { $key } » est sans effet. Ajoutez le plateau, le graphe ou le jeu que vous vouliez.
chapter-is-sound = Le chapitre n’a aucune erreur de structure, de réglage ou de formule.
mistake-on-line = Ligne { $line } : { $what }
more-mistakes = Autres erreurs : { $count }.
example-chapter = Un court exemple
untitled-chapter = Mon chapitre
edit-chapter = Modifier une copie
read-chapter = Le lire
preview = Aperçu
own-chapter = Écrire un chapitre
about-own-chapter = Partez de l’un des nôtres, ou déposez ici votre fichier Markdown. Ajoutez des figures animées et des questions.
game-plan = Programme du semestre
about-tool-plan = Pour chaque semaine : la lecture, une démonstration à projeter, un TP et le devoir.
about-chapter-editor = Écrivez votre chapitre en Markdown, et l’aperçu suit. Partager le transmet à vos étudiants sous forme de lien, d’élément, de fichier unique ou de paquet SCORM. Son code ne s’exécute que si le lecteur appuie sur Lancer.
markdown-headings = Le titre du chapitre, et le titre d’une leçon.
markdown-formula = Une formule en TeX. Deux signes dollar la placent sur sa propre ligne.
markdown-link = Un lien vers n’importe quel écran de Vivarium.
markdown-figure = Une figure animée. Écrivez-y des réglages comme dans une adresse, séparés par des espaces.
markdown-code = Du code. Si des réglages suivent le langage, le lecteur peut le lancer sur ce plateau.
markdown-question = Une question, puis une ligne par réponse. Commencez-la par + si elle est juste, par - si elle est fausse, ou par = si elle est à taper. Le commentaire se place après deux deux-points.
download-package = Télécharger un paquet SCORM
about-package = Déposez ce ZIP sur Moodle ou une autre plateforme de cours, qui recevra le meilleur score de chaque étudiant. Ce score provient du navigateur de l’étudiant, où il peut être falsifié : il convient à l’entraînement, pas aux examens.
about-handing-in-package = Vos meilleurs points obtenus avec « Vérifier » sont envoyés à votre plateforme de cours. Si votre enseignant demande aussi votre travail, enregistrez le fichier et rendez-le.
package-has-no-links = Cette copie de Vivarium se trouve dans votre plateforme de cours : un lien vers elle ne fonctionnerait pour personne d’autre.
platform-not-found = Aucune plateforme de cours n’a répondu, et votre score ne sera donc pas enregistré. Ouvrez cette activité depuis la page de votre cours.
platform-has-been-left = Vous avez quitté cette activité, et votre plateforme de cours ne l’enregistre donc plus. Rouvrez-la depuis la page de votre cours.
platform-unreachable = Votre plateforme de cours n’a pas enregistré vos derniers progrès. Vérifiez votre connexion, puis rouvrez cette activité dans ce navigateur.
platform-is-full = Votre plateforme de cours a reçu votre score, mais n’a pas de place pour votre dernier travail. Celui-ci n’est gardé que dans ce navigateur : enregistrez-le dans un fichier avant de changer d’ordinateur.
platform-and-browser-are-full = Votre plateforme de cours a reçu votre score, mais ni elle ni ce navigateur ne peuvent garder votre dernier travail. Enregistrez-le dans un fichier avant de partir.
figure-shows-lesson = Une figure ne peut pas montrer une leçon ou un chapitre. Utilisez plutôt un lien.
open-figure = Ouvrir avec toutes les commandes
open-code = Exécuter et modifier

## What an experiment has found

finding-none = Lancez l’expérience, et le résultat s’affichera ici.
finding-so-far = Pour l’instant — { $finding }
finding-alone = { $what }, avec « { $condition } » : { $mean }, en moyenne sur { $seeds ->
        [one] { $seeds } partie
       *[other] { $seeds } parties
    }.
finding-higher = { $what } : { $by } de plus avec « { $own } » qu’avec « { $other } ».
finding-lower = { $what } : { $by } de moins avec « { $own } » qu’avec « { $other } ».
finding-same = { $what } : autant avec « { $own } » qu’avec « { $other } ».
finding-clear = Ce n’est sans doute pas le hasard : sur { $seeds } graines, l’intervalle à 95 % de l’écart, { $interval }, exclut zéro.
finding-unclear = Ce peut être le hasard : sur { $seeds } graines, l’intervalle à 95 % de l’écart, { $interval }, contient zéro.
finding-too-early = Il est trop tôt pour dire si c’est le hasard, car des parties sont encore en cours.
earlier-experiments = Vos expériences précédentes
worded-scene = { $value ->
    [own] votre scène
   *[other] scène { $value }
}
hex-tree-report = Classique
hex-tree-expert = { team-expert }
finding-too-few = Il y a trop peu de parties pour dire si ce résultat est fiable.
finding-exact = Ce résultat est exact, car la graine ne change rien ici.
finding-among = Écarts nets : { $clear } sur { $all }, et celui-ci est le plus grand.
finding-among-unclear = C’est le plus grand de { $all } écarts, et aucun n’est net.
about-dots = Les points sont des moyennes sur les graines ; les barres et les crochets, des intervalles à 95 %.
score-is-teams = Le score d’une partie est la moyenne des serpents de l’équipe.
score-is-reds = Le score d’une partie est celui de Rouge.
score-is-turns = Le résultat d’un niveau est le nombre de tours joués, s’il a été gagné.
change-conditions = Modifier les conditions
conditions-as-text = Conditions, en texte
add-condition = Ajouter une condition
remove-condition = Supprimer cette condition
as-usual = par défaut
worded-team = équipe { $value }
worded-loss = { $value } % de pertes
worded-delay = tours de retard : { $value }
worded-budget = { $value } nœuds par tour
worded-level = { $value ->
    [own] votre niveau
   *[other] niveau { $value }
}
worded-player = { $value ->
    [none] sans joueur
    [novice] contre le novice
    [nearest] contre le robot « au plus près »
    [expert] contre l’expert
    [own] contre votre joueur
    [minimax] contre le robot minimax
    [expectimax] contre le robot expectimax
    [mcts] contre le robot Monte-Carlo
    [learner] contre le robot apprenti
   *[other] contre { $value }
}
red-is = { $value ->
    [novice] en novice
    [nearest] en robot « au plus près »
    [expert] en expert
    [own] avec votre joueur
    [minimax] en robot minimax
    [expectimax] en robot expectimax
    [mcts] en robot Monte-Carlo
    [learner] en robot apprenti
   *[other] Rouge est { $value }
}
worded-side = { $value ->
    [player] Rouge
   *[other] l’équipe
}
worded-messages = { $value ->
    [off] sans messages
    [claims] réservations seules
    [calls] appels seuls
   *[other] avec messages
}
worded-sight = { $value ->
    [all] voyant tout
   *[other] voyant à { $value } pas
}
worded-bandwidth = { $value ->
    [all] messages sans limite
   *[other] messages par tour : { $value }
}
worded-game = { $value ->
    [hex] jeu hexagonal
   *[other] Snake
}
worded-tree = { $value ->
    [own] votre arbre
   *[other] arbre { $value }
}
worded-program = { $value ->
    [own] votre programme
   *[other] programme { $value }
}
worded-rules = { $value ->
    [own] vos règles
    [taught] Jaune enseigne ses règles
    [untaught] Jaune garde ses règles pour lui
   *[other] les règles de { $value }
}

## Game trees as text
game-tree-bad-line = écrivez un nœud comme « min B: 3 12 8 », ou une valeur comme « E = 2 »
game-tree-bad-turn = un nœud commence par max, min ou chance, et non par { $word }
game-tree-ambiguous-comma = { $word } peut être un nombre ou plusieurs. Séparez les fils par des espaces, et écrivez les décimaux avec un point
game-tree-bad-name = { $word } ne peut pas être un nom. Un nom commence par une lettre et compte au plus { $most } lettres ou chiffres
game-tree-bad-value = { $word } n’est pas un nombre compris entre −{ $most } et { $most }
game-tree-bad-chance = { $word } n’est pas une probabilité comprise entre 0 et 1
game-tree-too-long = le texte d’un arbre ne peut pas dépasser { $most } ko
game-tree-empty = Il n’y a pas d’arbre ici. Commencez par sa racine, comme « max A: B C ».
game-tree-detached = { $name } n’est pas accessible depuis la racine, qui est le nœud de la première ligne
game-tree-defined-twice = { $name } est déjà défini sur une ligne précédente
game-tree-too-large = un arbre peut compter au plus { $nodes } nœuds et { $levels } niveaux
game-tree-unknown = aucune ligne ne définit { $name }. Donnez-lui des fils, ou une valeur comme « { $name } = 2 »
game-tree-two-parents = { $name } est déjà un fils de { $parent }, et un nœud n’a qu’un seul père
game-tree-cycle = { $name } se trouverait sous lui-même, et un arbre n’a pas de cycle
game-tree-no-children = { $name } n’a pas de fils. Énumérez-les après les deux-points
game-tree-stray-chance = { $name } n’est pas un nœud de hasard, donc ses fils ne peuvent pas avoir de probabilités
game-tree-some-chances = donnez une probabilité à chaque fils de { $name }, ou à aucun
game-tree-bad-sum = la somme des probabilités sous { $name } vaut { $sum }, et non 1

## Agents that look ahead
team-minimax = Minimax
team-expectimax = Expectimax
team-mcts = Monte-Carlo
player-minimax = Robot : { team-minimax }
player-expectimax = Robot : { team-expectimax }
player-mcts = Robot : { team-mcts }
count-of-ticks = { $count } { $count ->
    [one] tour
   *[other] tours
}
visits = { $count } { $count ->
    [one] visite
   *[other] visites
}
setting-depth = Profondeur de recherche, en tours
setting-rollouts = Simulations par coup
node-Minimax = Explore l’arbre de jeu par alpha-bêta, et joue le coup dont le pire cas est le meilleur.
node-Expectimax = Explore l’arbre de jeu, et joue le meilleur coup en moyenne si les rivaux jouent au hasard.
node-MonteCarlo = Lance une recherche arborescente Monte-Carlo, et joue le coup le plus souvent essayé.
tab-look-ahead = Anticipation
overlay-look-ahead = Suite attendue
looks-ahead = Anticipe
legend-own-line = Les coups de l’agent
legend-replies = Les réponses qu’il attend
legend-crash = Une collision dans cette suite
imagined-now = Imaginé : avant que le tour soit joué
imagined-after = Imaginé : dans { count-of-ticks }
searched-no-tree = { $name } n’explore pas l’arbre de jeu à ce tour. Choisissez un serpent qui le fait.
searched-positions = { $name } a anticipé { $ticks } avec { $method ->
    [minimax] alpha-bêta
   *[other] expectimax
}, et a exploré { $count } { $count ->
    [one] position
   *[other] positions
}.
played-rollouts = { $name } a joué { $count } { $count ->
    [one] simulation
   *[other] simulations
} (des parties au hasard) d’au plus { $ticks }.
search-was-limited = Il en a fait moins que ne le demandent les réglages, car sa limite dans cette partie est de { $most } positions par coup.
match-ends-there = La partie s’arrête là.
count-includes-shallower = Ce total compte les recherches moins profondes faites d’abord.
sampled-replies-are-alike = Toutes les réponses essayées ont le même résultat moyen : il n’en craint donc aucune en particulier.
game-is-over-here = Pour la recherche, la partie est finie dans cette position : la nourriture proche ne vaut donc rien.
model-alone = Aucun rival visible n’est assez proche pour compter : l’arbre ne contient donc que ses propres coups.
model-with-rival = Dans son modèle, il joue le premier, { $rival } répond, puis le tour est joué.
model-with-rivals = Dans son modèle, il joue le premier, { $first } puis { $second } répondent, et le tour est alors joué.
searched-tree = L’arbre exploré
level-of-tree = tour { $tick } · { $turn ->
    [max] max
    [min] min
   *[chance] hasard
}
reading-minimax = Chaque ligne contient les fils du nœud marqué au-dessus, dans l’ordre de leur exploration. Une valeur précédée de ≤ ou ≥ n’est qu’une borne, car une partie de sa branche a été élaguée.
reading-expectimax = Chaque ligne contient les fils du nœud marqué au-dessus. Une ligne de hasard compte pour sa moyenne, et se déplie sur la réponse la plus proche de cette moyenne.
reading-mcts = Chaque ligne contient les fils du nœud marqué au-dessus. Un nœud affiche le résultat moyen des simulations qui l’ont visité. Son score UCT ajoute un bonus, plus grand s’il a peu de visites, à cette moyenne ou, dans une ligne min, à son opposé.
pruned = élagué
untried = pas essayé
new-node = nouveau
no-such-future = Le nœud indiqué par ce lien n’est pas dans l’arbre. Un lien doit donner un tour puis les coups, comme dans future=36:url.
present-position = La position actuelle
position-after = La position après { count-of-ticks }
position-within = La position avant que le tour { $tick } soit joué
choose-a-future = Choisissez un coup dans l’arbre pour voir sur le plateau la position où il mène.
others-are-dim = Les serpents estompés ne sont pas explorés. Dans le modèle, ils restent sur place pendant que leur queue raccourcit.
node-is-leaf = La recherche s’est arrêtée ici : la valeur de ce nœud est donc son évaluation.
node-was-searched = La recherche est allée plus loin, et a trouvé que ce nœud vaut { $worth }. Elle a utilisé cette valeur, et non l’évaluation ci-dessous.
node-was-sampled = Ce nœud a reçu { visits }, pour un résultat moyen de { $value }. Chaque résultat est l’évaluation de la position où une simulation s’est terminée.
node-was-not-tried = Aucune simulation n’a ajouté ce nœud à l’arbre.
future-cut-at-min = La recherche n’a jamais créé cette position. Le nœud au-dessus valait déjà { $value } ou moins, et { $name } peut s’assurer { $bound } en allant { $way } au tour { $tick } : il n’a donc aucune raison de venir ici.
future-cut-at-max = La recherche n’a jamais créé cette position. Le nœud au-dessus valait déjà { $value } ou plus, et { $name } peut limiter l’agent à { $bound } en allant { $way } au tour { $tick } : il n’a donc aucune raison de le laisser venir ici.
term = Terme
amount = Quantité
weight = Poids
product = Produit
evaluation = Évaluation
term-eaten = Points mangés
term-crashed = Sa collision
term-rivals-eaten = Points mangés par les rivaux
term-rivals-crashed = Collisions des rivaux
term-food-nearby = Pièce proche
value-at-most = au plus { $value }
value-at-least = au moins { $value }
best-move-is-worth = Aller { $way } vaut { $value }, et aucun autre coup ne vaut davantage.
best-move-was-tried = Aller { $way } a reçu { visits }, pour un résultat moyen de { $value }, et aucun autre coup n’en a reçu davantage.
so-it-goes = C’est pourquoi il { $going }.
both-replies = { $first } et { $second }
fears-nobody = Aucun rival visible n’est assez proche pour compter : il ne craint donc aucune réponse.
fears-reply = Voici la réponse qu’il craint : { $replies }. Aucune autre n’est pire pour lui.
replies-are-alike = Toutes les réponses se valent pour lui : il n’en craint donc aucune en particulier.
replies-may-be-alike = Aucune réponse n’est pire pour lui que celle-ci : { $replies }. Les autres peuvent être aussi mauvaises, car alpha-bêta a quitté chacune dès qu’il a su qu’elle n’était pas pire.
averages-replies = Cette valeur est une moyenne sur toutes les réponses. La pire d’entre elles lui laisserait { $value } : { $replies }.
samples-reply = La réponse qu’il craint est celle qu’il a essayée le plus souvent : { $replies }.
tried-no-reply = Il a joué trop peu de simulations pour ajouter une réponse à son arbre.
expects-crash = Dans la suite qu’il attend, il subit une collision après { count-of-ticks }.
move-was-not-tried = il ne restait aucune simulation pour ce coup
move-hits-a-body = le corps d’un serpent barre le passage
move-was-tried = ce coup a reçu { visits }, pour un résultat moyen de { $value }
move-is-worth = ce coup vaut { $worth }
move-is-worth-if = ce coup vaut { $worth } si { $replies }
line-ends-in-crash = et cette suite finit par une collision après { count-of-ticks }
preset-look-ahead = Anticipation
question-look-ahead = En duel, que gagne minimax à chercher plus loin, et que gagne la recherche Monte-Carlo à faire plus de simulations ?
worded-depth = profondeur { $value }
worded-rollouts = { $value } simulations
worded-snakes = { $value } serpents
worded-size = plateau de { $value } × { $value }
conditions-share = Toutes les conditions ont aussi ces réglages : { $settings }.
arc-planners = Déjouer un planificateur
about-arc-planners = Un agent qui explore l’arbre de jeu ne voit qu’à une certaine distance, et croit ce que son modèle dit de vous.
phase-selection = Sélection
phase-expansion = Expansion
phase-simulation = Jeu au hasard
phase-backing-up = Rétropropagation
next-phase = Phase suivante
phase-back = Phase précédente
step-through-rollouts = Suivre les simulations pas à pas
all-rollouts = Aller à la fin
rollout = Simulation
rollout-of = Simulation { $number } sur { $all }.
selection-stays-at-root = La racine a un coup qui n’a pas été essayé : la sélection s’arrête donc là.
selection-descends = La sélection suit le meilleur score UCT à chaque niveau, et s’arrête à un nœud dont un coup n’a pas été essayé.
selection-reaches-leaf = La sélection suit le meilleur score UCT à chaque niveau, et arrive à une feuille, où il n’y a plus de coup.
expansion-adds-move = L’expansion ajoute un nœud pour le premier coup qui n’y a pas été essayé.
expansion-adds-nothing = Une feuille n’a pas de fils : l’expansion n’ajoute donc rien.
simulation-plays = La recherche joue ensuite { $count } { $count ->
    [one] coup
   *[other] coups
} au hasard depuis le nouveau nœud. La position où elle s’arrête vaut { $value }.
simulation-has-no-move = Il ne reste aucun coup à simuler, et la position vaut { $value }.
backing-up-adds = Chaque nœud du chemin compte une visite de plus, et intègre { $value } à sa moyenne.

## The lab's game trees
game-game-tree = Arbres de jeu
about-tool-game-tree = Déroulez minimax et alpha-bêta sur un petit arbre, avec chaque valeur et chaque coupure vérifiées.
setting-gametree = L’arbre, en texte
setting-prune = Couper si
setting-limit = Profondeur
algorithm-minimax = Minimax
algorithm-alpha-beta = Alpha-bêta
algorithm-expectimax = Expectimax
algorithm-mcts = Monte-Carlo
prune-equal = v ≥ β, v ≤ α
prune-strict = v > β, v < α
whole-tree = Illimitée
count-of-levels = { $count } { $count ->
    [one] niveau
   *[other] niveaux
}
count-of-rounds = { $count } { $count ->
    [one] manche
   *[other] manches
}
depth-or-rounds = depth et rounds limitent tous deux la recherche : n’en donnez qu’un.
game-tree-no-estimate = la limite de profondeur arrête la recherche à { $name }, qui n’a pas d’estimation. Ajoutez une ligne comme « { $name } = 2 »
game-tree-bad-generator = un arbre généré a un nom comme exercise-7, ou random-3x4-7 pour 3 fils par nœud, 4 niveaux et la graine 7.
game-tree-too-many-nodes = un arbre peut compter au plus { $most } nœuds.
about-game-tree-text = Écrivez une ligne par nœud interne, en commençant par la racine : « max A: B C », « min B: 3 12 8 » ou « chance C: 0.25*14 0.75*1 ». Un nombre est une feuille. Une ligne comme « B = 5 » donne à un nœud l’estimation qu’utilise une limite de profondeur.
about-selecting = Sélectionnez un nœud de l’arbre pour le modifier, ou pour le déplacer parmi ses frères.
help-select-node = Sélectionner un nœud, et passer d’un nœud à l’autre
node-selected = { $name } est sélectionné.
search-earlier = Explorer plus tôt
search-later = Explorer plus tard
add-child = Ajouter un fils
leaf-value = Valeur
node-estimate = Estimation
kind-of-node = Type de nœud
node-kind-max = Max
node-kind-min = Min
node-kind-chance = Hasard
best-moves-first = Meilleurs d’abord
worst-moves-first = Pires d’abord
random-tree = Arbre aléatoire…
tree-shape = { $branching } fils, { $levels } niveaux
save-game-tree = Arbre, en texte
write-own-search = Écrire votre recherche
legend-max = Nœud max
legend-min = Nœud min
legend-chance = Nœud de hasard
legend-cut = Élagué
legend-best-play = Meilleure suite
legend-visits = Visites, avec le résultat moyen à côté du nœud
legend-our-order = L’ordre de notre recherche
legend-own-order = L’ordre de votre recherche
legend-columns = Les feuilles d’une colonne sont explorées de haut en bas.
legend-received = Chaque nœud porte le α et le β qu’il a reçus.
search-finished = terminé
step-number-of = étape { $number } sur { $all }
in-rollout = simulation { $number } sur { $all }
search-not-begun = La recherche n’a pas commencé. Avancez pas à pas pour la suivre.
search-enters = La recherche entre dans { $name }, { $turn ->
    [max] où Max choisit la plus grande valeur
    [min] où Min choisit la plus petite valeur
   *[chance] où le coup est laissé au hasard
}.
root-has-no-bounds = On ne sait encore rien : α = { $alpha } et β = { $beta }.
receives-bounds = { $name } reçoit α = { $alpha } et β = { $beta } de { $parent }.
chance-passes-no-bounds = Aucune borne ne traverse un nœud de hasard : { $name } repart donc de α = { $alpha } et β = { $beta }.
meaning-of-bounds = α est le plus que Max puisse déjà obtenir par un autre choix plus haut, et vaut −∞ tant qu’aucun n’a été exploré. β est le moins à quoi Min puisse déjà limiter Max, et part de +∞.
leaf-is-worth = La feuille { $name } vaut { $value }.
takes-estimate = { $name } est à la limite de profondeur : la recherche prend donc son estimation, { $value }.
returns-highest = { $name } renvoie { $value }, la plus grande valeur reçue de ses fils.
returns-lowest = { $name } renvoie { $value }, la plus petite valeur reçue de ses fils.
returns-mean = { $name } renvoie la moyenne pondérée de ses fils : { $sum } = { $value }.
is-only-a-bound = Une partie de sa branche a été élaguée : on sait donc seulement qu’il vaut { $worth }.
adds-to-mean = { $name } ajoute { $share } à sa moyenne.
value-becomes = La plus { $turn ->
    [max] grande
   *[min] petite
} valeur en { $name } est maintenant { $value }.
value-stays = La plus { $turn ->
    [max] grande
   *[min] petite
} valeur en { $name } reste { $value }.
alpha-rises = Son α monte à { $value }.
beta-falls = Son β descend à { $value }.
cut-at-min = Min peut déjà limiter { $name } à { $value }, mais Max peut s’assurer α = { $bound } en choisissant { $other } en { $chooser } : il n’a donc aucune raison de venir en { $name }.
cut-at-max = Max peut déjà obtenir { $value } en { $name }, mais Min peut le limiter à β = { $bound } en choisissant { $other } en { $chooser } : il n’a donc aucune raison de le laisser venir en { $name }.
so-it-prunes = La recherche élague donc { $pruned }, sans que le résultat en dépende.
no-cut-without-bound = En { $name }, { $letter } vaut encore { $bound } : { $turn ->
    [max] Min
   *[min] Max
} n’a pas encore d’autre choix auquel le comparer, et il faut donc explorer le fils suivant.
no-cut-on-tie = La valeur en { $name } est seulement égale à { $letter } = { $bound }. Avec la convention stricte, une égalité ne coupe pas : on explore donc le fils suivant.
no-cut-yet = La valeur en { $name } est pour l’instant { $value }, ce qui est { $turn ->
    [max] inférieur
   *[min] supérieur
} à { $letter } = { $bound }. { $turn ->
    [max] Min
   *[min] Max
} peut encore préférer { $name } : il faut donc explorer son fils suivant.
best-move-is = Le meilleur coup est { $name }, et sa valeur est { $value }.
root-value-is = La racine vaut { $value }.
sampled-move-is = Le coup le plus souvent essayé est { $name }, avec un résultat moyen de { $value }.
sampled-value-is = Le résultat moyen à la racine est { $value }.
nodes-visited = La recherche a visité { $count } des { $all } nœuds.
convention-left-to-right = Les fils sont explorés de gauche à droite, et on choisit le premier des meilleurs coups.
convention-equal = On coupe un nœud quand sa valeur v ≥ β (nœud max) ou v ≤ α (nœud min), comme dans le livre de Russell et Norvig.
convention-strict = On ne coupe un nœud que si sa valeur v > β (nœud max) ou v < α (nœud min), comme dans le cours CS188 de Berkeley.
convention-soft = Un nœud renvoie toujours v, et non la borne. Aucune borne ne traverse un nœud de hasard.
convention-expectimax = Chaque nœud min compte comme un nœud de hasard dont les fils sont équiprobables.
convention-mcts = Le score UCT d’un fils est son résultat moyen + c × √(ln N ÷ n), où n compte ses visites et N celles de son père. À un nœud min, on prend l’opposé de la moyenne. Ici c = { $c }, soit √2 fois l’étendue des feuilles.
convention-levels = La recherche s’arrête après { count-of-levels }, et prend les estimations des nœuds qui s’y trouvent.
convention-rounds = Une manche est un coup de Max avec toutes les réponses. La recherche s’arrête après { count-of-rounds }, et prend les estimations des nœuds qui s’y trouvent.
scores-at-root = Les scores UCT à la racine sont { $scores }, et la sélection suit le plus élevé à chaque niveau.
min-negates-means = Min veut des résultats bas : ses scores comptent donc chaque moyenne avec un signe moins.
selection-stops-at = La sélection s’arrête en { $name }, dont un fils n’a pas été essayé.
selection-stops-at-leaf = La sélection finit à la feuille { $name }.
expansion-adds-node = L’expansion ajoute { $name } à l’arbre de la recherche.
simulation-reaches = La recherche joue ensuite au hasard depuis { $name }, et finit en { $leaf }, qui vaut { $value }.
ask-bounds = La recherche entre dans { $name }. Quels α et β reçoit-il ?
ask-cut = { $child } a renvoyé { $value }. Les autres fils de { $name } sont-ils élagués ?
ask-value = Quelle valeur { $name } renvoie-t-il ?
ask-move = Quel coup joue-t-on en { $name } ?
guess-cut = Oui, on coupe
guess-go-on = Non, on continue
guess-is-no-number = { $text } n’est pas un nombre. Écrivez par exemple 4,25, ou une fraction comme 17/4.
wrong-cut = C’est faux : il n’y a pas de coupure ici.
missed-cut = C’est faux : vous avez manqué une coupure.
move-gives-value = { $name } est le premier fils à avoir renvoyé { $value }.
move-ties = Ce coup vaut aussi { $value }. La recherche, elle, prend { $name }, le premier des meilleurs coups.
move-is-worse = Le coup joué en { $root } est { $name }, qui vaut { $value }. Sans élagage, { $guess } vaut { $worth }.
task-values = Explorez l’arbre, et écrivez à côté de chaque nœud interne la valeur qu’il renvoie. Algorithme : { $algorithm }.
task-bounds = Écrivez à côté de chaque nœud interne les α et β qu’il reçoit.
task-cuts = Barrez chaque branche élaguée, et dites pourquoi elle ne peut pas compter.
task-move = Quel coup joue-t-on à la racine ?

## A student's search of a game tree
starter-game-search = Une recherche à compléter
reference-game-tree = Écrivez une fonction `game_search(game, rounds)`, qui renvoie un couple : la valeur de `game.start`, et le meilleur coup. Une manche est un coup de Max avec toutes les réponses. Quand il ne reste aucune manche et que c’est à Max de jouer, utilisez `game.evaluate`. Le même fichier joue au serpent, où une manche est un tour.
returned-no-pair = game_search a renvoyé { $found }. Elle doit renvoyer un couple : la valeur, qui est un nombre, puis le coup.
answer-has-no-value = sa réponse n’a pas de nombre sous la clé « value ».
answer-is-no-root-move = il a renvoyé le coup { $found }, qui ne fait pas partie des coups de la racine.
game-search-is-not-measured = une partie game-search n’a que des cas. Pour mesurer le même fichier dans des parties de serpent, ajoutez une partie avec hand_in = « program ».
found-value-and-move = valeur { $value }, coup { $name }, { $count } { $count ->
    [one] nœud
   *[other] nœuds
}
found-value = valeur { $value }, { $count } { $count ->
    [one] nœud
   *[other] nœuds
}
own-search-is-right = Votre recherche est juste sur cet arbre.
search-has-wrong-value = Votre recherche renvoie la valeur { $own }, mais la racine vaut { $right }.
search-has-no-move = Votre recherche renvoie la bonne valeur, mais aucun coup.
search-has-wrong-move = Votre recherche choisit { $name }, qui vaut { $own }, mais le meilleur coup vaut { $right }.
search-generates-twice = Votre recherche génère { $name } deux fois. N’appelez game.result qu’une fois par coup.
search-generates-needless = Votre recherche génère { $name }, dont alpha-bêta n’a jamais besoin.
search-skips-node = Votre recherche ne génère jamais { $name }, qu’alpha-bêta ne peut pas élaguer s’il prend les coups dans l’ordre.
same-nodes-as-ours = Elle génère les mêmes nœuds que la nôtre, dans le même ordre.
min-is-told-as-chance = Pour expectimax, chaque nœud min est présenté à votre programme comme un nœud de hasard.
trees-part = Les deux recherches divergent au nœud numéro { $count } : la nôtre { $ours }, et la vôtre { $theirs }.
parting-is-no-mistake = Ce n’est pas une erreur. Deux recherches justes peuvent générer des nœuds différents, par exemple si elles traitent une égalité différemment.
generates-node = génère { $name }
generates-no-more = a terminé
mistake-never-cuts = Votre recherche n’élague jamais : c’est un simple minimax. Quittez la boucle sur les coups d’un nœud dès que sa valeur atteint β à un nœud max, ou α à un nœud min.
mistake-depth-in-levels = Votre recherche compte sa profondeur en niveaux, alors que `rounds` compte des manches. Une manche est un coup de Max avec toutes les réponses : ne retirez donc 1 que lorsque Max joue.
mistake-stops-early = Votre recherche s’arrête trop tôt, avant la dernière réponse de la dernière manche. N’utilisez l’estimation que lorsqu’il ne reste aucune manche et que c’est de nouveau à Max de jouer.
mistake-stops-late = Votre recherche s’arrête un niveau trop tard : elle laisse Max jouer encore une fois après la dernière manche. Utilisez l’estimation dès qu’il ne reste aucune manche et que c’est à Max de jouer.
mistake-starts-at-zero = Votre meilleure valeur part de 0 : un nœud peut donc renvoyer 0 sans qu’aucun de ses fils ne le vaille. Partez de −∞ à un nœud max, et de +∞ à un nœud min.
mistake-alpha-not-carried = Votre recherche ne transmet pas α d’un fils de la racine au suivant. La racine est un nœud max comme un autre : augmentez α après chaque fils, et passez-le au suivant.
mistake-bounds-not-passed = Votre recherche ne fait pas descendre les bornes : elle ne coupe donc que par rapport au père d’un nœud. Une borne venue de bien plus haut peut aussi couper : donnez à chaque fils le α et le β de son père.
mistake-alternates = Votre recherche suppose que max et min alternent simplement. Avec deux adversaires, un nœud min en suit un autre : demandez donc à `game.turn(state)` qui joue.
mistake-generates-all = Votre recherche génère tous les fils d’un nœud avant d’en explorer un seul : une coupure n’économise donc rien de ce travail. Appelez `game.result` dans la boucle, juste avant d’explorer ce fils.
mistake-generates-twice = Votre recherche demande plusieurs fois le même état, et chaque appel compte pour un nœud. Gardez dans une variable l’état que renvoie `game.result`, et n’explorez chaque fils qu’une fois.
mistake-minimum-at-chance = Votre recherche prend le minimum à un nœud de hasard, comme si un adversaire y choisissait. Le hasard n’est pas contre vous : additionnez la valeur de chaque fils multipliée par sa probabilité.
mistake-sum-at-chance = Votre recherche prend la simple somme à un nœud de hasard, ce qui avantage un nœud qui a beaucoup de fils. Multipliez la valeur de chaque fils par sa probabilité avant de l’ajouter.
mistake-plain-mean-at-chance = Votre recherche suppose que les fils d’un nœud de hasard sont équiprobables. Pondérez chacun par `game.chance(state, move)`.
mistake-bounds-through-chance = Votre recherche fait passer α et β à travers un nœud de hasard : un fils peut donc renvoyer une borne là où la moyenne demande une valeur exacte. Explorez chaque fils d’un nœud de hasard avec α = −∞ et β = +∞.
mistake-chance-uses-round = Votre recherche retire 1 à `rounds` à un nœud de hasard. Seul un coup de Max commence une manche : transmettez-y donc `rounds` tel quel.
mistake-no-early-end = Votre recherche n’évalue pas un état où la partie s’est finie plus tôt. Un tel état n’a aucun coup : il renvoie donc l’infini dont partait sa meilleure valeur. Testez d’abord `game.is_over(state)`.
mistake-last-of-equals = Votre recherche remplace son meilleur coup par un coup ultérieur qui renvoie le même nombre. Après une coupure, ce nombre n’est qu’une borne, et le coup peut être moins bon. Ne remplacez le meilleur coup que si la nouvelle valeur est strictement meilleure.
likely-mistake = Sur cet arbre, votre recherche fait exactement ce que ferait cette erreur courante. { $hint }
mistake-cuts-late = Votre recherche coupe un fils trop tard. Mettez d’abord α ou β à jour avec la valeur du fils, et testez seulement ensuite s’il faut couper.
mistake-mean-at-min = Votre recherche prend la moyenne à un nœud min, comme à un nœud de hasard. Min choisit : un nœud min vaut donc son plus petit fils.
mistake-returns-last-value = Votre recherche renvoie la valeur du dernier fils exploré. Renvoyez plutôt la meilleure valeur.
mistake-no-cut-at-max = Votre recherche coupe aux nœuds min, mais jamais aux nœuds max. Quittez aussi la boucle à un nœud max, dès que sa valeur atteint β.
mistake-no-cut-at-min = Votre recherche coupe aux nœuds max, mais jamais aux nœuds min. Quittez aussi la boucle à un nœud min, dès que sa valeur descend à α.
mistake-bound-overwritten = Votre recherche remplace α ou β par la valeur du nœud, même quand la borne reçue était plus serrée. Écrivez `alpha = max(alpha, value)` et `beta = min(beta, value)`.
mistake-move-not-kept = Votre recherche trouve la bonne valeur, mais ne renvoie pas le coup qui l’a donnée. Retenez le coup au moment où vous retenez une meilleure valeur, et seulement alors.

## Grid worlds as text
world-is-empty = le monde n’a aucune case. Dessinez une ligne comme « S . +1 »
world-has-no-start = le monde n’a pas de départ. Marquez une case d’un S
world-has-two-starts = il y a un second S, mais un monde n’a qu’un seul départ
world-too-large = un monde en grille compte au plus { $most } cases
world-row-length = le nombre de cases de cette ligne est { $found }, mais celui de la première est { $wanted }. Séparez les cases par une espace
world-unknown-rule = { $word } n’est pas une règle. Une ligne placée avant la carte commence par { $rules }
world-rule-twice = { $rule } est donné deux fois
world-unknown-cell = { $cell } n’est pas une case. Écrivez . pour le sol, # pour un mur, S pour le départ, C pour une falaise, ou un nombre de −{ $most } à { $most } pour une sortie, en séparant les cases par une espace

## A snake that learns
team-learner = Apprenti
player-learner = Robot : { team-learner }
own-learnt = Votre serpent entraîné
plays-learnt = Meilleure valeur Q
node-LearntMove = Joue le coup qui a la plus grande valeur Q, d’après ce que l’entraînement a appris.
worded-learnt = { $value ->
    [own] votre serpent entraîné
   *[other] entraîné comme { $value }
}
learnt-unused = learnt n’a aucun effet ici, car l’équipe ne joue pas ce qui a été appris. Retirez team, tree et program, ou utilisez un arbre qui contient la feuille LearntMove.
learnt-needs-its-program = ceci a été appris par un programme Python, et ne peut donc servir que dans le fichier de ce programme
learnt-too-large = le fichier d’un serpent entraîné fait au plus { $most } Mo
learnt-is-the-learner = { $key } ne peut pas accompagner learnt, car ce fichier dit déjà ce qui est appris.
program-is-the-learner = { $key } ne peut pas accompagner program, car c’est le programme qui dit ce qui est appris.
table-has-no-features = features ne s’applique pas à une table, qui n’a pas de caractéristiques.
trained-too-long = un serpent s’entraîne pendant { $most } parties au plus
too-many-features = il peut y avoir au plus { $most } caractéristiques différentes
weight-too-large = chaque nombre doit être compris entre −{ $most } et { $most }
training-halted = L’entraînement s’est arrêté à la partie { $number }, au tour { $tick } : { $failure }
weights-diverged = les poids ont divergé : chaque mise à jour dépassait sa cible, et ils ont grandi sans limite. Essayez un taux d’apprentissage α bien inférieur à { $alpha }, ou des caractéristiques plus petites. L’apprenti est revenu à ce qu’il savait avant cet entraînement.
memory-too-large = le programme et sa mémoire dépassent ensemble { $most } ko. Utilisez moins d’états, ou arrondissez les nombres. Cette partie est abandonnée, et les précédentes sont conservées.
learnt-line-changed = la ligne qui commence par LEARNT a été récrite, peut-être par un outil de mise en forme. Utilisez le fichier tel que l’entraînement l’a enregistré, ou supprimez LEARNT pour repartir de zéro.
program-lacks-memory = un programme qui apprend doit garder ce qu’il apprend dans un dict nommé memory. Écrivez memory = {"{}"} en haut du fichier.
returned-no-features = move_features doit renvoyer un dict qui associe des noms à des nombres finis, comme {"{"}"bloqué": 1{"}"}, mais elle a renvoyé { $found }
memory-is-not-plain = memory contient { $found }, qui ne peut pas être enregistré. Elle ne peut contenir que des nombres, des textes, None, et de simples tuples, listes et dicts de ces valeurs.
memory-diverged = memory contient le nombre { $found } : l’apprentissage a donc divergé. Essayez un taux d’apprentissage plus petit. Cette partie est abandonnée, et les précédentes sont conservées.
program-is-untrained = ce programme ne donne que des caractéristiques, et n’a pas encore de poids. Entraînez-le d’abord, dans le Labo ou avec vivarium learn, puis faites jouer le fichier que l’entraînement enregistre.
feature-constant = constante
feature-blocked = bloquée
feature-food = nourriture
feature-first-food = nourriture atteinte en premier
feature-rival-head = tête d’un rival
feature-pocket = poche
bearing-ahead = devant
bearing-ahead-right = devant à droite
bearing-right = à droite
bearing-behind-right = derrière à droite
bearing-behind = derrière
bearing-behind-left = derrière à gauche
bearing-left = à gauche
bearing-ahead-left = devant à gauche
plays-what-was-learnt = { $name } joue avec ce qui a été appris en { $count } { $count ->
    [one] partie
   *[other] parties
} d’entraînement. Il n’explore plus et n’apprend plus.
value-is-a-sum = La valeur Q d’un coup est une somme, dans laquelle chaque caractéristique du coup est multipliée par son poids.
value-is-looked-up = Il lit les valeurs Q dans sa table, à la ligne de cet état : { $count ->
    [0] aucune case voisine de sa tête n’est bloquée
   *[other] il est bloqué { $sides }
}, et sa direction pour la nourriture est « { $food } ». Ces directions sont celles que voit le serpent.
tie-goes-straight = Un autre coup a la même valeur. En cas d’égalité, le serpent préfère aller tout droit, puis tourner sur sa gauche.
own-learner-moves = Rouge { $going }, comme l’a choisi votre fonction act.
exploits = Rouge { $going }, car ce coup a la plus grande valeur Q. Ce n’est pas de l’exploration.
exploits-a-tie = Rouge { $going }. Ce n’est pas de l’exploration : { $count } coups ont la plus grande valeur Q, et il a tiré l’un d’eux au sort.
explores-instead = Rouge { $going }. C’est de l’exploration : il tire un coup au hasard avec la probabilité ε = { $epsilon }. Aller { $best } a une plus grande valeur Q.
explores-onto-best = Rouge { $going }. C’est de l’exploration : il tire un coup au hasard avec la probabilité ε = { $epsilon }. Il se trouve qu’aucun coup n’a une plus grande valeur Q.
reward-of-move = La récompense est la variation de son score, soit { $reward }.
reward-of-crash = Il a une collision, et la récompense est { $reward }.
target-after-move = La cible est la récompense plus γ fois la plus grande valeur Q de la position suivante : { $reward } + { $gamma } × { $future } ≈ { $target }.
target-after-crash = Une collision termine l’épisode, et la cible se réduit donc à la récompense : { $target }.
error-of-estimate = L’erreur est la cible moins la valeur Q du coup : { $target } − { $estimate } ≈ { $error }.
weights-change = Chaque poids varie de α × erreur × sa caractéristique, soit { $alpha } × { $error } × sa caractéristique.
entry-changes = La case de la table varie de α × erreur, et devient { $estimate } + { $alpha } × { $error } ≈ { $after }.
returned-no-values = value_sweep a renvoyé { $found }. Elle doit renvoyer un dict qui donne la nouvelle valeur de chaque état.
returned-bad-value = le dict renvoyé par value_sweep contient { $found }. Chaque clé doit appartenir à mdp.states, et chaque valeur doit être un nombre fini.
wrote-bad-entry = q_update a écrit { $found }. Chaque clé doit être un couple (état, action) déjà présent dans q, et chaque valeur doit être un nombre fini.

## The training screen
game-train = Entraîner un serpent
about-tool-train = Regardez un serpent apprendre de ses propres parties, demandez-lui ses raisons, puis jouez contre lui.
about-training = Le serpent rouge apprend par Q-learning. Sa récompense est la variation de son score, et une collision termine un épisode. α est le taux d’apprentissage, γ le facteur d’actualisation, et ε la probabilité d’un coup au hasard. Mettez en pause à n’importe quel tour, et ouvrez Pourquoi pour voir ses valeurs et sa mise à jour.
about-resuming = Ce qui a été appris est enregistré après chaque partie. Si vous changez α, γ, ε ou l’équipe, la partie en cours reprend à son début. Un autre type d’apprenti, ou d’autres caractéristiques, repartent de zéro, et le serpent précédent reste dans Mes travaux.
setting-learnt = Serpent entraîné
untitled-learnt = Mon serpent entraîné
setting-learner = Ce qu’il apprend
learner-linear = Des poids
learner-table = Une table
setting-features = Caractéristiques
features-to-use = Caractéristiques (un changement fait repartir de zéro)
setting-alpha = Taux α
setting-gamma = Actualisation γ
setting-epsilon = Exploration ε
setting-matches = Parties en tout
setting-pace = Vitesse de l’entraînement
ticks-a-second = { $count } tours/s
full-speed = Vitesse maximale
train-from-nothing = Repartir de zéro
best-q-value = Aucun coup n’a une plus grande valeur Q qu’aller { $way }, qui a { $sum }.
has-q-value = a la valeur Q { $sum }
latest-ticks = Les derniers tours
train = Entraîner
train-on = Reprendre
train-more = Entraîner encore
watch-learnt = Le regarder
play-learnt = Jouer contre lui
save-learnt = Enregistrer l’acquis
write-own-learner = Écrire le vôtre en Python
training-tab = Entraînement
match-and-tick = Partie { $number } sur { $goal }, tour { $tick }
learner-has = Rouge { $score }
best-rival-has = meilleur adversaire { $score }
curve-score = Score
curve-match = Partie
curve-learner = Rouge
curve-rivals = Moyenne des adversaires
curve-of-means = { $what }, en moyennes de { $count }
trained-so-far = La courbe d’apprentissage. À la partie { $count }, la dernière, Rouge a marqué { $score }.
not-trained-yet = La courbe d’apprentissage, qui reste vide jusqu’à la fin de la première partie.
about-training-scores = La courbe montre les scores pendant l’entraînement, quand le serpent peut explorer. Dans toute autre partie, il joue avec ce qu’il a appris et n’apprend plus rien.
weights = Le poids de chaque caractéristique
weight-after = Ensuite
q-value = Valeur Q
table-filled = La table a { $states } états, avec trois coups chacun. Sur ses { $all } cases, { $known } ne valent plus 0.
about-own-memory = Ce sont vos fonctions act et learn qui apprennent. Le dict memory est conservé d’une partie à la suivante.
own-learner-is-told = Votre fonction learn a ensuite été appelée avec ce coup et cette récompense.
no-tick-trained = Aucun tour n’a encore été joué. Avancez d’un pas, ou lancez l’entraînement puis mettez-le en pause.
learner-is-off-board = Rouge a eu une collision et se trouve hors du plateau. Il ne joue donc pas et n’apprend rien à ce tour.
the-update = Ce qui a suivi
about-feature-constant = vaut toujours 1.
about-feature-blocked = vaut 1 si le coup mène dans un mur ou dans le corps d’un serpent. Toutes les caractéristiques suivantes valent alors 0.
about-feature-food = additionne la nourriture à 30 pas ou moins. L’or compte 1, l’argent 0,6 et le bronze 0,2, multipliés par 0,85 à chaque pas du trajet.
about-feature-first-food = compte de la même façon, mais seulement le meilleur morceau que le serpent peut atteindre avant tout rival.
about-feature-rival-head = vaut 1 si la tête d’un rival est à côté de la case, et pourrait donc y entrer aussi.
about-feature-pocket = vaut 1 si la case mène à moins de cases libres qu’un serpent n’a de segments.

## Grid worlds in the lab
game-mdp = Mondes en grille
about-tool-mdp = Regardez les valeurs se propager dans un petit monde, par itération sur les valeurs ou par l’expérience.
about-grid-worlds = Un monde en grille est un petit processus de décision markovien. L’agent part de S, et chaque déplacement peut glisser de côté. Choisissez une case pour voir sa mise à jour détaillée. Revenez au début, puis avancez, pour voir les valeurs se propager.
about-world-text = Écrivez les règles, puis une ligne par rangée. Une case est . pour le sol, # pour un mur, S pour le départ, C pour une falaise, ou un nombre pour une sortie qui rapporte ce nombre. La ligne « cliff -100 » fixe la récompense de la falaise.
program-working = Votre programme s’exécute…
setting-world = Monde
setting-discount = Actualisation γ
setting-noise = Bruit
setting-reward = Récompense par pas
setting-paid = Une sortie paie
setting-episodes = Épisodes
setting-show = Ce que montrent les cases
paid-leaving = au départ
paid-arriving = à l’arrivée
exit-pays-leaving = Une sortie verse sa récompense quand l’agent la quitte.
exit-pays-arriving = Un déplacement vers une sortie rapporte la récompense de celle-ci, à la place de celle du pas.
show-values = Valeurs
show-q-values = Valeurs Q
show-policy = Politique
algorithm-value-iteration = Itération sur les valeurs
algorithm-policy-iteration = Itération sur les politiques
algorithm-q-learning = Q-learning
algorithm-sarsa = Sarsa
algorithm-says = { $name } :
own-world = Le vôtre
world-named-book = 4×3 de Berkeley
world-named-aima-3 = Russell et Norvig, 3e édition
world-named-aima-4 = Russell et Norvig, 4e édition
world-named-cliff = La falaise
world-named-frozen-lake = Le lac gelé
world-named-corridor = Le couloir
world-named-ledge = La corniche
world-columns = Colonnes
world-rows = Rangées
world-tool-inspect = Choisir une case
world-tool-wall = Mur
world-tool-exit = Sortie
world-tool-cliff = Falaise
world-tool-start = Départ
world-tool-erase = Effacer
exit-reward = Sa récompense
save-world = Enregistrer le monde en texte
write-own-update = Écrire le vôtre en Python
allowed-world-cell = une case de 0,0 à { $x },{ $y }
previous-episode = Fin de l’épisode précédent
next-episode = Fin de l’épisode suivant
legend-gain = Valeur positive
legend-loss = Valeur négative
legend-exit = Sortie, avec sa récompense
legend-cliff = Falaise : rapporte { $reward } et ramène en S
legend-route = Trajet depuis S sans glissade
legend-learner = L’agent, après son pas
curve-return = Récompense d’un épisode
curve-start-value = Valeur du départ
curve-episode = Épisode
curve-step = Étape
curves-end-at = Un graphique : { $what }. Les dernières valeurs sont { $ends }.
cell-has-value = { $cell } vaut { $value }.
action-up = haut
action-right = droite
action-down = bas
action-left = gauche
action-exit = sortir
sweep-of = après le balayage { $count } sur { $all }
at-the-start = au début
evaluation-number = après l’évaluation { $count }
improvement-number = après l’amélioration { $count }
episode-and-step = épisode { $episode }, pas { $step }
sweeps-begin = Toutes les valeurs partent de 0. Chaque balayage calcule de nouvelles valeurs à partir de celles du balayage précédent.
sweep-changes = Au balayage { $count }, aucune valeur n’a plus changé que celle de { $cell }, passée de { $before } à { $after }. Choisissez une case pour voir sa prochaine mise à jour.
sweep-changes-little = Le balayage { $count } n’a modifié aucune valeur de 0,001 ou plus. Choisissez une case pour voir sa prochaine mise à jour.
values-settled = Les valeurs se sont stabilisées après le balayage { $count }, et le départ vaut { $value }. Choisissez une case pour voir le calcul de sa valeur.
waiting-is-free = Ici, attendre ne coûte rien : errer vaut donc autant qu’aller vers la sortie. Une politique qui prend toujours la première des actions à égalité n’arrive jamais. Baissez l’actualisation pour les départager.
values-unsettled = Les valeurs ne se sont pas stabilisées après { $count } balayages. { $cause }
policy-unsettled = L’itération sur les politiques ne s’est pas stabilisée après { $count } évaluations. { $cause }
undiscounted = Avec une actualisation de 1, les valeurs croissent sans limite si la récompense par pas est positive, ou si les pas coûtent quelque chose et qu’une case ne peut atteindre aucune sortie. Essayez une actualisation plus faible.
barely-discounted = Avec une actualisation inférieure à 1, elles finiraient par se stabiliser, mais celle-ci est si proche de 1 que ce serait trop long. Essayez une actualisation plus faible.
too-many-experiences = L’entraînement s’est arrêté après { $count } épisodes, car ils avaient déjà pris { $steps } pas, ce qui dépasse la limite.
policy-begins = L’itération sur les politiques part de la politique qui va toujours en haut, avec toutes les valeurs à 0.
policy-evaluated = Évaluation : chaque valeur est maintenant ce que l’agent peut espérer s’il suit toujours les flèches. Balayages nécessaires : { $count }.
policy-partly-evaluated = Évaluation : les valeurs obtenues en suivant les flèches changeaient encore après { $count } balayages, et l’évaluation s’est arrêtée là. Une politique qui n’atteint jamais de sortie peut produire cela.
policy-improved = Amélioration : { $count ->
    [0] aucune case ne passe
    [one] une case passe
   *[other] { $count } cases passent
} à une action de plus grande valeur Q.
policy-is-stable = Amélioration : aucune case n’a de meilleure action que sa flèche, et l’itération sur les politiques s’arrête.
learning-begins = L’agent ne sait rien des règles, et toutes les valeurs Q partent de 0. Chaque pas en avant lui apporte une expérience.
learner-has-earned = { $count ->
    [one] À son dernier épisode, la récompense de l’agent a été de
   *[other] Sur ses { $count } derniers épisodes, la récompense moyenne de l’agent a été de
} { $mean }.
route-reaches = S’il n’explore pas et que rien ne glisse, il atteint la sortie { $cell } en { $steps }.
route-loops = S’il n’explore pas et que rien ne glisse, il n’atteint aucune sortie.
agent-explores = En { $cell }, l’agent explore et tire au hasard l’action « { $action } ».
agent-exploits = En { $cell }, l’agent choisit l’action « { $action } », sans explorer.
agent-ends-up = Il reçoit la récompense { $reward } et se retrouve en { $cell }.
episode-ends-with = Il reçoit la récompense { $reward }, et l’épisode se termine.
episode-cut-short = Cet épisode a pris { $count } pas, et il est donc interrompu ici.
sarsa-will-take = Sa prochaine action sera « { $action } ».
target-at-end = Rien ne suit : la cible est donc la récompense, { $target }.
target-of-q-learning = La cible utilise la plus grande valeur Q de la case suivante : { $sum }.
target-of-sarsa = La cible utilise la valeur Q de la prochaine action : { $sum }.
q-becomes = Q({ $cell }, { $action }) devient donc { $sum }.
cell-is-wall = { $cell } est un mur. Un déplacement vers lui laisse l’agent sur place, et il n’a donc pas de valeur.
cell-is-cliff = { $cell } est une falaise. Un déplacement vers elle rapporte { $reward } et ramène l’agent au départ, et elle n’a donc pas de valeur.
cell-pays-on-arrival = { $cell } est une sortie. Le déplacement qui y mène rapporte { $reward }, et rien ne suit : sa propre valeur est donc 0.
bellman-update-of = Les valeurs Q de { $cell }. Chaque terme est probabilité × (récompense + γ × valeur de la case suivante), ou probabilité × récompense si l’épisode se termine.
next-sweep-gives = La plus grande est { $value } : ce sera donc la valeur de cette case après le balayage { $count }.
policy-takes = La plus grande est { $value }. La politique actuelle choisit l’action « { $action } ».
q-values-of = Les valeurs Q apprises pour { $cell } :
latest-update-was = Sa dernière mise à jour date de l’épisode { $episode }, au pas { $step }.
cell-not-visited = L’agent n’a encore fait aucune action depuis cette case.
what-is-next-value = Que vaut { $cell }, la case encadrée, après le balayage { $count } ?
what-is-next-q-value = Que devient Q({ $cell }, { $action }) ?
given-for-sweep = γ vaut { $discount }, le bruit { $noise }, et la récompense par pas { $step }. { $paid } Donnez deux décimales.
given-for-learner = α vaut { $alpha }, et γ vaut { $discount }. Donnez deux décimales.
best-action-gives = En { $cell }, aucune action ne vaut mieux que « { $action } », qui donne { $sum }.
value-is-right = Exact. { $working }
value-is-wrong = Non, ce n’est pas { $guess }. { $working }
values-quiz-over = C’était la dernière question.
nothing-to-ask = Aucune valeur ne change assez ici pour faire une question. Essayez un autre monde, ou d’autres règles.

## A student's updates
program-has-no-update = Le plateau montre notre algorithme. Une fonction value_sweep ou q_update serait affichée à côté.
answer-has-no-steps = la réponse doit avoir la clé « steps », avec la liste de ce qu’a écrit chacune des { $count } étapes
same-updates-as-ours = Votre programme donne les mêmes nombres que le nôtre à toutes les étapes comparées ({ $count } en tout).
sweep-differs = La première différence est au balayage { $count } : votre programme donne à { $cell } la valeur { $own }, au lieu de { $right }.
update-differs = La première différence est à la mise à jour { $count } : votre programme laisse q[{ $cell }, "{ $action }"] à { $own }, au lieu de { $right }.
update-mistake-changes-nothing = Votre fonction laisse tous les nombres à 0. Un balayage doit renvoyer les nouvelles valeurs, et une mise à jour doit écrire son résultat dans `q`.
update-mistake-fixed-discount = Ce sont les nombres pour un facteur d’actualisation de 0,9, or ce monde en a un autre. Lisez-le dans `mdp.discount`.
update-mistake-in-place = Ce sont les nombres d’un balayage fait *sur place*, où les dernières cases lisent des valeurs que ce même balayage a déjà modifiées. Rangez les nouvelles valeurs dans un nouveau dict, et ne lisez que l’ancien.
update-mistake-beyond-exit = Ce sont les nombres d’une mise à jour qui prend une valeur au-delà d’une sortie. Quand `done` est vrai, l’épisode est terminé, et seule la récompense compte.
update-mistake-discount-twice = Ce sont les nombres d’une mise à jour qui applique deux fois l’actualisation. La valeur de l’état suivant est multipliée une seule fois par `mdp.discount`, et la récompense ne l’est pas du tout.
update-mistake-discounts-reward = Ce sont les nombres d’une mise à jour qui actualise aussi la récompense. La récompense arrive tout de suite : seule la valeur de l’état suivant est multipliée par `mdp.discount`.
update-mistake-no-discount = Ce sont les nombres d’une mise à jour sans actualisation. Multipliez la valeur de l’état suivant par `mdp.discount`.
update-mistake-never-negative = Ce sont les nombres d’une mise à jour dont la recherche de la plus grande valeur Q part de 0. Si toutes les valeurs Q sont négatives, la plus grande l’est aussi.
update-mistake-mean-of-actions = Ce sont les nombres d’une mise à jour qui fait la moyenne des actions. L’agent choisit son action : prenez donc la plus grande valeur Q.
update-mistake-ignores-slips = Ce sont les nombres d’un balayage qui ne regarde que la première issue de chaque action. Additionnez toutes les issues, chacune multipliée par sa probabilité.
update-mistake-keeps-old-estimate = Ce sont les nombres d’une mise à jour qui ajoute α fois la cible. Ajoutez α fois la *différence* entre la cible et l’ancienne valeur Q.
update-mistake-ignores-alpha = Ce sont les nombres d’une mise à jour qui remplace la valeur Q par la cible. Ne la déplacez que d’une fraction `alpha` du chemin.
update-mistake-takes-best-action = Ce sont les nombres du Q-learning, qui utilise la meilleure action suivante. Sarsa utilise l’action que l’agent va vraiment faire, c’est-à-dire `experience.next_action`.
starter-mdp = Des mises à jour à compléter
starter-features = Seulement les caractéristiques
starter-learner = Un apprenti complet
reference-mdp = Pour l’itération sur les valeurs, écrivez `value_sweep(mdp, values)`. Elle reçoit un dict qui associe à chaque état sa valeur, et renvoie un nouveau dict avec les valeurs après un balayage de plus. Pour le Q-learning ou Sarsa, écrivez `q_update(mdp, q, experience, alpha)`, qui modifie le dict `q`. Ses clés sont des couples `(état, action)`, et toutes ses valeurs partent de 0. L’algorithme choisi sur le plateau décide de la fonction appelée.
reference-train = Pour utiliser notre apprenti, écrivez seulement `move_features(view, move)`, qui renvoie un dict associant des noms à des nombres. Un nom absent compte pour 0. Pour écrire plutôt un apprenti complet, donnez `act(view)`, `learn(view, move, reward, next_view)` et un dict nommé `memory`. Seul `memory` est conservé entre les parties, et `next_view` vaut `None` après une collision.

## Assignments on learning
key-is-for-another-algorithm = cette clé n’a aucun effet sur { $algorithm }
mdp-is-not-measured = une partie de type mdp n’a que des cas. Utilisez world, choose ou call.
seeds-were-trained-on = ces graines recoupent celles de train. Un apprenti doit être jugé sur des parties qu’il n’a pas vues.
part-wants-features = Cette partie demande la fonction move_features(view, move), sans fonction act. C’est notre apprenti qui choisit les coups.
watch-training = Regarder l’entraînement
cell-is-no-exit = il faut [x, y] pour l’une des sorties du monde, en comptant depuis [0, 0] en haut à gauche
cell-is-no-floor = il faut [x, y] pour une case de sol autre que le départ, en comptant depuis [0, 0] en haut à gauche
choice-is-malformed = La fonction doit renvoyer un dict qui a exactement les clés "discount", "noise" et "step". Les deux premières sont des nombres de 0 à 1, et la récompense par pas va de −10000 à 10000.
route-wanted = Tout meilleur trajet depuis le départ finit à la sortie { $exit }.
route-wanted-through = Tout meilleur trajet depuis le départ passe par { $through } et finit à la sortie { $exit }.
route-ends-elsewhere = Avec ces nombres, un meilleur trajet depuis le départ finit à la sortie { $cell }.
route-misses-cell = Avec ces nombres, un meilleur trajet atteint la bonne sortie sans passer par { $cell }.
route-never-ends = Avec ces nombres, les meilleures actions peuvent tourner en rond ou buter contre un mur, si rien ne glisse. Elles doivent mener à la sortie sans glissade.
