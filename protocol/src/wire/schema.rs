//! Keeps `docs/protocol.schema.json` and the reference page in step with the types.

use super::{Envelope, Reply, Request};
use crate::game::{Chance, GameKind};
use crate::replicado::{Move, Position};
use crate::{dados::Die, fingerprint::Fingerprint, player::Bot, puzzles::PuzzleId, room_code::RoomCode};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};
use std::{borrow::Cow, env, fs};

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");

/// The schemas of types that are written as a plain value.
macro_rules! plain {
    ($($type:ident => $schema:tt),+) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )+};
}

plain! {
    Bot => {"type": "string", "pattern": "^bot:([1-5]|[0-4]\\.[0-9]|5\\.0|auto)$"},
    Chance => {"type": "string", "description": "A card, such as `KH` or `10S`, or a die's face."},
    Die => {"type": "integer", "minimum": 1, "maximum": 6},
    Fingerprint => {"type": "string", "pattern": "^[a-z2-7]{24}$"},
    GameKind => {"enum": GameKind::ALL},
    Move => {"type": "string", "description": "A move of Replicado, such as `1 A1 SE 2 A3`."},
    Position => {"type": "string", "pattern": "^([RA.]{5}(/[RA.]{5}){4,6} ){2}[RA]$"},
    PuzzleId => {"type": "string", "pattern": "^([0-9]+|[2-9A-HJ-NP-Z]{6}-[0-9]+)$"},
    RoomCode => {"type": "string", "pattern": "^[2-9A-HJ-NP-Z]{6}$"}
}

fn schema() -> Value {
    let mut generator = SchemaGenerator::default();
    let frames =
        [generator.subschema_for::<Envelope<Request>>(), generator.subschema_for::<Envelope<Reply>>()];
    json!({
        "$schema": generator.settings().meta_schema,
        "title": "A frame of the Replicado protocol",
        "anyOf": frames,
        "$defs": generator.take_definitions(true),
    })
}

/// The name of every field in `schema`, and every string that one may be fixed to.
fn names(schema: &Value) -> Vec<&str> {
    let fields =
        schema["properties"].as_object().into_iter().flat_map(|fields| fields.keys().map(String::as_str));
    let values = schema["enum"].as_array().into_iter().flatten().chain([&schema["const"]]);
    let parts = schema.as_object().into_iter().flat_map(|parts| parts.values());
    let parts = parts.chain(schema.as_array().into_iter().flatten());
    fields.chain(values.filter_map(Value::as_str)).chain(parts.flat_map(names)).collect()
}

#[test]
fn the_published_schema_is_current() {
    let path = format!("{DOCS}/protocol.schema.json");
    if env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(&path, format!("{:#}\n", schema())).unwrap();
    }
    let published: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(published == schema(), "run `UPDATE_SCHEMA=1 cargo test --lib schema`");
}

#[test]
fn the_reference_page_names_every_message_field_and_value() {
    let (page, schema) = (fs::read_to_string(format!("{DOCS}/protocol.md")).unwrap(), schema());
    let is_named = |name: &str| page.contains(&format!("`{name}`")) || page.contains(&format!("\"{name}\""));
    let mut missing = names(&schema);
    missing.retain(|name| !is_named(name));
    assert!(missing.is_empty(), "docs/protocol.md lacks {missing:?}");
}
