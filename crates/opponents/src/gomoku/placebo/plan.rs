//! How the placebo means this person to win, and how hard it steers there.

use serde::{Deserialize, Serialize};
use sparring_engine::Threat;
use sparring_rules::{Game, Variant};

use super::{
    Terms,
    idea::Idea,
    pupil::{Pupil, USUAL_SKILL},
    room::Room,
};
use crate::gomoku::{Quirk, situation::Matter};

/// For about so many stones a level, a careful person gets no help, and needs a combination.
const CONTEST_PER_LEVEL: f32 = 2.5;
/// After so many stones, an open four will do for anyone.
const PATIENCE: f32 = 80.0;
/// It has less patience with someone whose drive, times the share of threes that they answer, is
/// below this. A fork would be long in coming, and each block on the way may line its own stones up.
const ABLE: f32 = 0.18;
/// It sets so many problems to someone who misses less than this share of threes, and one to others.
const PROBLEMS: f32 = 3.0;
const RELIABLE: f32 = 0.18;
/// The stones from one problem to the next.
const STONES_PER_PROBLEM: f32 = 6.0;

/// With a focus, the stones for which it holds out before it leaves a plain idea, or a combination.
const BEFORE_THE_FOCUS: f32 = 10.0;
const FOR_A_COMBINATION: f32 = 50.0;

/// What a teaching game is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Focus {
    /// After a few moves it leaves a four to be completed.
    Five,
    /// It makes fours to be blocked, and then leaves a three.
    BlockFour,
    /// After a few moves it leaves a three to be made an open four.
    OpenFour,
    /// It makes threes to be blocked, and stops all of theirs meanwhile.
    BlockThree,
    /// It stops every single threat, and leaves room for two at once.
    Fork,
    /// It stops plain forks too, for as long as a game can bear.
    Combination,
}

/// The terms of one move.
pub struct Plan {
    pub pupil: Pupil,
    /// How the person is to win. Everything easier is stopped.
    pub idea: Idea,
    /// What their prospects count for, in logits, against what is natural.
    pub lean: f32,
    pub owes_a_problem: bool,
    /// The threat that a problem makes.
    pub problem: Threat,
    /// They block everything and build nothing, so it threatens where their blocks will line up.
    pub leads: bool,
}

impl Plan {
    /// `room` is the person's.
    pub fn new(game: &Game, pupil: Pupil, terms: &Terms, room: &Room) -> Self {
        let Terms { person: rating, mood, focus, .. } = *terms;
        let level =
            if rating.games() == 0 { USUAL_SKILL } else { rating.even_match().level() as f32 };
        let (care, problems) = (1.0 - pupil.misses(Matter::AnswerThree), pupil.problems as f32);
        // A small board fills sooner, so each stone counts for more.
        let haste = f32::from(Variant::default().size()) / f32::from(game.variant().size());
        let stones = game.board().stones().count() as f32 * haste.max(1.0);
        // The contest lasts longer while there has been no danger.
        let length = 0.5 + mood + f32::from(pupil.problems == 0);
        let contest = match focus {
            None => care * level * CONTEST_PER_LEVEL * length,
            Some(Focus::Combination) => FOR_A_COMBINATION * care,
            Some(_) => BEFORE_THE_FOCUS,
        };
        let is_reliable = 1.0 - care < RELIABLE;
        let is_about_blocks = matches!(focus, Some(Focus::BlockFour | Focus::BlockThree));
        let wanted = if is_reliable || is_about_blocks { PROBLEMS } else { 1.0 };
        let owes_a_problem = problems < wanted && stones >= STONES_PER_PROBLEM * problems;
        let idea = match focus {
            _ if room.is_short() => Idea::Five,
            _ if stones < contest => Idea::Combination,
            _ if is_about_blocks && problems < wanted && stones < PATIENCE / 2.0 => {
                Idea::Combination
            }
            Some(Focus::Five) => Idea::Five,
            Some(Focus::OpenFour | Focus::BlockFour | Focus::BlockThree) => Idea::OpenFour,
            _ if stones < PATIENCE * (pupil.drive * care / ABLE).min(1.0) => Idea::Fork,
            _ => Idea::OpenFour,
        };
        let problem =
            if focus == Some(Focus::BlockFour) { Threat::Four } else { Threat::OpenThree };
        let leads = is_reliable && idea < Idea::Fork;
        Self { pupil, idea, lean: (stones - contest).max(0.0), owes_a_problem, problem, leads }
    }

    /// Blocking every two would keep a long game from ever ending.
    pub fn allows(&self, quirk: Quirk) -> bool {
        quirk != Quirk::Blocks || self.idea >= Idea::Fork
    }

    /// Lets a three stand, once the contest is over and the person has met some danger.
    pub fn leave_a_three(&mut self) {
        if self.idea == Idea::Fork && self.pupil.problems > 0 {
            self.idea = Idea::OpenFour;
        }
    }

    /// The share of such threats that it expects to go unanswered. It must trust whom it leads.
    pub fn risk(&self, matter: Matter) -> f32 {
        if self.leads { 0.0 } else { self.pupil.misses(matter) }
    }

    /// The unit of every cost, in logits. It grows with the lean, which must never outbid them.
    pub fn stakes(&self) -> f32 {
        1.0 + self.lean
    }
}
