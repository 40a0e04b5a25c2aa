//! A random walk over the whole application: every command, from several tabs on two devices,
//! with a guest, reloads, backups, and stores that fail, conflict and are damaged.
//!
//! A failure is shrunk to a short list of steps. `SPARRING_WALK_MINUTES` makes the walk go on for
//! so long, from the seed in `SPARRING_WALK_SEED`.

mod commands;
mod damage;
mod guest;
mod person;
pub mod promises;
mod world;

use std::time::{Duration, Instant};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use self::commands::{COMMANDS, Wish};
use self::world::{DEVICES, TABS, World};
use crate::disk::Glitch;

const WALKS: u32 = 100;
const STUDY_WALKS: u32 = 30;
const GUEST_WALKS: u32 = 30;
const LONGEST_WALK: usize = 120;

#[derive(Clone, Debug)]
pub enum Step {
    /// A tab sends a command, and its searches and pauses then finish or not.
    Command {
        tab: usize,
        wish: Wish,
        settles: bool,
    },
    /// The same, but its first write waits until that tab's next step.
    SlowCommand {
        tab: usize,
        wish: Wish,
    },
    /// The server's guest sends a command, or first opens a link anew.
    Guest {
        wish: Wish,
        arrives: bool,
    },
    Wait {
        tab: usize,
    },
    Reload {
        tab: usize,
    },
    FillDisk {
        device: usize,
    },
    RefuseAll {
        device: usize,
    },
    Glitches {
        device: usize,
        glitches: Vec<Glitch>,
    },
    Heal {
        device: usize,
    },
    Corrupt {
        device: usize,
        document: usize,
        bit: usize,
        truncates: bool,
    },
    CorruptBackup {
        device: usize,
        bit: usize,
    },
    Exchange {
        first: usize,
        is_simultaneous: bool,
    },
}

fn step(wish: BoxedStrategy<Wish>) -> impl Strategy<Value = Step> {
    // Most steps go to one tab, so that games and studies get somewhere.
    let tab = || prop_oneof![2 => Just(0), 3 => 0..DEVICES * TABS];
    let device = || 0..DEVICES;
    let glitch = select(
        &[Glitch::None, Glitch::None, Glitch::Failure, Glitch::Conflict, Glitch::LostReply][..],
    );
    prop_oneof![
        150 => (tab(), wish.clone(), prop::bool::weighted(0.85))
            .prop_map(|(tab, wish, settles)| Step::Command { tab, wish, settles }),
        40 => (wish.clone(), prop::bool::weighted(0.1)).prop_map(|(wish, arrives)| Step::Guest { wish, arrives }),
        10 => (tab(), wish).prop_map(|(tab, wish)| Step::SlowCommand { tab, wish }),
        6 => tab().prop_map(|tab| Step::Wait { tab }),
        6 => tab().prop_map(|tab| Step::Reload { tab }),
        2 => device().prop_map(|device| Step::FillDisk { device }),
        1 => device().prop_map(|device| Step::RefuseAll { device }),
        6 => (device(), vec(glitch, 1..20)).prop_map(|(device, glitches)| Step::Glitches { device, glitches }),
        8 => device().prop_map(|device| Step::Heal { device }),
        2 => (device(), 0..100_usize, 0..20_000_usize, prop::bool::weighted(0.2))
            .prop_map(|(device, document, bit, truncates)| Step::Corrupt { device, document, bit, truncates }),
        2 => (device(), 0..1_000_000_usize).prop_map(|(device, bit)| Step::CorruptBackup { device, bit }),
        3 => (device(), any::<bool>()).prop_map(|(first, is_simultaneous)| Step::Exchange { first, is_simultaneous }),
    ]
}

fn walk(seed: u64, cases: u32, wish: BoxedStrategy<Wish>) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(
        &(select(&[None, None, None, Some(1), Some(2)][..]), vec(step(wish), 0..LONGEST_WALK)),
        |(release, steps)| {
            let mut world = World::new(release);
            steps.iter().try_for_each(|step| world.take(step))?;
            world.take(&Step::Exchange { first: 0, is_simultaneous: true })
        },
    );
    if let Err(TestError::Fail(why, (release, steps))) = &outcome {
        let steps: String = steps.iter().map(|step| format!("\n{step:?}")).collect();
        panic!("seed {seed}: {why}\nfrom version {release:?}{steps}");
    }
    outcome.unwrap();
}

#[test]
fn nothing_that_a_player_made_is_lost() {
    let number = |name| std::env::var(name).map_or(0, |value| value.parse::<u64>().unwrap());
    let end = Instant::now() + Duration::from_secs(60 * number("SPARRING_WALK_MINUTES"));
    for (done, seed) in (1..).zip(number("SPARRING_WALK_SEED")..) {
        walk(seed, WALKS, Wish::any());
        walk(seed, STUDY_WALKS, Wish::among_studies());
        walk(seed, GUEST_WALKS, Wish::with_a_guest());
        println!("{} walks", done * (WALKS + STUDY_WALKS + GUEST_WALKS));
        if Instant::now() >= end {
            break;
        }
    }
}

#[test]
fn a_refused_command_does_not_let_a_stand_in_pass_for_the_profile() {
    let mut world = World::new(None);
    // The import is saved, and then reading the profiles fails.
    let glitches = [vec![Glitch::None; 6], vec![Glitch::Failure]].concat();
    world.take(&Step::Glitches { device: 0, glitches }).unwrap();
    for wish in [Wish("import_part", 0), Wish("resources", 2468), Wish("go_on", 0)] {
        world.take(&Step::Command { tab: 0, wish, settles: false }).unwrap();
    }
}

#[test]
fn a_damaged_study_gains_nothing_from_its_own_backup() {
    let mut world = World::new(Some(2));
    let steps = [
        Step::Command { tab: 0, wish: Wish("delete_profile", 55), settles: false },
        Step::Corrupt { device: 0, document: 21, bit: 0, truncates: false },
        Step::Exchange { first: 0, is_simultaneous: true },
    ];
    steps.iter().for_each(|step| world.take(step).unwrap());
}

#[test]
fn the_walk_finds_the_commands_of_every_group() {
    let some = ["refresh", "new_game", "merge_profiles", "play", "throw", "undo_edit", "unfold"];
    assert!(some.iter().all(|name| COMMANDS.contains(name)) && !COMMANDS.contains(&"view"));
}
