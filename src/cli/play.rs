use std::io::{self, IsTerminal};

use anyhow::{Context, bail, ensure};
use sparring_opponents::Opponent;
use sparring_play::{
    Clock, GameSummary, GamesCommand, Notice, ProfileName, ProfilesCommand, Screen, Setup,
    TabCommand, View,
};
use sparring_rules::Rule;

use super::options::{self, GameName as Game, Search};
use super::position::{self, Side};
use super::program::BotOptions;
use crate::messages::{Explain, tr};
use crate::session::Session;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// The game to play
    #[arg(ignore_case = true)]
    game: Game,

    /// Read one move a line, as when input is not a terminal
    #[arg(long)]
    plain: bool,

    /// master, level:1 to level:10, adaptive, placebo, random, or for rps markov
    #[arg(long, default_value = "adaptive")]
    opponent: Opponent,

    /// Play the placebo or an even opponent, by lot, and guess which
    #[arg(long, conflicts_with_all = ["opponent", "two_players"])]
    surprise: bool,

    /// Play your own program, such as "python3 bot.py", unrated
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["opponent", "surprise", "two_players", "opening", "swap2"])]
    bot: Option<String>,

    #[command(flatten)]
    bot_options: BotOptions,

    /// Two people share the board
    #[arg(long, conflicts_with_all = ["opponent", "color"])]
    two_players: bool,

    /// Your side. Black, or X, moves first
    #[arg(long, value_enum, ignore_case = true)]
    color: Option<Side>,

    /// freestyle, standard or renju [default: freestyle]
    #[arg(long)]
    rule: Option<Rule>,

    /// The board's side, from 5 to 22 [default: 15]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// free, swap1, swap2, pro, rif, soosyrv8 or taraguchi10 [default: free]
    #[arg(long, value_name = "RULE")]
    opening: Option<String>,

    /// Practise a named opening, from D1 to D13 or I1 to I13
    #[arg(long, value_name = "CODE")]
    practise: Option<String>,

    /// Minutes for each side, and seconds added each turn, such as 5+3
    #[arg(long, value_name = "M+S")]
    clock: Option<String>,

    /// Short for --opening swap2
    #[arg(long, conflicts_with = "opening")]
    swap2: bool,

    /// End a match of rps at this many wins
    #[arg(long, value_name = "N")]
    first_to: Option<u32>,

    /// Play as this person, adding them if they are new
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,

    /// Go on with the latest unfinished game of this kind
    #[arg(long)]
    resume: bool,

    #[command(flatten)]
    search: Search,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let setup = args.setup()?;
    let start_bot = |command_line| args.bot_options.start(command_line, args.search.time(), false);
    let bot = args.bot.as_deref().map(start_bot).transpose()?;
    let bots = Vec::from_iter(bot.map(|bot| (setup.game, bot)));
    let mut session = Session::open(args.search.threads.into(), bots)?;
    if let Some(warning) = session.warning() {
        super::note(warning);
    }
    if let Some(name) = &args.profile {
        choose_profile(&mut session, name)?;
    }
    let home = accepted(session.ask(TabCommand::Home.into()))?;
    if home.child.is_some() {
        super::note(&tr!("child-profile"));
    }
    let start = match home.screen {
        Screen::Home(home) if args.resume => {
            // Someone on another device can be played only on the page.
            let is_here =
                |it: &GameSummary| !matches!(it.opponent.as_deref(), Some("guest" | "link"));
            let mut games = home.unfinished.into_iter().chain(home.earlier).filter(is_here);
            let last = games.find(|it| it.game == setup.game);
            GamesCommand::Resume { id: Some(last.with_context(|| tr!("nothing-to-resume"))?.id) }
        }
        _ => GamesCommand::NewGame { setup },
    };
    let view = accepted(session.ask(start.into()))?;
    if args.plain || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        terminal::play_plain(&mut session, view)?;
    } else {
        terminal::play_full_screen(&mut session, view)?;
    }
    session.close()
}

impl Args {
    fn setup(&self) -> anyhow::Result<Setup> {
        let mut setup = Setup::new(self.game.into());
        let variant = position::variant(self.game != Game::Gomoku, self.rule, self.size)?;
        if self.game == Game::Gomoku {
            (setup.rule, setup.size) = (Some(variant.rule()), Some(variant.size()));
        }
        let is_rps = self.game == Game::Rps;
        for (option, is_misplaced) in [
            ("--swap2", self.swap2 && self.game != Game::Gomoku),
            ("--opening", self.opening.is_some() && self.game != Game::Gomoku),
            ("--practise", self.practise.is_some() && self.game != Game::Gomoku),
            ("--clock", self.clock.is_some() && is_rps),
            ("--first-to", self.first_to.is_some() && !is_rps),
            ("--color", self.color.is_some() && is_rps),
            ("--two-players", self.two_players && is_rps),
            ("--surprise", self.surprise && is_rps),
        ] {
            ensure!(!is_misplaced, tr!("misplaced-option", option = option));
        }
        if !is_rps {
            options::intent(self.opponent)?;
        }
        let saturated = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let opponent = match self.bot {
            Some(_) => "bot".into(),
            None if self.surprise => "surprise".into(),
            None => self.opponent.into(),
        };
        setup.opponent = (!self.two_players).then_some(opponent);
        // A script's moves would go astray at an offer.
        setup.second_chances = Some(io::stdin().is_terminal());
        setup.color = self.color.map(Into::into);
        let opening = self.opening.as_deref().or(self.swap2.then_some("swap2"));
        setup.opening_rule = opening.map(options::opening_rule).transpose()?;
        setup.opening.clone_from(&self.practise);
        let clock = |text: &str| clock(text).with_context(|| tr!("bad-clock"));
        setup.clock = self.clock.as_deref().map(clock).transpose()?;
        setup.first_to = self.first_to;
        setup.time_ms = self.search.time_ms.map(saturated);
        setup.nodes = self.search.nodes.map(saturated);
        setup.seed = self.search.seed;
        Ok(setup)
    }
}

fn clock(text: &str) -> Option<Clock> {
    let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
    let minutes: f64 = minutes.trim().parse().ok()?;
    Some(Clock::new((60.0 * minutes).round() as u32, seconds.trim().parse().ok()?))
}

/// The application knows which names count as the same.
fn choose_profile(session: &mut Session, name: &str) -> anyhow::Result<View> {
    // The gate is for a child at the page. Whoever types a command line could answer it.
    if let Some(gate) = accepted(session.ask(TabCommand::Home.into()))?.gate {
        session.ask(
            TabCommand::Unlock { answer: u32::from(gate.left) * u32::from(gate.right) }.into(),
        );
    }
    let view = session.ask(ProfilesCommand::AddProfile { name: name.to_owned() }.into());
    let is_taken = |profile: &&ProfileName| {
        view.notice == Some(Notice::NameTaken { name: profile.name.clone() })
    };
    match view.profiles.iter().find(is_taken) {
        Some(known) => {
            accepted(session.ask(ProfilesCommand::SwitchProfile { id: known.id.clone() }.into()))
        }
        None => accepted(view),
    }
}

fn accepted(view: View) -> anyhow::Result<View> {
    match &view.notice {
        Some(refusal) if view.refused => bail!(refusal.explain()),
        Some(news) => super::note(&news.explain()),
        None => {}
    }
    Ok(view)
}
