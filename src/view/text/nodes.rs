//! What each node of a behaviour tree does.

use crate::base::language::Lang;

/// The name, then English, then French.
const DOCS: &[[&str; 3]] = &[
    [
        "Sequence",
        "Runs its children in order, until one fails.",
        "Exécute ses enfants dans l’ordre, jusqu’à un échec.",
    ],
    [
        "Fallback",
        "Tries its children in order, until one succeeds.",
        "Essaie ses enfants dans l’ordre, jusqu’à un succès.",
    ],
    [
        "ReactiveSequence",
        "A sequence that starts from its first child on every tick.",
        "Une séquence qui repart de son premier enfant à chaque tour.",
    ],
    [
        "ReactiveFallback",
        "A fallback that starts from its first child on every tick.",
        "Un sélecteur qui repart de son premier enfant à chaque tour.",
    ],
    [
        "SequenceWithMemory",
        "A sequence that resumes where it failed.",
        "Une séquence qui reprend là où elle a échoué.",
    ],
    [
        "RandomFallback",
        "Tries its children in random order, until one succeeds.",
        "Essaie ses enfants au hasard, jusqu’à un succès.",
    ],
    [
        "Parallel",
        "Runs all its children, until enough succeed or fail.",
        "Exécute tous ses enfants, jusqu’à assez de succès ou d’échecs.",
    ],
    [
        "Inverter",
        "Swaps its child’s success and failure.",
        "Inverse le succès et l’échec de son enfant.",
    ],
    ["ForceSuccess", "Succeeds however its child ends.", "Réussit quoi que rende son enfant."],
    ["ForceFailure", "Fails however its child ends.", "Échoue quoi que rende son enfant."],
    ["Repeat", "Runs its child again while it succeeds.", "Relance son enfant tant qu’il réussit."],
    [
        "RetryUntilSuccessful",
        "Runs its child again while it fails.",
        "Relance son enfant tant qu’il échoue.",
    ],
    [
        "KeepRunningUntilFailure",
        "Keeps running until its child fails.",
        "Reste en cours jusqu’à l’échec de son enfant.",
    ],
    ["SubTree", "Runs another tree of the file.", "Exécute un autre arbre du fichier."],
    ["AlwaysSuccess", "Succeeds.", "Réussit."],
    ["AlwaysFailure", "Fails.", "Échoue."],
    [
        "NeedsDestination",
        "Is the agent without a destination?",
        "L’agent est-il sans destination ?",
    ],
    [
        "CalledForHelp",
        "Has a teammate just called for help?",
        "Un équipier vient-il d’appeler à l’aide ?",
    ],
    [
        "PlayerWithin",
        "Is the player within this many cells?",
        "Le joueur est-il à ce nombre de cases au plus ?",
    ],
    [
        "PlayerLeads",
        "Has the player more points than every agent?",
        "Le joueur a-t-il plus de points que chaque agent ?",
    ],
    [
        "TeammateHasMorePoints",
        "Has a teammate more points than this agent?",
        "Un équipier a-t-il plus de points que cet agent ?",
    ],
    [
        "NoTeammateHasFewerPoints",
        "Is this agent last in its team?",
        "Cet agent est-il le dernier de son équipe ?",
    ],
    [
        "NearestFood",
        "Chooses the nearest food that nobody has claimed.",
        "Choisit la pastille non réservée la plus proche.",
    ],
    [
        "RichestFood",
        "Chooses the richest food that nobody has claimed.",
        "Choisit la pastille non réservée la plus riche.",
    ],
    [
        "StealFood",
        "Chooses the unclaimed food nearest to the player.",
        "Choisit la pastille non réservée la plus proche du joueur.",
    ],
    [
        "Isolate",
        "Chooses a cell in the quietest quarter of the board.",
        "Choisit une case dans le quart le plus calme du plateau.",
    ],
    [
        "BlockPlayer",
        "Chooses the cell ahead of the player, for this many ticks.",
        "Choisit la case devant le joueur, pour ce nombre de tours.",
    ],
    ["GangUp", "Blocks the player, and calls the team.", "Bloque le joueur, et appelle l’équipe."],
    [
        "AnswerCall",
        "Chooses another cell near the player’s way.",
        "Choisit une autre case près de la route du joueur.",
    ],
    [
        "MoveToDestination",
        "Follows A* to the destination, and runs until it arrives.",
        "Suit A* vers la destination, et reste en cours jusqu’à l’arrivée.",
    ],
    [
        "BestMeal",
        "Chooses the food that promises most, given who would get there first.",
        "Choisit la pastille qui promet le plus, selon qui y arriverait en premier.",
    ],
    [
        "OpenGround",
        "Chooses the place from which most new food would be its own.",
        "Choisit l’endroit d’où il gagnerait le plus de nouvelles pastilles.",
    ],
    [
        "CutOffPlayer",
        "Chooses a cell that traps the player; fails if there is none.",
        "Choisit une case qui enferme le joueur ; échoue s’il n’y en a pas.",
    ],
    [
        "MoveSafely",
        "Takes one step that leaves a way out, and tells the team its path.",
        "Fait un pas qui garde une issue, et annonce son chemin à l’équipe.",
    ],
    [
        "LearnFromScores",
        "Credits the last points to the strategy in use.",
        "Attribue les derniers points à la stratégie en cours.",
    ],
    [
        "CarryOn",
        "Keeps the strategy in use, for a while.",
        "Garde un moment la stratégie en cours.",
    ],
    [
        "LevelTheMatch",
        "Chooses the strategy that should bring its lead to this margin.",
        "Choisit la stratégie qui devrait amener son avance à cette marge.",
    ],
    [
        "FollowPlan",
        "Goes on with the plan, unless something new has been seen.",
        "Poursuit le plan, sauf si du nouveau a été vu.",
    ],
    [
        "PlanToGoals",
        "Plans the whole team’s way through the doors to the goals.",
        "Planifie le passage de toute l’équipe par les portes, jusqu’aux buts.",
    ],
    [
        "ExploreRooms",
        "Explores without crossing a plate door.",
        "Explore sans franchir de porte à dalle.",
    ],
    [
        "PlanSafeLook",
        "Plans a look past a plate door, from which the team can come back.",
        "Planifie un coup d’œil derrière une porte à dalle, avec retour possible.",
    ],
    [
        "SearchOuterWalls",
        "Searches only the walls that could lead somewhere new.",
        "Ne sonde que les murs qui pourraient mener ailleurs.",
    ],
    [
        "PlanSafeSearch",
        "Plans a way to other walls, from which the team can come back.",
        "Planifie un trajet vers d’autres murs, avec retour possible.",
    ],
    [
        "TakeSmallestRisk",
        "Takes the one-way step that keeps the most open.",
        "Fait le pas sans retour qui laisse le plus de possibilités.",
    ],
    [
        "TooManyPositions",
        "Were there too many joint positions to plan over?",
        "Y avait-il trop de positions conjointes pour planifier ?",
    ],
    [
        "EnoughGoalsKnown",
        "Has the team seen as many goals as it has agents?",
        "L’équipe a-t-elle vu autant de buts qu’elle a d’agents ?",
    ],
    [
        "PathForEveryAgent",
        "Can every agent reach a goal of its own?",
        "Chaque agent peut-il atteindre un but à lui ?",
    ],
    [
        "Exploitation",
        "Hands out the goals, first to the agent that is farthest.",
        "Distribue les buts, d’abord à l’agent le plus éloigné.",
    ],
    [
        "Expedition",
        "Explores, drawn toward the known goals.",
        "Explore, attiré par les buts connus.",
    ],
    [
        "Exploration",
        "Sends each agent to its best tile beside the unknown.",
        "Envoie chaque agent vers sa meilleure case au bord de l’inconnu.",
    ],
    [
        "SearchHiddenDoors",
        "Sends each agent to search the nearest walls.",
        "Envoie chaque agent sonder les murs les plus proches.",
    ],
];

impl Lang {
    pub fn node_doc(self, node: &str) -> Option<String> {
        DOCS.iter()
            .find(|[name, ..]| *name == node)
            .map(|[_, english, french]| self.pick(english, french))
    }
}
