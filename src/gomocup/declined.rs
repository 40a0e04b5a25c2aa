//! Yixin-Board's commands that Sparring does not carry out, and the lines that come with them.

use super::request::Request;

/// What a command sends after its name.
#[derive(Clone, Copy)]
pub enum Payload {
    /// A line for each point, and then `done`.
    Points,
    /// A quoted text of any number of lines, with the first of the points on its last line.
    Comment,
    /// One line.
    Path,
    Nothing,
}

/// What to make of `command`, if it is one of these.
pub fn declined(command: &str) -> Option<(Request, Payload)> {
    Some(match command {
        "yxquerydatabaseall" | "yxquerydatabaseallt" => (Request::QueryDatabase, Payload::Points),
        "yxedittextdatabase" => (Request::Ignored, Payload::Comment),
        "yxquerydatabaseone" | "yxquerydatabasetext" => (Request::Ignored, Payload::Points),
        "yxeditlabeldatabase" | "yxedittvddatabase" => (Request::Ignored, Payload::Points),
        "yxsetbestmovedatabase" | "yxclearbestmovedatabase" => (Request::Ignored, Payload::Points),
        "yxdeletedatabaseone" | "yxdeletedatabaseall" => (Request::Ignored, Payload::Points),
        "yxsetdatabase" | "yxdbmerge" | "yxdbsplit" => (Request::Ignored, Payload::Path),
        "yxdbtopos" | "yxdbtotxt" | "yxdbtotxtall" => (Request::Ignored, Payload::Path),
        "yxtxttodb" | "yxlibtodb" => (Request::Ignored, Payload::Path),
        "yxsavedatabase" | "yxdbcheck" | "yxdbfix" => (Request::Ignored, Payload::Nothing),
        // It may come after every move, and there is never a path to reset.
        "yxblockpathreset" => (Request::Ignored, Payload::Nothing),
        "yxblockpath" | "yxblockpathundo" => (Request::Unknown, Payload::Points),
        "yxhashdump" | "yxhashload" => (Request::Unknown, Payload::Path),
        _ => return None,
    })
}
