//! An opening rule's steps, as the messages have them.

use sparring_rules::opening::{Action, SeatedGame, Step, Zone};
use sparring_rules::{Point, Variant};

use crate::message::{Choice, OpeningStep, Swap2Choice, Swap2Step, ZoneView};
use crate::storage::schema::SavedAction;

impl OpeningStep {
    pub(crate) fn of(game: &SeatedGame) -> Option<Self> {
        let offers = game.offers().to_vec();
        Some(match game.step()? {
            Step::Place { left, zone } => {
                Self::Place { left, zone: ZoneView::of(zone, game.game().variant()) }
            }
            Step::Choose { alternative } => {
                let third = alternative.map(|action| match action {
                    Action::OfferTen => Choice::OfferTen,
                    _ => Choice::PlaceTwo,
                });
                Self::Choose {
                    choices: [Choice::Black, Choice::White].into_iter().chain(third).collect(),
                }
            }
            Step::Name { most } => Self::Name { most },
            Step::Offer { left } => Self::Offer { left, offers },
            _ => Self::Keep { offers },
        })
    }

    /// The same in the terms of release 0.1.
    pub(crate) fn in_swap2(&self) -> Option<Swap2Step> {
        match self {
            &Self::Place { left, .. } => Some(Swap2Step::Place { left }),
            Self::Choose { choices } => {
                Some(Swap2Step::Choose { may_place_two: choices.contains(&Choice::PlaceTwo) })
            }
            _ => None,
        }
    }
}

impl ZoneView {
    fn of(zone: Zone, variant: Variant) -> Option<Self> {
        let (Zone::Within(reach) | Zone::Outside(reach)) = zone else { return None };
        let center = variant.center();
        Some(Self {
            inside: zone.contains(center, variant),
            from: Point::new(
                center.column().saturating_sub(reach),
                center.row().saturating_sub(reach),
            ),
            to: Point::new(center.column() + reach, center.row() + reach),
        })
    }
}

impl From<Swap2Choice> for Choice {
    fn from(choice: Swap2Choice) -> Self {
        match choice {
            Swap2Choice::Black => Self::Black,
            Swap2Choice::White => Self::White,
            Swap2Choice::PlaceTwo => Self::PlaceTwo,
        }
    }
}

impl From<Choice> for SavedAction {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Black => Self::TakeBlack,
            Choice::White => Self::TakeWhite,
            Choice::PlaceTwo => Self::PlaceTwo,
            Choice::OfferTen => Self::OfferTen,
        }
    }
}
