//! A tree to SGF, in UTF-8.

use std::fmt::Write;

use sparring_rules::Color;

use super::{letters, rule};
use crate::record::{Patch, Step};
use crate::{NodeId, Record};

pub fn write(record: &Record, text: &mut String) {
    for step in record.walk() {
        match step {
            Step::Enter(NodeId::ROOT) => {
                write_header(record, text);
                write_node(record, NodeId::ROOT, text);
            }
            Step::Enter(node) => {
                text.push_str(if record.has_siblings(node) { "\n(;" } else { ";" });
                write_node(record, node, text);
            }
            Step::Leave(NodeId::ROOT) => text.push_str(")\n"),
            Step::Leave(node) if record.has_siblings(node) => text.push(')'),
            Step::Leave(_) => {}
        }
    }
}

fn write_header(record: &Record, text: &mut String) {
    let variant = record.variant();
    let _ = write!(text, "(;FF[4]GM[4]CA[UTF-8]SZ[{}]", variant.size());
    // Keep a name such as Soosyrv-8, which says more than the rule does.
    let stated = record.values(NodeId::ROOT, "RU").next();
    let name = variant.rule().to_string();
    text.push_str("RU");
    write_value(stated.filter(|name| rule(name) == Some(variant.rule())).unwrap_or(&name), text);
}

fn write_node(record: &Record, node: NodeId, text: &mut String) {
    let variant = record.variant();
    if let Some(played) = record.move_at(node) {
        text.push_str(initial(played.color));
        write_value(&played.point.map(|point| letters(point, variant)).unwrap_or_default(), text);
    }
    let Some(notes) = record.notes.get(&node) else { return };

    let setup = notes.setup.iter().map(|&Patch { corners: [from, to], stone }| {
        let id = stone.map_or("AE", |color| if color == Color::Black { "AB" } else { "AW" });
        let far_corner =
            if from == to { String::new() } else { format!(":{}", letters(to, variant)) };
        (id, letters(from, variant) + &far_corner)
    });
    let turn = notes.turn.map(|color| ("PL", initial(color).to_owned()));
    let mut others: Vec<_> = notes.properties.iter().filter(|(id, _)| id != "RU").collect();
    // A property may stand only once in a node, with all of its values.
    others.sort_by_key(|(id, _)| id);
    let others = others.into_iter().map(|(id, value)| (id.as_str(), value.clone()));

    let mut previous = "";
    for (id, value) in setup.chain(turn).chain(others) {
        if id != std::mem::replace(&mut previous, id) {
            text.push_str(id);
        }
        write_value(&value, text);
    }
}

fn write_value(value: &str, text: &mut String) {
    text.push('[');
    for character in value.chars() {
        if matches!(character, ']' | '\\') {
            text.push('\\');
        }
        text.push(character);
    }
    text.push(']');
}

fn initial(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}
