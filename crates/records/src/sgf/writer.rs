//! A tree to SGF, in UTF-8.

use std::fmt::Write;

use sparring_rules::Color;

use super::{ASSUMED, RULE_NOTE, START, letters, rule};
use crate::notes::Patch;
use crate::record::Step;
use crate::{NodeId, Record};

pub fn write(record: &Record, text: &mut String) {
    for step in record.walk() {
        match step {
            Step::Enter(NodeId::ROOT) => {
                let _ = write!(text, "(;FF[4]GM[4]CA[UTF-8]SZ[{}]", record.variant().size());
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

fn write_node(record: &Record, node: NodeId, text: &mut String) {
    let variant = record.variant();
    let notes = record.notes(node);
    let mut out = NodeWriter { text, previous: "" };
    if node == NodeId::ROOT {
        write_rule(record, &mut out);
    }
    if let Some(played) = record.move_at(node) {
        let point = played.point.map(|point| letters(point, variant));
        out.add(initial(played.color), &point.unwrap_or_default());
    }
    if let Some(set_up) = &notes.set_up {
        for &Patch { corners: [from, to], stone } in &set_up.patches {
            let id = stone.map_or("AE", |color| if color == Color::Black { "AB" } else { "AW" });
            let far_corner =
                if from == to { String::new() } else { format!(":{}", letters(to, variant)) };
            out.add(id, &(letters(from, variant) + &far_corner));
        }
        set_up.turn.into_iter().for_each(|color| out.add("PL", initial(color)));
    }
    for (id, value) in notes.properties.iter() {
        if (node, id) != (NodeId::ROOT, "RU") {
            out.add(id, value);
        }
    }
    if record.start == Some(node) {
        out.add(START.0, START.1);
    }
    if out.previous.is_empty() {
        // A reader skips a node with no property at all.
        out.add("C", "");
    }
}

fn write_rule(record: &Record, out: &mut NodeWriter) {
    let own_name = record.variant().rule().to_string();
    let name = record.rule_name().unwrap_or(&own_name);
    out.add("RU", name);
    if rule(name).is_none() {
        out.add(RULE_NOTE, &own_name);
    }
    if record.rule_is_assumed() {
        out.add(RULE_NOTE, ASSUMED);
    }
}

struct NodeWriter<'a> {
    text: &'a mut String,
    previous: &'a str,
}

impl<'a> NodeWriter<'a> {
    /// A property stands only once in a node, with all of its values.
    fn add(&mut self, id: &'a str, value: &str) {
        if id != std::mem::replace(&mut self.previous, id) {
            self.text.push_str(id);
        }
        self.text.push('[');
        for character in value.chars() {
            if matches!(character, ']' | '\\') {
                self.text.push('\\');
            }
            self.text.push(character);
        }
        self.text.push(']');
    }
}

fn initial(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}
