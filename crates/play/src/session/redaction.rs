//! What a child or a guest may see.

use sparring_rules::Rule;
use sparring_rules::opening::OpeningRule;

use super::Session;
use crate::message::{GameSummary, HOST, HomeView, Hosting, Notice, Screen, View};

impl Session {
    /// In front of the gate nothing names the opponent, or holds a rating or an evaluation. Returns
    /// false if the screen is no place for a child at all, and has been left blank.
    pub fn redact(&self, view: &mut View) -> bool {
        if self.is_guests() {
            return redact_for_guest(view);
        }
        let is_child = self.child().is_some();
        // A child's next game is against the parent's choice, so no other is offered.
        match &mut view.screen {
            Screen::Home(home) if !is_child => home.characters.clear(),
            Screen::Game(game) if is_child => game.offer_fair_game = false,
            Screen::Rps(rps) if is_child => rps.offer_fair_game = false,
            _ => {}
        }
        if !self.is_locked() {
            return true;
        }
        view.hosting = Hosting::None;
        view.child.iter_mut().for_each(|child| child.opponent = None);
        let is_for_children = match &mut view.screen {
            Screen::Home(home) => {
                let is_a_childs = |game: &GameSummary| {
                    game.character.is_some()
                        || game.two_people
                            && is_plain(game.rule.unwrap_or_default(), game.opening_rule)
                };
                home.unfinished.take_if(|game| !is_a_childs(game));
                home.earlier.retain(is_a_childs);
                home.unfinished.iter_mut().chain(&mut home.earlier).for_each(|game| {
                    (game.opponent, game.secret) = Default::default();
                });
                true
            }
            Screen::Game(game) => {
                (game.opponent, game.secret, game.values, game.rated, game.rating) =
                    Default::default();
                game.character.is_some()
                    || game.two_people
                        && !game.coach
                        && is_plain(game.board.rule, game.opening_rule)
            }
            Screen::Rps(rps) => {
                (rps.opponent, rps.secret, rps.reading, rps.rating) = Default::default();
                rps.character.is_some()
            }
            Screen::Lessons(list) => {
                list.lessons.retain(|lesson| lesson.picture.rule != Rule::Renju);
                true
            }
            Screen::Lesson(lesson) => {
                // The lessons outside the course, which come last, are on renju.
                lesson.next = None;
                lesson.stage.is_some()
            }
            Screen::Puzzle(puzzle) => puzzle.board.rule != Rule::Renju,
            Screen::History(_)
            | Screen::Openings(_)
            | Screen::Studies(_)
            | Screen::Analysis(_)
            | Screen::Drill(_)
            | Screen::Review(_)
            | Screen::Thinking(_)
            | Screen::Puzzles(_)
            | Screen::Course(_)
            | Screen::Progress(_) => false,
        };
        if !is_for_children {
            view.screen = Screen::Home(HomeView::default());
        }
        is_for_children
    }

    /// A guest hears why their own action was refused, and nothing of the host's store.
    pub fn may_hear(&self, notice: &Notice) -> bool {
        use Notice::*;
        let is_of_the_store = matches!(
            notice,
            Damaged { .. }
                | StorageFailed { .. }
                | StoreRepaired { .. }
                | ProfileDeleted
                | ProfileMerged
        );
        !(self.is_guests() && is_of_the_store)
    }
}

fn is_plain(rule: Rule, opening: OpeningRule) -> bool {
    rule != Rule::Renju && opening == OpeningRule::Free
}

/// Nothing is left but the game.
fn redact_for_guest(view: &mut View) -> bool {
    (view.profile, view.profiles, view.bots, view.storage, view.unsaved, view.capacity) =
        Default::default();
    view.hosting = Hosting::Guest;
    let (invitation, opponent) = match &mut view.screen {
        Screen::Game(game) => (&mut game.invitation, &mut game.opponent),
        Screen::Rps(rps) => (&mut rps.invitation, &mut rps.opponent),
        _ => (&mut None, &mut None),
    };
    *opponent = Some(HOST.to_owned());
    let is_invited = invitation.as_mut().and_then(|invitation| invitation.token.take()).is_some();
    if !is_invited {
        view.screen = Screen::Home(HomeView::default());
    }
    is_invited
}
