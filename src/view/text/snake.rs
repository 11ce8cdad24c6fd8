//! The words of Snake.

use crate::base::geometry::Direction;
use crate::base::language::Lang;
use crate::games::snake::agents::StrategyName;
use crate::games::snake::rules::{Cause, Event, Seat, Winner};
use crate::games::snake::{Match, Messages, Player, SnakeColour, Team};

texts! {
    snake_board: "Snake board. Arrow keys steer, Space pauses, O shows the overlay.", "Plateau de Snake. Les flèches dirigent, Espace met en pause, O affiche le calque.";
    snake_with_keys: "Steer the red snake with the arrow keys, and end with the most points.", "Dirigez le serpent rouge avec les flèches, et finissez avec le plus de points.";
    snake_with_swipes: "Swipe to steer the red snake, and end with the most points.", "Glissez le doigt pour diriger le serpent rouge, et finissez avec le plus de points.";
    snake_watched: "The agents play by themselves. Turn on an overlay to see them think.", "Les agents jouent seuls. Activez un calque pour les voir réfléchir.";
    snake_rules: "Gold is worth 5 points, silver 3 and bronze 1. A crash costs 3, and 8 ticks off the board. The agents are a team: they win if any one of them ends ahead of you.", "L’or vaut 5 points, l’argent 3 et le bronze 1. Une collision coûte 3 points et 8 tours hors jeu. Les agents font équipe : ils gagnent si un seul d’entre eux finit devant vous.";
    watch_agents: "Watch the agents", "Regarder les agents";
    play_yourself: "Play it yourself", "Jouer vous-même";
    you: "You", "Vous";
    snake_number(seat: Seat): "Snake {seat}", "Serpent {seat}";
    more_snakes(count: usize): "and {count} more", "et {count} autres";
    off_board: "crashed", "hors jeu";
    time_left: "Time left", "Temps restant";
    time_up: "Time is up", "Temps écoulé";
    tick_and_seed(tick: u32, seed: u32): "Tick {tick} · Seed {seed}", "Tour {tick} · Graine {seed}";
    points: "Points", "Points";
    crashes: "Crashes", "Collisions";
    no_scene: "None: a full match", "Aucune : une partie entière";
    drag_food: "Drag a piece of food, and the paths follow.", "Déplacez une pastille : les chemins suivent.";
    legend_blocked: "Blocked for A*: a cell under a snake", "Obstacle pour A* : case sous un serpent";
    legend_path: "Planned path", "Chemin prévu";
    legend_destination: "Destination", "Destination";
    legend_closed: "Closed: already expanded", "Fermée : déjà développée";
    legend_open: "Open: waiting its turn", "Ouverte : en attente";
        legend_message: "A message read in the coming tick", "Message lu au prochain tour";
    use_messages: "Agents send messages", "Les agents s’écrivent";
ate(name: &str, value: i32): "{name}: +{value}.", "{name} : +{value}.";
    hit_wall(name: &str): "{name}: crash into the wall.", "{name} : collision avec le mur.";
    hit_itself(name: &str): "{name}: crash into own body.", "{name} : collision avec son propre corps.";
    hit_other(name: &str, other: &str): "{name}: crash into {other}.", "{name} : collision avec {other}.";
    entered(name: &str): "{name}: back on the board.", "{name} : retour sur le plateau.";
}

impl Lang {
    pub fn snake_name(self, game: &Match, seat: Seat) -> String {
        match SnakeColour::of(seat, game.world().rules()) {
            Some(SnakeColour::Red) if game.setup().player == Player::Human => self.you(),
            Some(colour) => self.colour(colour),
            None => self.snake_number(seat),
        }
    }

    /// The sign that a snake wears, so that colour is not all that tells it apart.
    pub fn snake_letter(self, game: &Match, seat: Seat) -> String {
        match SnakeColour::of(seat, game.world().rules()) {
            Some(colour) => self.colour(colour)[..1].into(),
            None => seat.to_string(),
        }
    }

    fn colour(self, colour: SnakeColour) -> String {
        match colour {
            SnakeColour::Red => self.pick("Red", "Rouge"),
            SnakeColour::Yellow => self.pick("Yellow", "Jaune"),
            SnakeColour::Blue => self.pick("Blue", "Bleu"),
            SnakeColour::Green => self.pick("Green", "Vert"),
        }
    }

