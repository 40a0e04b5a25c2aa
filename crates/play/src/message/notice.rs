use serde::{Deserialize, Serialize};
use sparring_rules::{Color, Foul, Point};

use super::{BroughtBack, ImportCounts, LinkFault, ProfileName, Repair, StorageProblem};

/// Why a command was refused, or news of what it did. The page and the terminal put it into words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Notice {
    /// There is already a stone there.
    Occupied {
        /// The point that was asked for.
        point: Point,
    },
    /// The board has no such point.
    OffBoard {
        /// The point that was asked for.
        point: Point,
        /// The number of points along a side.
        size: u8,
    },
    /// Black may not play there under renju.
    Forbidden {
        /// The forbidden point.
        point: Point,
        /// Which foul it is.
        foul: Foul,
    },
    /// The game has ended.
    GameOver,
    /// The computer is to act.
    NotYourTurn,
    /// The opening rule is waiting for a choice.
    ChooseColor,
    /// The computer would rather play on.
    DrawDeclined,
    /// There is no move to take back.
    NothingToUndo,
    /// There is no move to restore.
    NothingToRedo,
    /// The command does not apply to what is on screen.
    NotNow,
    /// No Gomoku board has that size.
    BadSize {
        /// The size that was asked for.
        size: usize,
    },
    /// Renju is played on 15x15 only.
    RenjuSize {
        /// The size that was asked for.
        size: usize,
    },
    /// The stones that were set up give both sides a winning line.
    BothWon,
    /// The host has no bot for this game.
    NoBot {
        /// The game that was asked for.
        game: super::GameKind,
    },
    /// No other device can reach this host.
    NotShared,
    /// A link added nothing to its game.
    BadMoveLink {
        /// Why not.
        fault: LinkFault,
    },
    /// There is no such opponent for this game.
    BadOpponent {
        /// The name that was asked for.
        name: String,
    },
    /// A name needs 1 to `longest` characters.
    BadName {
        /// The limit.
        longest: usize,
    },
    /// Another profile has a name that looks the same.
    NameTaken {
        /// That profile's name.
        name: String,
    },
    /// The number or amount called `what` must lie in this range.
    OutOfRange {
        /// The field's name, or `bytes`, `link` or `profiles`.
        what: String,
        /// The least allowed.
        min: u64,
        /// The most allowed.
        max: u64,
    },
    /// The game, profile, node or puzzle does not exist.
    NotFound,
    /// A date of a filter is not written as `2020`, `2020-05` or `2020-05-17`.
    BadDate,
    /// The study has no move for that side from this position on.
    NothingToDrill,
    /// A file, a pasted text or a link cannot be read. `detail` says all of it in English.
    BadRecord {
        /// Where the fault is, as far as that is known, counting from 1.
        game: Option<usize>,
        /// The line of the file.
        line: Option<usize>,
        /// The move of the game.
        move_number: Option<usize>,
        /// What is wrong.
        fault: RecordFault,
        /// The cause, in English.
        detail: String,
    },
    /// The file is not one that `export_all` wrote.
    BadBackup {
        /// The cause, in English.
        detail: String,
    },
    /// A saved document cannot be read. It is left as it is.
    Damaged {
        /// The cause, in English.
        detail: String,
    },
    /// A newer release saved this. It is left as it is.
    NewerVersion,
    /// The message was no command.
    BadCommand {
        /// The cause, in English.
        detail: String,
    },
    /// Another tab got there first. The view shows what it did.
    ChangedElsewhere,
    /// The backup was imported whole.
    Imported {
        /// What it added.
        #[serde(flatten)]
        counts: ImportCounts,
    },
    /// The backup was imported, but for some documents that could not be read.
    ImportedInPart {
        /// What it added.
        #[serde(flatten)]
        counts: ImportCounts,
        /// How many documents were left out.
        skipped: u32,
    },
    /// Follows the news of an import: some of what it added had been deleted on this device.
    BroughtBack {
        /// How much.
        #[serde(flatten)]
        deleted: BroughtBack,
    },
    /// Follows the news of an import: two devices had changed a game or a study in different ways.
    BothVersionsKept,
    /// The store could not be read, so the backup has only what this tab holds unsaved.
    ExportedInPart,
    /// The file is a backup and not a record. `import_part` takes it.
    IsBackup,
    /// The store failed, and nothing was changed.
    StorageFailed {
        /// How it failed.
        problem: StorageProblem,
    },
    /// The host found its store damaged, and went on with all that it could save.
    StoreRepaired {
        /// How much that was.
        #[serde(flatten)]
        repair: Repair,
    },
    /// The profile's habits at rock-paper-scissors have been forgotten.
    Forgotten,
    /// The edit that was taken back had been made in another tab.
    UndidAnotherTab,
    /// This profile has no such study, so only the position of its address is shown.
    StudyElsewhere,
    /// The profile in use has been merged into another, to which this tab has turned.
    ProfileMerged,
    /// Another tab has deleted the profile in use, so this one has turned to another.
    ProfileDeleted,
    /// The game belongs to another profile, which must be chosen first.
    OtherProfile {
        /// Its owner.
        profile: ProfileName,
    },
    /// Under that rule some variations are illegal. Confirm to remove them.
    WouldRemove {
        /// How many.
        variations: u32,
    },
    /// The opening rule does not allow a stone there.
    OutsideZone,
    /// The move is the same as one that has been offered, or a mirror image of it.
    EquivalentOffer {
        /// The point that was asked for.
        point: Point,
        /// The earlier offer.
        offered: Point,
    },
    /// Only a move that was offered can be kept.
    NotOffered {
        /// The point that was asked for.
        point: Point,
    },
    /// The board has no room for the opening rule's zones.
    BoardTooSmall {
        /// The side of the smallest that has.
        smallest: u8,
    },
    /// No opening has that code, or the board is not 15x15.
    BadOpening,
    /// A child's profile is locked, and that is for a parent to do.
    Locked,
    /// That is not the answer to the gate, which now has another question.
    WrongAnswer,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum RecordFault {
    /// It holds no game.
    Empty,
    /// It is in no format that can be read.
    UnknownFormat,
    /// It is the address of a game on PlayOK, which holds no moves.
    PlayokLink,
    /// A line, or the nesting of variations, is too long.
    TooDeep {
        /// The limit.
        limit: usize,
    },
    /// It holds too many games.
    TooManyGames {
        /// The limit.
        limit: usize,
    },
    /// It ends too early.
    CutShort,
    /// Something stands where it does not belong.
    Unexpected {
        /// The text in question.
        text: String,
    },
    /// A move does not name a point.
    NotAPoint {
        /// The text in question.
        text: String,
    },
    /// The board's size is not that of a square board.
    NotASize {
        /// The text in question.
        text: String,
    },
    /// The move bears this number, so one is missing or repeated.
    Misnumbered {
        /// The number that it bears.
        number: usize,
    },
    /// One side moves twice running.
    OutOfTurn {
        /// That side.
        color: Color,
    },
    /// The rules refuse it, as they would in a game.
    Illegal {
        /// The refusal.
        notice: Box<Notice>,
    },
    /// It is too large, once it is unpacked.
    TooLarge {
        /// The limit, in bytes.
        limit: usize,
    },
    /// It holds too many moves.
    TooManyMoves {
        /// The limit.
        limit: usize,
    },
    /// One position has too many variations.
    TooManyVariations {
        /// The limit.
        limit: usize,
    },
    /// It is in a format that is recognised, but not read.
    Unsupported {
        /// Its name, such as `ZIP`.
        format: String,
    },
    /// Some bytes are no text in the encoding that was used.
    Undecodable {
        /// Its name.
        encoding: String,
    },
    /// No encoding has the name that was given.
    UnknownEncoding {
        /// That name.
        text: String,
    },
}
