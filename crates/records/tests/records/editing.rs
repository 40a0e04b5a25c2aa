//! What a study board does with a record.

use sparring_records::{Format, Mark, NodeId, Record, Tag, write};
use sparring_rules::{Point, Rule};

use crate::{games, sgf};

fn game(text: &str) -> Record {
    games(text).remove(0)
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn node(record: &Record, index: usize) -> NodeId {
    record.node(index).unwrap()
}

#[test]
fn variations_are_reordered_and_promoted() {
    let mut record = game("(;B[hh](;W[aa])(;W[bb])(;W[cc](;B[dd])(;B[ee])))");
    let [aa, cc, ee] = [2, 4, 6].map(|index| node(&record, index));
    record.reorder(aa, 1);
    assert_eq!(record, game("(;B[hh](;W[bb])(;W[aa])(;W[cc](;B[dd])(;B[ee])))"));
    record.reorder(aa, 9);
    record.promote(ee);
    assert_eq!(record, game("(;B[hh](;W[cc](;B[ee])(;B[dd]))(;W[bb])(;W[aa]))"));
    assert!(record.edit(|record| record.promote(ee)).1.is_empty());
    record.remove(cc);
    record.promote(ee);
    assert_eq!((record.contains(ee), record.contains(aa)), (false, true));
}

#[test]
fn undoing_a_removal_keeps_a_move_that_was_added_since() {
    let mut record = game("(;B[hh](;W[aa];B[dd])(;W[bb]))");
    let (hh, aa) = (node(&record, 1), node(&record, 2));
    let ((), undo) = record.edit(|record| record.remove(aa));
    record.play(hh, None).unwrap();
    record.undo(undo);
    assert_eq!(record, game("(;B[hh](;W[aa];B[dd])(;W[bb])(;W[]))"));
}

#[test]
fn labels_and_marks_are_edited_point_by_point() {
    let mut record = game("(;LB[hh:a][ig:b:c]TR[aa:ab]CR[hh])");
    let root = NodeId::ROOT;
    record.set_label(root, point("h8"), "花月");
    record.set_label(root, point("z9"), "off the board");
    assert!(record.labels(root).eq([(point("i9"), "b:c"), (point("h8"), "花月")]));
    record.set_label(root, point("i9"), "");
    record.set_mark(root, point("a15"), Some(Mark::Square));
    record.set_mark(root, point("h8"), None);
    assert!(record.marks(root).eq([(point("a14"), Mark::Triangle), (point("a15"), Mark::Square)]));
    assert_eq!(record, game("(;LB[hh:花月]SQ[aa]TR[ab])"));
}

#[test]
fn a_search_finds_comments_in_any_case_and_width() {
    let mut record = game("(;C[Über VCF];B[hh](;W[aa]C[ｖｃｆ 必胜])(;W[bb]C[no])(;W[cc]C[vcf]))");
    record.remove(node(&record, 4));
    let found = |text| record.search(text).map(NodeId::index).collect::<Vec<_>>();
    assert_eq!([found("Vcf"), found("über"), found("必胜")], [vec![0, 2], vec![0], vec![2]]);
}

#[test]
fn a_change_of_rule_removes_what_it_forbids_until_it_is_undone() {
    let mut record = game("h8 a1 i8 a3 g9 a5 g10 a7 g8 a9");
    let before = record.clone();
    let (removed, undo) = record.edit(|record| record.set_rule(Rule::Renju).unwrap());
    assert_eq!(removed.iter().map(|&node| record.move_number(node)).collect::<Vec<_>>(), [10]);
    assert_eq!((record.game().moves().len(), record.rule_is_assumed()), (9, false));
    record.undo(undo);
    assert_eq!(record, before);
    assert!(game("(;SZ[20])").set_rule(Rule::Renju).is_err());

    let mut named = game("(;RU[Soosyrv-8])");
    named.set_rule(Rule::Standard).unwrap();
    assert_eq!(named, game("(;RU[standard])"));
}

#[test]
fn a_comment_between_moves_is_no_move() {
    let record = game("(;B[hh];C[note];W[ig];B[])");
    assert!(record.main_line().map(|node| record.move_number(node)).eq([0, 1, 1, 2, 3]));
}

#[test]
fn each_variation_keeps_its_own_names() {
    let mut record = game("(;B[hh](;W[aa]PB[A])(;W[bb]PB[B]))");
    assert_eq!(record.tag(Tag::Black), Some("A"));
    record.set_tag(Tag::Black, "C");
    assert!(sgf(&[record]).ends_with(";B[hh]\n(;W[aa]PB[C])\n(;W[bb]PB[B]))\n"));
    assert!(sgf(&games("(;PB[A]PB[B])")).contains("PB[A / B])"));
}

#[test]
fn control_characters_stay_text() {
    let records = games("(;PB[\x1b[2JAnn\x07]PW[8,8]C[a\x1b\u{9b}\tb];B[hh])");
    assert_eq!(records[0].comment(NodeId::ROOT), Some("a␛\u{fffd}\tb"));
    let again = game(&write(&records, Format::Psq).text);
    assert_eq!((again.tag(Tag::Black), again.tag(Tag::White)), (Some("␛[2JAnn␇"), Some("8,8")));
    let raw = game("Piskvorky 15x15, 0:0, 0\n8,8,0\n\x1b[2J\nBo\n-1");
    assert_eq!(raw.tag(Tag::Black), Some("␛[2J"));
}

#[test]
fn the_main_line_names_the_opening() {
    let code = |text| game(text).opening().map(|opening| opening.to_string());
    assert_eq!(code("(;B[hh];C[note];W[hi](;B[gi];W[aa])(;B[hj]))").as_deref(), Some("D4"));
    assert_eq!(
        [code("h8 h9"), code("h8 pass h9"), code("(;SZ[20];B[hm];W[hl];B[il])")],
        [None, None, None]
    );
}
