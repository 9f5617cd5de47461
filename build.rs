//! Gives `Words` a method for each English message, so that a message which is missing fails the
//! build and one which is unused fails the linter.
//!
//! A message with several arguments declares their order in a comment: `# $name, $points`.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Message, Resource};
use fluent_syntax::{parser, serializer};

const ENGLISH: &str = "assets/locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut paths =
        fs::read_dir(ENGLISH)?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    let source = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n");
    let resource = parser::parse(source.as_str()).map_err(|(_, errors)| {
        format!("{ENGLISH}: {} in {:?}", errors[0], errors[0].slice.clone().map(|slice| &source[slice]))
    })?;

    let (mut ids, mut methods) = (Vec::new(), String::new());
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let arguments = arguments(message)?;
        let list = |item: fn(&str) -> String| arguments.iter().map(|name| item(name)).collect::<String>();
        writeln!(
            methods,
            "pub fn {}(&'static self{}) -> Sentence {{ self.say({}, &[{}]) }}",
            message.id.name.replace('-', "_"),
            list(|name| format!(", r#{name}: impl Argument")),
            ids.len(),
            list(|name| format!("({name:?}, &r#{name}),")),
        )?;
        ids.push(message.id.name);
    }
    let code = format!(
        "pub const ENGLISH: &str = {source:?};\nconst IDS: &[&str] = &{ids:?};\nimpl Words {{\n{methods}}}\n"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// A message's arguments, in the order of its method's parameters.
fn arguments(message: &Message<&str>) -> Result<Vec<String>, String> {
    let bare = Entry::Message(Message { comment: None, ..message.clone() });
    let used: BTreeSet<_> = variables(&serializer::serialize(&Resource { body: vec![bare] })).collect();
    let comment = message.comment.as_ref().and_then(|comment| comment.content.first());
    let declared: Vec<_> = variables(comment.unwrap_or(&"")).collect();
    match used.len() {
        0 | 1 => Ok(used.into_iter().collect()),
        _ if declared.iter().cloned().collect::<BTreeSet<_>>() == used => Ok(declared),
        _ => Err(format!("{}: its comment must list the arguments {used:?}", message.id.name)),
    }
}

fn variables(text: &str) -> impl Iterator<Item = String> {
    text.split('$')
        .skip(1)
        .map(|rest| rest.chars().take_while(|&c| c.is_ascii_lowercase() || c == '_').collect())
}
