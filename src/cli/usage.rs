//! Clap's help and its complaints, in the user's language. The English is clap's own, and that of
//! the doc comments on the arguments.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Command, ValueEnum};

use crate::messages::{self, Language, help, tr};

/// The `--lang` among `args`, which is needed before they can be parsed.
pub fn language(args: &[OsString]) -> Option<Language> {
    let mut words = args.iter().filter_map(|arg| arg.to_str()).flat_map(|arg| arg.splitn(2, '='));
    words.find(|&word| word == "--lang")?;
    Language::from_str(words.next()?, true).ok()
}

/// Replaces each piece of help for which the catalogue has a translation.
pub fn translate(mut command: Command) -> Command {
    let Some(template) = help("template") else { return command };
    // Building adds clap's own arguments, such as `--help`.
    command.build();
    // Clap wants its headings to last for ever.
    let heading = |kind| help(&format!("heading-{kind}")).map(|text| &*text.leak());
    let (arguments, options) = (heading("arguments"), heading("options"));
    let name = command.get_name().to_owned();
    let about = help(&name);
    let command = command
        .help_template(template)
        .subcommand_help_heading(heading("commands"))
        .mut_subcommands(translate)
        .mut_args(|arg| {
            let id = arg.get_id().as_str().replace('_', "-");
            let text = help(&format!("{name}--{id}")).or_else(|| help(&format!("any--{id}")));
            let heading = if arg.is_positional() { arguments } else { options };
            let arg = arg.help_heading(heading);
            match text {
                Some(text) => arg.help(text).hide_default_value(true).hide_possible_values(true),
                None => arg,
            }
        });
    match about {
        Some(about) => command.about(about),
        None => command,
    }
}

/// A complaint and its tips on one line, without the usage text.
pub fn complaint(error: &clap::Error) -> String {
    let text = error.to_string();
    let paragraphs: Vec<String> = (text.trim_start_matches("error: ").split("\n\n"))
        .take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"))
        .filter(|part| !part.contains("tip: to pass"))
        .map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    let english = paragraphs.join("; ");
    if messages::language() == Language::En {
        return english;
    }
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (option, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::UnknownArgument => tr!("call-unknown", word = option),
        ErrorKind::InvalidSubcommand => {
            tr!("call-unknown", word = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => tr!("call-missing", option = option),
        ErrorKind::InvalidValue if value.is_empty() => tr!("call-missing", option = option),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            tr!("call-invalid", option = option, value = value)
        }
        ErrorKind::ArgumentConflict => {
            tr!("call-conflict", option = option, other = part(ContextKind::PriorArg))
        }
        _ => english,
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_and_argument_has_help_in_chinese() {
        let has = |id: String| {
            include_str!("../messages/help.zh.ftl").contains(&format!("\nhelp-{id} ="))
        };
        for command in crate::cli::Cli::command().get_subcommands() {
            let name = command.get_name();
            assert!(has(name.to_owned()), "{name}");
            for id in command.get_arguments().map(|arg| arg.get_id().as_str().replace('_', "-")) {
                assert!(has(format!("{name}--{id}")) || has(format!("any--{id}")), "{name} {id}");
            }
        }
    }
}
