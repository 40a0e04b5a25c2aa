//! Reading a person: the players under whom their moves are likeliest.

use sparring_rules::{Color, Game};

use super::{
    player::Player,
    situation::{Alarm, Options, Reach, Situation},
    traits::Traits,
};

/// The players that are tried: each skill with each lean, and how common that lean is taken to be.
const SKILLS: [f32; 9] = [-5.0, -2.0, -0.5, 1.0, 3.0, 5.0, 7.0, 9.0, 11.5];
const LEANS: [(f32, f32); 6] =
    [(-1.0, 0.06), (-0.6, 0.1), (-0.25, 0.22), (0.1, 0.32), (0.5, 0.2), (1.0, 0.1)];
/// Only so many of a game's first moves are read, the other side's among them.
const MOVES_READ: usize = 60;
/// A player whose log-weight falls this far behind is tried no further.
const RULED_OUT: f32 = 9.0;
/// Anyone may act against their sight this often, and against their taste this often.
const SLIP: f32 = 0.002;
const WHIM: f32 = 0.03;
/// What a person notices says more of them than their taste does, which no model has quite right.
const TRUST_IN_TASTE: f32 = 0.7;

/// A weight for each player that a person may be.
pub struct Belief {
    players: Vec<(Player, f32)>,
    /// How many of their moves it rests on.
    pub moves: u32,
}

impl Belief {
    /// Reads the moves of `person`, who is thought to be within about `spread` of this `level`.
    pub fn read(game: &Game, person: Color, level: f32, spread: f32) -> Self {
        let prior = |skill, (lean, share): (f32, f32)| {
            let player = Player { skill, lean };
            (
                player,
                Traits::of_person(player),
                share.ln() - ((player.level() - level) / spread).powi(2) / 2.0,
            )
        };
        let mut guesses: Vec<_> =
            SKILLS.iter().flat_map(|&skill| LEANS.map(|lean| prior(skill, lean))).collect();

        let mut earlier = game.clone();
        while earlier.undo().is_some() {}
        let (mut situation, mut moves) = (Situation::new(&earlier), 0);
        for played in game.moves().iter().take(MOVES_READ) {
            if played.color == person && played.point.is_some() && situation.stones() > 1 {
                let options = situation.options(Reach::WithinTwo);
                let chosen =
                    options.candidates.iter().position(|it| Some(it.point) == played.point);
                for (_, traits, log_weight) in &mut guesses {
                    *log_weight += evidence(traits, &options, chosen);
                }
                let best = guesses.iter().fold(f32::MIN, |best, guess| best.max(guess.2));
                guesses.iter_mut().for_each(|guess| guess.2 -= best);
                guesses.retain(|guess| guess.2 > -RULED_OUT);
                moves += 1;
            }
            situation.play(played.point);
        }
        let players = guesses.into_iter().map(|(player, _, log_weight)| (player, log_weight.exp()));
        Self { players: players.collect(), moves }
    }

    /// The expected value of something that depends on who the person is.
    pub fn mean(&self, of: impl Fn(Player) -> f32) -> f32 {
        let total: f32 = self.players.iter().map(|(_, weight)| weight).sum();
        self.players.iter().map(|&(player, weight)| weight * of(player)).sum::<f32>() / total
    }
}

/// The log-likelihood of a move, or of a stone far from the others if `chosen` is `None`.
fn evidence(traits: &Traits, options: &Options, chosen: Option<usize>) -> f32 {
    let by_way_of = |(alarm, attention): (Option<&Alarm>, f32)| {
        let point = chosen.map(|index| options.candidates[index].point);
        let choices = match alarm {
            Some(alarm) if point.is_some_and(|it| alarm.points.contains(it)) => {
                alarm.points.count() as usize
            }
            Some(_) => return 0.0,
            None => options.candidates.len(),
        };
        let share = chosen.map_or(0.0, |index| traits.shares(options, alarm)[index]);
        let against_chance = share * choices as f32 + WHIM;
        (attention + SLIP) * against_chance.powf(TRUST_IN_TASTE) / choices as f32
    };
    let is_near = if chosen.is_some() { 1.0 - traits.straying } else { traits.straying };
    (is_near * traits.attention(&options.alarms).map(by_way_of).sum::<f32>()).ln()
}
