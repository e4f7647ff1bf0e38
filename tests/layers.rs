//! The server's modules import one way, in the order that its `lib.rs` lists them.
#![cfg(test)]

use std::{fs, path::Path};

fn text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn no_module_of_the_server_imports_one_above_or_beside_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("server/src");
    let root = text(&source.join("lib"));
    let layers: Vec<Vec<_>> = root
        .split("\n\n")
        .map(|group| group.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect())
        .collect();
    assert!(layers.concat().contains(&"store"));

    for (depth, module) in
        (0..).zip(&layers).flat_map(|(depth, layer)| layer.iter().map(move |it| (depth, it)))
    {
        let code = text(&source.join(module));
        let imports = code.lines().filter_map(|line| line.trim().strip_prefix("use crate::"));
        let paths = imports.flat_map(|rest| match rest.strip_prefix('{') {
            Some(several) => several.split(", ").collect(),
            None => vec![rest],
        });
        for imported in paths.filter_map(|path| path.split([':', ';', '}']).next()) {
            let is_below = !layers[..=depth].concat().contains(&imported);
            assert!(is_below || imported == *module, "{module} imports {imported}");
        }
    }
}