    pub fn direction(self, direction: Direction) -> String {
        match direction {
            Direction::Up => self.pick("up", "en haut"),
            Direction::Right => self.pick("right", "à droite"),
            Direction::Down => self.pick("down", "en bas"),
            Direction::Left => self.pick("left", "à gauche"),
        }
    }

    pub fn strategy(self, strategy: StrategyName) -> String {
        match strategy {
            StrategyName::Nearest => self.pick("nearest", "au plus près"),
            StrategyName::Richest => self.pick("richest", "au plus riche"),
            StrategyName::Steal => self.pick("steal", "voler"),
            StrategyName::Isolate => self.pick("isolate", "s’isoler"),
            StrategyName::Block => self.pick("block", "bloquer"),
            StrategyName::GangUp => self.pick("gang up", "encercler"),
            StrategyName::BestMeal => self.pick("best meal", "meilleur repas"),
            StrategyName::OpenGround => self.pick("open ground", "se placer"),
            StrategyName::CutOff => self.pick("cut off", "enfermer"),
        }
    }

    pub fn team(self, team: Team) -> String {
        let strategy = match team {
            Team::Thesis => return self.pick("The thesis’s tree", "L’arbre du mémoire"),
            Team::Adaptive => {
                return self.pick("Adaptive: keeps it close", "Adaptative : reste au contact");
            }
            Team::Expert => return self.pick("Expert", "Experte"),
            Team::Nearest => StrategyName::Nearest,
            Team::Richest => StrategyName::Richest,
            Team::Steal => StrategyName::Steal,
            Team::Isolate => StrategyName::Isolate,
            Team::Block => StrategyName::Block,
            Team::GangUp => StrategyName::GangUp,
        };
        self.pick("Always: ", "Toujours : ") + &self.strategy(strategy)
    }

    /// The teams that the start screen offers, the easiest first.
    pub fn difficulties(self) -> [(Team, String); 4] {
        [
            (Team::Thesis, self.pick("Easy", "Facile")),
            (Team::Adaptive, self.pick("Adaptive", "Adaptatif")),
            (Team::Nearest, self.pick("Hard", "Difficile")),
            (Team::Expert, self.pick("Expert", "Expert")),
        ]
    }

    pub fn player(self, player: Player) -> String {
        match player {
            Player::Human => self.you(),
            Player::None => self.pick("Nobody", "Personne"),
            Player::Novice => self.pick("Stand-in: novice", "Doublure : novice"),
            Player::Expert => self.pick("Stand-in: expert", "Doublure : experte"),
            Player::Nearest => self.pick("Stand-in: nearest", "Doublure : au plus près"),
        }
    }

    pub fn messages(self, messages: Messages) -> String {
        match messages {
            Messages::On => self.pick("Claims and calls", "Réservations et appels"),
            Messages::Off => self.pick("None", "Aucun"),
            Messages::Claims => self.pick("Claims only", "Réservations seules"),
            Messages::Calls => self.pick("Calls only", "Appels seuls"),
        }
    }

    pub fn verdict(self, game: &Match) -> String {
        let is_human = game.setup().player == Player::Human;
        match game.world().winner().filter(|_| !game.world().team().is_empty()) {
            None => self.time_up(),
            Some(Winner::Player) if is_human => self.pick("You win!", "Vous avez gagné !"),
            Some(Winner::Player) => self.pick("Red wins", "Rouge a gagné"),
            Some(Winner::Team) => self.pick("The team wins", "L’équipe a gagné"),
            Some(Winner::Draw) => self.pick("A draw", "Match nul"),
        }
    }

    pub fn snake_event(self, game: &Match, event: Event) -> String {
        let name = |seat| self.snake_name(game, seat);
        match event {
            Event::Ate { seat, food } => self.ate(&name(seat), food.value),
            Event::Entered { seat } => self.entered(&name(seat)),
            Event::Crashed { seat, cause, .. } => match cause {
                Cause::Wall => self.hit_wall(&name(seat)),
                Cause::Itself => self.hit_itself(&name(seat)),
                Cause::Body(other) | Cause::HeadOn(other) => {
                    self.hit_other(&name(seat), &name(other))
                }
            },
        }
    }
}
