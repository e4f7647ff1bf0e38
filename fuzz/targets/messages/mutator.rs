//! Changes whole requests and their values too, since most changes of a byte only break the JSON.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom, seq::IteratorRandom};
use serde_json::{Value, json};
use std::{fs, sync::LazyLock};

/// The requests of every seed.
static REQUESTS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let seeds = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/seeds/messages")).unwrap();
    let lines: String = seeds.map(|seed| fs::read_to_string(seed.unwrap().path()).unwrap()).collect();
    lines.lines().map(|line| serde_json::from_str(&line[1..]).unwrap()).collect()
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let changed = change(&String::from_utf8_lossy(&data[..size]), &mut StdRng::seed_from_u64(seed.into()));
    match changed.filter(|input| input.len() <= most) {
        Some(input) => {
            data[..input.len()].copy_from_slice(input.as_bytes());
            input.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
});

/// `input` with one line added, removed or changed; `None` leaves the change to libFuzzer.
fn change(input: &str, chance: &mut StdRng) -> Option<String> {
    let mut lines: Vec<String> = input.lines().map(String::from).collect();
    let (at, connection) = ((0..lines.len()).choose(chance)?, chance.random_range(0..3));
    match chance.random_range(0..8) {
        0..3 => lines.insert(at + 1, format!("{connection}{}", REQUESTS.choose(chance)?)),
        3 => drop(lines.remove(at)),
        4..6 => {
            let (picker, frame) = lines[at].split_at_checked(1)?;
            let mut request = serde_json::from_str(frame).ok()?;
            change_value(&mut request, chance)?;
            lines[at] = format!("{picker}{request}");
        }
        _ => return None,
    }
    Some(lines.join("\n"))
}

fn change_value(value: &mut Value, chance: &mut StdRng) -> Option<()> {
    match value {
        Value::Object(fields) => change_value(fields.values_mut().choose(chance)?, chance),
        Value::Array(items) if chance.random() => change_value(items.iter_mut().choose(chance)?, chance),
        _ => {
            let edges = json!([
                null,
                true,
                false,
                -1,
                0,
                1,
                7,
                u32::MAX,
                i64::MAX,
                i64::MIN,
                "",
                "\0",
                "$0",
                "$1",
                "$2",
                "bot:1"
            ]);
            let known = REQUESTS.choose(chance)?.as_object()?.values();
            *value = known.chain(edges.as_array()?).choose(chance)?.clone();
            Some(())
        }
    }
}
