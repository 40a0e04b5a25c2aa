//! Shows a match of rock-paper-scissors.

use sparring_rps::{Commitment, Markov, Round};
use sparring_rules::Throw;

use crate::game::rps::{MOST_ROUNDS, RunningRps};
use crate::game::surprise;
use crate::message::{MarkovRow, MarkovView, Reading, Reveal, RpsView};

pub(super) fn view(running: &RunningRps) -> RpsView {
    let (saved, score) = (&running.played, &running.score);
    let (open, commitment) = (&running.open, saved.last_commitment.as_ref());
    let has_a_guest = open.game.has_a_guest();
    let reveal = |round: Round| Reveal {
        yours: round.person,
        theirs: round.computer,
        result: round.result(),
        nonce: commitment.map(Commitment::nonce).unwrap_or_default().to_owned(),
        commitment: commitment.map(Commitment::digest).unwrap_or_default(),
    };
    let last = running.last.as_ref().map(|last| last.choice);
    let markov = |markov: &Markov| MarkovView {
        rows: markov.table().into_iter().map(markov_row).collect(),
        draw: running.last.as_ref().and_then(|last| last.draw),
    };
    let reading = Reading {
        markov: running.player.markov().map(markov),
        odds: last.map(|last| Throw::ALL.map(|throw| last.odds.of(throw).into())),
        counts: last.and_then(|last| last.counts),
        habits: running.player.habits(),
    };
    RpsView {
        id: running.open.id.clone(),
        opponent: surprise::opponent_name(&running.open.game),
        secret: running.open.game.is_secret(),
        first_to: saved.first_to,
        decider: running.is_at_a_decider(),
        round_limit: MOST_ROUNDS,
        round: score.rounds() + 1,
        wins: score.wins,
        draws: score.draws,
        losses: score.losses,
        lead: score.lead.iter().copied().collect(),
        commitment: running.commitment(),
        last: score.last.filter(|_| commitment.is_some() || has_a_guest).map(reveal),
        reading: (!has_a_guest).then_some(reading),
        result: running.result(),
        invitation: open.invitation_view(),
        thrown: open.throw_by(open.is_guests),
        is_awaited: open.throw_by(!open.is_guests).is_some(),
        rating: running.open.rating,
        offer_fair_game: running.open.game.fair_game_offered,
        character: running.open.game.character,
    }
}

fn markov_row(row: sparring_rps::MarkovRow) -> MarkovRow {
    let after = row.after.map(|round| [round.person, round.computer]);
    MarkovRow { after, counts: row.counts, in_use: row.is_in_use }
}
