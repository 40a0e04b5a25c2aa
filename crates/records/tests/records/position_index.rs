//! A library answers in any orientation, and by transposition.

use sparring_records::{Known, Mark, NodeId, PositionIndex, Record, read_moves};
use sparring_rules::{Game, Point};

use crate::games;

fn position(record: &Record, moves: &str) -> Game {
    read_moves(moves, record.variant()).unwrap()
}

fn moves(known: &Known) -> String {
    known.moves.iter().map(|(point, _)| point.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn all_eight_orientations_are_answered_on_odd_and_even_boards() {
    for size in [15, 20] {
        let library = &games(format!("(;SZ[{size}];B[hh];W[hg];B[ig]LB[gi:a]TR[bc];W[gi])"))[0];
        let mut index = PositionIndex::new(library);
        let line: Vec<Point> = library.game().moves().iter().flat_map(|m| m.point).collect();
        for orientation in 0..8 {
            let turn = |point: Point| {
                let mirrored =
                    if orientation < 4 { point } else { Point::new(point.row(), point.column()) };
                (0..orientation % 4)
                    .fold(mirrored, |p, _| Point::new(size - 1 - p.row(), p.column()))
            };
            let mut game = Game::new(library.variant());
            line[..3].iter().for_each(|&point| game.play(turn(point)).unwrap());
            let known = index.look_up(library, &game);
            assert_eq!(known.nodes, [library.node(3).unwrap()]);
            assert_eq!(known.moves, [(turn(line[3]), library.node(4).unwrap())]);
            assert_eq!(known.labels, [(turn(line[3]), "a")].into());
            assert_eq!(known.marks, [(turn(Point::new(1, size - 3)), Mark::Triangle)].into());
        }
    }
}

#[test]
fn a_transposition_is_found_at_the_position_and_one_move_before() {
    let library = &games("(;B[hh];W[hg];B[jf];W[aa];B[bb])")[0];
    let mut index = PositionIndex::new(library);
    let mut look_up = |moves| index.look_up(library, &position(library, moves));
    assert_eq!(moves(&look_up("j10 a15 h8 h9")), "b14");
    let before = look_up("j10 a15 h8");
    assert_eq!((before.nodes.len(), moves(&before).as_str()), (0, "h9"));
    assert_eq!(moves(&look_up("h8")), "h7 g8 i8 h9");
    assert_eq!(look_up("h8 h9 j10 pass"), Known::default());
}

#[test]
fn set_up_stones_count_as_played_ones_do() {
    let library = &games("(;(;AB[hh][jf]AW[hg];W[aa];AE[aa]PL[W];W[ab])(;B[cc];W[cd]))")[0];
    let mut index = PositionIndex::new(library);
    assert_eq!(moves(&index.look_up(library, &position(library, "h8 h9 j10"))), "a14 a15");
    assert_eq!(moves(&index.look_up(library, &position(library, "c13"))), "c12 d13");
}

#[test]
fn the_index_follows_edits() {
    let mut library = games("h8 h9 j10 a1").remove(0);
    let (third, fourth) = (library.node(3).unwrap(), library.node(4).unwrap());
    let game = position(&library, "h8 h9 f10");
    let ((), undo) = library.edit(|record| record.remove(fourth));
    let mut index = PositionIndex::new(&library);
    assert_eq!(moves(&index.look_up(&library, &game)), "");
    library.undo(undo);
    library.play(third, "a2".parse().ok()).unwrap();
    assert_eq!(moves(&index.look_up(&library, &game)), "o1 o2");

    let other_order = position(&library, "f10 h9 h8");
    let play = |node, played: &sparring_rules::Move| library.play(node, played.point).unwrap();
    let added = other_order.moves().iter().fold(NodeId::ROOT, play);
    assert_eq!(index.look_up(&library, &game).nodes, [added, third]);
}
